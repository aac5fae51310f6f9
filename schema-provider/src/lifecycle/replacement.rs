//! Which changes replace a resource, and how Terraform is told.

use schema_runtime::__private::Pairing;

use super::pairing::pair_by;
use crate::tree::{Field, Kind, Node, Path, Shape, Step};

fn is_marked(field: &Field) -> bool {
    field.attribute.is_force_new() || field.attribute.has_force_new_if()
}

/// Whether this value can force replacement by itself, or hides others that can.
pub(super) fn is_possible(field: &Field, config: &Node<'_>) -> bool {
    if config.is_unknown() {
        field.any(is_marked)
    } else {
        is_marked(field)
    }
}

/// Whether the answer depends on an unknown. Such a change must replace: during apply, Terraform
/// does not let an update turn into a replacement.
pub(super) fn is_undecided(field: &Field, config: &Node<'_>) -> bool {
    let only_presence_counts = field.is_block && !field.attribute.has_force_new_if();
    config.is_unknown() || (config.holds_unknown() && !only_presence_counts)
}

pub(super) fn is_forced(field: &Field, old: &Node<'_>, new: &Node<'_>) -> bool {
    field
        .attribute
        .forces_replacement(&field.value(old), &field.value(new))
}

/// Whether the value that an author planned forces replacement, by itself or by one inside it.
pub(super) fn is_forced_by_edit(field: &Field, old: &Node<'_>, new: &Node<'_>) -> bool {
    // As with `volatile`, it is the update itself that will choose the value.
    if new.is_unknown() {
        return false;
    }
    let inside = |shape: &Shape| {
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
    field: &Field,
    pairing: &mut Pairing,
    config: &Node<'_>,
    prior: &Node<'_>,
) {
    let Some(shape) = field
        .shape()
        .filter(|_| !matches!(field.kind, Kind::Map(_)))
    else {
        return;
    };
    let marked = (0..shape.fields.len()).filter(|&at| shape.fields[at].any(is_marked));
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
pub(super) fn is_forced_by_removal(shape: &Shape, object: &Node<'_>) -> bool {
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

/// Follows the planner through the tree, and notes where replacement is forced.
pub(super) struct Replacements {
    /// `None` is a step that Terraform cannot follow; a path ends before it.
    position: Vec<Option<Step>>,
    paths: Vec<Path>,
    resource_exists: bool,
}

impl Replacements {
    pub(super) fn new(resource_exists: bool) -> Self {
        Self {
            position: Vec::new(),
            paths: Vec::new(),
            resource_exists,
        }
    }

    pub(super) fn enter(&mut self, step: Option<Step>) {
        self.position.push(step);
    }

    pub(super) fn leave(&mut self) {
        self.position.pop();
    }

    pub(super) fn record(&mut self) {
        let path = Path(self.position.iter().map_while(Clone::clone).collect());
        if self.resource_exists && self.paths.last() != Some(&path) {
            self.paths.push(path);
        }
    }

    pub(super) fn into_paths(self) -> Vec<Path> {
        self.paths
    }
}
