//! Small edits of a configuration, with values taken from drawn ones.

use schema_runtime::table::{Attribute, Block, BlockKind, Type};
use serde_json::Value;

use crate::testing::conform::is_unset;

/// The attributes that lead to one, through the first element of each list.
pub(super) type Route = Vec<Attribute>;

/// Every attribute that a user can set.
pub(super) fn routes(block: Block) -> Vec<Route> {
    let mut found = Vec::new();
    for attribute in block
        .attributes()
        .filter(|attribute| !attribute.is_computed_only())
    {
        found.push(vec![attribute]);
        let inside = inner_block(attribute).map(routes).into_iter().flatten();
        found.extend(inside.map(|route| [&[attribute], &route[..]].concat()));
    }
    found
}

fn inner_block(attribute: Attribute) -> Option<Block> {
    let ty = attribute.ty();
    let block = ty.block().filter(|_| !matches!(ty, Type::Map(..)));
    block.filter(|block| block.kind() != BlockKind::Nullable)
}

fn first_element(value: &mut Value) -> Option<&mut Value> {
    match value {
        Value::Array(items) => items.first_mut(),
        Value::Object(_) => Some(value),
        _ => None,
    }
}

/// Whether `config` sets the attribute.
pub(super) fn is_set(config: &Value, route: &[Attribute]) -> bool {
    let [attribute, rest @ ..] = route else {
        return true;
    };
    match &config[attribute.name()] {
        value if is_unset(*attribute, value) => false,
        Value::Array(items) if !rest.is_empty() => {
            items.first().is_some_and(|first| is_set(first, rest))
        }
        value => is_set(value, rest),
    }
}

/// Gives `config` the value that `donor` has, which must set it. A block that `config` lacks on the
/// way comes from the donor too: whole, or if `is_sparing` with only what it needs.
pub(super) fn graft(config: &mut Value, donor: &Value, route: &[Attribute], is_sparing: bool) {
    let [attribute, rest @ ..] = route else {
        return;
    };
    let (own, given) = (&mut config[attribute.name()], &donor[attribute.name()]);
    let given_element = given.get(0).unwrap_or(given);
    match first_element(own) {
        Some(element) if !rest.is_empty() => graft(element, given_element, rest, is_sparing),
        _ => {
            *own = given.clone();
            if is_sparing && !rest.is_empty() {
                strip(*attribute, own);
                if let Some(element) = first_element(own) {
                    graft(element, given_element, rest, is_sparing);
                }
            }
        }
    }
}

/// Leaves one element, with only what is required.
fn strip(attribute: Attribute, value: &mut Value) {
    let Some(block) = inner_block(attribute) else {
        return;
    };
    if let Value::Array(items) = value {
        items.truncate(1);
    }
    let Some(element) = first_element(value) else {
        return;
    };
    for inner in block.attributes() {
        if inner.is_required() {
            strip(inner, &mut element[inner.name()]);
        } else {
            element[inner.name()] = Value::Null;
        }
    }
}

/// The attribute's value, if the blocks on the way are there.
pub(super) fn find<'a>(config: &'a mut Value, route: &[Attribute]) -> Option<&'a mut Value> {
    let (last, way) = route.split_last()?;
    let object = way.iter().try_fold(config, |object, attribute| {
        first_element(object.get_mut(attribute.name())?)
    })?;
    object.get_mut(last.name())
}

/// Takes the first element out of a collection, or reverses it.
pub(super) fn thin(value: &mut Value, reverses: bool) {
    match value {
        Value::Array(items) if reverses && items.len() > 1 => items.reverse(),
        Value::Array(items) if !items.is_empty() => drop(items.remove(0)),
        Value::Object(members) => {
            let mut is_first = true;
            members.retain(|_, _| !std::mem::take(&mut is_first));
        }
        _ => {}
    }
}

/// The generator writes `[]` for a computed-only struct, where Terraform sends null.
pub(super) fn clear_computed_only(ty: Type, value: &mut Value) {
    match (ty, value) {
        (Type::Object(block), Value::Object(members)) => {
            for attribute in block.attributes() {
                match members.get_mut(attribute.name()) {
                    Some(value) if attribute.is_computed_only() => *value = Value::Null,
                    Some(value) => clear_computed_only(attribute.ty(), value),
                    None => {}
                }
            }
        }
        (Type::List(element) | Type::Set(element), Value::Array(items)) => {
            for item in items {
                clear_computed_only(element.ty(), item);
            }
        }
        (Type::Map(_, element), Value::Object(entries)) => {
            for item in entries.values_mut() {
                clear_computed_only(element.ty(), item);
            }
        }
        _ => {}
    }
}
