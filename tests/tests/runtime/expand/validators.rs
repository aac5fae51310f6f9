//! Validators and rules.

use schema_runtime::ProblemKind::{Invalid, Missing, Rule, TooManyBlocks, WrongType};
use schema_runtime::{Schema, Value};
use schema_tests::showcase::*;
use serde_json::json;

use crate::both_paths::{assert_problems, expanded};

#[test]
fn each_validator_draws_its_line_where_it_was_told() {
    let cases = [
        ("policy", json!("Never"), json!("never")),
        ("members", json!(3), json!(2)),
        ("port", json!(1), json!(0)),
        ("port", json!(65535), json!(65536)),
        ("share", json!(0), json!(-0.01)),
        ("share", json!(0.99), json!(1)),
        ("code", json!("a"), json!("")),
        ("code", json!("\u{65e5}\u{672c}\u{8a9e}"), json!("abcd")),
        ("label", json!("a".repeat(63)), json!("a".repeat(64))),
        ("label", json!("a-1"), json!("a-1\n")),
        ("with_digit", json!("a1b"), json!("ab")),
        ("zones", json!(["a"]), json!([])),
        ("zones", json!(["a", "b"]), json!(["a", "b", "c"])),
    ];
    for (name, good, bad) in cases {
        expanded::<Validated>(json!({ name: good }));
        assert_problems::<Validated>(json!({ name: bad }), &[(name, Invalid)]);
    }
}

#[test]
fn validator_sees_the_converted_value() {
    expanded::<Validated>(json!({ "members": "3", "with_digit": 7 }));
    assert_problems::<Validated>(
        json!({ "code": 1234, "port": "0" }),
        &[("code", Invalid), ("port", Invalid)],
    );
}

#[test]
fn each_and_keys_report_the_element() {
    assert_problems::<Validated>(
        json!({ "weights": { "a": 1, "ok": 9, "zero": 0 }, "zones": ["a", "B"] }),
        &[
            (r#"weights["a"]"#, Invalid),
            (r#"weights["zero"]"#, Invalid),
            ("zones[1]", Invalid),
        ],
    );
}

#[test]
fn length_limits_repeated_blocks() {
    assert_problems::<Validated>(
        json!({ "listener": vec![json!({ "number": 1 }); 3] }),
        &[("listener", TooManyBlocks)],
    );
}

#[test]
fn message_replaces_the_text_of_all_validators() {
    let error =
        assert_problems::<Validated>(json!({ "label": "A".repeat(64) }), &[("label", Invalid)]);
    assert_eq!(error, "label: must be a DNS label");
}

#[test]
fn unset_field_is_not_validated() {
    #[derive(Schema, Debug, PartialEq)]
    struct Listener {
        #[schema(range = 1..=65535)]
        port: u16,
    }
    assert_eq!(expanded::<Listener>(json!({})).port, 0);
    assert_problems::<Listener>(json!({ "port": 0 }), &[("port", Invalid)]);
}

#[test]
fn validate_gives_its_own_words() {
    assert_eq!(
        assert_problems::<Custom>(json!({ "even": 3 }), &[("even", Invalid)]),
        "even: 3 is odd"
    );
}

fn with_rules(more: &Value) -> Value {
    let mut value = json!({ "file": "a", "read": true });
    value
        .as_object_mut()
        .unwrap()
        .extend(more.as_object().unwrap().clone());
    value
}

#[test]
fn each_rule_accepts_and_refuses() {
    let cases = [
        (
            json!({ "file": null, "url": "b" }),
            json!({ "url": "b" }),
            "",
        ),
        (json!({ "file": "" }), json!({ "file": null }), ""),
        (
            json!({ "read": false, "write": true }),
            json!({ "read": null }),
            "",
        ),
        (
            json!({ "password": "a" }),
            json!({ "password": "a", "token": "" }),
            "password",
        ),
        (
            json!({ "key": "a" }),
            json!({ "certificate": "a" }),
            "certificate",
        ),
        (
            json!({ "min": 2, "max": 2 }),
            json!({ "min": 3, "max": 2 }),
            "",
        ),
    ];
    for (good, bad, path) in cases {
        expanded::<Rules>(with_rules(&good));
        assert_problems::<Rules>(with_rules(&bad), &[(path, Rule)]);
    }
}

#[test]
fn value_that_unset_would_give_breaks_no_rule() {
    #[derive(Schema, Debug, PartialEq)]
    #[schema(exactly_one_of(file, url))]
    struct Source {
        file: String,
        url: String,
        #[schema(default = 80, conflicts_with(socket))]
        port: Option<u16>,
        socket: Option<String>,
        #[schema(requires(user))]
        admin: bool,
        user: Option<String>,
    }
    expanded::<Source>(json!({ "file": "a", "url": "", "port": 80, "socket": "", "admin": false }));
    assert_problems::<Source>(
        json!({ "file": "a", "url": "b", "port": 0, "socket": "", "admin": true }),
        &[("", Rule), ("admin", Rule), ("port", Rule)],
    );
    assert_problems::<Source>(json!({}), &[("", Rule)]);
}

#[test]
fn rule_in_a_block_is_reported_at_the_block() {
    let value = json!({ "metadata": { "name": "a" }, "rules": [with_rules(&json!({ "min": 3, "max": 2 }))] });
    assert_eq!(
        assert_problems::<Showcase>(value, &[("rules[0]", Rule)]),
        "rules[0]: min must not exceed max"
    );
}

#[test]
fn validate_and_rule_run_only_on_values_that_could_be_built() {
    fn must_not_run<T>(_: &T) -> Result<(), String> {
        panic!("it ran on a value that was not built")
    }
    #[derive(Schema, Debug, PartialEq)]
    #[schema(rule(check = Self::holds, message = "unused"))]
    struct Service {
        #[schema(validate = must_not_run)]
        weight: u8,
        #[schema(validate = must_not_run)]
        port: Option<Port>,
    }
    impl Service {
        fn holds(&self) -> bool {
            must_not_run(self).is_ok()
        }
    }
    assert_problems::<Service>(
        json!({ "weight": "x", "port": [{}] }),
        &[("port[0].number", Missing), ("weight", WrongType)],
    );
}

#[test]
fn a_least_length_demands_blocks_unless_the_field_is_an_option() {
    #[derive(Schema, Debug, PartialEq)]
    struct Disk {}

    #[derive(Schema, Debug, PartialEq)]
    struct Machine {
        #[schema(length = 2..=3)]
        disk: Vec<Disk>,
        #[schema(length = 2..)]
        spare: Option<Vec<Disk>>,
    }

    assert_problems::<Machine>(json!({ "disk": [] }), &[("disk", Missing)]);
    assert_problems::<Machine>(json!({ "disk": [{}] }), &[("disk", Invalid)]);
    let schema = Machine::schema().to_json(schema_runtime::Scope::Resource);
    let blocks = &schema["block"]["block_types"];
    assert_eq!(blocks["disk"]["min_items"], 2);
    assert!(blocks["spare"]["min_items"].is_null());
}
