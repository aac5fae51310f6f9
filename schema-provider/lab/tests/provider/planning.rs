//! What a plan holds.

use schema_provider::{Context, Plan, Resource, Result};
use schema_runtime::Schema;
use serde_json::{Value, json};

use crate::client::{Client, widget};
use crate::wire::{UNKNOWN, holds_unknown};
use terraform_provider_lab::{self as lab, Lab};

/// Creates a widget, then plans another configuration for it.
fn replan(before: Value, after: Value) -> crate::client::Reply {
    let client = Client::widgets();
    client.plan(&client.create(&widget(before)), &widget(after))
}

fn ports(ports: &[(&str, u16)]) -> Value {
    ports
        .iter()
        .map(|(name, number)| json!({ "name": name, "number": number }))
        .collect()
}

#[test]
fn a_create_plans_defaults_and_leaves_computed_values_unknown() {
    let config = widget(json!({ "size": "1024Mi", "port": [{ "number": 80 }] }));
    let planned = Client::widgets().plan(&Value::Null, &config).clean();
    assert_eq!(
        (&planned["wait"], &planned["size"]),
        (&json!(true), &json!("1024Mi"))
    );
    assert_eq!(planned["port"][0]["protocol"], "TCP");
    for unknown in [
        &planned["id"],
        &planned["keys"],
        &planned["network"],
        &planned["port"][0]["target"],
    ] {
        assert_eq!(unknown, UNKNOWN);
    }
    assert_eq!(planned["secrets"], json!([]));
}

#[test]
fn an_update_keeps_computed_values_except_volatile_ones() {
    let mut planned = replan(json!({}), json!({ "text": "new" })).clean();
    assert_eq!(planned["revision"].take(), UNKNOWN);
    assert_eq!(planned["network"], json!({ "cidr": "10.0.0.0/8" }));
    assert!(!holds_unknown(&planned), "{planned}");
}

#[test]
fn removing_an_argument_returns_to_its_default() {
    assert_eq!(
        replan(json!({ "wait": false }), json!({})).clean()["wait"],
        true
    );
}

#[test]
fn another_spelling_changes_nothing_and_makes_nothing_unknown() {
    let client = Client::widgets();
    let state = client.create(&widget(json!({
        "size": "2048Gi", "timeout": "90m", "policy": r#"{"b":1,"a":2}"#,
        "listener": [{ "number": 1, "limit": "1Gi" }, { "number": 1, "limit": "3000m" }],
    })));
    let respelled = widget(json!({
        "size": "2Ti", "timeout": "1h30m", "policy": r#"{ "a": 2, "b": 1 }"#,
        "listener": [{ "number": 1, "limit": "3" }, { "number": 1, "limit": "1024Mi", "protocol": "TCP" }],
    }));
    client.assert_plan_is_empty(&state, &respelled);
}

#[test]
fn another_spelling_stays_out_of_a_real_change() {
    let planned = replan(
        json!({ "size": "1Gi" }),
        json!({ "size": "1024Mi", "text": "new" }),
    )
    .clean();
    assert_eq!(planned["size"], "1Gi");
}

#[test]
fn a_computed_value_follows_its_element_when_another_is_removed() {
    for list in ["port", "rule", "listener"] {
        let planned = replan(
            json!({ list: ports(&[("a", 80), ("b", 90)]) }),
            json!({ list: ports(&[("b", 90)]) }),
        );
        assert_eq!(planned.clean()[list][0]["target"], 90, "{list}");
    }
}

#[test]
fn a_key_identifies_an_element_that_moved_and_changed() {
    let before = json!({ "port": ports(&[("a", 80), ("b", 90)]) });
    let planned = replan(before, json!({ "port": ports(&[("b", 91), ("c", 80)]) })).clean();
    assert_eq!(planned["port"][0]["target"], 90);
    assert_eq!(planned["port"][1]["target"], UNKNOWN);
}

