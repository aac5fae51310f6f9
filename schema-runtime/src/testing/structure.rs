//! What the checks need to know of a table beyond its public views.

use serde_json::Value;

use crate::Step;
use crate::table::{Attribute, Block, BlockKind, Format, Scope, Type};

/// The block with the flags that its struct declares, which is how expand reads it even inside a
/// computed-only block.
pub(super) fn declared(block: Block) -> Block {
    block
        .table()
        .map_or(block, |table| table.block(Scope::Resource))
}

/// The type at the bottom of any collections, entries and `nullable` wrappers.
pub(super) fn innermost(ty: Type) -> Type {
    match ty {
        Type::List(element) | Type::Set(element) | Type::Map(_, element) => innermost(element.ty()),
        Type::Object(block) if block.table().is_none() => block
            .attribute("value")
            .map_or(ty, |value| innermost(value.ty())),
        _ => ty,
    }
}

/// The attributes that `steps` pass through, and the type at which they end.
pub(super) fn along(mut ty: Type, steps: &[Step]) -> (Vec<Attribute>, Type) {
    let mut attributes = Vec::new();
    for step in steps {
        ty = match (ty, step) {
            (Type::Object(block), Step::Attribute(name)) => {
                let Some(attribute) = block.attribute(name) else {
                    break;
                };
                attributes.push(attribute);
                attribute.ty()
            }
            (Type::List(element) | Type::Set(element) | Type::Map(_, element), _) => element.ty(),
            _ => break,
        };
    }
    (attributes, ty)
}

/// Whether the user's own code may refuse a value that the table allows.
pub(super) fn is_opaque(attribute: Attribute) -> bool {
    attribute.has_custom_check()
        || matches!(innermost(attribute.ty()), Type::String(Format::Text(text)) if text.syntax.is_none())
}

/// Whether the field holds its type's `Default` when it is unset.
pub(super) fn is_plain(attribute: Attribute) -> bool {
    !attribute.is_option() && !attribute.is_required() && attribute.default_value().is_none()
}

/// The struct that a type is, alone or as a list of one.
pub(super) fn lone_struct(ty: Type) -> Option<Block> {
    match ty {
        Type::Object(block) => Some(block),
        Type::List(element) if element.is_only() => ty.block(),
        _ => None,
    }
    .filter(|block| block.table().is_some())
}

/// Whether the order of the elements has no meaning.
pub(super) fn is_unordered(ty: Type) -> bool {
    match ty {
        Type::Set(_) => true,
        Type::List(_) => ty
            .block()
            .is_some_and(|block| block.kind() == BlockKind::Entry),
        _ => false,
    }
}

pub(super) fn is_unset(attribute: Attribute, value: &Value) -> bool {
    value.is_null()
        || (value.as_array().is_some_and(Vec::is_empty) && attribute.unset_is_empty_list())
}
