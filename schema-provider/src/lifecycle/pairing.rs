//! Which element of one collection is which element of another.
//!
//! One side is *wanted*: a configuration, a plan or a prior state, which may leave computed values
//! open. The other is *held*, and has them filled in.

use std::collections::BTreeMap;

use schema_runtime::__private::Pairing;

use super::fingerprint::{Detail, fingerprint};
use crate::tree::{Node, WireField, WireShape, WireType};

/// Pairs the elements that are alike, then those with the same key.
///
/// An element is not paired by a value that `is_certain` denies.
pub(super) fn pair(
    field: &WireField,
    wanted: &Node<'_>,
    held: &Node<'_>,
    is_certain: fn(&Node<'_>) -> bool,
) -> Pairing {
    let mut pairing = Pairing::new(wanted.elements().len(), held.elements().len());
    if matches!(field.ty, WireType::Map(_)) {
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
        pair_by(&mut pairing, shape, &all, wanted, held, is_certain);
        if !field.key.is_empty() {
            pair_by(&mut pairing, shape, &field.key, wanted, held, is_certain);
        }
    }
    pairing
}

/// Pairs what the API answered with what it was told, as far as the counts allow.
pub(super) fn pair_closest(field: &WireField, wanted: &Node<'_>, held: &Node<'_>) -> Pairing {
    let mut pairing = pair(field, wanted, held, |_| true);
    if !matches!(field.ty, WireType::Map(_)) {
        pairing.pair_the_rest_in_order();
    }
    pairing
}

/// Pairs free elements that are alike in the fields at `positions`.
pub(super) fn pair_by(
    pairing: &mut Pairing,
    shape: &WireShape,
    positions: &[usize],
    wanted: &[Node<'_>],
    held: &[Node<'_>],
    is_certain: fn(&Node<'_>) -> bool,
) {
    // Elements that leave the same fields open can share one index of the held side. Those that
    // leave the fewest open choose first, or a vaguer one could take their only match.
    let mut groups: BTreeMap<(usize, Vec<usize>), Vec<usize>> = BTreeMap::new();
    for index in pairing.unpaired() {
        let values = wanted[index].children();
        if (positions.iter()).all(|&at| values.get(at).is_some_and(is_certain)) {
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
        indexes.retain(|&index| !pairing.pair_in_place(index, || fits(index, index)));
        if indexes.is_empty() {
            continue;
        }
        for detail in Detail::finest_first(shape, &given) {
            pairing.pair_by_hash(
                &indexes,
                &|index| fingerprint(shape, &given, &wanted[index], detail),
                &|position| fingerprint(shape, &given, &held[position], detail),
                &fits,
            );
        }
    }
}

/// Whether any held value would do.
fn leaves_open(field: &WireField, wanted: &Node<'_>) -> bool {
    wanted.is_unknown()
        || field.is_write_only
        || (field.is_open && field.is_unset(wanted))
        || field.is_left_open_by_zero(wanted)
}

fn objects_alike(
    shape: &WireShape,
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
pub(super) fn alike(field: &WireField, wanted: &Node<'_>, held: &Node<'_>) -> bool {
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
        let pairing = pair(field, wanted, held, |_| true);
        let mut pairs = ours.iter().zip(pairing.partners());
        pairs.all(|(ours, partner)| partner.is_some_and(|at| pairs_alike((ours, &theirs[at]))))
    };
    let may_move = field.ty.is_set() || !field.key.is_empty();
    (ours.len() == theirs.len() && (in_order() || (may_move && in_any_order())))
        || field.same(wanted, held)
}

/// Whether a value is what the API makes of nothing: it means unset, or holds only defaults and
/// computed values. A block that is merely present does say something.
pub(super) fn says_nothing(field: &WireField, value: &Node<'_>) -> bool {
    let is_filled = |field: &WireField, value: &Node<'_>| {
        !field.is_unset(value) && field.any(|field| field.attribute.is_computed())
    };
    let only_filled = |shape: &WireShape, object: &Node<'_>| {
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
