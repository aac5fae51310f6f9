//! Types that are strings through `FromStr` and `Display`.
#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    reason = "only generated code names these"
)]

use std::fmt::Display;
use std::str::FromStr;

use crate::expand::scalar::read_text_type;
use crate::expand::{Context, Input, Missed, Place};
use crate::flatten::View;

#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be read from text and written back",
    label = "`text` needs `FromStr` and `Display`",
    note = "implement both, with an error that has `Display` too; or use `via = TYPE` or `with = MODULE` on the field"
)]
pub trait TextField: Sized {
    /// Parses and prints again.
    fn canonical(text: &str) -> Option<String>;
    fn read(input: &Input<'_>, place: Place, context: &mut Context) -> Result<Self, Missed>;
    fn view(&self) -> View<'_>;
}

#[diagnostic::do_not_recommend]
impl<T: FromStr<Err: Display> + Display> TextField for T {
    fn canonical(text: &str) -> Option<String> {
        Some(text.parse::<T>().ok()?.view().text(false).into_owned())
    }

    fn read(input: &Input<'_>, place: Place, context: &mut Context) -> Result<Self, Missed> {
        read_text_type(input, place, context)
    }

    fn view(&self) -> View<'_> {
        View::Display(self)
    }
}
