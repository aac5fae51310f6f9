//! The round-trip checks pass on sound types, and fail on others.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{UnwindSafe, catch_unwind};

use schema_runtime::testing::{assert_json_round_trip, assert_round_trip, configurations};
use schema_runtime::{Quantity, Schema, round_trip_tests};
use schema_tests::showcase::{self, Port, Protocol, Showcase};
use serde::{Deserialize, Serialize};
use serde_json::json;

round_trip_tests!(
    Showcase,
    showcase::Scalars,
    showcase::Numbers,
    showcase::Formats,
    showcase::Wrappers,
    showcase::Collections,
    showcase::Blocks,
    showcase::Nestings,
    showcase::Enums,
    showcase::Network,
    showcase::Empty,
    showcase::Defaults,
    showcase::Lifecycle,
    showcase::Secrets,
    showcase::Names,
    showcase::Legacy,
    showcase::Validated,
    showcase::Rules,
    showcase::Custom,
);

round_trip_tests!(
    v1::Item,
    v2::Item,
    V1Item,
    Page<u8>,
    Page<Vec<String>>,
    Page<v1::Item>
);
round_trip_tests!(
    InvalidAtZero,
    Narrow,
    RulesOverPlainFields,
    RulesOverDefaults,
    Tangled
);

mod v1 {
    #[derive(schema_runtime::Schema)]
    pub(super) struct Item {
        name: Option<String>,
    }
}

mod v2 {
    #[derive(schema_runtime::Schema)]
    pub(super) struct Item {
        size: Option<u8>,
    }
}

type V1Item = v1::Item;

#[derive(Schema)]
struct Page<T> {
    first: Option<T>,
    items: Vec<T>,
}

#[derive(Schema, Default)]
struct InvalidAtZero {
    #[schema(range = 1..=65535)]
    port: u16,
    #[schema(one_of = ["a", "b"])]
    kind: String,
    #[schema(length = 1..)]
    zones: Vec<String>,
}

#[derive(Schema)]
struct Narrow {
    #[schema(pattern = "^[a-f0-9]+$", length = 64..=64)]
    digest: Option<String>,
    #[schema(pattern = r"^(\d{1,3}\.){3}\d{1,3}/\d+$")]
    cidr: Option<String>,
    #[schema(range = 0.1..=0.2)]
    share: Option<f32>,
    #[schema(range = 0..1)]
    only_zero: Option<u8>,
    #[schema(required, length = 3..)]
    protocols: BTreeSet<Protocol>,
    #[schema(required, length = 2..=3, key(number))]
    port: Vec<Port>,
    #[schema(entries, length = 2..)]
    labels: BTreeMap<String, Option<Quantity>>,
}

#[derive(Schema)]
#[schema(exactly_one_of(file, url))]
struct RulesOverPlainFields {
    file: String,
    url: String,
    #[schema(conflicts_with(allow))]
    deny: Vec<String>,
    allow: Vec<String>,
    #[schema(requires(user))]
    admin: bool,
    user: Option<String>,
    #[schema(with = negated, conflicts_with(user))]
    anonymous: bool,
}

#[allow(clippy::trivially_copy_pass_by_ref, clippy::unnecessary_wraps)]
mod negated {
    pub(super) fn flatten(flag: &bool) -> bool {
        !flag
    }

    pub(super) fn expand(flag: bool) -> Result<bool, String> {
        Ok(!flag)
    }
}

#[derive(Schema)]
struct RulesOverDefaults {
    #[schema(default = 80, conflicts_with(socket))]
    port: u16,
    socket: Option<String>,
}

#[derive(Schema)]
struct Tangled {
    inner: InvalidAtZero,
    rules: Vec<showcase::Rules>,
    by_name: BTreeMap<String, Vec<showcase::Custom>>,
    #[schema(set)]
    networks: Vec<showcase::Network>,
    #[schema(computed_only)]
    seen: Vec<showcase::Defaults>,
}

