//! How the values that the provider plans bear on replacement.

use std::collections::BTreeMap;

use schema_provider::{Plan, Result};
use schema_runtime::{Quantity, Schema};
use serde_json::{Value, json};

use crate::echo::{self, Quirks};
use crate::wire::UNKNOWN;

#[derive(Schema)]
struct Metadata {
    name: String,
    labels: BTreeMap<String, String>,
    #[schema(computed_only, volatile)]
    revision: u32,
}

#[derive(Schema)]
struct Object {
    #[schema(force_new, nesting = "attribute")]
    fixed: Option<Metadata>,
    #[schema(force_new_if = goes_back)]
    judged: Vec<Metadata>,
}

fn goes_back(old: &[Metadata], new: &[Metadata]) -> bool {
    old.iter()
        .zip(new)
        .any(|(old, new)| new.revision < old.revision)
}

impl Quirks for Object {}

#[test]
fn a_volatile_value_inside_forces_nothing() {
    let stored = json!({ "name": "a", "revision": 7 });
    let prior = json!({ "fixed": stored, "judged": [stored] });
    let plan = |fixed: Value| {
        let config = json!({ "fixed": fixed, "judged": [{ "name": "b" }] });
        echo::client::<Object>().plan(&prior, &config)
    };
    let reply = plan(json!({ "name": "a", "labels": {} }));
    assert_eq!(reply.replaces, [""; 0]);
    assert_eq!(reply.clean()["fixed"]["revision"], UNKNOWN);
    assert_eq!(plan(json!({ "name": "b" })).replaces, ["fixed"]);
}

#[derive(Schema)]
struct Disk {
    wish: String,
    #[schema(computed, force_new)]
    size: Option<Quantity>,
}

impl Quirks for Disk {
    fn plan(plan: &mut Plan<'_, Self>) -> Result<()> {
        match plan.planned()? {
            Some(disk) => plan.set("size", disk.wish),
            None => plan.set_unknown("size"),
        }
        Ok(())
    }
}

#[test]
fn an_adjustment_that_changes_a_force_new_value_replaces() {
    let client = echo::client::<Disk>();
    let prior = client.create(&json!({ "wish": "1Gi" }));
    let replaces = |prior, config: Value| client.plan(prior, &config).replaces;
    assert_eq!(replaces(&prior, json!({ "wish": "2Gi" })), ["size"]);
    for config in [
        json!({ "wish": UNKNOWN }),
        json!({ "wish": "1024Mi" }),
        json!({ "wish": "2Gi", "size": "1Gi" }),
    ] {
        assert_eq!(replaces(&prior, config), [""; 0]);
    }
    assert_eq!(replaces(&Value::Null, json!({ "wish": "2Gi" })), [""; 0]);
}

#[derive(Schema)]
struct Port {
    #[schema(required)]
    name: String,
    #[schema(required, force_new(once_set))]
    is_public: bool,
}

#[derive(Schema)]
#[schema(nesting = "attribute")]
struct Host {
    #[schema(force_new(once_set))]
    zone: Option<String>,
    #[schema(key(name))]
    ports: Option<Vec<Port>>,
}

impl Quirks for Host {}

#[test]
fn once_set_replaces_only_where_a_value_becomes_another() {
    let zone = |zone: Value| json!({ "zone": zone });
    let port = |name: &str, flag: Value| json!({ "ports": [{ "name": name, "is_public": flag }] });
    let (none, private) = (json!({}), port("a", false.into()));
    for (before, after, replaces) in [
        (&zone("a".into()), zone("b".into()), true),
        (&zone("".into()), zone("b".into()), true),
        (&zone("a".into()), zone(UNKNOWN.into()), true),
        (&zone("a".into()), none.clone(), false),
        (&none, zone("a".into()), false),
        (&none, json!({ "zone": UNKNOWN, "ports": UNKNOWN }), false),
        (&private, port("a", true.into()), true),
        (&private, port(UNKNOWN, true.into()), true),
        (&private, port("b", true.into()), false),
        (&private, port("b", UNKNOWN.into()), false),
        (&private, none.clone(), false),
    ] {
        let client = echo::client::<Host>();
        let reply = client.plan(&client.create(before), &after);
        assert_eq!(!reply.replaces.is_empty(), replaces, "{before} to {after}");
    }
}
