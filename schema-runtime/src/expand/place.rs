//! What a field's attributes mean for the value that is being read.

use crate::table::layout::Layout;
use crate::table::validator::Checks;

/// How to read one value.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub(super) checks: Option<&'static Checks>,
    pub(super) layout: Layout,
    pub(super) unset: AlsoUnset,
}

/// What reads as unset besides null. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    pub(super) const ROOT: Self = Self {
        checks: None,
        layout: Layout::ELEMENT,
        unset: AlsoUnset::Nothing,
    };

    pub(super) fn element(self) -> Self {
        Self {
            checks: self.checks.and_then(|checks| checks.each),
            ..Self::ROOT
        }
    }

    pub(super) fn key(self) -> Self {
        Self {
            checks: self.checks.and_then(|checks| checks.keys),
            ..Self::ROOT
        }
    }

    pub(super) fn entry_value(self) -> Self {
        Self {
            layout: self.layout.entry_value(),
            ..self.element()
        }
    }

    pub(super) fn drops_zero(self) -> bool {
        self.unset >= AlsoUnset::StoredZero
    }
}
