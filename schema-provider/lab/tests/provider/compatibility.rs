//! Each kind of break is named with its path and cure, and each harmless change passes.

use std::collections::BTreeMap;
use std::fs;
use std::panic::{self, AssertUnwindSafe};

use schema_provider::__private::compatibility_record;
use schema_provider::testing::assert_compatible;
use schema_provider::{Function, Result, Server};
use schema_runtime::{Quantity, Schema};
use tempfile::{NamedTempFile, TempDir};
use terraform_provider_lab::{self as lab, Lab, Widget};

use crate::echo::{Echo, Quirks};
use crate::memory::{Nothing, Retry, failure};

type Map = BTreeMap<String, String>;

#[derive(Schema)]
enum Two {
    A,
    B,
}

#[derive(Schema)]
enum Three {
    A,
    B,
    C,
}

fn any_text(text: &str) -> Result<(), &'static str> {
    if text.is_empty() {
        Err("empty")
    } else {
        Ok(())
    }
}

/// The failure of today's server against a record, if there is one.
fn verdict<P>(record: &str, server: &Server<P>) -> Option<String> {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, record).unwrap();
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| assert_compatible(server, &file)));
    outcome.err().map(|payload| *payload.downcast().unwrap())
}

fn serving<T: Quirks>() -> Server<Lab> {
    Server::new("lab").resource::<Echo<T>>("lab_thing")
}

