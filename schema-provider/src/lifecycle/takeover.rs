//! State that a provider on the Go SDK wrote last.
//!
//! That SDK stores zeros and nulls for one another, and blocks that only the server made. Nothing
//! but the configuration tells which the user meant, so such state keeps its form and its private
//! data until the first change, and each call reads it in the light of what that call knows.

use std::collections::BTreeSet;

use bytes::Bytes;
use serde_json::Value;

use super::pairing::pair_closest;
use crate::tree::{Node, WireField, WireShape};

/// The key under which the SDK keeps a resource's time limits.
const TIME_LIMITS: &str = "e2bfb730-ecaa-11e6-8f88-34363bc7c4c0";

/// This private data, if it is the SDK's, which writes `null` where it has nothing to say.
pub(crate) fn mark(private: &Bytes) -> Option<Bytes> {
    let is_from_sdk = !private.is_empty()
        && match serde_json::from_slice(private) {
            Ok(Value::Null) => true,
            Ok(Value::Object(data)) => {
                data.contains_key("schema_version") || data.contains_key(TIME_LIMITS)
            }
            _ => false,
        };
    is_from_sdk.then(|| private.clone())
}

/// The state in which every zero that may stand for unset is null.
pub(crate) fn without_zeros<'a>(shape: &WireShape, state: &Node<'a>) -> Node<'a> {
    let mut state = state.clone();
    strip(shape, &mut state, &Node::Null);
    state
}

/// What this library would have stored for `wanted`: a plan, or a configuration with its defaults.
///
/// A computed `0` or `false` is unknown in it, since the API may or may not hold one.
pub(crate) fn translated<'a>(shape: &WireShape, state: &Node<'a>, wanted: &Node<'a>) -> Node<'a> {
    let mut state = state.clone();
    strip(shape, &mut state, &Node::Unknown);
    each_pair(shape, &mut state, wanted, &mut |field, stored, wanted| {
        if stored.is_unknown() && !wanted.is_null() {
            *stored = Node::Null;
        }
        if is_left_to_the_api(field, wanted) || are_confused(field, stored, wanted) {
            *stored = wanted.clone();
        }
    });
    state
}

/// The names of the blocks that hold something, and that a change to `wanted` takes out of the state
/// alone. Nothing tells whether the user once wrote such a block, or the API made it.
pub(crate) fn forgotten_blocks<'a>(
    shape: &WireShape,
    state: &Node<'a>,
    wanted: &Node<'a>,
) -> BTreeSet<&'static str> {
    let mut names = BTreeSet::new();
    each_pair(
        shape,
        &mut state.clone(),
        wanted,
        &mut |field, stored, wanted| {
            let mut values = stored.elements().iter().flat_map(Node::children);
            if field.is_block
                && is_left_to_the_api(field, wanted)
                && values.any(|value| !value.is_null() && !value.is_zero())
            {
                names.insert(field.name);
            }
        },
    );
    names
}

/// Whether the SDK plans no change for this, whatever is stored: a computed block that is absent,
/// or a computed text that is empty, unless we too read that as unset.
fn is_left_to_the_api(field: &WireField, wanted: &Node<'_>) -> bool {
    match wanted {
        _ if !field.is_open => false,
        Node::Text(text) => text.is_empty() && !field.is_left_open_by_zero(wanted),
        _ => field.is_block && field.is_unset(wanted),
    }
}

/// Gives a refreshed state the zeros and nulls that it had, on which outputs and other resources
/// may depend.
pub(crate) fn keep_form<'a>(shape: &WireShape, refreshed: &mut Node<'a>, prior: &Node<'a>) {
    each_pair(shape, refreshed, prior, &mut |field, value, before| {
        if are_confused(field, value, before) {
            *value = before.clone();
        }
    });
}

fn strip<'a>(shape: &WireShape, object: &mut Node<'a>, for_computed: &Node<'a>) {
    for (field, value) in shape.fields.iter().zip(object.children_mut()) {
        if value.is_zero() && may_be_unset(field) {
            *value = match value {
                Node::Bool(_) | Node::Integer(_) if field.is_open => for_computed.clone(),
                _ => field.unset(),
            };
        } else if let Some(inner) = field.shape() {
            for element in value.elements_mut() {
                strip(inner, element, for_computed);
            }
        }
    }
}

/// Under a default the SDK stored that default, so there a zero is the user's own.
fn may_be_unset(field: &WireField) -> bool {
    field.default.is_none() && !field.attribute.is_required()
}

fn is_blank(field: &WireField, value: &Node<'_>) -> bool {
    value.is_null() || (value.is_zero() && may_be_unset(field))
}

/// Whether the SDK would store the one for the other.
fn are_confused(field: &WireField, one: &Node<'_>, other: &Node<'_>) -> bool {
    let is_unset_spelled_out = || (one.is_null() || other.is_null()) && field.same(one, other);
    !field.is_block && (is_blank(field, one) && is_blank(field, other) || is_unset_spelled_out())
}

/// Visits each value of `object`, at any depth, beside its counterpart in `model`.
fn each_pair<'a>(
    shape: &WireShape,
    object: &mut Node<'a>,
    model: &Node<'a>,
    visit: &mut dyn FnMut(&WireField, &mut Node<'a>, &Node<'a>),
) {
    let values = object.children_mut().iter_mut().zip(model.children());
    for (field, (value, model)) in shape.fields.iter().zip(values) {
        visit(field, value, model);
        let Some(inner) = field.shape() else { continue };
        let comparable = |value: &Node<'a>| {
            let mut value = value.clone();
            for element in value.elements_mut() {
                strip(inner, element, &Node::Null);
            }
            value
        };
        let pairing = if field.is_single() {
            pair_closest(field, model, value)
        } else {
            pair_closest(field, &comparable(model), &comparable(value))
        };
        let elements = value.elements_mut();
        for (model, partner) in model.elements().iter().zip(pairing.partners()) {
            if let Some(position) = *partner {
                each_pair(inner, &mut elements[position], model, visit);
            }
        }
    }
}
