//! The lists that state has and a caller does not write.

use crate::table::{Attribute, Block, BlockKind, Type};

/// What a list in state stands for, where it is no list to the caller.
#[derive(Clone, Copy)]
pub(super) enum Wrapper {
    Struct(Block),
    /// Holds the attribute `value`.
    Nullable(Attribute),
    /// Holds the attributes `key` and `value`.
    Entries(Attribute, Attribute),
}

impl Wrapper {
    pub(super) fn of(ty: Type) -> Option<Self> {
        let Type::List(element) = ty else { return None };
        let Type::Object(block) = element.ty() else {
            return None;
        };
        match block.kind() {
            BlockKind::Nullable => Some(Self::Nullable(block.attribute_at(0)?)),
            BlockKind::Entry => Some(Self::Entries(
                block.attribute_at(0)?,
                block.attribute_at(1)?,
            )),
            BlockKind::Struct | BlockKind::Choice => {
                element.is_only().then_some(Self::Struct(block))
            }
        }
    }
}
