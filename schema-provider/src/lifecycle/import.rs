//! What an imported object starts from.

use super::refresh::{Blocks, refresh};
use crate::Result;
use crate::tree::{Node, WireShape};

/// The state of an object for which there is no prior one, but only the author's stub.
pub(crate) fn first_state(
    shape: &WireShape,
    remote: Node<'_>,
    stub: &Node<'_>,
) -> Result<Node<'static>> {
    let mut state = refresh(shape, remote, shape.unset(), Blocks::Unknown)?;
    keep_empty_collections(shape, &mut state, stub);
    Ok(state)
}

/// Gives each attribute its `default` where the author's stub has only Rust's.
///
/// The read that follows replaces whatever the API does return.
pub(crate) fn start_from_defaults(shape: &WireShape, stub: &mut Node<'_>) {
    for (field, value) in shape.fields.iter().zip(stub.children_mut()) {
        let has_default = field.attribute.is_computed() && !field.is_open;
        if has_default && field.attribute.is_rust_default(&field.value(value)) {
            // A block has its default by being absent.
            *value = field.default.clone().unwrap_or_else(|| field.unset());
        } else if let Some(inner) = field.shape() {
            for element in value.elements_mut() {
                start_from_defaults(inner, element);
            }
        }
    }
}

/// Puts back each `Some` of an empty collection that the author's stub has, and that a refresh over
/// nothing has made null.
fn keep_empty_collections(shape: &WireShape, state: &mut Node<'_>, stub: &Node<'_>) {
    let values = state.children_mut().iter_mut().zip(stub.children());
    for (field, (value, given)) in shape.fields.iter().zip(values) {
        let is_lost = value.is_null()
            && field.attribute.is_option()
            && !field.attribute.reads_as_unset(&field.value(given));
        match (given, field.shape()) {
            (Node::List(items), _) if is_lost && items.is_empty() => {
                *value = Node::List(Vec::new())
            }
            (Node::Map(keys, _), _) if is_lost && keys.is_empty() => *value = Node::map(Vec::new()),
            (_, Some(inner)) => {
                for (element, given) in value.elements_mut().iter_mut().zip(given.elements()) {
                    keep_empty_collections(inner, element, given);
                }
            }
            _ => {}
        }
    }
}
