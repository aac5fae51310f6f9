//! What is asked of a value that is drawn.

use serde_json::Value;

use crate::table::Attribute;

/// What a value should be.
#[derive(Clone, Copy, Debug)]
pub(super) enum Wish<'a> {
    Any,
    /// A zero, or a collection that holds one.
    Zero,
    NonZero,
    /// No value at all, in a block that is present.
    Unset,
    /// A collection of nothing, or a block with no more than it needs.
    Empty,
    /// This value, or a collection that holds it.
    Exactly(&'a Value),
}

/// A wish for the field that `path` leads to, through nested structs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aim<'a> {
    pub(super) path: &'a [Attribute],
    pub(super) wish: Wish<'a>,
}

impl Aim<'_> {
    pub(super) const ANY: Self = Self::here(Wish::Any);
    pub(super) const NON_ZERO: Self = Self::here(Wish::NonZero);

    const fn here(wish: Wish<'_>) -> Aim<'_> {
        Aim { path: &[], wish }
    }

    /// What is left of the aim inside `attribute`, if it leads there.
    pub(super) fn inside(self, attribute: Attribute) -> Option<Self> {
        let (first, path) = self.path.split_first()?;
        (first.name() == attribute.name()).then_some(Self { path, ..self })
    }
}

/// How much is set beyond what the table demands.
#[derive(Clone, Copy, Debug)]
pub(super) enum Extent {
    /// Nothing, and the values are the plainest.
    Least,
    /// Up to this many attributes in all.
    Some(usize),
    /// Every attribute that the rules allow.
    Everything,
}

/// Who writes the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Author {
    /// A user, who cannot set what is computed-only.
    User,
    /// A provider, which fills what is computed.
    Provider,
}
