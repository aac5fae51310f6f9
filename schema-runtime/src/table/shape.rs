//! What a Rust type looks like to Terraform, before any attribute has a say.

use super::field::Flags;
use super::format::Format;
use super::{Table, Validator};

/// The structure of a field's type.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "only generated code names these")]
pub enum Shape {
    Bool,
    Number(NumberKind),
    String(Format),
    Option(&'static Shape),
    List(&'static Shape),
    Set(&'static Shape),
    /// Key, then value.
    Map(&'static Shape, &'static Shape),
    /// A list, and the length that its type demands.
    Array(&'static Shape, &'static Validator),
    Struct(&'static Table),
    Dynamic,
}

impl Shape {
    #[inline]
    pub(crate) const fn is_option(&self) -> bool {
        matches!(self, Self::Option(_))
    }

    /// The shape without its `Option`, and an array as a list.
    pub(crate) const fn present(&self) -> &Self {
        match self {
            Self::Option(inner) | Self::Array(inner, _) => inner.present(),
            other => other,
        }
    }

    #[inline]
    pub(crate) const fn is_struct(&self) -> bool {
        matches!(self.present(), Self::Struct(_))
    }

    /// The `length` that the type itself has.
    pub(crate) const fn fixed_length(&self) -> Option<&'static Validator> {
        match self {
            Self::Array(_, length) => Some(length),
            Self::Option(inner) => inner.fixed_length(),
            _ => None,
        }
    }

    /// How many items it has, if it is an array.
    pub(crate) fn item_count(&self) -> Option<usize> {
        match self.fixed_length()? {
            Validator::Length(length) => length.max,
            _ => None,
        }
    }

    /// Whether it is a dynamic value, or has one at any depth.
    pub(crate) const fn holds_dynamic(&self) -> bool {
        matches!(self.innermost(), Self::Dynamic) || self.holds(Flags::DYNAMIC)
    }

    /// Whether a field at any depth inside has one of `flags`.
    pub(crate) const fn holds(&self, flags: Flags) -> bool {
        match self.innermost_table() {
            Some(table) => table.any_inside.has(flags),
            None => false,
        }
    }

    /// What an `Option` or a collection holds.
    pub(crate) const fn inner(&self) -> Option<&'static Self> {
        match self {
            Self::Option(inner)
            | Self::List(inner)
            | Self::Set(inner)
            | Self::Map(_, inner)
            | Self::Array(inner, _) => Some(inner),
            Self::Bool | Self::Number(_) | Self::String(_) | Self::Struct(_) | Self::Dynamic => {
                None
            }
        }
    }

    /// The same `Option` or collection, of `inner`.
    pub(crate) const fn around(self, inner: &'static Self) -> Self {
        match self {
            Self::Option(_) => Self::Option(inner),
            Self::List(_) => Self::List(inner),
            Self::Set(_) => Self::Set(inner),
            Self::Map(key, _) => Self::Map(key, inner),
            Self::Array(_, length) => Self::Array(inner, length),
            Self::Bool | Self::Number(_) | Self::String(_) | Self::Struct(_) | Self::Dynamic => {
                self
            }
        }
    }

    /// What is at the bottom of any `Option`s and collections.
    pub(crate) const fn innermost(&self) -> &Self {
        match self.inner() {
            Some(inner) => inner.innermost(),
            None => self,
        }
    }

    pub(crate) const fn innermost_table(&self) -> Option<&'static Table> {
        match self.innermost() {
            Self::Struct(table) => Some(table),
            _ => None,
        }
    }
}

/// The numbers that an attribute can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NumberKind {
    /// Whole numbers within the limits of the Rust type.
    #[non_exhaustive]
    Integer {
        /// The least value.
        min: i64,
        /// The greatest value.
        max: u64,
        /// Whether zero is refused, though it lies between the two.
        skips_zero: bool,
    },
    /// An `f32`.
    F32,
    /// An `f64`.
    F64,
}
