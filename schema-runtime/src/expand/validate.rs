//! Runs a place's validators on the value that was just read.

use super::{Context, Input, Place, ProblemKind};
use crate::table::Validator;
use crate::table::field::Literal;
use crate::table::validator::{Checks, compare};

/// What validators look at.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Text(&'a str),
    Number(Literal),
    Items(usize),
    Blocks(usize),
}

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
            .filter(|validator| !passes(validator, subject))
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

    fn complaint(&self, validator: &Validator, subject: Subject<'_>) -> String {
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

fn passes(validator: &Validator, subject: Subject<'_>) -> bool {
    match (validator, subject) {
        (Validator::OneOf(allowed), Subject::Text(text)) => {
            allowed.0.iter().any(|value| value.text() == Some(text))
        }
        (Validator::OneOf(allowed), Subject::Number(number)) => allowed
            .0
            .iter()
            .any(|value| compare(*value, number).is_some_and(std::cmp::Ordering::is_eq)),
        (Validator::Range(range), Subject::Number(number)) => range.contains(number),
        (Validator::Length(length), Subject::Text(text)) => length.contains(text.chars().count()),
        (Validator::Length(length), Subject::Items(count) | Subject::Blocks(count)) => {
            length.contains(count)
        }
        (Validator::Pattern(pattern), Subject::Text(text)) => pattern.is_match(text),
        // The macro refuses every other pair.
        _ => true,
    }
}
