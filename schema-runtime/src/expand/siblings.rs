//! What is settled once all of a struct's attributes are read: defaults, required values, rules.

use std::fmt::Display;

use super::field::fill;
use super::{Context, Input, Missed, Place, ProblemKind, Slot, State};
use crate::table::Rule;
use crate::table::field::{Field, Flags, Preset};
use crate::{Scope, Table, Value};

#[inline]
pub(super) fn complete(
    table: &'static Table,
    slots: &mut [&mut dyn Slot],
    states: &mut [State],
    context: &mut Context,
) {
    if !table.rules.is_empty() {
        check_rules(table, slots, states, context);
    }
    let needs_lookup = context.mode.needs_lookup;
    for row in if needs_lookup {
        0..states.len()
    } else {
        table.supplied.clone()
    } {
        let field = &table.fields[row];
        if (field.flags.has(Flags::SUPPLIED) || needs_lookup)
            && matches!(states[row], State::Absent | State::Unset)
        {
            states[row] = supply(field, slots[row], context);
        }
    }
}

/// Gives an unset field its default, or its zero if it must have a value.
fn supply(field: &'static Field, slot: &mut dyn Slot, context: &mut Context) -> State {
    let mode = context.mode;
    let required = field.flags.has(Flags::REQUIRED);
    let is_left_out = mode.in_data_source && field.flags.has(Flags::RESOURCE_ONLY);
    let demanded = mode.demands_required
        && !is_left_out
        && if mode.needs_lookup {
            field.is_required_lookup()
        } else {
            required
        };
    let mut filled = !required;
    if required || field.flags.has(Flags::ZERO_WHEN_UNSET) {
        let mark = context.mark();
        let zero = context.in_mode(mode.unchecked(), |context| {
            slot.fill(&mut Input::Zero, Place::ROOT, context)
        });
        // A zero that cannot be made is reported here, not at whatever inside it has none.
        context.rewind(mark);
        filled = zero.is_ok();
    }
    if demanded || !filled {
        context.at_attribute(field.name, Context::missing);
        return State::Missing;
    }
    match field.default {
        Some(Preset::Literal(literal)) => {
            let assignments = context.assignments;
            let state = fill(field, &mut (*literal).into(), slot, context);
            context.assignments = assignments;
            if state == State::Unset {
                // The default is itself a spelling of unset, such as a zero under `zero_is_unset`.
                let _ = slot.fill(&mut Input::Zero, Place::ROOT, context);
            }
            if state == State::Failed {
                state
            } else {
                State::Unset
            }
        }
        // Generated code evaluates an expression itself.
        _ => State::Unset,
    }
}

fn check_rules(
    table: &'static Table,
    slots: &[&mut dyn Slot],
    states: &[State],
    context: &mut Context,
) {
    let mode = context.mode;
    // An enum can hold only one variant, whatever is waived.
    if !table.is_choice && (!mode.runs_checks || mode.needs_lookup) {
        return;
    }
    let demands = mode.demands_required || table.is_choice;
    let state = |name: &str| {
        table
            .index
            .find(table.fields, name)
            .map_or(State::Absent, |found| states[found.row])
    };
    let is_set = |name: &str| matches!(state(name), State::Set | State::Failed);
    let is_unset = |name: &str| matches!(state(name), State::Absent | State::Unset);
    let stands_out = |name: &str| is_set(name) && !is_as_if_unset(table, slots, name);
    for rule in table.rules {
        let none_set = |names: &[&str]| demands && names.iter().all(|name| is_unset(name));
        let (broken, culprit) = match *rule {
            Rule::ExactlyOneOf(names) => (
                none_set(names) || (several(names, is_set) && several(names, stands_out)),
                None,
            ),
            Rule::AtLeastOneOf(names) => (none_set(names), None),
            Rule::Conflicts(a, b) => (
                is_set(a) && is_set(b) && several(&[a, b], stands_out),
                Some(a),
            ),
            Rule::Requires(a, b) => (none_set(&[b]) && stands_out(a), Some(a)),
            Rule::Check { .. } => (false, None),
        };
        let report =
            |context: &mut Context| context.report(ProblemKind::Rule, |_| rule.to_string());
        match culprit {
            Some(name) if broken => context.at_attribute(name, report),
            None if broken => report(context),
            _ => continue,
        };
    }
}

fn several(names: &[&str], counts: impl Fn(&str) -> bool) -> bool {
    names.iter().filter(|name| counts(name)).count() > 1
}

/// Whether a field holds just what it would if it were unset. Flatten and stored state spell such
/// a value out, so no rule may refuse it.
#[cold]
fn is_as_if_unset(table: &'static Table, slots: &[&mut dyn Slot], name: &str) -> bool {
    let check = || {
        let row = table.index.find(table.fields, name)?.row;
        let attribute = table.block(Scope::Resource).attribute(name)?;
        let field = &table.fields[row];
        let is_implied = field.default.is_some()
            || (attribute.is_optional()
                && (!attribute.is_option() || attribute.implied_value().is_some()));
        Some(is_implied && attribute.same(&slots[row].flattened(field)?, &Value::Null))
    };
    !table.is_choice && check() == Some(true)
}

/// Reports what a field's `validate` function said.
pub(super) fn refuse(field: &Field, reason: &dyn Display, context: &mut Context) -> Missed {
    let report = |context: &mut Context| match field.checks.and_then(|checks| checks.message) {
        Some(message) => context.report(ProblemKind::Invalid, |_| message.into()),
        None => context.refused(ProblemKind::Invalid, reason),
    };
    if field.flags.has(Flags::INLINE) {
        report(context)
    } else {
        context.at_attribute(field.name, report)
    }
}
