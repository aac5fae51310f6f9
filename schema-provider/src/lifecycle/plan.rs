//! From a configuration and a prior state to a plan.
//!
//! Defaults come first. If the prior state then says all that the configuration says, the plan is
//! the prior state. Only otherwise does anything become unknown.

use std::ptr;

use schema_runtime::__private::Pairing;
use schema_runtime::{Path, Step};

use super::apply::fill_field;
use super::pairing::pair;
use super::replacement::{self, Replacements};
use crate::tree::{Node, WireField, WireShape, WireType};

pub(crate) fn fill_defaults(shape: &WireShape, config: &mut Node<'_>) {
    for (field, value) in shape.fields.iter().zip(config.children_mut()) {
        if let Some(default) = field.default.as_ref().filter(|_| value.is_null()) {
            *value = default.clone();
        }
        if let Some(inner) = field.shape() {
            for element in value.elements_mut() {
                fill_defaults(inner, element);
            }
        }
    }
}

/// Whether Terraform accepts `prior` as the plan for `config`, and it means the same.
pub(crate) fn is_settled(shape: &WireShape, config: &Node<'_>, prior: &Node<'_>) -> bool {
    match (config, prior) {
        (Node::Object(config), Node::Object(prior)) => {
            let mut values = shape.fields.iter().zip(config.iter().zip(prior));
            values.all(|(field, (config, prior))| field_is_settled(field, config, prior))
        }
        _ => config == prior,
    }
}

fn field_is_settled(field: &WireField, config: &Node<'_>, prior: &Node<'_>) -> bool {
    if field.is_write_only {
        return prior.is_null();
    }
    if is_left_to_provider(field, config) {
        return true;
    }
    let (ours, theirs) = (config.elements(), prior.elements());
    let Some(shape) = field.shape().filter(|_| !ours.is_empty()) else {
        return config == prior || may_prior_stand(field, config, prior);
    };
    if ours.len() != theirs.len() || config.keys() != prior.keys() {
        return false;
    }
    let in_any_order = || {
        let pairing = pair(field, config, prior, is_known);
        let mut pairs = ours.iter().zip(pairing.partners());
        pairs.all(|(ours, partner)| partner.is_some_and(|at| is_settled(shape, ours, &theirs[at])))
    };
    ours.iter()
        .zip(theirs)
        .all(|(ours, theirs)| is_settled(shape, ours, theirs))
        || (field.ty.is_set() && in_any_order())
        || may_prior_stand(field, config, prior)
}

/// Whether `prior` is planned in place of `config`, as another way to say it.
///
/// An empty plan and a change must agree on this: once an unknown elsewhere is known, the one may
/// turn into the other, and no known value may move.
fn may_prior_stand(field: &WireField, config: &Node<'_>, prior: &Node<'_>) -> bool {
    if field.shape().is_some() {
        return field.attribute.has_equivalent()
            && differs_only_in_leaves(field, config, prior)
            && field.same(config, prior);
    }
    // Terraform lets a plan keep another spelling, but never hide a null on either side.
    !config.is_null()
        && !prior.is_null()
        && (field.same(config, prior) || field.is_left_open_by_zero(config))
}

/// Whether Terraform's rules, which it applies attribute by attribute, let `prior` stand.
fn differs_only_in_leaves(field: &WireField, config: &Node<'_>, prior: &Node<'_>) -> bool {
    let (ours, theirs) = (config.elements(), prior.elements());
    let fields_agree = |shape: &WireShape, ours: &Node<'_>, theirs: &Node<'_>| {
        let mut values = shape
            .fields
            .iter()
            .zip(ours.children().iter().zip(theirs.children()));
        values.all(|(field, (ours, theirs))| differs_only_in_leaves(field, ours, theirs))
    };
    config.is_null() == prior.is_null()
        && field.shape().is_none_or(|shape| {
            ours.len() == theirs.len()
                && config.keys() == prior.keys()
                && ours
                    .iter()
                    .zip(theirs)
                    .all(|(ours, theirs)| fields_agree(shape, ours, theirs))
        })
}