round_trip_tests!(
    OddWrappers,
    OddKeys,
    OddVariants,
    OddDefaults,
    OddConversions
);

#[derive(Schema)]
struct OddWrappers {
    #[schema(nullable, range = 1..=9)]
    weight: Option<u8>,
    #[schema(nullable)]
    memory: Option<Quantity>,
    #[schema(nullable)]
    mode: Option<showcase::FileMode>,
    #[schema(zero_is_unset)]
    cpu: Option<Quantity>,
    #[schema(zero_is_unset)]
    tags: Option<Vec<String>>,
    #[schema(zero_is_unset, computed)]
    node_port: Option<u16>,
    #[schema(nesting = "single")]
    by_value: Port,
    #[schema(nesting = "attribute")]
    gaps: Vec<Option<Port>>,
    #[schema(nesting = "attribute", entries)]
    pairs: Option<BTreeMap<String, Port>>,
    grid: Vec<Vec<Port>>,
    sets: BTreeSet<BTreeSet<Quantity>>,
    #[schema(set)]
    documents: Vec<schema_runtime::Value>,
    #[schema(set)]
    defaults: Vec<showcase::Defaults>,
    #[schema(set)]
    plain: Vec<showcase::Scalars>,
    #[schema(computed)]
    observed: showcase::Scalars,
    #[schema(required)]
    always: showcase::Calico,
    nothing: showcase::Empty,
}

#[derive(Schema)]
struct OddKeys {
    #[schema(entries, keys(pattern = "^[a-z]{2}$"), each(length = 1..))]
    groups: BTreeMap<String, Vec<String>>,
    optional_blocks: BTreeMap<String, Option<Port>>,
    nested: BTreeMap<String, BTreeMap<String, Port>>,
    by_protocol: BTreeMap<Protocol, u8>,
    modes: BTreeMap<String, showcase::FileMode>,
    #[schema(key(name, protocol))]
    port: Vec<Port>,
}

#[derive(Schema)]
enum OddVariants {
    Off,
    Flag(bool),
    Names(Vec<String>),
    Ports(Vec<Port>),
    Size(Quantity),
    Range {
        #[schema(required)]
        from: u8,
        to: Option<u8>,
    },
}

#[derive(Schema)]
struct OddDefaults {
    #[schema(default = Port { number: 80, ..Port::default() })]
    port: Port,
    #[schema(default = vec![Port::default()])]
    ports: Vec<Port>,
    #[schema(default = 0.1)]
    share: f32,
    #[schema(default = 1)]
    ratio: f64,
    #[schema(default = true, nullable)]
    enabled: Option<bool>,
    #[schema(default = 5, zero_is_unset)]
    retries: u8,
    #[schema(default = 8080)]
    target: schema_runtime::IntOrString,
    #[schema(default = "90m")]
    timeout: schema_runtime::Duration,
    #[schema(default = "0640")]
    mode: showcase::FileMode,
    limits: Limits,
}

#[derive(Schema)]
struct Limits {
    files: u32,
    #[schema(default = 4)]
    threads: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            files: 1024,
            threads: 2,
        }
    }
}

#[derive(Schema)]
struct OddConversions {
    #[schema(validate = has_low_port)]
    listeners: Vec<Port>,
    #[schema(validate = all_arns, example = "arn:a")]
    roles: Vec<String>,
    #[schema(validate = all_arns, example = vec!["arn:a".to_owned()])]
    policies: Vec<String>,
    #[schema(required, validate = is_arn, example = "arn:b")]
    owner: String,
    #[schema(inline)]
    rules: showcase::Rules,
}

fn has_low_port(ports: &[Port]) -> Result<(), &'static str> {
    ports
        .iter()
        .any(|port| port.number < 1024)
        .then_some(())
        .ok_or("add a port below 1024")
}

fn all_arns(texts: &[String]) -> Result<(), &'static str> {
    texts.iter().try_for_each(|text| is_arn(text))
}

#[track_caller]
fn failure(check: impl FnOnce() + UnwindSafe) -> String {
    *catch_unwind(check)
        .expect_err("the check passed")
        .downcast()
        .unwrap()
}

