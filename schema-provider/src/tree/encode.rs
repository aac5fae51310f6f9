//! A tree to msgpack.

use rmp::encode::{self, ByteBuf};

use super::{Node, WireShape, WireType};

const UNKNOWN: [u8; 3] = [0xd4, 0, 0];

pub(crate) fn msgpack(shape: &WireShape, root: &Node<'_>) -> Vec<u8> {
    let mut out = ByteBuf::new();
    write(&mut out, None, Some(shape), root);
    out.into_vec()
}

/// A value that stands alone, as a function's result does.
pub(crate) fn lone(ty: &WireType, node: &Node<'_>) -> Vec<u8> {
    let mut out = ByteBuf::new();
    write_as(&mut out, Some(ty), node);
    out.into_vec()
}

fn write_as(out: &mut ByteBuf, ty: Option<&WireType>, node: &Node<'_>) {
    write(
        out,
        ty.and_then(WireType::item),
        ty.and_then(WireType::object),
        node,
    );
}

// Writing to memory cannot fail, so the results are dropped.
fn write(out: &mut ByteBuf, item: Option<&WireType>, shape: Option<&WireShape>, node: &Node<'_>) {
    match node {
        Node::Null => _ = encode::write_nil(out),
        Node::Unknown => out.as_mut_vec().extend(UNKNOWN),
        Node::Bool(value) => _ = encode::write_bool(out, *value),
        Node::Integer(integer) => match i64::try_from(*integer) {
            Ok(integer) => _ = encode::write_sint(out, integer),
            Err(_) => _ = encode::write_str(out, &integer.to_string()),
        },
        Node::Float(float) => _ = encode::write_f64(out, *float),
        Node::Decimal(text) | Node::Text(text) => _ = encode::write_str(out, text),
        Node::List(items) => {
            _ = encode::write_array_len(out, length(items));
            for value in items {
                write_as(out, item, value);
            }
        }
        Node::Map(keys, values) => {
            _ = encode::write_map_len(out, length(values));
            for (key, value) in keys.iter().zip(values) {
                _ = encode::write_str(out, key);
                write_as(out, item, value);
            }
        }
        Node::Dynamic(typed) => {
            _ = encode::write_array_len(out, 2);
            _ = encode::write_bin(out, typed.0.to_json().to_string().as_bytes());
            write(out, None, None, &typed.1);
        }
        Node::Object(values) => {
            _ = encode::write_map_len(out, length(values));
            for (field, value) in shape
                .into_iter()
                .flat_map(|shape| &shape.fields)
                .zip(values)
            {
                _ = encode::write_str(out, field.name);
                write_as(out, Some(&field.ty), value);
            }
        }
    }
}

/// More items than this would break the limit on a message long before.
fn length(items: &[Node<'_>]) -> u32 {
    items.len().try_into().unwrap_or(u32::MAX)
}
