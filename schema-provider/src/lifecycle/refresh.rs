//! From what the API holds to the state that says so with the least change.

use super::pairing::{Pairing, says_nothing};
use crate::Result;
use crate::tree::{Field, Node, Shape, json};

/// What is known of the blocks that the user wrote.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Blocks {
    /// They are those of the prior state.
    AsBefore,
    /// Nothing: this is an import or a data source.
    Unknown,
}

pub(crate) fn refresh(
    shape: &Shape,
    mut remote: Node<'_>,
    prior: &Node<'_>,
    blocks: Blocks,
) -> Result<Node<'static>> {
    reduce_to_state(shape, &mut remote, prior, blocks);
    let (remote, prior) = (
        json::write_object(shape, &remote),
        json::write_object(shape, prior),
    );
    json::read(shape, shape.block.overlay(remote, &prior))
}

/// Takes out of `remote` what no plan could hold, and puts in the defaults that every plan has.
fn reduce_to_state(shape: &Shape, remote: &mut Node<'_>, prior: &Node<'_>, blocks: Blocks) {
    for (position, (field, value)) in shape.fields.iter().zip(remote.children_mut()).enumerate() {
        let before = prior.children().get(position).unwrap_or(&Node::Null);
        if field.is_write_only {
            *value = Node::Null;
        } else if let Some(default) = field.default.as_ref().filter(|_| value.is_null()) {
            *value = default.clone();
        }
        let Some(inner) = field.shape().filter(|_| !value.elements().is_empty()) else {
            continue;
        };
        if before.elements().is_empty() && stays_out(field, value, blocks) {
            *value = field.unset();
            continue;
        }
        let mut partners = vec![&Node::Null; value.elements().len()];
        let pairing = Pairing::closest(field, before, value);
        for (element, partner) in before.elements().iter().zip(pairing.partners()) {
            if let Some(position) = partner {
                partners[*position] = element;
            }
        }
        for (element, partner) in value.elements_mut().iter_mut().zip(partners) {
            reduce_to_state(inner, element, partner, blocks);
        }
    }
}

/// Whether a struct that the user left out is the server's doing, rather than drift. Terraform
/// would plan to remove it on every run.
fn stays_out(field: &Field, remote: &Node<'_>, blocks: Blocks) -> bool {
    let can_be_planned = !field.is_block && field.attribute.is_computed();
    if can_be_planned || field.attribute.is_required() {
        return false;
    }
    match blocks {
        Blocks::AsBefore => field.is_open || says_nothing(field, remote),
        Blocks::Unknown => field.same(&field.unset(), remote),
    }
}