#[track_caller]
fn assert_says(report: &str, parts: &[&str]) {
    for part in parts {
        assert!(report.contains(part), "no {part:?} in:\n{report}");
    }
}

#[allow(
    clippy::ref_option,
    clippy::trivially_copy_pass_by_ref,
    clippy::unnecessary_wraps
)]
mod loses_false {
    pub(super) fn flatten(flag: &Option<bool>) -> Option<bool> {
        flag.filter(|flag| *flag)
    }

    pub(super) fn expand(flag: Option<bool>) -> Result<Option<bool>, String> {
        Ok(flag)
    }
}

#[test]
fn conversion_that_loses_false_is_caught_with_its_path() {
    #[derive(Schema)]
    struct Cilium {
        #[schema(with = loses_false, example = true)]
        enable_l7_proxy: Option<bool>,
    }
    #[derive(Schema)]
    struct Cluster {
        name: Option<String>,
        cilium: Option<Cilium>,
    }
    assert_says(
        &failure(assert_round_trip::<Cluster>),
        &[
            "path: cilium[0].enable_l7_proxy\n",
            "expected: false\n",
            "found: null\n",
            r#"input: {"cilium":[{"enable_l7_proxy":false}]}"#,
            "seed: ROUND_TRIP_SEED=",
        ],
    );
}

#[allow(clippy::trivially_copy_pass_by_ref, clippy::unnecessary_wraps)]
mod saturates {
    pub(super) fn flatten(size: &u8) -> u32 {
        (*size).into()
    }

    pub(super) fn expand(size: u32) -> Result<u8, String> {
        Ok(size.try_into().unwrap_or(u8::MAX))
    }
}

#[test]
fn failure_shrinks_to_the_least_input() {
    #[derive(Schema)]
    struct Disk {
        scalars: Vec<showcase::Scalars>,
        #[schema(with = saturates)]
        size: u8,
    }
    assert_says(
        &failure(assert_round_trip::<Disk>),
        &["expected: 256\n", "found: 255\n", r#"input: {"size":256}"#],
    );
}

#[test]
fn failure_hides_sensitive_values() {
    #[derive(Schema)]
    struct Card {
        #[schema(sensitive, with = saturates, example = 4711)]
        pin: u8,
    }
    let report = failure(assert_round_trip::<Card>);
    assert_says(
        &report,
        &[
            "path: pin\n",
            "expected: (sensitive)\n",
            r#"input: {"pin":"(sensitive)"}"#,
        ],
    );
    assert!(
        !report.contains("4711") && !report.contains("25"),
        "{report}"
    );
}

#[test]
fn text_type_that_prints_less_than_it_parsed_is_caught() {
    #[derive(Schema)]
    #[schema(text, example = "host:80")]
    struct Endpoint(String);
    impl std::str::FromStr for Endpoint {
        type Err = String;
        fn from_str(text: &str) -> Result<Self, String> {
            Ok(Self(text.to_owned()))
        }
    }
    impl std::fmt::Display for Endpoint {
        fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            f.write_str(self.0.split(':').next().unwrap_or_default())
        }
    }
    assert_says(
        &failure(assert_round_trip::<Page<Endpoint>>),
        &["path: first\n"],
    );
}

fn is_arn(text: &str) -> Result<(), &'static str> {
    text.starts_with("arn:")
        .then_some(())
        .ok_or("an ARN starts with arn:")
}

#[test]
fn every_field_that_was_not_reached_is_named() {
    #[derive(Schema)]
    struct Access {
        #[schema(validate = is_arn)]
        role: Option<String>,
        #[schema(validate = is_arn, example = "urn:typo")]
        policy: Option<String>,
        #[schema(validate = is_arn, example = "arn:key")]
        key: Option<String>,
    }
    let report = failure(assert_round_trip::<Page<Access>>);
    assert_says(
        &report,
        &[
            "could not reach",
            "first.role: ",
            "items.policy: ",
            "an ARN starts with",
            "example = ",
        ],
    );
    assert!(!report.contains(".key"), "{report}");
}

