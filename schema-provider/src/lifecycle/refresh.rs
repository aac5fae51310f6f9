//! From what the API holds to the state that says so with the least change.

use std::mem;

use super::pairing::{pair_closest, says_nothing};
use crate::Result;
use crate::tree::{Node, WireField, WireShape, json};

/// What is known of the blocks that the user wrote.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Blocks {
    /// They are those of the prior state.
    AsBefore,
    /// Nothing: this is an import or a data source.
    Unknown,
}

pub(crate) fn refresh<'a>(
    shape: &WireShape,
    mut remote: Node<'a>,
    mut prior: Node<'a>,
    blocks: Blocks,
) -> Result<Node<'static>> {
    reduce_to_state(shape, &mut remote, &mut prior, blocks);
    let (remote, prior) = (
        json::write_object(shape, &remote),
        json::write_object(shape, &prior),
    );
    json::read(shape, shape.block.overlay(remote, &prior))
}

/// Takes out of `remote` what no plan could hold, and puts in the defaults that every plan has.
fn reduce_to_state<'a>(
    shape: &WireShape,
    remote: &mut Node<'a>,
    prior: &mut Node<'a>,
    blocks: Blocks,
) {
    for (position, (field, value)) in shape.fields.iter().zip(remote.children_mut()).enumerate() {
        if field.is_write_only {
            *value = Node::Null;
        } else if field.attribute.is_write_only() && blocks == Blocks::AsBefore {
            // The API cannot be asked for these blocks, but Terraform counts them.
            let before = prior.children().get(position);
            *value = before.map_or_else(|| field.unset(), Node::clone);
            continue;
        } else if let Some(default) = field.default.as_ref().filter(|_| value.is_null()) {
            *value = default.clone();
        }
        if let Some(inner) = field.shape().filter(|_| !value.elements().is_empty()) {
            match prior.children_mut().get_mut(position) {
                Some(before) if !before.elements().is_empty() => {
                    reduce_elements(field, inner, value, before, blocks);
                }
                _ if stays_out(field, value, blocks) => *value = field.unset(),
                _ => reduce_elements(field, inner, value, &mut Node::Null, blocks),
            }
        }
    }
}

fn reduce_elements<'a>(
    field: &WireField,
    shape: &WireShape,
    remote: &mut Node<'a>,
    prior: &mut Node<'a>,
    blocks: Blocks,
) {
    let pairing = pair_closest(field, prior, remote);
    let elements = remote.elements_mut();
    for position in pairing.left_over() {
        reduce_to_state(shape, &mut elements[position], &mut Node::Null, blocks);
    }
    for (before, partner) in prior.elements_mut().iter_mut().zip(pairing.partners()) {
        if let Some(element) = partner.map(|position| &mut elements[position]) {
            reduce_to_state(shape, element, before, blocks);
            if field.ty.is_set() {
                adopt_changes(shape, before, element);
            }
        }
    }
    if field.ty.is_set() {
        // With partners side by side, the overlay need not search for them again.
        let partners = pairing.partners();
        let (paired, gone): (Vec<_>, Vec<_>) =
            (0..partners.len()).partition(|&index| partners[index].is_some());
        reorder(prior, paired.into_iter().chain(gone));
        let paired = partners.iter().flatten().copied();
        reorder(remote, paired.chain(pairing.left_over()));
    }
}

fn reorder(set: &mut Node<'_>, order: impl Iterator<Item = usize>) {
    if let Node::List(elements) = set {
        *elements = order.map(|at| mem::take(&mut elements[at])).collect();
    }
}

/// The overlay knows a set's element only by all of its values. One whose computed value has
/// changed would count as new, and lose the form that the user gave the rest.
fn adopt_changes<'a>(shape: &WireShape, prior: &mut Node<'a>, remote: &Node<'a>) {
    let values = prior.children_mut().iter_mut().zip(remote.children());
    for (field, (before, value)) in shape.fields.iter().zip(values) {
        if field.same(before, value) {
            continue;
        }
        if let Some(inner) = field.shape() {
            let pairing = pair_closest(field, before, value);
            for (before, partner) in before.elements_mut().iter_mut().zip(pairing.partners()) {
                if let Some(position) = partner {
                    adopt_changes(inner, before, &value.elements()[*position]);
                }
            }
        }
        if !field.same(before, value) {
            *before = value.clone();
        }
    }
}

/// Whether a struct that the user left out is the server's doing, rather than drift. Terraform
/// would plan to remove it on every run.
pub(super) fn stays_out(field: &WireField, remote: &Node<'_>, blocks: Blocks) -> bool {
    if !may_stay_out(field) {
        return false;
    }
    match blocks {
        Blocks::AsBefore => field.is_open || says_nothing(field, remote),
        Blocks::Unknown => field.same(&field.unset(), remote),
    }
}

/// Whether the user may leave the field out, and no plan could then hold a value for it.
pub(super) fn may_stay_out(field: &WireField) -> bool {
    let can_be_planned = !field.is_block && field.attribute.is_computed();
    !can_be_planned && !field.attribute.is_required()
}
