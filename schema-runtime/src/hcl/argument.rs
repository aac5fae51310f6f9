//! A type as the caller of a module writes it.
//!
//! State wraps a lone struct in a list, and holds some values as `{ value = … }` and some maps as
//! `key` and `value` blocks. A variable has none of that.

use super::syntax::{Body, Expr, call};
use super::wrapper::Wrapper;
use crate::table::{Attribute, Block, Element, Format, NumberKind, Type, Validator};

pub(super) struct Argument {
    pub(super) ty: BareType,
    pub(super) validators: &'static [Validator],
    pub(super) message: Option<&'static str>,
    pub(super) is_option: bool,
    /// A null entry of this map is no entry.
    pub(super) skips_nulls: bool,
    /// How many items it has, if it is an array.
    pub(super) fixed_length: Option<usize>,
}

/// A [`Type`] without its wrappers, which alone it is made from.
pub(super) enum BareType {
    Bool,
    Number(NumberKind),
    String(Format),
    List(Box<Argument>),
    Set(Box<Argument>),
    /// Keys, then values.
    Map(Box<Argument>, Box<Argument>),
    Object(Block),
    Dynamic,
}

impl Argument {
    pub(super) fn of(attribute: Attribute) -> Self {
        match Wrapper::of(attribute.ty()) {
            Some(Wrapper::Nullable(value)) => Self::of(value),
            Some(Wrapper::Struct(_) | Wrapper::Entries(..)) | None => Self {
                ty: BareType::of(attribute.ty()),
                validators: attribute.validators(),
                message: attribute.message(),
                is_option: attribute.is_option(),
                skips_nulls: attribute.skips_nulls(),
                fixed_length: attribute.fixed_length(),
            },
        }
    }

    fn of_element(element: Element) -> Self {
        Self {
            ty: BareType::of(element.ty()),
            validators: element.validators(),
            message: element.message(),
            is_option: element.is_option(),
            skips_nulls: false,
            fixed_length: element.fixed_length(),
        }
    }

    /// The type constraint, with `object` giving that of each struct.
    pub(super) fn constraint<E>(
        &self,
        object: &mut impl FnMut(Block) -> Result<Body, E>,
    ) -> Result<Expr, E> {
        Ok(match &self.ty {
            BareType::Bool => Expr::word("bool"),
            BareType::Dynamic => Expr::word("any"),
            BareType::Number(_) => Expr::word("number"),
            BareType::String(_) => Expr::word("string"),
            BareType::List(item) => call("list", [item.constraint(object)?]),
            BareType::Set(item) => call("set", [item.constraint(object)?]),
            BareType::Map(_, value) => call("map", [value.constraint(object)?]),
            BareType::Object(block) => Expr::ObjectType(object(*block)?),
        })
    }
}

impl BareType {
    fn of(ty: Type) -> Self {
        match (Wrapper::of(ty), ty) {
            (Some(Wrapper::Struct(block)), _) | (None, Type::Object(block)) => Self::Object(block),
            (Some(Wrapper::Nullable(value)), _) => Self::of(value.ty()),
            (Some(Wrapper::Entries(key, value)), _) => {
                let value = Argument {
                    is_option: value.is_optional(),
                    ..Argument::of(value)
                };
                Self::Map(Box::new(Argument::of(key)), Box::new(value))
            }
            (None, Type::Bool) => Self::Bool,
            (None, Type::Dynamic) => Self::Dynamic,
            (None, Type::Number(kind)) => Self::Number(kind),
            (None, Type::String(format)) => Self::String(format),
            (None, Type::List(item)) => Self::List(Box::new(Argument::of_element(item))),
            (None, Type::Set(item)) => Self::Set(Box::new(Argument::of_element(item))),
            (None, Type::Map(key, value)) => Self::Map(
                Box::new(Argument::of_element(key)),
                Box::new(Argument::of_element(value)),
            ),
        }
    }

    /// `[]` or `{}`, for a collection.
    pub(super) fn empty(&self) -> Option<Expr> {
        match self {
            Self::List(_) | Self::Set(_) => Some(Expr::tuple([])),
            Self::Map(..) => Some(Expr::object([])),
            Self::Bool | Self::Number(_) | Self::String(_) | Self::Object(_) | Self::Dynamic => {
                None
            }
        }
    }
}
