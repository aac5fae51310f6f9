//! A type with only what the plugin protocol knows of it.

use super::block::Block;
use super::ty::Type;

/// A [`Type`] without Rust's side, whose objects are worked out into an `O`.
///
/// Unlike `Type` it can be matched exhaustively, so the compiler shows `schema-provider` each place
/// that a new type concerns.
#[allow(missing_docs, reason = "only `schema-provider` sees this")]
#[derive(Debug)]
pub enum WireType<O> {
    Bool,
    Number,
    Text,
    List(Box<Self>),
    Set(Box<Self>),
    Map(Box<Self>),
    Object(O),
    Dynamic,
}

#[allow(missing_docs, reason = "only `schema-provider` sees this")]
impl<O> WireType<O> {
    pub fn new(ty: Type, object: fn(Block) -> O) -> Self {
        let item = |ty| Box::new(Self::new(ty, object));
        match ty {
            Type::Bool => Self::Bool,
            Type::Dynamic => Self::Dynamic,
            Type::Number(_) => Self::Number,
            Type::String(_) => Self::Text,
            Type::List(element) => Self::List(item(element.ty())),
            Type::Set(element) => Self::Set(item(element.ty())),
            Type::Map(_, element) => Self::Map(item(element.ty())),
            Type::Object(block) => Self::Object(object(block)),
        }
    }

    pub fn item(&self) -> Option<&Self> {
        match self {
            Self::List(item) | Self::Set(item) | Self::Map(item) => Some(item),
            Self::Bool | Self::Number | Self::Text | Self::Object(_) | Self::Dynamic => None,
        }
    }

    /// The object that this is, or that it is a collection of.
    pub fn object(&self) -> Option<&O> {
        match self.item().unwrap_or(self) {
            Self::Object(object) => Some(object),
            _ => None,
        }
    }

    pub fn is_set(&self) -> bool {
        matches!(self, Self::Set(_))
    }

    pub fn description(&self) -> &'static str {
        match self {
            Self::Bool => "a bool",
            Self::Dynamic => "a value of the type that stands beside it",
            Self::Number => "a finite number",
            Self::Text => "a string",
            Self::List(_) => "a list",
            Self::Set(_) => "a set",
            Self::Map(_) => "a map",
            Self::Object(_) => "an object",
        }
    }
}
