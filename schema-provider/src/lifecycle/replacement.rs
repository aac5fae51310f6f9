//! Which changes replace a resource, and how Terraform is told.

use schema_runtime::__private::Pairing;
use schema_runtime::{Path, Step};

use super::pairing::pair_by;
use crate::tree::{Node, WireField, WireShape, WireType};

fn is_marked(field: &WireField) -> bool {
    field.attribute.is_force_new() || field.attribute.has_force_new_if()
}

/// Whether it can force replacement where there was no value before.
fn is_marked_when_new(field: &WireField) -> bool {
    is_marked(field) && !field.attribute.replaces_once_set()
}

/// Whether this value can force replacement by itself, or hides others that can.
pub(super) fn is_possible(field: &WireField, config: &Node<'_>, before: &Node<'_>) -> bool {
    let counts = if field.is_unset(before) {
        is_marked_when_new
    } else {
        is_marked
    };
    if config.is_unknown() {
        field.any(counts)
    } else {
        counts(field)
    }
}

/// Whether the answer depends on an unknown. Such a change must replace: during apply, Terraform
/// does not let an update turn into a replacement.
pub(super) fn is_undecided(field: &WireField, config: &Node<'_>) -> bool {
    let only_presence_counts = field.is_block && !field.attribute.has_force_new_if();
    config.is_unknown() || (config.holds_unknown() && !only_presence_counts)
}

pub(super) fn is_forced(field: &WireField, old: &Node<'_>, new: &Node<'_>) -> bool {
    field
        .attribute
        .forces_replacement(&field.value(old), &field.value(new))
}

/// Whether the value that an author planned forces replacement, by itself or by one inside it.
pub(super) fn is_forced_by_edit(field: &WireField, old: &Node<'_>, new: &Node<'_>) -> bool {
    // As with `volatile`, it is the update itself that will choose the value.
    if new.is_unknown() {
        return false;
    }
    let inside = |shape: &WireShape| {
        let unset = shape.unset();
        let (old, new) = (old.elements(), new.elements());
        (0..old.len().max(new.len())).any(|index| {
            let old = old.get(index).unwrap_or(&unset).children();
            let new = new.get(index).unwrap_or(&unset).children();
            let mut values = shape.fields.iter().zip(old.iter().zip(new));
            values.any(|(field, (old, new))| is_forced_by_edit(field, old, new))
        })
    };
    is_forced(field, old, new) || field.shape().is_some_and(inside)
}

/// Guesses partners for the elements that have none. Without one, an edit that can be made in
/// place would count as a removal and an addition, and might replace the resource.
pub(super) fn pair_the_rest(
    field: &WireField,
    pairing: &mut Pairing,
    config: &Node<'_>,
    prior: &Node<'_>,
) {
    let Some(shape) = field
        .shape()
        .filter(|_| !matches!(field.ty, WireType::Map(_)))
    else {
        return;
    };
    let has_known_key = |item: &Node<'_>| {
        let mut parts = field.key.iter().map(|&at| item.children().get(at));
        parts.all(|part| part.is_some_and(|part| !part.holds_unknown()))
    };
    // An item with another key is surely another item.
    let counts = if !field.key.is_empty() && config.elements().iter().all(has_known_key) {
        is_marked_when_new
    } else {
        is_marked
    };
    let marked = (0..shape.fields.len()).filter(|&at| shape.fields[at].any(counts));
    let marked: Vec<_> = marked.collect();
    if !marked.is_empty() {
        pair_by(
            pairing,
            shape,
            &marked,
            config.elements(),
            prior.elements(),
            |value| !value.holds_unknown(),
        );
        pairing.pair_the_rest_in_order();
    }
}

/// Whether removing an object takes away a value that the user cannot change in place.
pub(super) fn is_forced_by_removal(shape: &WireShape, object: &Node<'_>) -> bool {
    let values = shape.fields.iter().zip(object.children());
    values
        .filter(|(field, _)| !field.is_open)
        .any(|(field, value)| {
            let inside = |shape| {
                value
                    .elements()
                    .iter()
                    .any(|object| is_forced_by_removal(shape, object))
            };
            (is_marked(field) && is_forced(field, value, &field.unset()))
                || field.shape().is_some_and(inside)
        })
}

/// Where replacement is forced. A path grows as the planner returns from the place.
#[derive(Default)]
pub(super) struct Replacements(Vec<Path>);

impl Replacements {
    /// Marks the start of a value, for [`Self::leave`].
    pub(super) fn enter(&self) -> usize {
        self.0.len()
    }

    /// `None` is a step that Terraform cannot follow; a path ends before it.
    pub(super) fn leave(&mut self, mark: usize, step: impl Fn() -> Option<Step>) {
        for path in &mut self.0[mark..] {
            match step() {
                Some(step) => path.prepend(step),
                None => *path = Path::default(),
            }
        }
    }

    pub(super) fn record(&mut self) {
        self.0.push(Path::default());
    }

    pub(super) fn into_paths(mut self) -> Vec<Path> {
        self.0.dedup();
        self.0
    }
}
