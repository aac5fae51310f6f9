//! What a field's attributes mean for the value that is being read.

use crate::table::layout::{Layout, Nesting};
use crate::table::validator::Checks;

/// How to read one value.
///
/// It is two words, so that it travels through every call in registers.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub(super) checks: Option<&'static Checks>,
    /// The nesting, whether a map has entries or skips nulls, and [`AlsoUnset`].
    packed: u8,
}

const NESTING: u8 = 0b11;
const ENTRIES: u8 = 0b100;
const SKIPS_NULLS: u8 = 0b1000;
const UNSET_SHIFT: u8 = 4;

/// What reads as unset besides null. Each level includes those before it.
#[derive(Clone, Copy, Debug)]
pub(super) enum AlsoUnset {
    Nothing,
    /// `""` for a quantity, a duration or an int-or-string.
    BlankScalar,
    /// What the Go SDK stores for unset: `false`, `0`, `""` and empty collections.
    StoredZero,
    /// Also a quantity, a duration or an int-or-string whose value is zero.
    AnyZero,
}

impl Place {
    pub(crate) const ROOT: Self = Self::new(None, Layout::ELEMENT, AlsoUnset::Nothing);

    #[inline]
    pub(super) const fn new(
        checks: Option<&'static Checks>,
        layout: Layout,
        unset: AlsoUnset,
    ) -> Self {
        let packed = layout.nesting as u8
            | (layout.entries as u8 * ENTRIES)
            | ((unset as u8) << UNSET_SHIFT);
        Self { checks, packed }
    }

    #[inline]
    pub(super) fn layout(self) -> Layout {
        let nesting = match self.packed & NESTING {
            bits if bits == Nesting::List as u8 => Nesting::List,
            bits if bits == Nesting::Single as u8 => Nesting::Single,
            _ => Nesting::Attribute,
        };
        Layout {
            nesting,
            entries: self.packed & ENTRIES != 0,
            set: false,
        }
    }

    pub(super) fn skipping_nulls(mut self, skips: bool) -> Self {
        self.packed |= u8::from(skips) * SKIPS_NULLS;
        self
    }

    #[inline]
    pub(super) fn skips_nulls(self) -> bool {
        self.packed & SKIPS_NULLS != 0
    }

    #[inline]
    pub(super) fn takes_as_unset(self, level: AlsoUnset) -> bool {
        self.packed >> UNSET_SHIFT >= level as u8
    }

    #[inline]
    pub(super) fn drops_zero(self) -> bool {
        self.takes_as_unset(AlsoUnset::StoredZero)
    }

    #[inline]
    pub(super) fn unchecked(self) -> Self {
        Self {
            checks: None,
            ..self
        }
    }

    #[inline]
    pub(super) fn element(self) -> Self {
        Self {
            checks: self.checks.and_then(|checks| checks.each),
            ..Self::ROOT
        }
    }

    #[inline]
    pub(super) fn key(self) -> Self {
        Self {
            checks: self.checks.and_then(|checks| checks.keys),
            ..Self::ROOT
        }
    }

    #[inline]
    pub(super) fn entry_value(self) -> Self {
        Self::new(
            self.element().checks,
            self.layout().entry_value(),
            AlsoUnset::Nothing,
        )
    }
}
