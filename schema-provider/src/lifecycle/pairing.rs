//! Which element of one collection is which element of another.
//!
//! One side is *wanted*: a configuration, a plan or a prior state, which may leave computed values
//! open. The other is *held*, and has them filled in.

use std::collections::{BTreeMap, HashMap, VecDeque};

use super::fingerprint::{Detail, fingerprint};
use crate::tree::{Field, Kind, Node, Shape};

/// For each wanted element, the position of its partner among the held ones.
pub(super) struct Pairing {
    partners: Vec<Option<usize>>,
    taken: Vec<bool>,
}

impl Pairing {
    /// Pairs the elements that are alike, then those with the same key.
    ///
    /// An element is not paired by a value that `is_certain` denies.
    pub(super) fn new(
        field: &Field,
        wanted: &Node<'_>,
        held: &Node<'_>,
        is_certain: fn(&Node<'_>) -> bool,
    ) -> Self {
        let mut pairing = Self::none(wanted, held);
        if matches!(field.kind, Kind::Map(_)) {
            for (index, key) in wanted.keys().iter().enumerate() {
                if let Some(partner) = held.position_of_key(key) {
                    pairing.join(index, partner);
                }
            }
        } else if field.is_single() {
            pairing.pair_the_rest_in_order();
        } else if let Some(shape) = field.shape() {
            let (wanted, held) = (wanted.elements(), held.elements());
            let all: Vec<_> = (0..shape.fields.len()).collect();
            pairing.pair_by(shape, &all, wanted, held, is_certain);
            if !field.key.is_empty() {
                pairing.pair_by(shape, &field.key, wanted, held, is_certain);
            }
        }
        pairing
    }

    /// Pairs what the API answered with what it was told, as far as the counts allow.
    pub(super) fn closest(field: &Field, wanted: &Node<'_>, held: &Node<'_>) -> Self {
        let mut pairing = Self::new(field, wanted, held, |_| true);
        if !matches!(field.kind, Kind::Map(_)) {
            pairing.pair_the_rest_in_order();
        }
        pairing
    }

    pub(super) fn none(wanted: &Node<'_>, held: &Node<'_>) -> Self {
        Self {
            partners: vec![None; wanted.elements().len()],
            taken: vec![false; held.elements().len()],
        }
    }

    pub(super) fn partners(&self) -> &[Option<usize>] {
        &self.partners
    }

    /// The positions of the held elements that have no partner.
    pub(super) fn left_over(&self) -> impl Iterator<Item = usize> {
        (0..self.taken.len()).filter(|&position| !self.taken[position])
    }

    /// For each wanted element, whether the held one at its index is its partner, or is the one
    /// that it was written over.
    pub(super) fn in_own_place(&self) -> Vec<bool> {
        let is_as_long = self.partners.len() == self.taken.len();
        let partners = self.partners.iter().enumerate();
        partners
            .map(|(index, partner)| match partner {
                Some(partner) => *partner == index,
                None => is_as_long && !self.taken[index],
            })
            .collect()
    }

    pub(super) fn pair_the_rest_in_order(&mut self) {
        let mut free = 0..self.taken.len();
        for index in 0..self.partners.len() {
            if self.partners[index].is_none()
                && let Some(partner) = free.find(|&position| !self.taken[position])
            {
                self.join(index, partner);
            }
        }
    }

    pub(super) fn pair_the_rest_in_place(&mut self) {
        for index in 0..self.partners.len().min(self.taken.len()) {
            if self.partners[index].is_none() && !self.taken[index] {
                self.join(index, index);
            }
        }
    }

    fn join(&mut self, index: usize, partner: usize) {
        self.partners[index] = Some(partner);
        self.taken[partner] = true;
    }

    /// Pairs free elements that are alike in the fields at `positions`.
    pub(super) fn pair_by(
        &mut self,
        shape: &Shape,
        positions: &[usize],
        wanted: &[Node<'_>],
        held: &[Node<'_>],
        is_certain: fn(&Node<'_>) -> bool,
    ) {
        // Elements that leave the same fields open can share one index of the held side. Those
        // that leave the fewest open choose first, or a vaguer one could take their only match.
        let mut groups: BTreeMap<(usize, Vec<usize>), Vec<usize>> = BTreeMap::new();
        for (index, element) in wanted.iter().enumerate() {
            let values = element.children();
            let all_certain = positions
                .iter()
                .all(|&at| values.get(at).is_some_and(is_certain));
            if self.partners[index].is_none() && all_certain {
                let is_given = |&at: &usize| !leaves_open(&shape.fields[at], &values[at]);
                let given: Vec<_> = positions.iter().copied().filter(is_given).collect();
                groups
                    .entry((positions.len() - given.len(), given))
                    .or_default()
                    .push(index);
            }
        }
        for ((_, given), mut indexes) in groups {
            let fits = |index: usize, partner: usize| {
                objects_alike(shape, given.iter().copied(), &wanted[index], &held[partner])
            };
            // Most elements have not moved, and need no hash.
            indexes.retain(|&index| {
                let has_stayed = self.taken.get(index) == Some(&false) && fits(index, index);
                if has_stayed {
                    self.join(index, index);
                }
                !has_stayed
            });
            if indexes.is_empty() {
                continue;
            }
            for detail in Detail::finest_first(shape, &given) {
                let hash = |element| fingerprint(shape, &given, element, detail);
                let mut candidates: HashMap<u64, VecDeque<usize>> = HashMap::new();
                for position in self.left_over() {
                    candidates
                        .entry(hash(&held[position]))
                        .or_default()
                        .push_back(position);
                }
                indexes.retain(|&index| {
                    if let Some(bucket) = candidates.get_mut(&hash(&wanted[index]))
                        && let Some(found) = bucket.iter().position(|&partner| fits(index, partner))
                        && let Some(partner) = bucket.remove(found)
                    {
                        self.join(index, partner);
                    }
                    self.partners[index].is_none()
                });
            }
        }
    }
}

/// Whether any held value would do.
fn leaves_open(field: &Field, wanted: &Node<'_>) -> bool {
    wanted.is_unknown()
        || field.is_write_only
        || (field.is_open && field.is_unset(wanted))
        || field.is_left_open_by_zero(wanted)
}

fn objects_alike(
    shape: &Shape,
    mut positions: impl Iterator<Item = usize>,
    wanted: &Node<'_>,
    held: &Node<'_>,
) -> bool {
    match (wanted, held) {
        (Node::Object(wanted), Node::Object(held)) => {
            positions.all(|at| alike(&shape.fields[at], &wanted[at], &held[at]))
        }
        _ => wanted == held,
    }
}

/// Whether `held` means what `wanted` says, wherever that says anything.
pub(super) fn alike(field: &Field, wanted: &Node<'_>, held: &Node<'_>) -> bool {
    if leaves_open(field, wanted) {
        return true;
    }
    let Some(shape) = field.shape() else {
        return field.same(wanted, held);
    };
    let (ours, theirs) = (wanted.elements(), held.elements());
    if ours.is_empty() {
        return theirs.is_empty() || says_nothing(field, held);
    }
    let pairs_alike = |(ours, theirs)| objects_alike(shape, 0..shape.fields.len(), ours, theirs);
    let in_order = || wanted.keys() == held.keys() && ours.iter().zip(theirs).all(pairs_alike);
    let in_any_order = || {
        let pairing = Pairing::new(field, wanted, held, |_| true);
        let mut pairs = ours.iter().zip(pairing.partners);
        pairs.all(|(ours, partner)| partner.is_some_and(|at| pairs_alike((ours, &theirs[at]))))
    };
    let may_move = field.kind.is_set() || !field.key.is_empty();
    (ours.len() == theirs.len() && (in_order() || (may_move && in_any_order())))
        || field.same(wanted, held)
}

/// Whether a value is what the API makes of nothing: it means unset, or holds only defaults and
/// computed values. A block that is merely present does say something.
pub(super) fn says_nothing(field: &Field, value: &Node<'_>) -> bool {
    let is_filled = |field: &Field, value: &Node<'_>| {
        !field.is_unset(value) && field.any(|field| field.attribute.is_computed())
    };
    let only_filled = |shape: &Shape, object: &Node<'_>| {
        let mut values = shape.fields.iter().zip(object.children());
        values.clone().any(|(field, value)| is_filled(field, value))
            && values.all(|(field, value)| field.is_open || says_nothing(field, value))
    };
    field.is_unset(value)
        || field.shape().is_some_and(|shape| {
            value
                .elements()
                .iter()
                .all(|object| only_filled(shape, object))
        })
        || field.same(&field.unset(), value)
}