#[test]
fn without_a_key_an_element_that_moved_and_changed_inherits_nothing() {
    let planned = replan(
        json!({ "rule": ports(&[("a", 80), ("b", 90)]) }),
        json!({ "rule": ports(&[("b", 91)]) }),
    );
    assert_eq!(planned.clean()["rule"][0]["target"], UNKNOWN);
}

#[test]
fn a_new_element_inherits_nothing_from_a_removed_one_elsewhere() {
    let before = json!({ "rule": ports(&[("a", 80), ("b", 90)]) });
    let planned = replan(before, json!({ "rule": ports(&[("b", 90), ("c", 70)]) })).clean();
    assert_eq!(planned["rule"][0]["target"], 90);
    assert_eq!(planned["rule"][1]["target"], UNKNOWN);
}

#[test]
fn an_element_that_moved_keeps_the_spelling_of_the_configuration() {
    let port = |name, limit| json!({ "name": name, "number": 80, "limit": limit });
    let planned = replan(
        json!({ "port": [port("a", "2Gi"), port("b", "1Gi")] }),
        json!({ "port": [port("b", "1024Mi")] }),
    );
    assert_eq!(planned.clean()["port"][0]["limit"], "1024Mi");
}

#[test]
fn a_set_element_that_names_a_computed_value_is_not_robbed_of_its_partner() {
    let state = Client::widgets().create(&widget(
        json!({ "listener": [{ "number": 1 }, { "number": 1, "target": 0 }] }),
    ));
    assert_eq!(state["listener"].as_array().unwrap().len(), 2);
}

#[test]
fn a_zero_that_means_unset_settles_on_the_value_of_the_server() {
    for list in ["port", "rule", "listener"] {
        let port = json!({ "number": 80, "external": 0, "limit": "1024Mi" });
        let state = Client::widgets().create(&widget(json!({ list: [port] })));
        assert_eq!(state[list][0]["external"], 30_080);
        assert_eq!(state[list][0]["limit"], "1024Mi");
    }
}

#[test]
fn an_unknown_block_is_echoed() {
    for block in ["port", "listener", "kubelet", "tags", "flag"] {
        assert_eq!(
            replan(json!({}), json!({ block: UNKNOWN })).clean()[block],
            UNKNOWN
        );
    }
}

#[test]
fn replacement_names_what_forces_it() {
    let disks = |kinds: &[&str]| json!({ "disk": kinds.iter().map(|kind| json!({ "kind": kind })).collect::<Value>() });
    let cases = [
        (json!({}), json!({ "labels": { "a": "b" } }), "labels"),
        (json!({}), json!({ "labels": UNKNOWN }), "labels"),
        (
            json!({ "capacity": 2 }),
            json!({ "capacity": 1 }),
            "capacity",
        ),
        (
            json!({ "capacity": 2 }),
            json!({ "capacity": UNKNOWN }),
            "capacity",
        ),
        (disks(&["a", "b"]), disks(&["a", "c"]), "disk[1].kind"),
        (disks(&["a", "b"]), disks(&["b"]), "disk"),
        (disks(&["a"]), disks(&["b", "a"]), "disk"),
        (disks(&["a"]), json!({ "disk": UNKNOWN }), "disk"),
        (
            json!({}),
            json!({ "secrets": [{ "ca": "mine" }] }),
            "secrets",
        ),
    ];
    for (before, after, path) in cases {
        assert_eq!(replan(before, after.clone()).replaces, [path], "{after}");
    }
}

#[test]
fn other_changes_are_made_in_place() {
    let cases = [
        (json!({}), json!({ "labels": {} })),
        (json!({ "capacity": 1 }), json!({ "capacity": 2 })),
        (
            json!({ "disk": [{ "kind": "a" }] }),
            json!({ "disk": [{ "kind": "a", "label": "new" }] }),
        ),
        (
            json!({ "disk": [{ "kind": "a" }] }),
            json!({ "disk": [{ "label": "new" }, { "kind": "a" }] }),
        ),
        (
            json!({ "disk": [{ "kind": "a" }] }),
            json!({ "disk": [{}, { "kind": "a", "label": "new" }] }),
        ),
        (json!({ "secrets": [{ "ca": "mine" }] }), json!({})),
        (json!({}), json!({ "port": UNKNOWN })),
    ];
    for (before, after) in cases {
        let reply = replan(before, after.clone());
        assert!(reply.replaces.is_empty(), "{after}");
        assert_eq!(reply.clean()["revision"], UNKNOWN, "{after}");
    }
}

