//! Hashes by which an element finds its likes without being compared with all others.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::tree::{Node, WireField, WireShape};

/// What a hash takes in although objects that are alike may differ in it.
///
/// With neither, it misses no partner, but is the same for all elements that differ only there.
#[derive(Clone, Copy)]
pub(super) struct Detail {
    /// The very values of fields that have an `equivalent` function.
    spellings: bool,
    /// The computed values below the top.
    computed: bool,
}

impl Detail {
    /// Those that make a difference for the fields at `positions`.
    pub(super) fn finest_first(shape: &WireShape, positions: &[usize]) -> Vec<Self> {
        let mut fields = positions.iter().map(|&at| &shape.fields[at]);
        let has_spellings =
            (fields.clone()).any(|field| field.any(|field| field.attribute.has_equivalent()));
        let has_computed = fields.any(|field| {
            field.shape().is_some() && field.any(|field| field.attribute.is_computed())
        });
        [(true, true), (true, false), (false, true), (false, false)]
            .into_iter()
            .map(|(spellings, computed)| Self {
                spellings,
                computed,
            })
            .filter(|detail| has_spellings || !detail.spellings)
            .filter(|detail| has_computed || !detail.computed)
            .collect()
    }
}

/// A hash of the fields at `positions`. It is zero for an object that says nothing.
pub(super) fn fingerprint(
    shape: &WireShape,
    positions: &[usize],
    object: &Node<'_>,
    detail: Detail,
) -> u64 {
    positions.iter().fold(0, |sum, &at| {
        let value = object.children().get(at);
        let hash = value.map_or(0, |value| of_field(&shape.fields[at], value, detail));
        sum.wrapping_add(mix(at, hash))
    })
}

fn of_field(field: &WireField, value: &Node<'_>, detail: Detail) -> u64 {
    let has_equivalent = field.attribute.has_equivalent();
    match field.shape() {
        _ if value.is_null() || (has_equivalent && !detail.spellings) => 0,
        Some(_) if field.attribute.is_computed() && !detail.computed => 0,
        Some(inner) => {
            let counts =
                |field: &WireField| !field.is_write_only && (detail.computed || !field.is_open);
            let positions = (0..inner.fields.len()).filter(|&at| counts(&inner.fields[at]));
            let positions: Vec<_> = positions.collect();
            value.elements().iter().fold(0, |sum: u64, element| {
                sum.wrapping_add(mix(0, fingerprint(inner, &positions, element, detail)))
            })
        }
        None if has_equivalent && value.is_zero() => 0,
        None if has_equivalent => hash(&field.value(value)),
        None => field.fingerprint(value) ^ field.fingerprint(&Node::Null),
    }
}

fn mix(salt: usize, part: u64) -> u64 {
    if part == 0 { 0 } else { hash(&(salt, part)) }
}

fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
