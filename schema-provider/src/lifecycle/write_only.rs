//! Write-only values, which the configuration has and no plan or state does.

use serde_json::Value;

use crate::tree::{Node, WireShape, json};

/// Puts them into a plan. No set holds one, so elements stand as they do in the configuration.
pub(crate) fn fill<'a>(shape: &WireShape, planned: &mut Node<'a>, config: &Node<'a>) {
    let values = planned.children_mut().iter_mut().zip(config.children());
    for (field, (planned, config)) in shape.fields.iter().zip(values) {
        if field.attribute.is_write_only() {
            *planned = config.clone();
        } else if let Some(inner) = field.shape().filter(|_| field.holds_secret) {
            for (planned, config) in planned.elements_mut().iter_mut().zip(config.elements()) {
                fill(inner, planned, config);
            }
        }
    }
}

/// A plan or a state as the author's code gets it.
///
/// Terraform keeps a husk of nulls for each write-only block. No struct can be built from one, so
/// the field is unset instead.
pub(crate) fn left_unset(shape: &WireShape, stored: &Node<'_>) -> Value {
    let mut stored = stored.clone();
    clear(shape, &mut stored);
    json::write_object(shape, &stored)
}

fn clear(shape: &WireShape, object: &mut Node<'_>) {
    for (field, value) in shape.fields.iter().zip(object.children_mut()) {
        if field.attribute.is_write_only() {
            *value = field.unset();
        } else if let Some(inner) = field.shape().filter(|_| field.holds_secret) {
            for element in value.elements_mut() {
                clear(inner, element);
            }
        }
    }
}
