//! What must hold for one value.

use serde_json::Value;

use super::compare::{came_back, identical};
use super::failure::{Breach, Law};
use super::state::{as_state, respelled};
use super::subject::{Instance, Subject};
use super::valid::{is_set, is_users_verdict};
use crate::{ExpandError, Problem, ProblemKind};

/// Which laws a value could be held to. It is exempt where it makes no valid struct or state.
#[derive(Clone, Copy, Default)]
pub(super) struct Tried {
    pub(super) first_law: bool,
    pub(super) second_law: bool,
}

/// Expands `given`, and demands that flatten gives it back.
pub(super) fn comes_back(
    subject: &Subject,
    given: &Value,
) -> Result<(Box<dyn Instance>, Value), Breach> {
    let instance =
        (subject.expand)(given).map_err(|error| Breach::refusal(Law::Accepted, &error))?;
    let flat = instance.to_value();
    came_back(subject.ty(), given, &flat).map_err(Breach::of(Law::ComesBack))?;
    Ok((instance, flat))
}

pub(super) fn all_hold(subject: &Subject, given: &Value) -> Result<Tried, Breach> {
    let (instance, flat) = comes_back(subject, given)?;
    json_text_agrees(subject, given, &*instance, &flat)?;
    Ok(Tried {
        first_law: expands_again(subject, given, &flat)?,
        second_law: keeps_prior(subject, given, &*instance)?,
    })
}

fn json_text_agrees(
    subject: &Subject,
    given: &Value,
    instance: &dyn Instance,
    flat: &Value,
) -> Result<(), Breach> {
    let read = (subject.expand_json)(given.to_string().as_bytes())
        .map_err(|error| Breach::refusal(Law::ReadsText, &error))?;
    identical(subject.ty(), flat, &read.to_value()).map_err(Breach::of(Law::ReadsText))?;

    let text = instance.to_json();
    let written =
        serde_json::from_slice(&text).unwrap_or_else(|error| format!("no JSON: {error}").into());
    identical(subject.ty(), flat, &written).map_err(Breach::of(Law::WritesText))
}

fn expands_again(subject: &Subject, given: &Value, flat: &Value) -> Result<bool, Breach> {
    // An unset field that is no `Option` holds a zero, which its own checks may well refuse.
    let refuses_a_zero = |problem: &Problem| {
        matches!(
            problem.kind(),
            ProblemKind::Invalid | ProblemKind::Unparsable
        ) && !is_set(given, problem.path())
    };
    let Some(again) = unless_excused((subject.expand)(flat), refuses_a_zero, Law::First)? else {
        return Ok(false);
    };
    identical(subject.ty(), flat, &again.to_value()).map_err(Breach::of(Law::First))?;
    Ok(true)
}

fn keeps_prior(subject: &Subject, given: &Value, instance: &dyn Instance) -> Result<bool, Breach> {
    let Some(state) = as_state(subject.ty(), given.clone()) else {
        return Ok(false);
    };
    let other = respelled(subject.ty(), state.clone());
    for (prior, is_respelled) in [(&state, false), (&other, true)] {
        // A `rule` may look at the spelling.
        let is_excused = |problem: &Problem| is_respelled && is_users_verdict(subject, problem);
        let expanded = unless_excused((subject.expand)(prior), is_excused, Law::Second)?;
        for instance in expanded.as_deref().into_iter().chain([instance]) {
            identical(subject.ty(), prior, &instance.to_value_over(prior))
                .map_err(Breach::of(Law::Second))?;
        }
    }
    Ok(true)
}

fn unless_excused<T>(
    result: Result<T, ExpandError>,
    is_excused: impl Fn(&Problem) -> bool,
    law: Law,
) -> Result<Option<T>, Breach> {
    match result {
        Ok(instance) => Ok(Some(instance)),
        Err(error) if error.problems().iter().any(is_excused) => Ok(None),
        Err(error) => Err(Breach::refusal(law, &error)),
    }
}