macro_rules! change {
    ($(#[$old_options:meta])* { $($old:tt)* } => $(#[$new_options:meta])* { $($new:tt)* }) => {{
        #[derive(Schema)]
        $(#[$old_options])*
        struct Old { $($old)* }
        #[derive(Schema)]
        $(#[$new_options])*
        struct New { $($new)* }
        impl Quirks for Old {}
        impl Quirks for New {}
        verdict(&compatibility_record(&serving::<Old>()), &serving::<New>())
    }};
}

#[track_caller]
fn assert_breaks(verdict: Option<String>, words: &str) {
    let report = verdict.expect("a break");
    assert!(report.contains(words), "{report}");
}

#[test]
fn a_removed_attribute_breaks() {
    let verdict = change!({ a: String, b: String } => { a: String });
    assert_breaks(verdict, "b: was removed; keep it");
}

#[test]
fn a_renamed_attribute_breaks() {
    let verdict = change!({ a: String } => { #[schema(renamed_from = "a")] b: String });
    assert_breaks(verdict, "a: was renamed to `b`");
}

#[test]
fn a_new_required_attribute_breaks() {
    let verdict = change!({ a: String } => { a: String, #[schema(required)] b: String });
    assert_breaks(verdict, "b: is new and required");
}

#[test]
fn a_new_required_breaks() {
    let verdict = change!({ a: String } => { #[schema(required)] a: String });
    assert_breaks(verdict, "a: is required now");
}

#[test]
fn a_new_force_new_breaks() {
    let verdict = change!({ a: String } => { #[schema(force_new)] a: String });
    assert_breaks(verdict, "a: replaces the resource now");
}

#[test]
fn a_new_default_that_replaces_breaks() {
    let verdict = change!({ a: String } => { a: String, #[schema(force_new, default = 1)] b: u8 });
    assert_breaks(verdict, "b: is new, and its default would replace");
}

#[test]
fn a_narrower_range_breaks() {
    let verdict = change!({ #[schema(range = 1..=9)] a: u8 } => { #[schema(range = 2..=9)] a: u8 });
    assert_breaks(verdict, "a: must be at least 2");
}

#[test]
fn an_excluded_maximum_breaks() {
    let verdict = change!({ #[schema(range = 1..=9)] a: u8 } => { #[schema(range = 1..9)] a: u8 });
    assert_breaks(verdict, "a: must be below 9");
}

#[test]
fn a_shorter_length_breaks() {
    let verdict = change!({ a: String } => { #[schema(length = ..=9)] a: String });
    assert_breaks(verdict, "a: must have a length of at most 9");
}

#[test]
fn a_new_pattern_breaks() {
    let verdict = change!({ a: Vec<String> } => { #[schema(each(pattern = "^a"))] a: Vec<String> });
    assert_breaks(verdict, "a[*]: must match the pattern ^a");
}

#[test]
fn a_new_check_of_keys_breaks() {
    let verdict = change!({ a: Map } => { #[schema(keys(length = 2..))] a: Map });
    assert_breaks(verdict, "a: each key must have a length");
}

#[test]
fn a_lost_allowed_value_breaks() {
    let verdict = change!({ #[schema(one_of = ["x", "y"])] a: Option<String> } => { #[schema(one_of = ["x"])] a: Option<String> });
    assert_breaks(verdict, r#"a: no longer takes "y""#);
}

#[test]
fn a_lost_enum_value_breaks() {
    let verdict = change!({ a: Option<Three> } => { a: Option<Two> });
    assert_breaks(verdict, r#"a: no longer takes "C""#);
}

#[test]
fn a_new_validate_function_breaks() {
    let verdict = change!({ a: String } => { #[schema(validate = any_text)] a: String });
    assert_breaks(verdict, "a: has a new `validate`");
}

#[test]
fn a_smaller_integer_breaks() {
    let verdict = change!({ a: u32 } => { a: u16 });
    assert_breaks(verdict, "a: takes only whole numbers from 0 to 65535");
}

#[test]
fn a_smaller_float_breaks() {
    let verdict = change!({ a: f64 } => { a: f32 });
    assert_breaks(verdict, "a: has only the precision of an f32");
}

#[test]
fn a_refused_zero_breaks() {
    let verdict = change!({ a: Option<u8> } => { a: Option<std::num::NonZeroU8> });
    assert_breaks(verdict, "a: no longer takes zero");
}

#[test]
fn another_type_breaks() {
    let verdict = change!({ a: String } => { a: Vec<String> });
    assert_breaks(verdict, r#"a: has the type "list" in place of "string""#);
}

#[test]
fn a_format_breaks() {
    let verdict = change!({ a: Option<String> } => { a: Option<Quantity> });
    assert_breaks(verdict, "a: must parse as quantity");
}

#[test]
fn another_nesting_breaks() {
    let verdict = change!({ a: Vec<Retry> } => { #[schema(nesting = "attribute")] a: Vec<Retry> });
    assert_breaks(verdict, "a: has changed between a block and an attribute");
}

#[test]
fn a_change_inside_a_block_breaks() {
    let verdict = change!({ a: Vec<Retry> } => { a: Vec<Nothing> });
    assert_breaks(verdict, "a[*].limit: was removed");
}

#[test]
fn another_default_breaks() {
    let verdict =
        change!({ #[schema(default = true)] a: bool } => { #[schema(default = false)] a: bool });
    assert_breaks(verdict, "a: has the default false in place of true");
}

#[test]
fn a_lost_computed_breaks() {
    let verdict = change!({ #[schema(computed)] a: String } => { a: String });
    assert_breaks(verdict, "a: is no longer computed");
}

#[test]
fn a_new_computed_only_breaks() {
    let verdict = change!({ a: String } => { #[schema(computed_only)] a: String });
    assert_breaks(verdict, "a: can no longer be set");
}

#[test]
fn a_new_sensitive_breaks() {
    let verdict = change!({ a: String } => { #[schema(sensitive)] a: String });
    assert_breaks(verdict, "a: is sensitive now");
}

#[test]
fn a_new_write_only_breaks() {
    let verdict = change!({ a: Option<String> } => { #[schema(write_only)] a: Option<String> });
    assert_breaks(verdict, "a: has changed in `write_only`");
}

#[test]
fn a_new_rule_breaks() {
    let verdict = change!({ a: Option<u8>, b: Option<u8> } => { #[schema(conflicts_with(b))] a: Option<u8>, b: Option<u8> });
    assert_breaks(verdict, "has the new rule");
}

#[test]
fn a_lost_renamed_from_breaks() {
    let verdict = change!({ #[schema(renamed_from = "z")] a: u8 } => { a: u8 });
    assert_breaks(verdict, "a: has lost a `renamed_from`");
}

#[test]
fn a_state_change_without_a_version_breaks() {
    let verdict = change!({ #[schema(computed_only)] a: Option<Three> } => { #[schema(computed_only)] a: Option<Two> });
    assert_breaks(verdict, "stored state may not agree; raise");
}

#[test]
fn a_new_optional_attribute_is_harmless() {
    let verdict = change!({ a: String } => { a: String, #[schema(force_new)] b: Option<u8>, c: Vec<Retry>, #[schema(default = 1)] d: u8 });
    assert_eq!(verdict, None);
}

#[test]
fn a_new_output_is_harmless() {
    let verdict = change!({ a: String } => { a: String, #[schema(computed_only)] b: String });
    assert_eq!(verdict, None);
}

#[test]
fn another_order_or_description_is_harmless() {
    let verdict = change!({ a: String, b: u8 } => { b: u8, #[doc = "Words."] a: String });
    assert_eq!(verdict, None);
}

#[test]
fn a_deprecation_is_harmless() {
    let verdict = change!({ a: String } => { #[schema(deprecated = "No.")] a: String });
    assert_eq!(verdict, None);
}

#[test]
fn a_lost_required_is_harmless() {
    let verdict = change!({ #[schema(required)] a: u8 } => { #[schema(default = 1)] a: u8 });
    assert_eq!(verdict, None);
}

#[test]
fn a_lost_force_new_is_harmless() {
    let verdict = change!({ #[schema(force_new)] a: String } => { a: String });
    assert_eq!(verdict, None);
}

#[test]
fn a_wider_validator_is_harmless() {
    let verdict = change!({ #[schema(range = 1..9)] a: u8, #[schema(pattern = "a", length = 2..=3)] b: Option<String> } => { #[schema(range = 0..=9)] a: u8, #[schema(length = 1..)] b: Option<String> });
    assert_eq!(verdict, None);
}

#[test]
fn a_larger_integer_within_the_old_limits_is_harmless() {
    let verdict = change!({ a: u8, #[schema(range = 0..=9)] b: i64 } => { #[schema(range = 0..=255)] a: i64, #[schema(range = 0..=9)] b: u8 });
    assert_eq!(verdict, None);
}

#[test]
fn a_new_enum_value_is_harmless() {
    let verdict = change!({ a: Option<Two> } => { a: Option<Three> });
    assert_eq!(verdict, None);
}

#[test]
fn an_enum_in_place_of_one_of_is_harmless() {
    let verdict =
        change!({ #[schema(one_of = ["A", "B"])] a: Option<String> } => { a: Option<Two> });
    assert_eq!(verdict, None);
}

#[test]
fn an_option_in_place_of_a_zero_is_harmless() {
    let verdict = change!({ a: String } => { a: Option<String> });
    assert_eq!(verdict, None);
}

#[test]
fn a_new_computed_is_harmless() {
    let verdict = change!({ a: String, #[schema(computed_only)] b: String } => { #[schema(computed)] a: String, #[schema(computed)] b: String });
    assert_eq!(verdict, None);
}

#[test]
fn a_lost_sensitive_is_harmless() {
    let verdict = change!({ #[schema(sensitive)] a: String } => { a: String });
    assert_eq!(verdict, None);
}

#[test]
fn a_rule_about_a_new_attribute_is_harmless() {
    let verdict = change!({ a: Option<u8> } => { a: Option<u8>, #[schema(conflicts_with(a))] b: Option<u8>, #[schema(requires(a))] c: Option<u8> });
    assert_eq!(verdict, None);
}

#[test]
fn a_new_version_covers_stored_state_but_no_configuration() {
    let of_state = change!({ #[schema(computed_only)] a: Option<Three> }
        => #[schema(version = 1)] { #[schema(computed_only)] a: Option<Two> });
    assert_eq!(of_state, None);
    assert_breaks(
        change!({ a: u8 } => #[schema(version = 1)] {}),
        "lab_thing.a: was removed",
    );
    assert_breaks(change!(#[schema(version = 1)] {} => {}), "lower `version`");
}

#[test]
fn what_is_no_longer_served_breaks_and_what_is_new_does_not() {
    let (whole, bare) = (
        lab::server(),
        Server::<Lab>::new("lab").resource::<Widget>("lab_widget_v1"),
    );
    assert_eq!(verdict(&compatibility_record(&bare), &whole), None);
    let report = verdict(&compatibility_record(&whole), &bare).unwrap();
    let gone = [
        "lab_widget: ",
        "data.lab_widget: ",
        "ephemeral.lab_lease: ",
        "function pad: ",
        "lab_widget_v1 identity: ",
    ];
    assert!(gone.iter().all(|words| report.contains(words)), "{report}");
}

#[test]
fn a_lost_variable_and_a_changed_identity_break() {
    let record = compatibility_record(&lab::server());
    assert_eq!(verdict(&record, &lab::server()), None);
    for (today, before, words) in [
        (
            "LAB_TOKEN",
            "LAB_KEY",
            "provider.token: has lost an environment variable",
        ),
        (
            "\"realm\"",
            "\"zone\"",
            "identity: has other attributes; raise its `version`",
        ),
    ] {
        assert_breaks(
            verdict(&record.replace(today, before), &lab::server()),
            words,
        );
    }
}

#[test]
fn a_function_is_compared_by_position() {
    #[derive(Schema, Default)]
    struct Point {
        x: u8,
    }
    #[derive(Schema, Default)]
    struct Place {
        x: u8,
        floor: Option<u8>,
    }
    macro_rules! function {
        ($output:ty { $($fields:tt)* }) => {{
            #[derive(Schema)]
            struct Call { $($fields)* }
            impl Function for Call {
                type Output = $output;

                fn call(self) -> Result<$output> {
                    Err("unused".into())
                }
            }
            Server::<Lab>::new("lab").function::<Call>("f")
        }};
    }
    let record = compatibility_record(&function!(u8 { a: u8 }));
    assert_eq!(verdict(&record, &function!(u8 { b: Option<u16> })), None);
    assert_breaks(
        verdict(&record, &function!(u8 { a: u8, b: u8 })),
        "another number of arguments",
    );
    assert_breaks(
        verdict(&record, &function!(u8 { a: bool })),
        "function f, argument 1: has the type",
    );
    assert_breaks(
        verdict(&record, &function!(bool { a: u8 })),
        "function f, result: has the type",
    );

    let record = compatibility_record(&function!(Point { a: Point }));
    assert_eq!(verdict(&record, &function!(Place { a: Point })), None);
    assert_breaks(
        verdict(&record, &function!(Point { a: Place })),
        "argument 1.floor: is new, and a call must give every attribute",
    );
}

#[test]
fn a_struct_stands_once_and_no_secret_at_all() {
    #[derive(Schema)]
    struct Twice {
        a: Option<Retry>,
        b: Vec<Retry>,
        #[schema(sensitive, default = "hunter2")]
        password: String,
    }
    impl Quirks for Twice {}
    let server = serving::<Twice>()
        .resource::<Echo<Twice>>("lab_other")
        .data_source::<Echo<Twice>>("lab_thing");
    let record = compatibility_record(&server);
    assert_eq!(record.matches("backoff").count(), 1, "{record}");
    assert!(!record.contains("hunter2"));
}

#[test]
fn a_missing_or_damaged_record_fails_with_the_way_out() {
    let folder = TempDir::new().unwrap();
    let report = failure(|| assert_compatible(&lab::server(), folder.path().join("schema.json")));
    assert!(report.contains("UPDATE_SCHEMA=1"), "{report}");
    for damaged in ["", "{}", r#"{"format":2,"structs":{}}"#] {
        assert_breaks(verdict(damaged, &lab::server()), "restore it");
    }
}
