//! A tree as the input of expand, which skips what is unknown.

use schema_runtime::__private::{Entries, EntryStream, Input, ItemStream, Items, Number};

use super::{Node, WireShape, WireType, dynamic};

pub(crate) fn lend_object(
    shape: &WireShape,
    node: &Node<'_>,
    visit: &mut dyn FnMut(&mut Input<'_>),
) {
    Cursor {
        node,
        item: None,
        shape: Some(shape),
    }
    .lend(visit);
}

struct Cursor<'a> {
    node: &'a Node<'a>,
    item: Option<&'a WireType>,
    shape: Option<&'a WireShape>,
}

impl<'a> Cursor<'a> {
    fn new(node: &'a Node<'a>, ty: Option<&'a WireType>) -> Self {
        Self {
            node,
            item: ty.and_then(WireType::item),
            shape: ty.and_then(WireType::object),
        }
    }

    fn lend(mut self, visit: &mut dyn FnMut(&mut Input<'_>)) {
        let whole;
        visit(&mut match self.node {
            Node::Null => Input::Null,
            Node::Unknown => Input::Unknown,
            Node::Dynamic(_) if self.node.holds_unknown() => Input::Unknown,
            Node::Dynamic(typed) => {
                whole = dynamic::write(&typed.0, &typed.1);
                Input::from(&whole)
            }
            Node::Bool(value) => Input::Bool(*value),
            Node::Integer(integer) => Input::Number(match i64::try_from(*integer) {
                Ok(signed) => Number::Signed(signed),
                Err(_) => Number::Unsigned(u64::try_from(*integer).unwrap_or(u64::MAX)),
            }),
            Node::Float(float) => Input::Number(Number::Float(*float)),
            // From its digits, expand can refuse a number that a double would round into range.
            Node::Decimal(text) | Node::Text(text) => Input::Text(text),
            Node::List(_) => Input::List(Items::Stream(&mut self)),
            Node::Map(..) | Node::Object(_) => Input::Object(Entries::Stream(&mut self)),
        });
    }
}

impl ItemStream for Cursor<'_> {
    fn each(&mut self, visit: &mut dyn FnMut(&mut Input<'_>)) {
        for item in self.node.children() {
            Cursor::new(item, self.item).lend(visit);
        }
    }
}

impl EntryStream for Cursor<'_> {
    fn each(&mut self, visit: &mut dyn FnMut(&str, &mut Input<'_>)) {
        let values = self.node.children();
        if let (Node::Object(_), Some(shape)) = (self.node, self.shape) {
            for (field, value) in shape.fields.iter().zip(values) {
                Cursor::new(value, Some(&field.ty)).lend(&mut |input| visit(field.name, input));
            }
        }
        for (key, value) in self.node.keys().iter().zip(values) {
            Cursor::new(value, self.item).lend(&mut |input| visit(key, input));
        }
    }
}
