//! Whether one record of a value or a rule refuses what an earlier one took.

use std::cmp::Ordering;

use serde_json::Value;

use super::record::integer_limits;

pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn order(a: &Value, b: &Value) -> Option<Ordering> {
    let (a, b) = (a.as_number()?, b.as_number()?);
    match (a.as_i128(), b.as_i128()) {
        (Some(a), Some(b)) => Some(a.cmp(&b)),
        _ => a.as_f64()?.partial_cmp(&b.as_f64()?),
    }
}

/// Whether a limit cuts into what the earlier ones allowed. `inward` is the way that narrows.
fn cuts(limit: &Value, earlier: &[&Value], inward: Ordering) -> bool {
    !limit.is_null()
        && earlier
            .iter()
            .all(|old| order(limit, old).is_none_or(|found| found == inward))
}

/// The values that an earlier record allowed, if it listed them.
fn listed(record: &Value) -> Option<&Vec<Value>> {
    record["one_of"].as_array().or(record["enum"].as_array())
}

fn lost(old: Option<&Vec<Value>>, new: &Value) -> Option<String> {
    let new = new.as_array()?;
    let Some(old) = old else {
        return Some(format!("takes only {} now", Value::from(new.clone())));
    };
    let lost: Vec<_> = old
        .iter()
        .filter(|value| !new.contains(value))
        .map(Value::to_string)
        .collect();
    (!lost.is_empty()).then(|| format!("no longer takes {}", lost.join(", ")))
}

/// What the Rust type can no longer hold, so that stored state fails too.
pub(super) fn narrower_type(old: &Value, new: &Value) -> Vec<String> {
    let mut found = Vec::new();
    found.extend(lost(listed(old), &new["enum"]));
    let (whole, was_whole) = (integer_limits(new), integer_limits(old));
    if cuts(&whole[0], &[&was_whole[0], &old["min"]], Ordering::Greater)
        || cuts(
            &whole[1],
            &[&was_whole[1], &old["max"], &old["below"]],
            Ordering::Less,
        )
    {
        found.push(format!(
            "takes only whole numbers from {} to {} now",
            whole[0], whole[1]
        ));
    }
    if !new["float"].is_null() && old["float"].is_null() {
        found.push("has only the precision of an f32 now".into());
    }
    if let Some(format) = new["format"]
        .as_str()
        .filter(|format| old["format"] != *format)
    {
        found.push(format!("must parse as {format} now"));
    }
    if new["nonzero"] == true
        && old["nonzero"] != true
        && order(&old["min"], &0.into()) != Some(Ordering::Greater)
    {
        found.push("no longer takes zero".into());
    }
    if old["nullable"] == true && new["nullable"] != true {
        found.push("no longer takes null".into());
    }
    found
}

pub(super) fn narrower_validators(old: &Value, new: &Value) -> Vec<String> {
    let mut found = Vec::new();
    found.extend(lost(listed(old), &new["one_of"]));
    let [least, most] = &integer_limits(old);
    let limits = [
        (
            "min",
            "must be at least",
            vec![&old["min"], least],
            Ordering::Greater,
        ),
        (
            "max",
            "must be at most",
            vec![&old["max"], &old["below"], most],
            Ordering::Less,
        ),
        (
            "min_length",
            "must have a length of at least",
            vec![&old["min_length"]],
            Ordering::Greater,
        ),
        (
            "max_length",
            "must have a length of at most",
            vec![&old["max_length"]],
            Ordering::Less,
        ),
    ];
    for (key, demand, earlier, inward) in limits {
        if cuts(&new[key], &earlier, inward) {
            found.push(format!("{demand} {} now", new[key]));
        }
    }
    let below = &new["below"];
    let is_above = |old: &Value| order(below, old) == Some(Ordering::Greater);
    if cuts(below, &[&old["below"]], Ordering::Less) && !is_above(&old["max"]) && !is_above(most) {
        found.push(format!("must be below {below} now"));
    }
    let added = items(&new["must"])
        .iter()
        .filter(|demand| !items(&old["must"]).contains(demand));
    found.extend(
        added
            .filter_map(Value::as_str)
            .map(|demand| format!("must {demand} now")),
    );
    found
}

/// Whether every configuration that obeyed `old` obeys `rule`. None of them sets what `is_new`.
pub(super) fn is_implied(rule: &Value, old: &[Value], is_new: &dyn Fn(&Value) -> bool) -> bool {
    let any_old = |kind: &str, fits: &dyn Fn(&[Value]) -> bool| {
        old.iter()
            .filter_map(|old| old[kind].as_array())
            .any(|names| fits(names))
    };
    let is_within = |part: &[Value], whole: &[Value]| part.iter().all(|name| whole.contains(name));
    if let Some(names) = rule["exactly_one_of"].as_array() {
        return any_old("exactly_one_of", &|old| {
            is_within(old, names) && names.iter().all(|name| old.contains(name) || is_new(name))
        });
    }
    if let Some(names) = rule["at_least_one_of"].as_array() {
        let fits = |old: &[Value]| is_within(old, names);
        return any_old("at_least_one_of", &fits) || any_old("exactly_one_of", &fits);
    }
    if let Some(names) = rule["conflict"].as_array() {
        return old.contains(rule)
            || names.iter().any(is_new)
            || any_old("exactly_one_of", &|old| is_within(names, old));
    }
    old.contains(rule) || items(&rule["requires"]).first().is_some_and(is_new)
}
