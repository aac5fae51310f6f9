//! One value from any source, read at most once.

#![allow(missing_docs, missing_debug_implementations, reason = "not public API")]

use serde_json::{Map, Value};

use super::Context;
use crate::table::field::Literal;
use crate::table::index::Blank;

pub enum Input<'a> {
    Null,
    /// Not known until apply: nothing can be built from it, and nothing is wrong with it.
    Unknown,
    /// Asks a type for its zero, where a value is missing and that is allowed.
    Zero,
    Bool(bool),
    Number(Number),
    Text(&'a str),
    List(Items<'a>),
    Object(Entries<'a>),
}

#[derive(Clone, Copy, Debug)]
pub enum Number {
    Signed(i64),
    Unsigned(u64),
    Float(f64),
    /// Digits beyond every float, which only `arbitrary_precision` lets through.
    TooLarge,
}

pub enum Items<'a> {
    Values(&'a [Value]),
    Stream(&'a mut dyn ItemStream),
}

pub enum Entries<'a> {
    Values(&'a Map<String, Value>),
    Stream(&'a mut dyn EntryStream),
    /// The entries of an enclosing struct, which an `inline` one joins by handing over its taker.
    Shared(&'a mut dyn FnMut(&mut Taker<'_>, &mut Context)),
    None,
}

/// Takes an entry if it knows the name, and says whether it did.
pub type Taker<'a> = dyn FnMut(&str, &mut Input<'_>, &mut Context) -> bool + 'a;

pub trait ItemStream {
    fn each(&mut self, visit: &mut dyn FnMut(&mut Input<'_>));
}

pub trait EntryStream {
    fn each(&mut self, visit: &mut dyn FnMut(&str, &mut Input<'_>));
}

impl<'a> From<&'a Value> for Input<'a> {
    /// Two matches of three arms compile to branches, which predict better than one jump table.
    #[inline(always)]
    fn from(value: &'a Value) -> Self {
        #[inline(never)]
        fn rarer(value: &Value) -> Input<'_> {
            match value {
                Value::Bool(value) => Input::Bool(*value),
                Value::Number(number) => Input::Number(number.into()),
                Value::Object(entries) => Input::Object(Entries::Values(entries)),
                _ => Input::Null,
            }
        }
        if value.is_null() {
            return Self::Null;
        }
        match value {
            Value::String(text) => Self::Text(text),
            Value::Array(items) => Self::List(Items::Values(items)),
            _ => rarer(value),
        }
    }
}

impl From<Literal> for Input<'_> {
    #[allow(
        clippy::cast_precision_loss,
        reason = "beyond 64 bits only a float can hold it"
    )]
    fn from(literal: Literal) -> Self {
        match literal {
            Literal::Bool(value) => Self::Bool(value),
            Literal::Text(text) => Self::Text(text),
            Literal::Float(value) => Self::Number(Number::Float(value)),
            Literal::Int(value) => Self::Number(
                (i64::try_from(value).map(Number::Signed))
                    .or_else(|_| u64::try_from(value).map(Number::Unsigned))
                    .unwrap_or(Number::Float(value as f64)),
            ),
        }
    }
}

impl From<&serde_json::Number> for Number {
    #[inline]
    fn from(number: &serde_json::Number) -> Self {
        if let Some(value) = number.as_i64() {
            Self::Signed(value)
        } else if let Some(value) = number.as_u64() {
            Self::Unsigned(value)
        } else {
            number.as_f64().map_or(Self::TooLarge, Self::Float)
        }
    }
}

impl Input<'_> {
    /// Whether this is the zero that `blank` names.
    #[inline(always)]
    pub(super) fn is(&self, blank: Blank) -> bool {
        // As above, no jump table.
        if blank <= Blank::List {
            blank != Blank::Nothing && matches!(self, Self::List(Items::Values([])))
        } else if blank == Blank::Text {
            matches!(self, Self::Text(""))
        } else {
            match self {
                Self::Object(Entries::Values(entries)) => entries.is_empty(),
                other => matches!(other, Self::Object(Entries::None)),
            }
        }
    }

    /// The number of items, where the source knows it ahead.
    #[inline]
    pub(crate) fn size_hint(&self) -> usize {
        match self {
            Self::List(Items::Values(items)) => items.len(),
            _ => 0,
        }
    }
}

impl Items<'_> {
    /// Visits each item with its index, and gives their number.
    #[inline(always)]
    pub(super) fn each(&mut self, mut visit: impl FnMut(usize, &mut Input<'_>)) -> usize {
        let mut count = 0;
        match self {
            Self::Values(items) => {
                for item in *items {
                    visit(count, &mut item.into());
                    count += 1;
                }
            }
            Self::Stream(stream) => stream.each(&mut |item| {
                visit(count, item);
                count += 1;
            }),
        }
        count
    }
}

impl Entries<'_> {
    #[inline(always)]
    pub(super) fn each(&mut self, mut visit: impl FnMut(&str, &mut Input<'_>)) {
        match self {
            Self::Values(entries) => {
                for (key, value) in *entries {
                    visit(key, &mut value.into());
                }
            }
            Self::Stream(stream) => stream.each(&mut visit),
            Self::Shared(_) | Self::None => {}
        }
    }
}
