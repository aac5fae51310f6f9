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

/// For each wanted element, the position of its partner among the held ones, and no partner twice.
///
/// It knows elements only by position, so values of any form can be paired, in several passes.
#[derive(Debug)]
pub struct Pairing {
    partners: Vec<Option<usize>>,
    taken: Vec<bool>,
}

#[allow(missing_docs, reason = "only `schema-provider` sees this")]
impl Pairing {
    /// No pairs yet, between so many elements on each side.
    pub fn new(wanted: usize, held: usize) -> Self {
        Self {
            partners: vec![None; wanted],
            taken: vec![false; held],
        }
    }

    pub fn partners(&self) -> &[Option<usize>] {
        &self.partners
    }

    /// The wanted elements that have no partner.
    pub fn unpaired(&self) -> impl Iterator<Item = usize> {
        (0..self.partners.len()).filter(|&index| self.partners[index].is_none())
    }

    /// The held elements that have no partner.
    pub fn left_over(&self) -> impl Iterator<Item = usize> {
        (0..self.taken.len()).filter(|&position| !self.taken[position])
    }

    /// For each wanted element, whether the held one at its index is its partner, or is the one
    /// that it was written over.
    pub fn in_own_place(&self) -> Vec<bool> {
        let is_as_long = self.partners.len() == self.taken.len();
        let partners = self.partners.iter().enumerate();
        partners
            .map(|(index, partner)| match partner {
                Some(partner) => *partner == index,
                None => is_as_long && !self.taken[index],
            })
            .collect()
    }

    pub fn join(&mut self, index: usize, partner: usize) {
        self.partners[index] = Some(partner);
        self.taken[partner] = true;
    }

    /// Pairs a wanted element with the held one at its index, if both are free and they fit.
    pub fn pair_in_place(&mut self, index: usize, fits: impl FnOnce() -> bool) -> bool {
        let is_free = self.partners[index].is_none() && self.taken.get(index) == Some(&false);
        let is_pair = is_free && fits();
        if is_pair {
            self.join(index, index);
        }
        is_pair
    }

    /// Gives each free one of `indexes` the first free element that has its hash and `fits`.
    pub fn pair_by_hash(
        &mut self,
        indexes: &[usize],
        wanted_hash: &dyn Fn(usize) -> u64,
        held_hash: &dyn Fn(usize) -> u64,
        fits: &dyn Fn(usize, usize) -> bool,
    ) {
        let free = indexes.iter().filter(|&&at| self.partners[at].is_none());
        let wanted = by_hash(free.copied(), wanted_hash);
        if wanted.is_empty() {
            return;
        }
        // Merging two sorted runs of hashes stays in the cache, where a hash table would not.
        let mut held = by_hash(self.left_over(), held_hash);
        let mut next = 0;
        for (hash, index) in wanted {
            next += held[next..].iter().take_while(|held| held.0 < hash).count();
            let mut candidates = held[next..].iter().take_while(|held| held.0 == hash);
            if let Some(found) = candidates.position(|held| fits(index, held.1)) {
                held[next..=next + found].rotate_right(1);
                self.join(index, held[next].1);
                next += 1;
            }
        }
    }

    pub fn pair_the_rest_in_order(&mut self) {
        let mut free = 0..self.taken.len();
        for index in 0..self.partners.len() {
            if self.partners[index].is_none()
                && let Some(partner) = free.find(|&position| !self.taken[position])
            {
                self.join(index, partner);
            }
        }
    }

    pub fn pair_the_rest_in_place(&mut self) {
        for index in 0..self.partners.len() {
            self.pair_in_place(index, || true);
        }
    }
}

fn by_hash(
    positions: impl Iterator<Item = usize>,
    hash: &dyn Fn(usize) -> u64,
) -> Vec<(u64, usize)> {
    let mut hashes: Vec<_> = positions.map(|at| (hash(at), at)).collect();
    hashes.sort_unstable();
    hashes
}

/// For each of `wanted`, the position of its counterpart in `offered`. None is given out twice.
pub(super) fn pair(identity: &Identity, wanted: &[Value], offered: &[Value]) -> Vec<Option<usize>> {
    let mut pairing = Pairing::new(wanted.len(), offered.len());
    let fits = |index: usize, partner: usize| identity.matches(&wanted[index], &offered[partner]);
    let moved: Vec<_> = (0..wanted.len())
        .skip_while(|&index| pairing.pair_in_place(index, || fits(index, index)))
        .collect();
    pairing.pair_by_hash(
        &moved,
        &|index| identity.hash(&wanted[index]),
        &|position| identity.hash(&offered[position]),
        &fits,
    );
    pairing.partners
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
        let offered_hashes = by_hash(0..offered.len(), &|at| identity.hash(&offered[at]));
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
