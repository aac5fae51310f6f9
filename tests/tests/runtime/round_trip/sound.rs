//! Types that lose nothing.

use std::collections::{BTreeMap, BTreeSet};

use schema_runtime::testing::configurations;
use schema_runtime::{Quantity, Schema, round_trip_tests};
use schema_tests::showcase::{self, Port, Protocol, Showcase};
use serde_json::json;

use super::{Page, is_arn};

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

/// The provider fills these, so none stays at its zero.
#[derive(Schema, Default)]
struct InvalidAtZero {
    #[schema(computed, range = 1..=65535)]
    port: u16,
    #[schema(computed, one_of = ["a", "b"])]
    kind: String,
    #[schema(computed, length = 1..)]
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
