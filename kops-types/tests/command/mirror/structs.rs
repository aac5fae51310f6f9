//! What becomes of a schema. The example provider shows, and compiles, the common cases.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{EXAMPLE, files_in, mirror, thing, unformatted};
use crate::run;

/// The source holds each of the parts. Gives it, and the warnings.
#[track_caller]
fn assert_writes(properties: &Value, parts: &[&str]) -> (String, String) {
    let (run, mut files) = mirror(&thing(properties).to_string(), &[]);
    let (run, source) = (run.success(), files.remove("thing.rs").unwrap());
    for part in parts {
        let is_there = unformatted(&source).contains(&unformatted(part));
        assert!(is_there, "no `{part}` in\n{source}");
    }
    (source, run.stderr)
}

#[test]
fn the_example_provider_is_what_the_command_writes() {
    let (folder, definitions) = (TempDir::new().unwrap(), format!("{EXAMPLE}/definitions"));
    let out = folder.path().to_str().unwrap();
    run(
        &["mirror", &definitions, "--out", out, "--provider", "custom"],
        "",
    )
    .success();
    let [written, committed] = [folder.path(), Path::new(EXAMPLE)].map(|root| {
        let files = files_in(&root.join("src")).into_iter();
        files
            .map(|(name, text)| (name, unformatted(&text)))
            .collect::<Vec<_>>()
    });
    assert!(written == committed, "run {EXAMPLE}/refresh.sh");
}

#[test]
fn identical_schemas_are_one_struct_with_the_name_that_they_share() {
    let probe = |about| json!({"type": "object", "description": about, "properties": {"port": {"type": "integer"}}});
    let pod = json!({"type": "object", "properties": {"livenessProbe": probe("Lives."), "startupProbe": probe("Starts.")}});
    let pods = json!({"type": "array", "items": pod});
    let (source, _) = assert_writes(
        &json!({"mainPod": pod, "sparePod": pod, "workerPods": pods}),
        &[
            "pub worker_pods: Option<Vec<Pod>>",
            "/// Starts. pub startup_probe: Option<Probe>",
        ],
    );
    assert_eq!(source.matches("pub struct ").count(), 4, "{source}");
}

#[test]
fn a_struct_whose_name_is_taken_gets_that_of_its_holder() {
    let holding = |key: &str, inner| json!({"type": "object", "properties": {key: inner}});
    let tls = |key| holding("tls", holding(key, json!({"type": "string"})));
    assert_writes(
        &json!({"client": tls("a"), "server": tls("b"), "default": tls("c")}),
        &["Option<Tls>", "Option<ServerTls>", "Option<ThingDefault>"],
    );
}

#[test]
fn bounds_become_those_of_the_rust_type() {
    let integer = |bounds: Value| {
        let mut schema = bounds;
        schema["type"] = "integer".into();
        schema
    };
    let (_, warnings) = assert_writes(
        &json!({
            "a": integer(json!({"minimum": 0.5, "maximum": 9, "exclusiveMaximum": true})),
            "b": integer(json!({"minimum": 0, "maximum": 1e300})),
            "c": integer(json!({"minimum": 5, "maximum": 4})),
        }),
        &[
            "#[schema(range = 1..=8)] pub a",
            "#[schema(range = 0..)] pub b: Option<i64>, pub c",
        ],
    );
    assert!(
        warnings.contains("only the server checks `minimum`, at spec.c"),
        "{warnings}"
    );
}

#[test]
fn a_default_that_its_field_refuses_is_left_to_the_server() {
    let item =
        json!({"type": "object", "required": ["n"], "properties": {"n": {"type": "integer"}}});
    let (_, warnings) = assert_writes(
        &json!({
            "a": {"type": "string", "pattern": "^[0-9]+$", "default": ""},
            "b": {"type": "integer", "enum": [1, 2], "default": "1"},
            "c": {"type": "array", "items": item, "default": [{}]},
        }),
        &[
            r#"#[schema(computed, pattern = "^[0-9]+$")] pub a"#,
            "#[schema(computed, one_of = [1, 2])] pub b",
            "#[schema(computed)] pub c",
        ],
    );
    assert!(
        warnings.contains("fills it in, at spec.a, spec.b, spec.c"),
        "{warnings}"
    );
}

