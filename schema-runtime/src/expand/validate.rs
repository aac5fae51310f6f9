//! Runs a place's validators on the value that was just read.

use super::{Context, Input, Place, ProblemKind};
use crate::table::Validator;

use crate::table::validator::{Checks, Subject};

impl Context {
    #[inline]
    pub(super) fn validate(&mut self, place: Place, subject: Subject<'_>) {
        if let Some(checks) = place.checks
            && self.mode.runs_checks
        {
            self.run(checks, subject);
        }
    }

    fn run(&mut self, checks: &Checks, subject: Subject<'_>) {
        for validator in checks
            .own
            .iter()
            .filter(|validator| !validator.admits(subject))
        {
            let kind = match (validator, subject) {
                (Validator::Length(length), Subject::Blocks(count)) if count > length.min => {
                    ProblemKind::TooManyBlocks
                }
                _ => ProblemKind::Invalid,
            };
            if let Some(message) = checks.message {
                // It stands for all of the validators, so it is said once.
                self.report(kind, |_| message.into());
                return;
            }
            self.report(kind, |context| context.complaint(validator, subject));
        }
    }

    pub(super) fn complaint(&self, validator: &Validator, subject: Subject<'_>) -> String {
        let shown = match (validator, subject) {
            (Validator::OneOf(allowed), Subject::Text(text)) => {
                let allowed: Vec<_> = allowed.0.iter().filter_map(|value| value.text()).collect();
                return self.not_one_of(text, &allowed);
            }
            (_, Subject::Text(text)) => self.show(&Input::Text(text)),
            (_, Subject::Number(number)) => self.show(&number.into()),
            (_, Subject::Items(_) | Subject::Blocks(_)) if self.mode.secret => {
                "the sensitive value".into()
            }
            (_, Subject::Items(count) | Subject::Blocks(count)) => format!("a length of {count}"),
        };
        format!("{shown} is not allowed; it must {validator}")
    }
}
