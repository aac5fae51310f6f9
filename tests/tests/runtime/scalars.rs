//! The scalars under each feature of `serde_json`, and against what Go made of the same texts.

use schema_runtime::{Duration, IntOrString, Quantity};
use schema_tests::reference;
use serde_json::Value;

fn recorded(kind: &str, count: usize) -> Vec<(String, Value)> {
    let mut cases = reference::json_lines("kops/scalars.jsonl");
    cases.retain(|case| case["kind"] == kind);
    assert_eq!(cases.len(), count);
    let input = |case: &Value| case["input"].as_str().unwrap().to_owned();
    cases.into_iter().map(|case| (input(&case), case)).collect()
}

#[test]
#[ignore = "needs the reference data"]
fn quantities_agree_with_go_except_where_it_misreads() {
    for (input, case) in recorded("quantity", 300) {
        let ours = input.parse::<Quantity>();
        let Some(go) = case["canonical"].as_str() else {
            assert!(ours.is_err(), "{input}");
            continue;
        };
        let number = input.trim_start_matches(['+', '-', '.']);
        let no_digits = !number.starts_with(|first: char| first.is_ascii_digit());
        let capped = input.ends_with('i') && go.ends_with(&i64::MAX.to_string());
        assert_eq!(ours.is_err(), no_digits || capped, "{input}");
        let Ok(ours) = ours else { continue };
        let canonical = ours.canonical();
        assert_eq!(canonical.parse().as_ref(), Ok(&ours), "{input}");
        let go_dropped_the_suffix = canonical.ends_with("000E") && canonical.starts_with(go);
        assert!(
            canonical == go || go_dropped_the_suffix,
            "{input}: {canonical}, not {go}"
        );
    }
}

#[test]
#[ignore = "needs the reference data"]
fn durations_agree_with_go() {
    for (input, case) in recorded("duration", 300) {
        let ours = input.parse::<Duration>().ok();
        let nanos = ours.as_ref().map(|ours| ours.as_nanos().to_string());
        assert_eq!(nanos.as_deref(), case["nanoseconds"].as_str(), "{input}");
        let canonical = ours.as_ref().map(Duration::canonical);
        assert_eq!(canonical.as_deref(), case["canonical"].as_str(), "{input}");
    }
}

#[test]
#[ignore = "needs the reference data"]
fn ints_or_strings_agree_with_go() {
    for (input, case) in recorded("int_or_string", 100) {
        let Ok(ours) = input.parse::<IntOrString>();
        assert_eq!(case["canonical"], ours.to_string(), "{input}");
        assert_eq!(
            case["is_int"],
            matches!(ours, IntOrString::Int(_)),
            "{input}"
        );
    }
}

#[test]
fn bare_numbers_deserialize_from_text_and_from_a_value() {
    let text = "[0.25, 12, 8080]";
    let expected = ("250m".parse().unwrap(), "12".parse().unwrap(), 8080.into());
    let from_text: (Quantity, Quantity, IntOrString) = serde_json::from_str(text).unwrap();
    assert_eq!(from_text, expected);
    let value: Value = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::from_value(value).ok(), Some(expected));
}