#[test]
fn each_thing_that_is_not_checked_has_a_warning_with_its_place() {
    let (source, warnings) = assert_writes(
        &json!({
            "a": {"type": "string", "pattern": "(?=a)"},
            "b": {"type": "integer", "multipleOf": 2},
            "c": {"type": "string", "anyOf": [{"format": "ipv4"}, {"format": "ipv6"}]},
            "d": {"type": "string", "x-kubernetes-validations": [{"rule": "self != 'a'"}]},
            "e": {"type": "string", "format": "uuid"},
        }),
        &[],
    );
    assert!(!source.contains("pattern"), "{source}");
    let expected = [
        "the pattern \"(?=a)\"",
        "`multipleOf`",
        "`anyOf`",
        "CEL",
        "`uuid`",
    ];
    assert_eq!(warnings.lines().count(), expected.len(), "{warnings}");
    for ((line, what), key) in warnings.lines().zip(expected).zip('a'..) {
        assert!(
            line.starts_with("warning: <stdin>:1: Thing: only the server checks "),
            "{line}"
        );
        assert!(
            line.contains(what) && line.ends_with(&format!("at spec.{key}")),
            "{line}"
        );
    }
}

#[test]
fn the_newest_stable_version_is_taken_unless_another_is_asked_for() {
    let mut definition = thing(&json!({}));
    let first = definition["spec"]["versions"][0].take();
    let versions = ["v1beta1", "v2", "v10", "v11alpha1", "v12"].map(|name| {
        let mut version = first.clone();
        (version["name"], version["served"]) = (name.into(), (name != "v12").into());
        version
    });
    definition["spec"]["versions"] = json!(versions);
    let source = |flags| mirror(&definition.to_string(), flags).1.remove("thing.rs");
    assert!(source(&[]).unwrap().contains("\"example.com/v10\""));
    for flags in [
        &["--api-version", "v1beta1"],
        &["--api-version", "example.com/v1beta1"],
    ] {
        assert!(source(flags).unwrap().contains("\"example.com/v1beta1\""));
    }
    assert_eq!(source(&["--api-version", "v12"]), None);
}

#[test]
fn kinds_of_one_name_are_told_apart_by_their_groups() {
    let [ours, mut theirs] = [(); 2].map(|()| thing(&json!({})));
    theirs["spec"]["group"] = "tools.example.org".into();
    let (run, files) = mirror(&format!("{ours}\n---\n{theirs}\n---\n{ours}"), &[]);
    run.success();
    assert_eq!(
        files.keys().collect::<Vec<_>>(),
        ["example_thing.rs", "mod.rs", "tools_thing.rs"]
    );
}

#[test]
fn an_immutable_field_that_may_be_absent_replaces_only_once_it_is_set() {
    let fixed =
        json!({"type": "string", "x-kubernetes-validations": [{"rule": "self == oldSelf"}]});
    let holder = json!({"type": "object", "required": ["c"], "properties": {"c": fixed}});
    let mut definition = thing(&json!({"a": fixed, "b": holder, "d": fixed}));
    let root = &mut definition["spec"]["versions"][0]["schema"]["openAPIV3Schema"];
    (root["required"], root["properties"]["spec"]["required"]) = (json!(["spec"]), json!(["d"]));
    let source = unformatted(&mirror(&definition.to_string(), &[]).1["thing.rs"]);
    for part in [
        "#[schema(force_new(once_set))] pub a",
        "#[schema(required, force_new(once_set))] pub c",
        "#[schema(required, force_new)] pub d",
    ] {
        assert!(source.contains(&unformatted(part)), "{source}");
    }
}

#[test]
fn whatever_holds_a_password_is_sensitive() {
    let password = json!({"type": "string", "format": "password"});
    let open = json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true, "properties": {"p": password}});
    assert_writes(
        &json!({
            "a": {"type": "array", "items": password},
            "b": {"type": "object", "additionalProperties": password},
            "c": open,
            "d": {"type": "object", "properties": {"e": password}},
        }),
        &[
            "#[schema(sensitive)] pub a",
            "#[schema(sensitive)] pub b",
            "#[schema(sensitive)] pub c: Option<Map<String, Value>>, pub d",
            "#[schema(sensitive)] pub e",
        ],
    );
}

#[test]
fn a_status_that_manifests_can_set_has_a_warning() {
    let schema = json!({"type": "object", "properties": {"status": {"type": "object"}}});
    let mut definition = super::definition("Thing", &schema);
    let warnings = |definition: &Value| mirror(&definition.to_string(), &[]).0.success().stderr;
    assert!(warnings(&definition).contains("`status` is no subresource"));
    definition["spec"]["versions"][0]["subresources"] = json!({"status": {}});
    assert_eq!(warnings(&definition), "");
}

#[test]
fn a_required_time_is_an_option_since_it_has_no_zero() {
    let time = json!({"type": "string", "format": "date-time"});
    let window = json!({"type": "object", "required": ["at"], "properties": {"at": time}});
    assert_writes(
        &json!({"window": window}),
        &["#[schema(required)] pub at: Option<Time>"],
    );
}
