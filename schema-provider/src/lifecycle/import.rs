//! What an imported object starts from.

use crate::tree::{Node, WireShape};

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
