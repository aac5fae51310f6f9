//! No input panics, and JSON text always agrees with a `Value`.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use schema_runtime::testing::configurations;
use schema_runtime::{Options, ProblemKind, Schema, Scope, Value};
use schema_tests::showcase::{Formats, Scalars, Showcase};
use serde_json::json;

fn for_all<S: Strategy>(strategy: S, check: impl Fn(S::Value)) {
    let config = Config {
        cases: 1000,
        failure_persistence: None,
        ..Config::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::XorShift));
    let outcome = runner.run(&strategy, |value| {
        check(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

fn any_json() -> impl Strategy<Value = Value> {
    let words = prop::sample::select(
        &[
            "",
            "0",
            "true",
            "-1",
            "1e400",
            "NaN",
            "1Gi",
            "90m",
            "key",
            "value",
            "number",
            "\u{1f980}",
        ][..],
    );
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        (-2..300).prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<u64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        words.clone().prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 8, 3, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from),
            prop::collection::btree_map(words.clone(), inner, 0..3).prop_map(Value::from_iter),
        ]
    })
}

/// Replaces one part, at any depth, so that the damage gets past the root.
fn damage(value: &mut Value, route: &[Index], replacement: Value) {
    let mut parts: Vec<_> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(members) => members.values_mut().collect(),
        _ => Vec::new(),
    };
    match route {
        [step, rest @ ..] if !parts.is_empty() => damage(
            parts.swap_remove(step.index(parts.len())),
            rest,
            replacement,
        ),
        _ => *value = replacement,
    }
}

fn damaged() -> impl Strategy<Value = Value> {
    let sound = configurations::<Showcase>(0, 24).pop().unwrap();
    let sections: Vec<_> = sound.as_object().unwrap().clone().into_iter().collect();
    let harm = (prop::collection::vec(any::<Index>(), 1..7), any_json());
    (any::<Index>(), prop::collection::vec(harm, 1..3)).prop_map(move |(section, harms)| {
        let (name, mut value) = section.get(&sections).clone();
        for (route, replacement) in harms {
            damage(&mut value, &route, replacement);
        }
        json!({ "metadata": sound["metadata"], name: value })
    })
}

#[test]
fn damaged_value_gives_the_same_through_text_and_never_panics() {
    let other = Showcase::expand(&configurations::<Showcase>(1, 24)[23]).unwrap();
    for_all(damaged(), |value| {
        let flat = Showcase::expand(&value).map(|showcase| showcase.flatten());
        assert_eq!(
            Showcase::expand_json(value.to_string().as_bytes()).map(|showcase| showcase.flatten()),
            flat
        );
        for options in [
            Options::sdk_v2(),
            Options::new().partial(true),
            Options::new().scope(Scope::DataSource),
        ] {
            if let Err(error) = Showcase::expand_with(&value, options) {
                assert!(!error.problems().is_empty());
            }
        }
        if flat.is_err() {
            Showcase::expand(&other.flatten_over(&value)).expect("a bad prior spoils the result");
        }
    });
}

#[test]
fn damaged_text_is_accepted_only_if_it_is_json() {
    let sound = configurations::<Showcase>(0, 12)[11]
        .to_string()
        .into_bytes();
    for_all(
        (any::<Index>(), any::<u8>(), any::<bool>()),
        |(position, byte, is_cut)| {
            let mut text = sound.clone();
            let position = position.index(text.len());
            text[position] = byte;
            text.truncate(if is_cut { position } else { text.len() });
            if serde_json::from_slice::<Value>(&text).is_err() {
                assert_eq!(
                    Showcase::expand_json(&text).unwrap_err().problems()[0].kind(),
                    ProblemKind::Syntax
                );
            }
        },
    );
}

#[test]
fn text_that_is_no_single_document_is_a_syntax_error() {
    for text in [
        &b""[..],
        b"{} {}",
        b"{\"text\": \"\xff\"}",
        b"{\"text\": \"\\ud800\"}",
        b"{\"flag\": true,}",
    ] {
        assert_eq!(
            Scalars::expand_json(text).unwrap_err().problems()[0].kind(),
            ProblemKind::Syntax
        );
    }
}

#[test]
fn escapes_in_keys_and_text_are_read() {
    let scalars = Scalars::expand_json(br#"{"t\u0065xt": "\ud83e\udd80\n"}"#).unwrap();
    assert_eq!(scalars.text, "\u{1f980}\n");
}

fn nested(depth: usize) -> String {
    "[".repeat(depth) + &"]".repeat(depth)
}

#[test]
fn nesting_past_127_levels_is_refused_by_name() {
    let first_problem = |depth: usize| {
        let error = Scalars::expand_json(format!("{{\"text\": {}}}", nested(depth - 1)).as_bytes())
            .unwrap_err();
        error.problems()[0].clone()
    };
    assert_eq!(first_problem(127).kind(), ProblemKind::WrongType);
    for depth in [128, 1_000_000] {
        assert_eq!(first_problem(depth).kind(), ProblemKind::Limit);
        assert!(first_problem(depth).message().contains("127"));
    }
}

#[test]
fn json_inside_a_string_has_the_same_limit() {
    Formats::expand(&json!({ "json": nested(127) })).unwrap();
    let error = Formats::expand(&json!({ "json": nested(1_000_000) }))
        .unwrap_err()
        .to_string();
    assert!(
        error.starts_with("json: ") && error.contains("127"),
        "{error}"
    );
}

#[test]
fn text_past_64_mib_is_refused_by_name() {
    let error = Scalars::expand_json(&vec![b' '; (64 << 20) + 1]).unwrap_err();
    assert_eq!(error.problems()[0].kind(), ProblemKind::Limit);
    assert!(error.to_string().contains("64 MiB"), "{error}");
}
