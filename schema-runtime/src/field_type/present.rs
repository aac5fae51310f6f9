//! Between a field and the author's own functions.

use std::fmt::Display;

/// Gives the author's functions a field without its `Option`.
///
/// For an `Option` the inherent method wins over [`PresentValue`]'s, also through an alias.
#[derive(Debug)]
pub struct Present<'a, T>(pub &'a T);

impl<'a, T> Present<'a, Option<T>> {
    /// The value, if there is one.
    pub fn value(self) -> Option<&'a T> {
        self.0.as_ref()
    }
}

/// [`Present`] for a field that is no `Option`.
pub trait PresentValue<'a, T> {
    /// The value.
    fn value(self) -> Option<&'a T>;
}

impl<'a, T> PresentValue<'a, T> for Present<'a, T> {
    fn value(self) -> Option<&'a T> {
        Some(self.0)
    }
}

/// What a `validate` function returns.
#[diagnostic::on_unimplemented(
    message = "this `validate` function returns `{Self}`",
    label = "write it as `fn(value: &T) -> Result<(), E>`",
    note = "`T` is the field's type without its `Option`, and `E` is any type with `Display`, which tells the user what to do"
)]
pub trait Verdict {
    /// The reason, if the value was refused.
    fn refusal(self) -> Option<String>;
}

#[diagnostic::do_not_recommend]
impl<E: Display> Verdict for Result<(), E> {
    fn refusal(self) -> Option<String> {
        self.err().map(|reason| reason.to_string())
    }
}

/// The reason for which a `validate` function refused a value, if it did.
pub fn verdict(outcome: impl Verdict) -> Option<String> {
    outcome.refusal()
}

/// What the author's comparisons and rules return.
#[diagnostic::on_unimplemented(
    message = "this function returns `{Self}`",
    label = "it has to return `bool`",
    note = "`equivalent` and `force_new_if` take a `fn(old: &T, new: &T) -> bool`, and a rule's `check` a `fn(&Self) -> bool`"
)]
pub trait Answer {
    /// The answer itself.
    fn holds(self) -> bool;
}

#[diagnostic::do_not_recommend]
impl Answer for bool {
    fn holds(self) -> bool {
        self
    }
}

/// Passes on what a comparison or a rule returned.
pub fn answer(answer: impl Answer) -> bool {
    answer.holds()
}
