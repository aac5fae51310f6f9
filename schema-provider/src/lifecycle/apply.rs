//! From a plan and the API's answer to the new state.

use schema_runtime::Path;

use super::pairing::{alike, pair_closest};
use crate::tree::{Node, WireField, WireShape, WireType, dynamic};

/// Replaces every unknown in `planned` by the API's value, or by null where it gave none.
pub(crate) fn fill_unknowns<'a>(shape: &WireShape, planned: &mut Node<'a>, remote: &Node<'a>) {
    for (position, (field, value)) in shape.fields.iter().zip(planned.children_mut()).enumerate() {
        if value.holds_unknown() {
            fill_field(
                field,
                value,
                remote.children().get(position).unwrap_or(&Node::Null),
            );
        }
    }
}

pub(super) fn fill_field<'a>(field: &WireField, planned: &mut Node<'a>, remote: &Node<'a>) {
    if let (Node::Dynamic(planned), Node::Dynamic(remote)) = (&mut *planned, remote) {
        return dynamic::fill(planned, remote);
    }
    let Some(shape) = field.shape().filter(|_| !planned.is_unknown()) else {
        *planned = if remote.is_null() {
            field.unset()
        } else {
            remote.clone()
        };
        return;
    };
    let pairing = pair_closest(field, planned, remote);
    for (element, partner) in planned.elements_mut().iter_mut().zip(pairing.partners()) {
        let partner = partner.map_or(&Node::Null, |position| &remote.elements()[position]);
        if element.is_unknown() {
            *element = partner.clone();
        }
        fill_unknowns(shape, element, partner);
    }
}

/// The places where `right` is not what `left` asked for.
pub(crate) fn differences(shape: &WireShape, left: &Node<'_>, right: &Node<'_>) -> Vec<Path> {
    let mut found = Vec::new();
    collect_differences(shape, left, right, &Path::default(), &mut found);
    found
}

fn collect_differences(
    shape: &WireShape,
    left: &Node<'_>,
    right: &Node<'_>,
    path: &Path,
    found: &mut Vec<Path>,
) {
    let values = left.children().iter().zip(right.children());
    for (field, (left, right)) in shape.fields.iter().zip(values) {
        if field.same(left, right) || field.is_left_open_by_zero(left) {
            continue;
        }
        let (ours, theirs) = (left.elements(), right.elements());
        let path = path.join(field.step());
        match (&field.ty, field.shape()) {
            (_, Some(_)) if ours.is_empty() || ours.len() != theirs.len() => found.push(path),
            (WireType::Object(_) | WireType::List(_), Some(inner)) => {
                for (index, (ours, theirs)) in ours.iter().zip(theirs).enumerate() {
                    let path = path.join(left.step_to(index));
                    collect_differences(inner, ours, theirs, &path, found);
                }
            }
            (_, Some(_)) if alike(field, left, right) => {}
            _ => found.push(path),
        }
    }
}