fn is_left_to_provider(field: &WireField, config: &Node<'_>) -> bool {
    field.is_open && !field.is_block && config.is_null()
}

fn is_known(value: &Node<'_>) -> bool {
    !value.holds_unknown()
}

/// Turns `config` into the plan of a create or an update, and gives what forces replacement.
pub(crate) fn plan_change<'a>(
    shape: &WireShape,
    config: &mut Node<'a>,
    prior: &Node<'a>,
) -> Vec<Path> {
    let mut planner = Planner {
        replacements: Replacements::default(),
        may_turn_empty: !prior.is_null() && !is_known(config),
    };
    let prior = Some(prior).filter(|prior| !prior.is_null());
    let priors = Priors {
        partner: prior,
        positional: prior,
        inherits: true,
        standing: Standing::Own,
    };
    planner.object(shape, config, priors);
    prior.map_or_else(Vec::new, |_| planner.replacements.into_paths())
}

/// The two prior values that bear on a planned one. They differ when list elements have moved.
#[derive(Clone, Copy)]
struct Priors<'p, 'a> {
    /// The same thing as it was before. Computed values come from it.
    partner: Option<&'p Node<'a>>,
    /// What Terraform compares the plan with, and so the only other spelling that it accepts.
    positional: Option<&'p Node<'a>>,
    /// False where the partner is a guess, good only for judging replacement.
    inherits: bool,
    standing: Standing,
}

/// Whose values the positional prior holds.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Own,
    Neighbours,
    /// In a set, where only apply will tell which prior element this is.
    Undecided,
}

impl Priors<'_, '_> {
    fn field(self, position: usize) -> Self {
        Self {
            partner: self
                .partner
                .and_then(|object| object.children().get(position)),
            positional: self
                .positional
                .and_then(|object| object.children().get(position)),
            ..self
        }
    }
}

struct Planner {
    replacements: Replacements,
    /// Whether the plan that is made again during apply may be the prior state.
    may_turn_empty: bool,
}

