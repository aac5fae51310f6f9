//! How problems are reported.

use schema_runtime::ProblemKind::*;
use schema_runtime::Schema;
use schema_tests::showcase::*;
use serde_json::json;

use crate::both_paths::{assert_problems, refused};

#[test]
fn every_problem_is_reported_at_once_with_its_path_and_kind() {
    let value = json!({
        "blocks": [{ "maybe": [{ "number": 1 }, { "number": 2 }], "repeated": [{ "number": 1 }, { "nmae": "a" }] }],
        "collections": [{ "hash_map": { "a.b": "300MB" }, "list": [null] }],
        "legacy": [{ "groups": [{ "key": "a", "value": [] }, { "key": "a", "value": [] }] }],
        "numbers": [{ "i8": 1.5, "u8": 256 }],
        "scalars": [{ "flag": [] }],
        "validated": [{ "port": 0 }],
    });
    assert_problems::<Showcase>(
        value,
        &[
            ("blocks[0].maybe", TooManyBlocks),
            ("blocks[0].repeated[1].nmae", UnknownAttribute),
            ("blocks[0].repeated[1].number", Missing),
            (r#"collections[0].hash_map["a.b"]"#, Unparsable),
            ("collections[0].list[0]", NullElement),
            ("legacy[0].groups[1].key", RepeatedKey),
            ("metadata", Missing),
            ("numbers[0].i8", Fraction),
            ("numbers[0].u8", OutOfRange),
            ("scalars[0].flag", WrongType),
            ("validated[0].port", Invalid),
        ],
    );
}

#[test]
fn problem_says_where_what_and_what_to_do() {
    let error = refused::<Blocks>(
        json!({ "repeated": [{ "number": 1 }, { "number": 2, "protocol": "tcp" }] }),
    );
    assert_eq!(
        error.to_string(),
        r#"repeated[1].protocol: "tcp" is not one of "TCP", "UDP", "SCTP"; did you mean "TCP"?"#
    );
}

#[test]
fn unknown_attribute_suggests_the_nearest_name() {
    for (given, meant) in [
        ("max_sruge", "max_surge"),
        ("podCIDR", "pod_cidr"),
        ("machine", "machine_type"),
        ("owner_nam", "owner_name"),
    ] {
        let error = assert_problems::<Names>(json!({ given: 1 }), &[(given, UnknownAttribute)]);
        assert!(
            error.contains(&format!("did you mean {meant:?}")),
            "{error}"
        );
    }
    let error = assert_problems::<Names>(
        json!({ "zzzzzzzz": null }),
        &[("zzzzzzzz", UnknownAttribute)],
    );
    assert!(!error.contains("did you mean"), "{error}");
}

#[test]
fn skipped_and_inline_fields_are_no_attributes() {
    assert_problems::<Names>(
        json!({ "cache": [], "owner": [] }),
        &[("cache", UnknownAttribute), ("owner", UnknownAttribute)],
    );
}

#[test]
fn first_hundred_problems_are_kept_and_the_rest_counted() {
    for (count, omitted) in [(100, 0), (101, 1), (250, 150)] {
        let error = refused::<Collections>(json!({ "maybe_list": vec!["x"; count] }));
        assert_eq!((error.problems().len(), error.omitted()), (100, omitted));
        assert_eq!(error.problems()[99].path().to_string(), "maybe_list[99]");
        assert_eq!(
            error.to_string().ends_with(&format!("and {omitted} more")),
            omitted > 0
        );
    }
}

#[test]
fn absent_block_adds_nothing_to_the_count_past_the_cap() {
    #[derive(Schema, Debug, PartialEq)]
    struct Pod {
        args: Vec<u8>,
        port: Port,
    }
    assert_eq!(
        refused::<Pod>(json!({ "args": vec!["x"; 100], "port": [{}] })).omitted(),
        0
    );
}

#[test]
fn long_value_is_cut_short_in_a_message() {
    let error = refused::<Scalars>(json!({ "number": "\u{1f980}".repeat(10_000) }));
    assert!(error.to_string().len() < 500);
}

#[test]
fn key_that_stands_twice_in_json_text_is_refused() {
    for (text, path) in [
        (r#"{"list": [], "list": ["a"]}"#, "list"),
        (r#"{"map": {"a": "1", "a": "2"}}"#, r#"map["a"]"#),
    ] {
        let error = Collections::expand_json(text.as_bytes()).unwrap_err();
        assert_eq!(
            (
                error.problems()[0].path().to_string(),
                error.problems()[0].kind()
            ),
            (path.to_owned(), RepeatedKey)
        );
    }
}

#[test]
fn entry_needs_its_key_and_its_value() {
    assert_problems::<Blocks>(
        json!({ "by_name": [{ "key": "a" }, { "value": [{ "number": 1 }] }] }),
        &[("by_name[0].value", Missing), ("by_name[1].key", Missing)],
    );
}
