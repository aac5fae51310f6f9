//! Finds each element's counterpart in another collection, in linear time.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};

use serde_json::{Map, Value};

use super::scalar::{self, Meaning};
use super::{hash, same_element};
use crate::table::{Attribute, Element};

/// What makes two elements counterparts.
pub(super) enum Identity {
    Whole(Element),
    Key(Vec<Attribute>),
}

impl Identity {
    pub(super) fn hash(&self, item: &Value) -> u64 {
        let mut hasher = DefaultHasher::new();
        match self {
            Self::Whole(element) => hash(element.ty(), false, item, &mut hasher),
            Self::Key(key) => key
                .iter()
                .for_each(|part| part.hash_meaning(&item[part.name()], &mut hasher)),
        }
        hasher.finish()
    }

    fn matches(&self, a: &Value, b: &Value) -> bool {
        match self {
            Self::Whole(element) => same_element(*element, a, b),
            Self::Key(key) => key
                .iter()
                .all(|part| part.same(&a[part.name()], &b[part.name()])),
        }
    }
}

/// For each of `wanted`, the position of its counterpart in `offered`. None is given out twice.
pub(super) fn pair(identity: &Identity, wanted: &[Value], offered: &[Value]) -> Vec<Option<usize>> {
    let in_step = wanted
        .iter()
        .zip(offered)
        .take_while(|(a, b)| identity.matches(a, b))
        .count();
    let mut partners: Vec<_> = (0..in_step).map(Some).collect();
    partners.resize(wanted.len(), None);

    // Merging two sorted runs of hashes stays in the cache, where a hash table would not.
    let (wanted_hashes, mut offered_hashes) = (
        hashes(identity, wanted, in_step),
        hashes(identity, offered, in_step),
    );
    let mut next = 0;
    for (hash, position) in wanted_hashes {
        while offered_hashes
            .get(next)
            .is_some_and(|candidate| candidate.0 < hash)
        {
            next += 1;
        }
        let mut candidates = offered_hashes[next..]
            .iter()
            .take_while(|candidate| candidate.0 == hash);
        if let Some(found) = candidates
            .position(|candidate| identity.matches(&wanted[position], &offered[candidate.1]))
        {
            offered_hashes[next..=next + found].rotate_right(1);
            partners[position] = Some(offered_hashes[next].1);
            next += 1;
        }
    }
    partners
}

fn hashes(identity: &Identity, items: &[Value], skip: usize) -> Vec<(u64, usize)> {
    let mut hashes: Vec<_> = items
        .iter()
        .enumerate()
        .skip(skip)
        .map(|(position, item)| (identity.hash(item), position))
        .collect();
    hashes.sort_unstable();
    hashes
}

/// Like [`pair`], but a set may hold one meaning in several spellings, which share a counterpart.
pub(super) fn pair_in_set(
    element: Element,
    wanted: &[Value],
    offered: &[Value],
) -> Vec<Option<usize>> {
    let identity = Identity::Whole(element);
    let mut partners = pair(&identity, wanted, offered);
    if partners.contains(&None) {
        let offered_hashes = hashes(&identity, offered, 0);
        for (partner, item) in partners
            .iter_mut()
            .zip(wanted)
            .filter(|(partner, _)| partner.is_none())
        {
            let hash = identity.hash(item);
            let first = offered_hashes.partition_point(|candidate| candidate.0 < hash);
            let candidates = offered_hashes[first..]
                .iter()
                .take_while(|candidate| candidate.0 == hash);
            *partner = candidates
                .map(|candidate| candidate.1)
                .find(|&position| identity.matches(item, &offered[position]));
        }
    }
    partners
}

pub(super) fn same_sets(element: Element, a: &[Value], b: &[Value]) -> bool {
    let mut covered = vec![false; b.len()];
    for partner in pair_in_set(element, a, b) {
        let Some(position) = partner else {
            return false;
        };
        covered[position] = true;
    }
    !covered.contains(&false) || !pair_in_set(element, b, a).contains(&None)
}

/// Finds a map's entry by what its key means.
pub(super) struct Keys<'a> {
    key: Element,
    entries: &'a Map<String, Value>,
    /// Built only once a key is missed in its own spelling.
    by_meaning: Option<HashMap<Meaning<'a>, (&'a String, &'a Value)>>,
}

impl<'a> Keys<'a> {
    pub(super) fn new(key: Element, entries: &'a Map<String, Value>) -> Self {
        Self {
            key,
            entries,
            by_meaning: None,
        }
    }

    pub(super) fn find(&mut self, name: &str) -> Option<(&'a String, &'a Value)> {
        let Self { key, entries, .. } = *self;
        entries.get_key_value(name).or_else(|| {
            let index = || {
                entries
                    .iter()
                    .map(|entry| (scalar::key(key, entry.0), entry))
                    .collect()
            };
            let by_meaning: &HashMap<Meaning<'_>, _> = self.by_meaning.get_or_insert_with(index);
            by_meaning.get(&scalar::key(key, name)).copied()
        })
    }
}
