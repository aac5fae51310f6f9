//! A borrowed value of any supported type.

#![allow(missing_docs, missing_debug_implementations, reason = "not public API")]

use std::borrow::Cow;
use std::fmt::{Display, Write};

use crate::table::shape::Shape;
use crate::{Duration, Dynamic, Quantity, Table};

#[derive(Clone, Copy)]
pub enum View<'a> {
    Null,
    Bool(bool),
    Signed(i64),
    Unsigned(u64),
    F32(f32),
    F64(f64),
    Text(&'a str),
    Quantity(&'a Quantity),
    Duration(&'a Duration),
    Display(&'a dyn Display),
    Printable(&'a dyn Printable),
    Dynamic(&'a Dynamic),
    List(&'a dyn ListView),
    /// A set whose own order may differ from run to run.
    Unordered(&'a dyn ListView),
    Map(&'a dyn MapView),
    Struct(&'a dyn Lend),
    /// A value that has no form in Terraform, with the reason.
    Lost(&'a str),
}

pub const SKIPPED_VARIANT: View<'static> =
    View::Lost("serde skips this variant, so it has no name");

/// A value whose text may be more than Terraform can hold.
pub trait Printable {
    /// # Errors
    ///
    /// Why it has no text.
    fn print(&self) -> Result<String, &'static str>;
}

pub trait ListView {
    fn count(&self) -> usize;
    fn each<'a>(&'a self, visit: &mut dyn FnMut(View<'a>));
}

pub trait MapView {
    fn count(&self) -> usize;
    fn value_shape(&self) -> &'static Shape;
    /// Whether `each` goes through the keys in the order of their text.
    fn is_sorted(&self) -> bool;
    fn each<'a>(&'a self, visit: &mut dyn FnMut(View<'a>, View<'a>));
}

/// A struct that can lend its fields, one for each row of its table.
pub trait Lend {
    fn lend_fields(&self, visit: &mut dyn FnMut(&'static Table, &[View<'_>]));
}

/// The fields of an enum's variant, which has no type of its own.
impl Lend for (&'static Table, &[View<'_>]) {
    fn lend_fields(&self, visit: &mut dyn FnMut(&'static Table, &[View<'_>])) {
        visit(self.0, self.1);
    }
}

/// Lends an enum of `N` variants, of which the one at `row` is `held`.
pub fn lend_variant<const N: usize>(
    table: &'static Table,
    row: usize,
    held: View<'_>,
    visit: &mut dyn FnMut(&'static Table, &[View<'_>]),
) {
    let mut views = [View::Null; N];
    views[row] = held;
    visit(table, &views);
}

impl<'a> View<'a> {
    /// [`View::text`], or why the value has none.
    pub(super) fn whole_text(self, canonical: bool) -> Result<Cow<'a, str>, &'a str> {
        match self {
            Self::Lost(reason) => Err(reason),
            Self::Printable(value) => value.print().map(Cow::Owned),
            _ => Ok(self.text(canonical)),
        }
    }

    /// The text of a value that is a string in Terraform, and `""` for any other.
    pub(crate) fn text(self, canonical: bool) -> Cow<'a, str> {
        match self {
            Self::Text(text) => text.into(),
            Self::Quantity(quantity) if canonical => quantity.canonical().into(),
            Self::Quantity(quantity) => quantity.as_str().into(),
            Self::Duration(duration) if canonical => duration.canonical().into(),
            Self::Duration(duration) => duration.as_str().into(),
            Self::Printable(value) => value.print().unwrap_or_default().into(),
            Self::Display(value) => {
                // Unlike `to_string`, this does not panic on a `Display` that gives up.
                let mut text = String::new();
                let _ = write!(text, "{value}");
                text.into()
            }
            _ => "".into(),
        }
    }
}
