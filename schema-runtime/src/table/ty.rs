//! The Terraform type of a value.

use super::block::{Block, Inherited, Source};
use super::field::Field;
use super::format::Format;
use super::layout::Layout;
use super::shape::{NumberKind, Shape};
use super::validator::{Checks, Validator};

/// The type of a value as it stands in state.
///
/// A struct in the default nesting is a `List` of one `Object`; see [`Element::is_only`]. So is a
/// `nullable` value, and a map written as `entries` is a `List` of `Object`s with `key` and
/// `value`; see [`Block::kind`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Type {
    /// `bool`
    Bool,
    /// `number`
    Number(NumberKind),
    /// `string`
    String(Format),
    /// `list(…)`
    List(Element),
    /// `set(…)`
    Set(Element),
    /// `map(…)`: its keys, then its values.
    Map(Element, Element),
    /// `object(…)`
    Object(Block),
    /// `any`: the value brings its own type. See [`Dynamic`](crate::Dynamic).
    Dynamic,
}

impl Type {
    /// The block that this type is, or that it is a list, set or map of.
    pub fn block(self) -> Option<Block> {
        let inner = match self {
            Self::List(element) | Self::Set(element) | Self::Map(_, element) => element.ty(),
            other => other,
        };
        match inner {
            Self::Object(block) => Some(block),
            _ => None,
        }
    }

    /// The block at the bottom of any number of collections.
    pub(crate) fn innermost_block(self) -> Option<Block> {
        match self {
            Self::List(element) | Self::Set(element) | Self::Map(_, element) => {
                element.ty().innermost_block()
            }
            other => other.block(),
        }
    }
}

/// A position within a field's shape.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Site {
    pub(crate) field: &'static Field,
    pub(crate) shape: &'static Shape,
    pub(crate) layout: Layout,
    pub(crate) checks: Option<&'static Checks>,
}

impl Site {
    pub(crate) fn of(field: &'static Field) -> Self {
        Self {
            field,
            shape: &field.shape,
            layout: field.layout,
            checks: field.checks,
        }
    }

    pub(crate) fn element(self, shape: &'static Shape) -> Self {
        let checks = self.checks.and_then(|checks| checks.each);
        Self {
            shape,
            layout: Layout::ELEMENT,
            checks,
            ..self
        }
    }

    pub(crate) fn key(self, shape: &'static Shape) -> Self {
        let checks = self.checks.and_then(|checks| checks.keys);
        Self {
            shape,
            layout: Layout::ELEMENT,
            checks,
            ..self
        }
    }

    pub(crate) fn entry_value(self, shape: &'static Shape) -> Self {
        Self {
            layout: self.layout.entry_value(),
            ..self.element(shape)
        }
    }

    pub(crate) fn validators(self) -> &'static [Validator] {
        match (self.shape.fixed_length(), self.checks) {
            (Some(length), _) => std::slice::from_ref(length),
            (None, checks) => checks.map_or(&[], |checks| checks.own),
        }
    }

    pub(crate) fn message(self) -> Option<&'static str> {
        self.checks.and_then(|checks| checks.message)
    }

    pub(crate) fn ty(self, inherited: Inherited) -> Type {
        let element = |site| Element {
            content: Content::Value(site),
            inherited,
        };
        match *self.shape {
            Shape::Bool => Type::Bool,
            Shape::Number(kind) => Type::Number(kind),
            Shape::String(format) => Type::String(format),
            Shape::Dynamic => Type::Dynamic,
            Shape::Option(inner) | Shape::Array(inner, _) => Self {
                shape: inner,
                ..self
            }
            .ty(inherited),
            Shape::List(inner) if !self.layout.set => Type::List(element(self.element(inner))),
            Shape::List(inner) | Shape::Set(inner) => Type::Set(element(self.element(inner))),
            Shape::Map(key, value) if self.layout.has_entries(value) => {
                Type::List(Element::block(Source::Entry(self, key, value), inherited))
            }
            Shape::Map(key, value) => {
                Type::Map(element(self.key(key)), element(self.element(value)))
            }
            Shape::Struct(table) if self.layout.wraps_struct() => {
                Type::List(Element::block(Source::Table(table), inherited))
            }
            Shape::Struct(table) => Type::Object(Block::new(Source::Table(table), inherited)),
        }
    }
}

/// What a list, a set or a map holds.
#[derive(Clone, Copy, Debug)]
pub struct Element {
    content: Content,
    inherited: Inherited,
}

#[derive(Clone, Copy, Debug)]
enum Content {
    Value(Site),
    /// A block that stands for no collection in Rust.
    Block(Source),
}

impl Element {
    pub(crate) fn block(source: Source, inherited: Inherited) -> Self {
        Self {
            content: Content::Block(source),
            inherited,
        }
    }

    /// The type of each element.
    pub fn ty(self) -> Type {
        match self.content {
            Content::Value(site) => site.ty(self.inherited),
            Content::Block(source) => Type::Object(Block::new(source, self.inherited)),
        }
    }

    /// Whether the list only wraps one struct or one `nullable` value, and is no list in the API.
    pub fn is_only(self) -> bool {
        matches!(
            self.content,
            Content::Block(Source::Table(_) | Source::Nullable(_))
        )
    }

    /// Whether an element may be null, because it is an `Option`.
    pub fn is_option(self) -> bool {
        self.site().is_some_and(|site| site.shape.is_option())
    }

    /// The validators from `each(…)`, or for a map's keys from `keys(…)`.
    pub fn validators(self) -> &'static [Validator] {
        self.site().map_or(&[], Site::validators)
    }

    /// The `message` that replaces the validators' own text.
    pub fn message(self) -> Option<&'static str> {
        self.site().and_then(Site::message)
    }

    /// How many items each has, if they are arrays.
    pub(crate) fn fixed_length(self) -> Option<usize> {
        self.site()?.shape.item_count()
    }

    fn site(self) -> Option<Site> {
        match self.content {
            Content::Value(site) => Some(site),
            Content::Block(_) => None,
        }
    }
}