#[test]
fn field_that_the_rules_shut_out_is_not_reached() {
    #[derive(Schema)]
    #[schema(rule(check = Self::is_bare, message = "leave the size out"))]
    struct Volume {
        size: Option<u8>,
    }
    impl Volume {
        fn is_bare(&self) -> bool {
            self.size.is_none()
        }
    }
    assert_says(
        &failure(assert_round_trip::<Volume>),
        &["size: ", "leave the size out"],
    );
}

#[test]
fn default_that_does_not_parse_is_caught() {
    #[derive(Schema)]
    struct Pod {
        #[schema(default = "300MB")]
        memory: Option<Quantity>,
    }
    assert_says(&failure(assert_round_trip::<Pod>), &["memory: ", "300MB"]);
}

#[test]
fn default_that_fails_its_own_validator_is_caught() {
    #[derive(Schema)]
    struct Pod {
        #[schema(default = vec![1, 2, 3], length = ..=2)]
        ports: Vec<u8>,
    }
    assert_says(
        &failure(assert_round_trip::<Pod>),
        &["ports: ", "at most 2"],
    );
}

#[test]
fn configurations_are_valid_varied_and_repeatable() {
    let drawn = configurations::<Showcase>(7, 48);
    assert_eq!(drawn, configurations::<Showcase>(7, 48));
    assert_ne!(drawn, configurations::<Showcase>(8, 48));
    assert!(drawn.iter().any(|config| config["rules"] != json!([])));
    for config in &drawn {
        Showcase::expand(config).unwrap();
        assert_eq!(config.get("id"), Some(&json!(null)));
    }
}

#[derive(Schema, Serialize, Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
struct Deployment {
    #[schema(required)]
    name: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    paused: bool,
    #[schema(range = 1..)]
    #[serde(skip_serializing_if = "is_zero")]
    history: u32,
    zones: BTreeSet<String>,
    containers: Vec<Container>,
    #[schema(skip)]
    revision: Option<u32>,
    #[schema(with = loses_false)]
    automount: Option<bool>,
    #[schema(sensitive)]
    pin: Option<u32>,
}

#[allow(clippy::trivially_copy_pass_by_ref)]
fn is_zero(number: &u32) -> bool {
    *number == 0
}

#[derive(Schema, Serialize, Deserialize)]
struct Container {
    cpu: Option<Quantity>,
}

#[test]
fn document_survives_despite_omitted_zeros_order_and_missing_required_values() {
    let sample = json!({ "paused": false, "zones": ["b", "a"], "containers": [{ "cpu": 2 }], "status": null });
    assert_json_round_trip::<Deployment>(&sample);
    assert_json_round_trip::<Deployment>(r#"{"history": 3}"#);
}

#[test]
fn each_key_that_the_mirror_drops_is_named() {
    let sample = json!({
        "hostNetwork": false,
        "emptyDir": {},
        "containers": [{ "cpu": "1" }, { "cpu": "2", "a.b/c": "x" }],
        "revision": 4,
        "automount": false,
    });
    let report = failure(|| assert_json_round_trip::<Deployment>(sample));
    let mut lines: Vec<_> = report.lines().skip(1).map(str::trim).collect();
    lines.sort_unstable();
    assert_eq!(
        lines,
        [
            "automount: dropped by flatten and expand",
            r#"containers[1]["a.b/c"]: dropped by serde"#,
            "emptyDir: dropped by serde",
            "hostNetwork: dropped by serde",
            "revision: dropped by flatten and expand",
        ]
    );
}

#[test]
fn document_that_serde_refuses_keeps_its_secrets() {
    let report = failure(|| assert_json_round_trip::<Deployment>(r#"{"pin": "hunter2"}"#));
    assert_says(&report, &["serde cannot read it", "line 1"]);
    assert!(!report.contains("hunter2"), "{report}");
}
