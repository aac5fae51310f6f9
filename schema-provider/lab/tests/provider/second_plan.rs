//! Terraform plans again during apply, and what was known the first time must not move.

use schema_provider::__private::Codec;
use schema_provider::__private::is_compatible;
use schema_runtime::Schema;
use schema_runtime::table::Type;
use serde_json::{Value, json};

use crate::client::{Client, demand, widget};
use crate::echo::{self, Quirks};
use crate::wire::{Message, UNKNOWN};

/// Plans `config` of an unknown, and then of each value that this may turn out to be.
#[track_caller]
fn assert_consistent(
    client: &Client,
    prior: &Value,
    config: impl Fn(Value) -> Value,
    outcomes: &[Value],
) {
    let first = client.plan(prior, &config(json!(UNKNOWN))).clean();
    for outcome in outcomes {
        let second = client.plan(prior, &config(outcome.clone())).clean();
        demand(is_compatible(Type::Object(client.block()), &first, &second));
    }
}

fn port(name: impl Into<Value>, number: impl Into<Value>) -> Value {
    json!({ "name": name.into(), "number": number.into(), "external": 0 })
}

#[test]
fn a_zero_that_means_unset_is_planned_alike_beside_an_unknown() {
    let client = Client::widgets();
    for list in ["port", "rule", "listener"] {
        let config = |ports: &[Value]| widget(json!({ list: ports }));
        let prior = client.create(&config(&[port("a", 80), port("b", 90)]));
        let numbers = [json!(90), json!(91)];
        let edited = |number| config(&[port("a", 80), port("b", number)]);
        assert_consistent(&client, &prior, edited, &numbers);
        let renamed = |name| config(&[port("a", 80), port(name, 90)]);
        assert_consistent(&client, &prior, renamed, &[json!("b"), json!("c")]);
        let moved = |number| config(&[port("b", number)]);
        assert_consistent(&client, &prior, moved, &numbers);
        let extended = |number| config(&[port("a", 80), port("b", 90), port("c", number)]);
        assert_consistent(&client, &prior, extended, &numbers);
    }
}

#[test]
fn a_zero_that_means_unset_never_takes_the_value_of_a_neighbour() {
    let client = Client::widgets();
    for list in ["port", "rule"] {
        let config = |ports: &[Value]| widget(json!({ list: ports }));
        let prior = client.create(&config(&[port("a", 80), port("b", 90)]));
        for ports in [&[port("b", 91)][..], &[port("c", 70), port("a", 80)]] {
            let planned = client.plan(&prior, &config(ports)).clean();
            assert_eq!(planned[list][0]["external"], 0, "{list}");
        }
    }
}

#[derive(Schema)]
struct Site {
    note: String,
    ratio: Option<f64>,
    #[schema(equivalent = same_host)]
    origin: Option<Origin>,
}

#[derive(Schema)]
struct Origin {
    #[schema(force_new)]
    host: String,
}

fn same_host(left: &Origin, right: &Origin) -> bool {
    left.host.eq_ignore_ascii_case(&right.host)
}

impl Quirks for Site {}

#[test]
fn an_equivalent_block_keeps_its_leaves_in_a_change() {
    let client = echo::client::<Site>();
    let prior = client.create(&json!({ "note": "a", "origin": [{ "host": "h" }] }));
    let config = |note| json!({ "note": note, "origin": [{ "host": "H" }] });
    assert_consistent(&client, &prior, config, &[json!("a"), json!("b")]);
    assert_eq!(client.plan(&prior, &config(json!("b"))).replaces, [""; 0]);
}

/// It compares bytes, since the digits in question are beyond a `Value`.
#[test]
fn a_number_finer_than_a_float_keeps_the_digits_of_the_state() {
    let site = |note, ratio| {
        let value = json!({ "note": note, "ratio": ratio });
        Codec::new(Site::schema()).encode(&value).unwrap()
    };
    let (stored, written) = ("0.3333333333333333", "0.33333333333333333333333333333333");
    let client = echo::client::<Site>();
    for note in ["same", "other"] {
        let request = client
            .request()
            .with(2, Message::default().with(1, site("same", stored)))
            .with(4, Message::default().with(1, site(note, written)));
        let planned = client.call("PlanResourceChange", request).get(1).get(1);
        assert_eq!(planned.0, site(note, stored), "{note}");
    }
}
