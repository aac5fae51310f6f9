//! Input of which nothing is written.

use serde_json::json;

use super::{mirror, thing};

const SOUND: &str = "\
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: example.com
  scope: Cluster
  names: {kind: Other, plural: others}
  versions:
  - name: v1
    served: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          a:
            type: string
";

/// After a sound definition on the first line.
#[track_caller]
fn refusal(input: &str) -> String {
    let (run, files) = mirror(&format!("{}\n---\n{input}", thing(&json!({}))), &[]);
    assert!(files.is_empty(), "{run}");
    run.failure()
}

#[test]
fn a_broken_definition_is_refused_at_its_line() {
    let cases = [
        ("io/v1\n", "io/v1beta1\n", 1, "get the definition as"),
        ("  group: example.com\n", "", 3, "spec: `group` is missing"),
        ("Cluster", "Global", 5, "expected `Namespaced` or `Cluster`"),
        ("kind: Other", "kind: ../Other", 6, "refuses the name"),
        ("true", "false", 7, "no version is served"),
        ("    served: true\n", "", 8, "`served` is missing"),
        (
            "type: string",
            "type: text",
            15,
            "a.type: expected `object`",
        ),
        ("type: string", "type: array", 14, "`items` is missing"),
        ("type: string", "maxLength: 1", 14, "`type` is missing"),
        ("type: string", "$ref: '#/b'", 15, "write the schema out"),
        (
            "type: string",
            "{type: string, maxLength: -1}",
            15,
            "not negative",
        ),
        (
            "type: string",
            "{type: object, required: a}",
            15,
            "expected a list",
        ),
        ("type: string", "", 13, "\"a\" has no schema"),
        ("type: string", "type: [", 15, ""),
    ];
    for (sound, broken, line, cause) in cases {
        let message = refusal(&SOUND.replace(sound, broken));
        let place = format!("error: <stdin>:{}: ", line + 2);
        assert!(
            message.starts_with(&place) && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn two_schemas_for_one_kind_are_refused() {
    let message = refusal(&SOUND.replace("kind: Other", "kind: Thing"));
    assert!(message.contains("<stdin>:3: Thing") && message.contains("<stdin>:1; keep one"));
}

#[test]
fn a_file_needs_a_definition_and_may_hold_more() {
    let other = "# Settings\n{apiVersion: v1, kind: ConfigMap}";
    let (run, files) = mirror(other, &[]);
    assert!(files.is_empty());
    assert!(
        run.failure()
            .contains("<stdin>:2: found no CustomResourceDefinition")
    );

    let (run, files) = mirror(&format!("{other}\n---\n{SOUND}"), &[]);
    assert_eq!(run.success().stderr, "");
    assert!(files.contains_key("other.rs"));
}

#[test]
fn a_wrong_name_or_dependency_is_a_wrong_call() {
    let calls: [&[&str]; 3] = [
        &["--provider", "my_kinds"],
        &["--provider", "a", "--dependency", "samples"],
        &["--dependency", ".."],
    ];
    for flags in calls {
        assert_eq!(mirror(SOUND, flags).0.code, Some(2), "{flags:?}");
    }
}
