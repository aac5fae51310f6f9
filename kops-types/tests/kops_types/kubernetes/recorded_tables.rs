//! Our tables against the real provider's recorded behaviour.

use kops_types::kubernetes::Object;
use schema_runtime::table::{Attribute, Type};
use schema_runtime::{Options, Scope};
use schema_tests::reference;
use serde_json::{Value, json};

use super::{items, members};

#[test]
#[ignore = "needs the reference data"]
fn api_paths_defaults_replacement_and_validators_are_the_recorded_ones() {
    fn check<K: Object>(resource: &str) -> usize {
        let behaviour = behaviour(resource);
        if behaviour.is_null() {
            return 0;
        }
        let ours = json!([K::API_VERSION, K::KIND, K::PLURAL, K::NAMESPACED]);
        let recorded = ["api_version", "kind", "plural", "namespaced"].map(|key| &behaviour[key]);
        assert_eq!(ours, json!(recorded));
        for (path, facts) in members(&behaviour["attributes"]) {
            check_flags::<K>(path, facts);
            check_validators::<K>(path, facts);
        }
        members(&behaviour["attributes"]).len()
    }
    assert_eq!(for_each_kind!(check -> usize).iter().sum::<usize>(), 194);
}

fn behaviour(resource: &str) -> Value {
    reference::json("kubernetes/behaviour.json")["resources"][resource].take()
}

/// The attributes along a dotted path.
fn attributes<K: Object>(path: &str) -> Vec<Attribute> {
    let mut block = Some(K::schema().block(Scope::Resource));
    let step = |name| {
        let attribute = block.unwrap().attribute(name).unwrap();
        block = attribute.ty().block();
        attribute
    };
    path.split('.').map(step).collect()
}

fn check_flags<K: Object>(path: &str, facts: &Value) {
    let case = format!("{} {path}", K::KIND);
    let steps = attributes::<K>(path);
    let attribute = *steps.last().unwrap();
    assert_eq!(facts["force_new"], attribute.is_force_new(), "{case}");
    assert_eq!(
        facts.get("default"),
        attribute.default_value().as_ref(),
        "{case}"
    );
    // A field sees only its own values; a provider's plan must watch an immutable object's data.
    let is_conditional = facts.get("force_new_when").is_some() && !path.ends_with("data");
    assert_eq!(attribute.has_force_new_if(), is_conditional, "{case}");
    if let Some(most) = facts.get("max_items") {
        assert_eq!(*most, json!(attribute.max_items()), "{case}");
    }
    if let Some(recorded) = facts["kubernetes_path"].as_str()
        && !items(&facts["flags"]).contains(&json!("shared_target"))
    {
        let ours: Vec<_> = steps.iter().map(|step| step.api_name()).collect();
        assert_eq!(ours.join("."), recorded.replace("[]", ""), "{case}");
    }
}

fn check_validators<K: Object>(path: &str, facts: &Value) {
    let accepts = |path: &str, fields: Value| {
        let steps = attributes::<K>(path);
        let wrap = |inner, step: &Attribute| json!({step.name(): [inner]});
        let root = steps.iter().rev().skip(1).fold(fields, wrap);
        K::expand_with(&root, Options::new().partial(true)).is_ok()
    };
    let attribute = *attributes::<K>(path).last().unwrap();
    let name = attribute.name();
    for (value, is_valid) in samples(&facts["validator"]) {
        let verdict = accepts(path, json!({name: value}));
        assert_eq!(verdict, is_valid, "{} {path} = {value}", K::KIND);
    }
    for companion in items(&facts["required_with"]) {
        let mut root = json!({"metadata": [{}], name: 1});
        assert!(K::expand(&root).is_err(), "{} {path}", K::KIND);
        root[companion.as_str().unwrap()] = json!({"key": "aGk="});
        assert!(K::expand(&root).is_ok(), "{} {path}", K::KIND);
    }
    for rival in items(&facts["conflicts_with"]) {
        let rival = rival.as_str().unwrap().rsplit('.').next().unwrap();
        let value = match attribute.ty() {
            Type::Map(..) => json!({"key": "aGk="}),
            _ => json!("a"),
        };
        assert!(accepts(path, json!({name: value})), "{} {path}", K::KIND);
        assert!(
            !accepts(path, json!({name: value, rival: value})),
            "{} {path}",
            K::KIND
        );
    }
}

/// Values on both sides of a recorded validator, each with its verdict.
fn samples(validator: &Value) -> Vec<(Value, bool)> {
    let mut found = Vec::new();
    for (kind, rule) in validator.as_object().into_iter().flatten() {
        let inside = |wrap: fn(Value) -> Value| {
            samples(rule)
                .into_iter()
                .map(move |(value, is_valid)| (wrap(value), is_valid))
        };
        let bound = |at: usize| rule[at].as_i64().unwrap();
        match kind.as_str() {
            "enum" => found.extend(verdicts(items(rule).to_vec(), ["Unlisted"])),
            "range" => found.extend(verdicts([bound(0), bound(1)], [bound(0) - 1, bound(1) + 1])),
            "min" => found.extend(verdicts([rule.clone()], [rule.as_i64().unwrap() - 1])),
            "any_of" => found.extend(items(rule).iter().flat_map(samples)),
            "each_element" => found.extend(inside(|value| json!([value]))),
            "each_value" => found.extend(inside(|value| json!({"key": value}))),
            "each_key" => found.extend(inside(|key| json!({key.as_str().unwrap(): ""}))),
            "lowercased_first" => found.push((json!("Example.COM/Key"), true)),
            "format" => found.extend(format_samples(rule.as_str().unwrap())),
            other => panic!("unknown validator {other}"),
        }
    }
    found
}

fn format_samples(format: &str) -> Vec<(Value, bool)> {
    let long = |length| "a".repeat(length);
    match format {
        "dns_subdomain" => verdicts(["a.b-c", &long(253)], ["", "A", "a.", "a_b", &long(254)]),
        "dns_label_prefix" => verdicts(["a-", &long(63)], ["-a", "a.b", &long(64)]),
        "path_segment" => verdicts(["a:B c", ".a", "...", "é"], [".", "..", "a/b", "1%"]),
        "qualified_name" => verdicts(["A_b.c", "a.io/b"], ["", "a/b/c", "/a", "a-", &long(64)]),
        "label_value" => verdicts(["", "A_b.c", &long(63)], ["a b", "-a", "a/b", &long(64)]),
        "ip" => verdicts(
            ["192.0.2.1", "2001:db8::1"],
            ["", "192.0.2.256", "192.0.2.0/24"],
        ),
        "cidr" => verdicts(
            ["192.0.2.0/32", "2001:db8::/128"],
            ["192.0.2.1", "192.0.2.0/33"],
        ),
        "base64" => verdicts(["", "aGk="], ["aGk", "a b="]),
        other => panic!("unknown format {other}"),
    }
}

fn verdicts(
    valid: impl IntoIterator<Item = impl Into<Value>>,
    invalid: impl IntoIterator<Item = impl Into<Value>>,
) -> Vec<(Value, bool)> {
    let valid = valid.into_iter().map(|value| (value.into(), true));
    valid
        .chain(invalid.into_iter().map(|value| (value.into(), false)))
        .collect()
}
