//! From a plan and the API's answer to the new state.

use super::pairing::{alike, pair_closest};
use crate::tree::{Field, Kind, Node, Path, Shape, Step};

/// Replaces every unknown in `planned` by the API's value, or by null where it gave none.
pub(crate) fn fill_unknowns<'a>(shape: &Shape, planned: &mut Node<'a>, remote: &Node<'a>) {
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

pub(super) fn fill_field<'a>(field: &Field, planned: &mut Node<'a>, remote: &Node<'a>) {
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
pub(crate) fn differences(shape: &Shape, left: &Node<'_>, right: &Node<'_>) -> Vec<Path> {
    let mut found = Vec::new();
    collect_differences(shape, left, right, &mut Path::default(), &mut found);
    found
}

fn collect_differences(
    shape: &Shape,
    left: &Node<'_>,
    right: &Node<'_>,
    path: &mut Path,
    found: &mut Vec<Path>,
) {
    let values = left.children().iter().zip(right.children());
    for (field, (left, right)) in shape.fields.iter().zip(values) {
        if field.same(left, right) || field.is_left_open_by_zero(left) {
            continue;
        }
        let (ours, theirs) = (left.elements(), right.elements());
        path.within(Step::name(field.name), |path| {
            match (&field.kind, field.shape()) {
                (_, Some(_)) if ours.is_empty() || ours.len() != theirs.len() => {
                    found.push(path.clone());
                }
                (Kind::Object(inner), _) => collect_differences(inner, left, right, path, found),
                (Kind::List(_), Some(inner)) => {
                    for (index, (left, right)) in ours.iter().zip(theirs).enumerate() {
                        path.within(Step::Index(index), |path| {
                            collect_differences(inner, left, right, path, found);
                        });
                    }
                }
                (_, Some(_)) if alike(field, left, right) => {}
                _ => found.push(path.clone()),
            }
        });
    }
}