impl Planner {
    fn object<'a>(&mut self, shape: &WireShape, config: &mut Node<'a>, priors: Priors<'_, 'a>) {
        for (position, (field, value)) in shape.fields.iter().zip(config.children_mut()).enumerate()
        {
            let mark = self.replacements.enter();
            self.field(field, value, priors.field(position));
            self.replacements.leave(mark, || Some(field.step()));
        }
    }

    fn field<'a>(&mut self, field: &WireField, value: &mut Node<'a>, priors: Priors<'_, 'a>) {
        if field.is_write_only {
            *value = Node::Null;
            return;
        }
        if is_left_to_provider(field, value) {
            *value = priors
                .partner
                .filter(|_| priors.inherits)
                .cloned()
                .unwrap_or(Node::Unknown);
            forget_volatile(field, value);
            return;
        }
        // The server fills a computed block that the user takes out, so nothing is lost with it.
        if field.is_open && field.is_unset(value) {
            return;
        }
        let unset = field.unset();
        let before = priors.partner.unwrap_or(&unset);
        let may_replace = replacement::is_possible(field, value, before)
            && !field_is_settled(field, value, before);
        let is_undecided = may_replace && replacement::is_undecided(field, value);

        respell(field, value, priors);
        if let Some(shape) = field.shape().filter(|_| !value.is_unknown()) {
            self.elements(field, shape, value, before, priors);
        }

        let is_forced = || {
            // What the plan has made unknown is no change of the user's, so it counts as it was.
            let mut judged = value.clone();
            if judged.holds_unknown() {
                fill_field(field, &mut judged, before);
            }
            replacement::is_forced(field, before, &judged)
        };
        if is_undecided || (may_replace && is_forced()) {
            self.replacements.record();
        }
    }

    fn elements<'a>(
        &mut self,
        field: &WireField,
        shape: &WireShape,
        value: &mut Node<'a>,
        before: &Node<'a>,
        priors: Priors<'_, 'a>,
    ) {
        let alike = pair(field, value, before, is_known);
        let in_own_place = match priors.positional {
            // An unknown most likely turns out as it was.
            Some(prior) if !ptr::eq(prior, before) || !is_known(value) => {
                pair(field, value, prior, |_| true).in_own_place()
            }
            _ => alike.in_own_place(),
        };
        let mut pairing = keep_sure_pairs(field, alike, value, before);
        let sure = pairing.partners().to_vec();
        replacement::pair_the_rest(field, &mut pairing, value, before);
        let mut removed = pairing
            .left_over()
            .map(|position| &before.elements()[position]);
        if removed.any(|element| replacement::is_forced_by_removal(shape, element)) {
            self.replacements.record();
        }
        for (index, &partner) in pairing.partners().iter().enumerate() {
            let is_sure = sure[index].is_some();
            let key = value.keys().get(index);
            let step = match key {
                Some(key) => Some(Step::Key(key.to_string())),
                // Terraform drops a path whose value is unchanged, so name no element that moved.
                None => {
                    (partner == Some(index) && !field.ty.is_set()).then_some(Step::Index(index))
                }
            };
            let partner = partner.map(|position| &before.elements()[position]);
            let positional = match (&field.ty, priors.positional) {
                (WireType::Set(_), _) => partner.filter(|_| is_sure),
                (_, Some(prior)) => {
                    let position = key.map_or(Some(index), |key| prior.position_of_key(key));
                    position.and_then(|position| prior.elements().get(position))
                }
                (_, None) => None,
            };
            let inherits = priors.inherits && is_sure;
            let standing = match field.ty {
                WireType::Set(_) if !inherits && self.may_turn_empty => Standing::Undecided,
                WireType::Set(_) => Standing::Own,
                WireType::List(_) if priors.standing == Standing::Own && !in_own_place[index] => {
                    Standing::Neighbours
                }
                _ => priors.standing,
            };
            let priors = Priors {
                partner,
                positional,
                inherits,
                standing,
            };
            if matches!(field.ty, WireType::Object(_)) {
                self.object(shape, value, priors);
                continue;
            }
            let element = &mut value.elements_mut()[index];
            let mark = self.replacements.enter();
            if element.is_unknown() && replacement::is_possible(field, element, before) {
                self.replacements.record();
            }
            self.object(shape, element, priors);
            self.replacements.leave(mark, || step.clone());
        }
    }
}

/// Puts the prior in place of a value for which it may stand.
fn respell<'a>(field: &WireField, value: &mut Node<'a>, priors: Priors<'_, 'a>) {
    let is_open = field.shape().is_none() && field.is_left_open_by_zero(value);
    // Any prior would do for such a zero, and a block's brings its leaves along.
    let needs_own_prior = is_open || field.shape().is_some();
    if is_open && priors.standing == Standing::Undecided {
        // Terraform does not hold the contents of a set to the configuration.
        *value = Node::Unknown;
    } else if let Some(prior) = priors.positional
        && !(needs_own_prior && priors.standing == Standing::Neighbours)
        && may_prior_stand(field, value, prior)
    {
        *value = prior.clone();
    }
}

/// Pairs the configured elements that surely are prior ones, whatever is learnt before apply.
fn keep_sure_pairs(
    field: &WireField,
    mut pairing: Pairing,
    config: &Node<'_>,
    prior: &Node<'_>,
) -> Pairing {
    let counts = (config.elements().len(), prior.elements().len());
    let is_plain_list = matches!(field.ty, WireType::List(_)) && field.key.is_empty();
    if is_plain_list && counts != (1, 1) && !is_known(config) {
        return Pairing::new(counts.0, counts.1);
    }
    // With as many elements as before, one that stands where another is missing was edited.
    if is_plain_list && counts.0 == counts.1 {
        pairing.pair_the_rest_in_place();
    }
    pairing
}

fn forget_volatile(field: &WireField, value: &mut Node<'_>) {
    if field.attribute.is_volatile() && !field.is_block {
        *value = Node::Unknown;
    } else if let Some(shape) = field.shape() {
        for element in value.elements_mut() {
            for (field, value) in shape.fields.iter().zip(element.children_mut()) {
                forget_volatile(field, value);
            }
        }
    }
}
