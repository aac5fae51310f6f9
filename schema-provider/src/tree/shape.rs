//! A table, worked out once into what every call asks of it.

use schema_runtime::Step;
use schema_runtime::table::{Attribute, Block, Type};

use super::node::Node;

pub(crate) type WireType = schema_runtime::__private::WireType<WireShape>;

/// The fields of an object.
pub(crate) struct WireShape {
    pub(crate) block: Block,
    /// Sorted by name, as Terraform sends them.
    pub(crate) fields: Vec<WireField>,
}

#[expect(
    clippy::struct_excessive_bools,
    reason = "independent facts, looked up for every value"
)]
pub(crate) struct WireField {
    pub(crate) attribute: Attribute,
    pub(crate) name: &'static str,
    pub(crate) ty: WireType,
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

impl WireShape {
    pub(crate) fn position(&self, name: &str) -> Option<usize> {
        self.fields
            .binary_search_by_key(&name, |field| field.name)
            .ok()
    }

    /// The object in which nothing is set.
    pub(crate) fn unset(&self) -> Node<'static> {
        Node::Object(self.fields.iter().map(WireField::unset).collect())
    }
}

impl WireField {
    pub(crate) fn step(&self) -> Step {
        Step::Attribute(self.name.to_owned())
    }

    /// The objects inside, if the field is a block or holds structs.
    pub(crate) fn shape(&self) -> Option<&WireShape> {
        self.ty.object()
    }

    /// Whether it holds at most one object.
    pub(crate) fn is_single(&self) -> bool {
        match self.attribute.ty() {
            Type::List(element) => element.is_only(),
            other => matches!(other, Type::Object(_)),
        }
    }

    pub(crate) fn unset(&self) -> Node<'static> {
        match self.ty {
            WireType::List(_) | WireType::Set(_) if self.is_block => Node::List(Vec::new()),
            _ => Node::Null,
        }
    }

    pub(crate) fn is_unset(&self, value: &Node<'_>) -> bool {
        value.is_null() || (self.is_block && value.is_zero())
    }

    /// Whether `test` holds for this field or one inside it.
    pub(crate) fn any(&self, test: fn(&Self) -> bool) -> bool {
        let inner = self.shape().map_or(&[][..], |shape| &shape.fields);
        test(self) || inner.iter().any(|field| field.any(test))
    }
}
