//! A table, worked out once into what every call asks of it.

use std::hash::{DefaultHasher, Hasher};

use schema_runtime::table::{Attribute, Block, BlockKind, Type};

use super::{Node, json};

/// The fields of an object.
pub(crate) struct Shape {
    pub(crate) block: Block,
    /// Sorted by name, as Terraform sends them.
    pub(crate) fields: Vec<Field>,
}

pub(crate) enum Kind {
    Bool,
    Number,
    Text,
    List(Box<Self>),
    Set(Box<Self>),
    Map(Box<Self>),
    Object(Shape),
}

#[expect(
    clippy::struct_excessive_bools,
    reason = "independent facts, looked up for every value"
)]
pub(crate) struct Field {
    pub(crate) attribute: Attribute,
    pub(crate) name: &'static str,
    pub(crate) kind: Kind,
    pub(crate) is_block: bool,
    /// The provider chooses the value when the user does not: computed, with no default.
    pub(crate) is_open: bool,
    /// Always null in plan and state. Of a write-only block, the attributes inside are.
    pub(crate) is_write_only: bool,
    pub(crate) holds_secret: bool,
    /// What to plan when it is unset. A block has none, since Terraform cannot compute one.
    pub(crate) default: Option<Node<'static>>,
    /// The positions of the fields that identify an element.
    pub(crate) key: Vec<usize>,
}

impl Shape {
    pub(crate) fn new(block: Block) -> Self {
        let mut fields: Vec<_> = block.attributes().map(Field::new).collect();
        fields.sort_unstable_by_key(|field| field.name);
        Self { block, fields }
    }

    pub(crate) fn position(&self, name: &str) -> Option<usize> {
        self.fields
            .binary_search_by_key(&name, |field| field.name)
            .ok()
    }

    /// The object in which nothing is set.
    pub(crate) fn unset(&self) -> Node<'static> {
        Node::Object(self.fields.iter().map(Field::unset).collect())
    }

    /// Whether this only wraps a `nullable` value or an entry of a map.
    pub(crate) fn is_wrapper(&self) -> bool {
        matches!(self.block.kind(), BlockKind::Entry | BlockKind::Nullable)
    }
}

impl Kind {
    fn new(ty: Type) -> Self {
        match ty {
            Type::Bool => Self::Bool,
            Type::Number(_) => Self::Number,
            Type::List(element) => Self::List(Box::new(Self::new(element.ty()))),
            Type::Set(element) => Self::Set(Box::new(Self::new(element.ty()))),
            Type::Map(_, element) => Self::Map(Box::new(Self::new(element.ty()))),
            Type::Object(block) => Self::Object(Shape::new(block)),
            _ => Self::Text,
        }
    }

    pub(crate) fn item(&self) -> Option<&Self> {
        match self {
            Self::List(item) | Self::Set(item) | Self::Map(item) => Some(item),
            _ => None,
        }
    }

    /// The object that this is, or that it is a collection of.
    pub(crate) fn shape(&self) -> Option<&Shape> {
        match self.item().unwrap_or(self) {
            Self::Object(shape) => Some(shape),
            _ => None,
        }
    }

    pub(crate) fn is_set(&self) -> bool {
        matches!(self, Self::Set(_))
    }

    pub(crate) fn description(&self) -> &'static str {
        match self {
            Self::Bool => "a bool",
            Self::Number => "a finite number",
            Self::Text => "a string",
            Self::List(_) => "a list",
            Self::Set(_) => "a set",
            Self::Map(_) => "a map",
            Self::Object(_) => "an object",
        }
    }
}

impl Field {
    fn new(attribute: Attribute) -> Self {
        let kind = Kind::new(attribute.ty());
        let default = attribute.default_value();
        let is_block = attribute.is_block();
        let key = attribute
            .key()
            .filter_map(|key| kind.shape()?.position(key.name()));
        let mut field = Self {
            attribute,
            name: attribute.name(),
            key: key.collect(),
            kind,
            is_block,
            is_open: attribute.is_computed() && default.is_none(),
            is_write_only: attribute.is_write_only() && !is_block,
            holds_secret: attribute.holds_secret(),
            default: None,
        };
        // A default that is no value of its type stays unset, and expand then reports it.
        field.default = default
            .filter(|_| !is_block)
            .and_then(|value| json::read_field(&field, value).ok());
        field
    }

    /// The objects inside, if the field is a block or holds structs.
    pub(crate) fn shape(&self) -> Option<&Shape> {
        self.kind.shape()
    }

    /// Whether it holds at most one object.
    pub(crate) fn is_single(&self) -> bool {
        match self.attribute.ty() {
            Type::List(element) => element.is_only(),
            other => matches!(other, Type::Object(_)),
        }
    }

    pub(crate) fn unset(&self) -> Node<'static> {
        match self.kind {
            Kind::List(_) | Kind::Set(_) if self.is_block => Node::List(Vec::new()),
            _ => Node::Null,
        }
    }

    pub(crate) fn is_unset(&self, value: &Node<'_>) -> bool {
        value.is_null() || (self.is_block && value.is_zero())
    }

    /// Whether the user left a computed value to the provider by writing a zero that means unset.
    pub(crate) fn is_left_open_by_zero(&self, value: &Node<'_>) -> bool {
        self.is_open
            && (self.attribute.zero_is_unset() || value.is_zero())
            && !value.is_null()
            && !value.holds_unknown()
            && self.attribute.reads_as_unset(&self.value(value))
    }

    /// Whether two values are equal, or are known and mean the same.
    pub(crate) fn same(&self, left: &Node<'_>, right: &Node<'_>) -> bool {
        left == right
            || (!left.holds_unknown()
                && !right.holds_unknown()
                && self.attribute.same(&self.value(left), &self.value(right)))
    }

    /// A hash that agrees with [`Field::same`].
    pub(crate) fn fingerprint(&self, node: &Node<'_>) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.attribute.hash_meaning(&self.value(node), &mut hasher);
        hasher.finish()
    }

    pub(crate) fn value(&self, node: &Node<'_>) -> serde_json::Value {
        json::write(&self.kind, node)
    }

    /// Whether `test` holds for this field or one inside it.
    pub(crate) fn any(&self, test: fn(&Self) -> bool) -> bool {
        let inner = self.shape().map_or(&[][..], |shape| &shape.fields);
        test(self) || inner.iter().any(|field| field.any(test))
    }
}