#[test]
fn an_adjustment_sets_a_computed_value_unless_the_user_did() {
    let url = |config| replan(json!({ "host": "old" }), config).clean()["url"].take();
    assert_eq!(url(json!({ "host": "new" })), "https://new");
    assert_eq!(url(json!({ "host": UNKNOWN })), UNKNOWN);
    assert_eq!(url(json!({ "host": "new", "url": "mine" })), "mine");
}

#[test]
fn an_adjustment_alone_makes_an_update() {
    let (client, config) = (Client::widgets(), widget(json!({ "host": "h" })));
    let mut state = client.create(&config);
    state["url"] = json!("stale");
    let planned = client.plan(&state, &config).clean();
    assert_eq!(
        (&planned["url"], &planned["revision"]),
        (&json!("https://h"), &json!(UNKNOWN))
    );
}

/// Adjusts whatever attribute its `target` names.
#[derive(Schema)]
struct Adjusted {
    target: String,
    #[schema(computed_only)]
    serial: u8,
    #[schema(nullable, equivalent = same_letters)]
    word: Option<String>,
}

fn same_letters(left: &str, right: &str) -> bool {
    left.eq_ignore_ascii_case(right)
}

impl Resource for Adjusted {
    type Provider = Lab;
    type State = Self;

    async fn create(_: &Context<Lab>, planned: Self) -> Result<Self> {
        Ok(planned)
    }

    async fn read(_: &Context<Lab>, prior: Self) -> Result<Option<Self>> {
        Ok(Some(prior))
    }

    async fn update(_: &Context<Lab>, _: Self, planned: Self) -> Result<Self> {
        Ok(planned)
    }

    async fn delete(_: &Context<Lab>, _: Self) -> Result<()> {
        Ok(())
    }

    fn plan(plan: &mut Plan<'_, Self>) -> Result<()> {
        if let Some(Self { target, .. }) = plan.planned()?.filter(|_| plan.has_changes()) {
            plan.set(&target, plan.prior()?.map_or(1, |prior| prior.serial + 1));
            plan.require_replacement(target);
        }
        Ok(())
    }
}

fn adjusted() -> Client {
    Client::serving(
        lab::server().resource::<Adjusted>("lab_adjusted"),
        "lab_adjusted",
        Adjusted::schema(),
    )
}

#[test]
fn an_adjustment_can_force_replacement() {
    let reply = adjusted().plan(&json!({ "serial": 4 }), &json!({ "target": "serial" }));
    assert_eq!(reply.replaces, ["serial"]);
    assert_eq!(reply.clean()["serial"], 5);
}

#[test]
fn an_adjustment_that_terraform_would_refuse_is_an_error() {
    for (target, cause) in [
        ("target", "only a whole computed"),
        ("nothing", "no such attribute"),
        ("a[", "no attribute path"),
    ] {
        let reply = adjusted().plan(&Value::Null, &json!({ "target": target }));
        assert!(reply.only_error().contains(cause), "{reply:?}");
    }
}

#[test]
fn an_equivalence_reaches_through_a_nullable_wrapper() {
    let (client, config) = (
        adjusted(),
        |word| json!({ "target": "serial", "word": [{ "value": word }] }),
    );
    client.assert_plan_is_empty(&client.create(&config("word")), &config("WORD"));
}

#[test]
fn a_resource_without_import_says_so() {
    assert!(
        adjusted()
            .import("a")
            .only_error()
            .contains("does not support import")
    );
}
