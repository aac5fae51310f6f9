//! How a shape is written: as blocks or as a plain value.
//!
//! A layout depends on the field alone, never on the scope or on what encloses it, so a struct has
//! the same attribute values wherever it is used.

use super::shape::Shape;

/// The `nesting` attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "only generated code names these")]
pub enum Nesting {
    List,
    Single,
    Attribute,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub(crate) nesting: Nesting,
    pub(crate) entries: bool,
    pub(crate) set: bool,
}

impl Layout {
    /// The layout inside a list, a set or a plain map, where no block can stand.
    pub(crate) const ELEMENT: Self = Self {
        nesting: Nesting::Attribute,
        entries: false,
        set: false,
    };

    /// The layout of a field that says nothing of it.
    pub(crate) const BLOCKS: Self = Self {
        nesting: Nesting::List,
        ..Self::ELEMENT
    };

    /// The layout of `value` in a block of `key` and `value`.
    pub(crate) const fn entry_value(self) -> Self {
        Self {
            entries: false,
            ..self
        }
    }

    pub(crate) const fn allows_blocks(self) -> bool {
        !matches!(self.nesting, Nesting::Attribute)
    }

    /// Whether a lone struct is held as a list of one.
    pub(crate) const fn wraps_struct(self) -> bool {
        matches!(self.nesting, Nesting::List)
    }

    /// Whether a map of such values is written as blocks of `key` and `value`.
    #[inline]
    pub(crate) const fn has_entries(self, value: &Shape) -> bool {
        self.entries || self.entry_value().is_block(value)
    }

    pub(crate) const fn is_block(self, shape: &Shape) -> bool {
        self.allows_blocks()
            && match shape.present() {
                Shape::Struct(_) => true,
                Shape::List(element) | Shape::Set(element) => element.is_struct(),
                Shape::Map(_, value) => self.has_entries(value),
                _ => false,
            }
    }

    /// Whether an entry must have its `value`. A repeated block may have none.
    pub(crate) const fn entry_needs_value(self, value: &Shape) -> bool {
        !value.is_option() && (value.is_struct() || !self.entry_value().is_block(value))
    }

    /// Whether the value is a list of blocks, for which unset is `[]` and never null.
    pub(crate) const fn is_block_list(self, shape: &Shape) -> bool {
        self.is_block(shape) && (self.wraps_struct() || !shape.is_struct())
    }
}
