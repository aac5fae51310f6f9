//! A type as the caller of a module writes it.
//!
//! State wraps a lone struct in a list, and holds some values as `{ value = … }` and some maps as
//! `key` and `value` blocks. A variable has none of that.

use serde_json::Value;

use super::Error;
use super::syntax::{Body, Expr, call};
use crate::compile_checks::{RESERVED_IN_RESOURCES, RESERVED_VARIABLES};
use crate::table::{Attribute, Block, BlockKind, Element, Format, NumberKind, Type, Validator};
use crate::{Scope, Table};

pub(super) const NO_IDENTIFIER: &str = "this is no name in HCL; use letters, digits, `_` and `-`";

pub(super) struct Input {
    pub(super) kind: Kind,
    pub(super) validators: &'static [Validator],
    pub(super) message: Option<&'static str>,
    pub(super) is_option: bool,
}

pub(super) enum Kind {
    Bool,
    Number(NumberKind),
    String(Format),
    List(Box<Input>),
    Set(Box<Input>),
    /// Keys, then values.
    Map(Box<Input>, Box<Input>),
    Object(Block),
}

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
            _ => element.is_only().then_some(Self::Struct(block)),
        }
    }
}

impl Input {
    pub(super) fn of(attribute: Attribute) -> Self {
        match Wrapper::of(attribute.ty()) {
            Some(Wrapper::Nullable(value)) => Self::of(value),
            _ => Self {
                kind: Kind::of(attribute.ty()),
                validators: attribute.validators(),
                message: attribute.message(),
                is_option: attribute.is_option(),
            },
        }
    }

    fn of_element(element: Element) -> Self {
        Self {
            kind: Kind::of(element.ty()),
            validators: element.validators(),
            message: element.message(),
            is_option: element.is_option(),
        }
    }

    /// The type constraint, with `object` giving that of each struct.
    pub(super) fn constraint<E>(
        &self,
        object: &mut impl FnMut(Block) -> Result<Body, E>,
    ) -> Result<Expr, E> {
        Ok(match &self.kind {
            Kind::Bool => Expr::word("bool"),
            Kind::Number(_) => Expr::word("number"),
            Kind::String(_) => Expr::word("string"),
            Kind::List(item) => call("list", [item.constraint(object)?]),
            Kind::Set(item) => call("set", [item.constraint(object)?]),
            Kind::Map(_, value) => call("map", [value.constraint(object)?]),
            Kind::Object(block) => Expr::ObjectType(object(*block)?),
        })
    }
}

impl Kind {
    fn of(ty: Type) -> Self {
        match (Wrapper::of(ty), ty) {
            (Some(Wrapper::Struct(block)), _) | (None, Type::Object(block)) => Self::Object(block),
            (Some(Wrapper::Nullable(value)), _) => Self::of(value.ty()),
            (Some(Wrapper::Entries(key, value)), _) => {
                let value = Input {
                    is_option: value.is_optional(),
                    ..Input::of(value)
                };
                Self::Map(Box::new(Input::of(key)), Box::new(value))
            }
            (None, Type::Bool) => Self::Bool,
            (None, Type::Number(kind)) => Self::Number(kind),
            (None, Type::String(format)) => Self::String(format),
            (None, Type::List(item)) => Self::List(Box::new(Input::of_element(item))),
            (None, Type::Set(item)) => Self::Set(Box::new(Input::of_element(item))),
            (None, Type::Map(key, value)) => Self::Map(
                Box::new(Input::of_element(key)),
                Box::new(Input::of_element(value)),
            ),
        }
    }

    /// `[]` or `{}`, for a collection.
    pub(super) fn empty(&self) -> Option<Expr> {
        match self {
            Self::List(_) | Self::Set(_) => Some(Expr::tuple([])),
            Self::Map(..) => Some(Expr::object([])),
            _ => None,
        }
    }
}

/// The attributes of `block` that a caller can set.
pub(super) fn settable(block: Block) -> impl Iterator<Item = Attribute> + Clone {
    block
        .attributes()
        .filter(|attribute| !attribute.is_computed_only())
}

/// What a caller can set, as it is written: attributes first, then blocks.
pub(super) fn in_written_order(block: Block) -> impl Iterator<Item = Attribute> {
    let attributes = settable(block).filter(|attribute| !attribute.is_block());
    attributes.chain(settable(block).filter(|attribute| attribute.is_block()))
}

/// What expand makes of an unset attribute, as flatten writes it: its `default`, else the
/// `Default` of a type that is no `Option`.
pub(super) fn value_when_unset(attribute: Attribute) -> Option<Value> {
    attribute.default_value().or_else(|| {
        let field = attribute.field().filter(|_| !attribute.is_option())?;
        field.unset.map(|rust_default| rust_default(field))
    })
}

/// Whether the value itself must not be shown, rather than only something inside it.
pub(super) fn is_secret(attribute: Attribute) -> bool {
    attribute.is_sensitive() || attribute.is_write_only()
}

/// Refuses a table with an attribute that Terraform would take for its own, such as `count`.
pub(super) fn check_resource(table: &'static Table) -> Result<(), Error> {
    let mut names = table
        .block(Scope::Resource)
        .attributes()
        .map(Attribute::name);
    match names.find(|name| RESERVED_IN_RESOURCES.contains(name)) {
        Some(name) => Err(Error::new(
            format!("{}.{name}", table.name()),
            "a resource cannot have an attribute of this name; rename it",
        )),
        None => Ok(()),
    }
}

/// Why a module cannot have a variable of this name, if it cannot.
pub(super) fn refusal_of_variable(name: &str) -> Option<&'static str> {
    if name == "_" || RESERVED_VARIABLES.contains(&name) {
        Some("a module cannot have a variable of this name; rename it")
    } else if super::syntax::is_identifier(name) {
        None
    } else {
        Some(NO_IDENTIFIER)
    }
}

pub(super) fn validation(condition: Expr, message: Expr) -> Body {
    let mut body = Body::new();
    body.attribute("condition", condition)
        .attribute("error_message", message);
    body
}
