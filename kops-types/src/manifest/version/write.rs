//! Applies the rules backwards: from the internal `spec` to a version's.
//!
//! What the version cannot hold is dropped here. The caller finds it by reading the result back.

use std::sync::Arc;

use super::read::respell;
use super::rule::{Rule, cloud_of};
use super::table::CLOUDS;
use crate::manifest::node::{Content, Node};

pub(in crate::manifest) fn to_versioned(node: &mut Node, rules: &[Rule]) {
    let cloud = CLOUDS.into_iter().find(|(_, key)| {
        node.get("cloudProvider")
            .and_then(|all| all.get(key))
            .is_some()
    });
    for rule in rules.iter().rev() {
        undo(node, rule, cloud);
    }
}

/// An empty `rootVolume` says nothing, and a version that has no such mapping need not hold it.
pub(in crate::manifest) fn drop_empty_gatherings(node: &mut Node, rules: &[Rule]) {
    for rule in rules {
        if let Rule::Gathers(keys) = rule
            && node.get(keys).is_some_and(Node::is_zero)
        {
            node.take(keys);
        }
    }
}

fn undo(node: &mut Node, rule: &Rule, cloud: Option<(&str, &str)>) {
    match *rule {
        Rule::Within(keys, rules) => {
            if let Some(inner) = node.get_mut(keys) {
                for item in inner.items_mut() {
                    to_versioned(item, rules);
                }
                to_versioned(inner, rules);
            }
        }
        Rule::Moved(to, from) | Rule::RenamedKey(to, from) => relocate(node, from, to),
        Rule::Inverted(to, from) => {
            change(node, from, |flag| Some((!flag.as_bool()?).into()));
            relocate(node, from, to);
        }
        Rule::Retired(fields) | Rule::Lacks(fields) => {
            for keys in fields {
                node.take(keys);
            }
        }
        Rule::Gathers(keys) => drop(node.take(keys)),
        Rule::CloudName => match cloud {
            Some((name, _)) => node.put("cloudProvider", name.into()),
            None => drop(node.take("cloudProvider")),
        },
        Rule::OnCloud(to, place, _) => {
            let from = format!("cloudProvider.{place}");
            let is_only_the_name =
                !place.contains('.') && node.get(&from).is_some_and(Node::is_zero);
            if cloud.is_some_and(|(_, key)| key == cloud_of(place)) && !is_only_the_name {
                relocate(node, &from, to);
            }
        }
        Rule::Respelled(keys, to, from) => respell(node, keys, from, to),
        Rule::Wrapped(keys, inner) => {
            if let Some(value) = node.take(keys) {
                node.put(&format!("{keys}.{inner}"), value);
            }
        }
        Rule::Disables(flag, field) => {
            if node.get(field).and_then(Node::as_text) == Some("none") {
                node.take(field);
                node.put(flag, Node::new(true.into(), 0));
            }
        }
        Rule::CommaSeparated(keys) => change(node, keys, |list| {
            let items: Vec<_> = list.items()?.iter().filter_map(Node::as_text).collect();
            Some(items.join(",").as_str().into())
        }),
        Rule::Pairs(keys) => change(node, keys, |map| {
            let pairs = map.entries()?.iter().filter(|(key, _)| !key.contains('='));
            let pairs =
                pairs.filter_map(|(key, value)| Some(format!("{key}={}", value.as_text()?)));
            Some(Content::List(Arc::new(
                pairs.map(|pair| pair.as_str().into()).collect(),
            )))
        }),
    }
}

/// Converts a value, or drops one of another shape than the rule's.
fn change(parent: &mut Node, keys: &str, convert: impl FnOnce(&Node) -> Option<Content>) {
    if let Some(content) = parent.take(keys).as_ref().and_then(convert) {
        parent.put(keys, Node::new(content, 0));
    }
}

/// Moves a value, and removes the parents that this leaves empty.
fn relocate(node: &mut Node, from: &str, to: &str) {
    let Some(value) = node.take(from) else {
        return;
    };
    let mut keys = from;
    while let Some((parent, _)) = keys.rsplit_once('.')
        && node.get(parent).is_some_and(Node::is_zero)
    {
        node.take(parent);
        keys = parent;
    }
    node.put(to, value);
}
