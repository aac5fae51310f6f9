//! Lays new values over prior ones, keeping the prior's form wherever it means the same.

use serde_json::{Map, Value};

use super::pairing::{Identity, Keys, pair, pair_in_set};
use super::{items, same};
use crate::table::{Attribute, Block, Element, Type};

impl Block {
    /// What [`flatten_over`](crate::Schema::flatten_over) does, for values already flattened.
    #[doc(hidden)]
    pub fn overlay(self, mut new: Value, prior: &Value) -> Value {
        for attribute in self.attributes() {
            if let Some(value) = new.get_mut(attribute.name()) {
                *value = match prior.get(attribute.name()) {
                    Some(prior) => attribute.overlay(value.take(), prior),
                    // Inside an attribute, Terraform gives null for a struct that is left out.
                    None if !attribute.is_block() => attribute.overlay(value.take(), &Value::Null),
                    None => attribute.overlay(value.take(), &attribute.unset_value()),
                };
            }
        }
        new
    }
}

impl Attribute {
    /// [`Block::overlay`] for one attribute.
    #[doc(hidden)]
    pub fn overlay(self, new: Value, prior: &Value) -> Value {
        if self.reads_as_unset(prior) {
            // Terraform expects a value for these, so null over them would show as a change.
            let is_absent =
                prior.is_null() || (self.unset_is_empty_list() && items(prior).is_empty());
            let must_write = is_absent && (self.is_computed() || self.is_required());
            if !must_write && self.means_unset(&new) {
                return prior.clone();
            }
        } else if self.reads_as_unset(&new) {
            return if self.means_unset(prior) {
                prior.clone()
            } else {
                new
            };
        } else if self.same_to_author(&new, prior) {
            return prior.clone();
        }
        let key: Vec<_> = self.key().collect();
        match (self.ty(), new) {
            (Type::List(element) | Type::Set(element), Value::Array(new)) if !key.is_empty() => {
                let partners = pair(&Identity::Key(key), items(prior), &new);
                in_prior_order(element, new, items(prior), &partners)
            }
            (Type::Map(key, element), Value::Object(new)) if self.skips_nulls() => {
                let mut merged = overlay_map(key, element, new, prior);
                let entries = prior.as_object().into_iter().flatten();
                for (name, _) in entries.filter(|(_, item)| item.is_null()) {
                    merged.entry(name).or_insert(Value::Null);
                }
                Value::Object(merged)
            }
            (ty, new) => overlay(ty, new, prior),
        }
    }
}

fn overlay(ty: Type, new: Value, prior: &Value) -> Value {
    match (ty, new) {
        (Type::Object(block), new) => block.overlay(new, prior),
        (Type::List(element), Value::Array(mut new)) => {
            let (ty, prior) = (element.ty(), items(prior));
            for (position, item) in new.iter_mut().enumerate() {
                *item = overlay(ty, item.take(), prior.get(position).unwrap_or(&Value::Null));
            }
            Value::Array(new)
        }
        (Type::Set(element), Value::Array(new)) => {
            let partners = pair_in_set(element, items(prior), &new);
            in_prior_order(element, new, items(prior), &partners)
        }
        (Type::Map(key, element), Value::Object(new)) => {
            Value::Object(overlay_map(key, element, new, prior))
        }
        (_, new) if new != *prior && same(ty, &new, prior) => prior.clone(),
        (_, new) => new,
    }
}

fn overlay_map(
    key: Element,
    element: Element,
    new: Map<String, Value>,
    prior: &Value,
) -> Map<String, Value> {
    let none = Map::new();
    let mut keys = Keys::new(key, prior.as_object().unwrap_or(&none));
    // A key takes the prior's spelling, unless that would land on another of the new keys.
    let partners: Vec<_> = new
        .keys()
        .map(|name| {
            keys.find(name)
                .filter(|found| found.0 == name || !new.contains_key(found.0))
        })
        .collect();
    let mut merged = Map::new();
    for ((name, item), partner) in new.into_iter().zip(partners) {
        match partner.filter(|found| !merged.contains_key(found.0)) {
            Some((prior_name, prior)) => {
                merged.insert(prior_name.clone(), overlay(element.ty(), item, prior))
            }
            None => merged.insert(name, overlay(element.ty(), item, &Value::Null)),
        };
    }
    merged
}

/// The elements that have a counterpart, in the prior's order, and then the others.
fn in_prior_order(
    element: Element,
    new: Vec<Value>,
    prior: &[Value],
    partners: &[Option<usize>],
) -> Value {
    let ty = element.ty();
    let mut merged = Vec::with_capacity(new.len());
    let mut left: Vec<_> = new.into_iter().map(Some).collect();
    for (prior, partner) in prior.iter().zip(partners) {
        if let Some(position) = *partner {
            // A counterpart that is already taken was another spelling of this very element.
            merged.push(
                left[position]
                    .take()
                    .map_or_else(|| prior.clone(), |item| overlay(ty, item, prior)),
            );
        }
    }
    merged.extend(
        left.into_iter()
            .flatten()
            .map(|item| overlay(ty, item, &Value::Null)),
    );
    Value::Array(merged)
}
