//! The text of problems. Every value that a message shows passes through [`Context::show`].

use std::fmt::Display;

use super::{Context, Input, Missed, Number, ProblemKind};

use crate::did_you_mean;
use crate::table::field::Flags;
use crate::table::shape::Shape;
use crate::table::validator::Subject;
use crate::table::{Format, Validator};

const MAX_SHOWN_CHARS: usize = 60;

impl Context {
    /// A value as a message may show it: quoted, short, and not at all if it is sensitive.
    pub(super) fn show(&self, input: &Input<'_>) -> String {
        match input {
            Input::List(_) => "a list".into(),
            Input::Object(_) => "an object".into(),
            Input::Null | Input::Unknown | Input::Zero => "null".into(),
            _ if self.mode.secret => "the sensitive value".into(),
            Input::Bool(value) => value.to_string(),
            Input::Number(Number::Signed(value)) => value.to_string(),
            Input::Number(Number::Unsigned(value)) => value.to_string(),
            Input::Number(Number::Float(value)) => format!("{value:?}"),
            Input::Number(Number::TooLarge) => "the number".into(),
            Input::Text(text) => match text.char_indices().nth(MAX_SHOWN_CHARS) {
                Some((end, _)) => format!("{:?}…", &text[..end]),
                None => format!("{text:?}"),
            },
        }
    }

    /// What any reader makes of an input that is not its own kind.
    #[inline]
    pub(super) fn not_a(&mut self, expected: &str, input: &Input<'_>) -> Missed {
        match input {
            Input::Null => Missed::Unset,
            Input::Unknown => self.unknown(),
            _ => self.wrong_type(expected, input),
        }
    }

    #[cold]
    fn wrong_type(&mut self, expected: &str, input: &Input<'_>) -> Missed {
        self.report(ProblemKind::WrongType, |context| {
            format!(
                "{} is of the wrong type; write {expected}",
                context.show(input)
            )
        })
    }

    /// Reports an error from the author's own code, which may quote the value that it was given.
    pub(super) fn refused(&mut self, kind: ProblemKind, reason: &dyn Display) -> Missed {
        self.report(kind, |context| {
            if context.mode.secret {
                "the value was refused, for a reason that is hidden since it is sensitive; see this attribute's documentation".into()
            } else {
                reason.to_string()
            }
        })
    }

    /// Reports that the author's conversion refused a value of this shape.
    pub(crate) fn not_converted(
        &mut self,
        input: &Input<'_>,
        shape: &Shape,
        reason: &str,
    ) -> Missed {
        if matches!(input, Input::Zero) {
            return Missed::Unset;
        }
        let mut mode = self.mode;
        mode.secret |= shape.holds(Flags::SECRET);
        self.in_mode(mode, |context| {
            context.refused(ProblemKind::Unparsable, &reason)
        })
    }

    /// `"x" is not an IP address; write one such as "192.0.2.1"`
    #[cold]
    pub(super) fn not_in_format(&mut self, text: &str, format: Format) -> Missed {
        let (noun, examples) = format.description().unwrap_or(("valid", &[]));
        self.report(ProblemKind::Unparsable, |context| {
            let (shown, example) = (
                context.show(&Input::Text(text)),
                examples.first().unwrap_or(&""),
            );
            format!("{shown} is not {noun}; write one such as {example:?}")
        })
    }

    #[cold]
    pub(crate) fn wrong_length(&mut self, count: usize, length: &Validator) -> Missed {
        self.report(ProblemKind::Invalid, |context| {
            context.complaint(length, Subject::Items(count))
        })
    }

    #[cold]
    pub(crate) fn zero_refused(&mut self, input: &Input<'_>) -> Missed {
        if matches!(input, Input::Zero) {
            return Missed::Unset;
        }
        self.report(ProblemKind::OutOfRange, |context| {
            format!(
                "{} is out of range; write a number other than 0",
                context.show(input)
            )
        })
    }

    pub(super) fn missing(&mut self) -> Missed {
        self.report(ProblemKind::Missing, |_| "this is required; set it".into())
    }

    pub(super) fn repeated(&mut self, key: &str) -> Missed {
        self.report(ProblemKind::RepeatedKey, |context| {
            format!(
                "{} is a key more than once; keep one",
                context.show(&Input::Text(key))
            )
        })
    }

    pub(super) fn too_many_blocks(&mut self, count: usize, max: usize) -> Missed {
        self.report(ProblemKind::TooManyBlocks, |_| {
            format!("there are {count} blocks; keep at most {max}")
        })
    }

    /// `names` pairs each spelling that a user may have meant with the attribute's own name.
    pub(super) fn unknown_attribute(
        &mut self,
        name: &str,
        names: &dyn Fn() -> Vec<(&'static str, &'static str)>,
    ) {
        if self.mode.sdk_v2 {
            return;
        }
        self.at_attribute(name, |context| {
            context.report(ProblemKind::UnknownAttribute, |_| {
                let names = names();
                let meant = did_you_mean(name, names.iter().map(|name| name.0));
                match names.iter().find(|name| Some(name.0) == meant) {
                    Some((_, meant)) => {
                        format!("there is no such attribute; did you mean {meant:?}?")
                    }
                    None => "there is no such attribute; remove it".into(),
                }
            })
        });
    }

    /// `"tcp" is not one of "TCP", "UDP"; did you mean "TCP"?`
    pub(super) fn not_one_of(&self, text: &str, allowed: &[&'static str]) -> String {
        let listed: Vec<_> = allowed.iter().map(|value| format!("{value:?}")).collect();
        let way_out = match did_you_mean(text, allowed.iter().copied()) {
            Some(meant) if !self.mode.secret => format!("did you mean {meant:?}?"),
            _ => "choose one of them".into(),
        };
        format!(
            "{} is not one of {}; {way_out}",
            self.show(&Input::Text(text)),
            listed.join(", ")
        )
    }
}
