//! `text`, `via` and `with`, through `Option`s and collections.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::net::Ipv6Addr;

use schema_runtime::{ProblemKind, Schema};
use serde::{Deserialize, Serialize};
use serde_json::json;

mod address {
    use std::net::{AddrParseError, Ipv6Addr};

    pub(super) fn flatten(address: &Ipv6Addr) -> String {
        address.to_string()
    }

    #[allow(clippy::needless_pass_by_value)]
    pub(super) fn expand(text: String) -> Result<Ipv6Addr, AddrParseError> {
        text.parse()
    }
}

type Routes = Option<BTreeMap<String, Vec<Ipv6Addr>>>;

#[derive(Schema, Debug, Default, PartialEq)]
struct Network {
    #[schema(with = address, example = "::1")]
    gateway: Option<Ipv6Addr>,
    #[schema(with = address, example = "::1", example = "::2")]
    resolvers: BTreeSet<Ipv6Addr>,
    #[schema(text, example = "::1")]
    routes: Routes,
    #[schema(text, example = "::1", example = "::2", length = ..=2)]
    peers: HashSet<Ipv6Addr>,
    #[schema(via = Rule)]
    rules: Option<Vec<ForeignRule>>,
}

/// As a generated API client has it.
#[derive(Serialize, Deserialize, Debug, Default, PartialEq)]
struct ForeignRule {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    port: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    newer: Option<bool>,
}

#[derive(Schema, Serialize, Deserialize, Default)]
#[serde(default)]
struct Rule {
    #[serde(skip_serializing_if = "String::is_empty")]
    name: String,
    port: Option<u16>,
}

schema_runtime::round_trip_tests!(Network);

#[test]
fn each_element_is_converted_and_keeps_its_spelling() {
    let long = "0:0:0:0:0:0:0:1";
    let prior = json!({
        "gateway": long, "resolvers": ["::2", long], "routes": { "a": [long] }, "peers": [long],
         "rules": [{ "name": "ssh", "port": 22 }],
    });

    let network = Network::expand(&prior).unwrap();
    assert_eq!(network.gateway, Some(Ipv6Addr::LOCALHOST));
    assert_eq!(network.rules.as_ref().unwrap()[0].port, Some(22));
    assert_eq!(network.flatten()["routes"], json!({ "a": ["::1"] }));
    assert_eq!(network.flatten_over(&prior), prior);
}

#[test]
fn a_refused_element_has_its_own_path() {
    let value = json!({ "resolvers": ["::1", "x"], "routes": { "a": ["::1", "y"] } });
    let error = Network::expand(&value).unwrap_err();
    let found: Vec<_> = (error.problems().iter())
        .map(|problem| (problem.path().to_string(), problem.kind()))
        .collect();
    let paths = ["resolvers[1]", "routes[\"a\"][1]"];
    assert_eq!(
        found,
        paths.map(|path| (path.to_owned(), ProblemKind::Unparsable))
    );
}

fn flattened(rule: ForeignRule) -> Result<serde_json::Value, String> {
    let network = Network {
        rules: Some(vec![ForeignRule::default(), rule]),
        ..Network::default()
    };
    let flat = network.try_flatten().map_err(|error| error.to_string());
    assert_eq!(Network::expand(&network.flatten()).is_ok(), flat.is_ok());
    flat
}

#[test]
fn what_the_mirror_cannot_hold_is_reported_with_its_path() {
    let none = ForeignRule::default;
    for (rule, part) in [
        (
            ForeignRule {
                newer: Some(true),
                ..none()
            },
            "`/newer`",
        ),
        (
            ForeignRule {
                newer: Some(false),
                ..none()
            },
            "`/newer`",
        ),
        (
            ForeignRule {
                port: Some(70_000),
                ..none()
            },
            // The words are serde_json's.
            if cfg!(feature = "arbitrary_precision") {
                "invalid number"
            } else {
                "u16"
            },
        ),
    ] {
        let error = flattened(rule).unwrap_err();
        assert!(
            error.starts_with("rules[1]: ") && error.contains(part),
            "{error}"
        );
    }
    let blank = ForeignRule {
        name: Some(String::new()),
        ..none()
    };
    assert_eq!(flattened(blank).unwrap()["rules"][1]["name"], "");
}

#[test]
fn what_the_foreign_type_cannot_hold_is_refused() {
    #[derive(Serialize, Deserialize, Debug)]
    struct Nameless {
        port: Option<u16>,
    }
    #[derive(Schema, Debug)]
    struct Firewall {
        #[schema(via = Rule)]
        rule: Option<Nameless>,
    }
    assert!(Firewall::expand(&json!({ "rule": [{ "port": 1 }] })).is_ok());
    let error = Firewall::expand(&json!({ "rule": [{ "name": "a" }] })).unwrap_err();
    assert!(
        error.to_string().ends_with("cannot hold its part `/name`"),
        "{error}"
    );
}

#[test]
fn a_generic_module_still_converts_the_whole_field() {
    mod joined {
        pub(super) fn flatten<T: AsRef<[u8]>>(bytes: &T) -> String {
            String::from_utf8_lossy(bytes.as_ref()).into()
        }

        #[allow(clippy::unnecessary_wraps)]
        pub(super) fn expand<T: From<String>>(text: String) -> Result<T, String> {
            Ok(text.into())
        }
    }
    #[derive(Schema)]
    struct File {
        #[schema(with = joined)]
        content: Vec<u8>,
    }
    assert_eq!(
        File::expand(&json!({ "content": "hi" })).unwrap().content,
        b"hi"
    );
}

#[test]
fn a_type_that_holds_itself_goes_via_json() {
    #[derive(Schema, Serialize, Deserialize)]
    struct Tree {
        #[schema(via = serde_json::Value)]
        children: Vec<Self>,
    }
    let state = json!({ "children": [r#"{"children":[]}"#] });
    assert_eq!(Tree::expand(&state).unwrap().flatten(), state);
}
