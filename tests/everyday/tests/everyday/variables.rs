//! The tools accept a value for generated variables exactly when expand does.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::{NonZeroI8, NonZeroU8};
use std::time::{Duration, SystemTime};

use schema_runtime::{Dynamic, Schema, hcl};
use schema_tests::{Tool, refusals};
use serde::Deserialize;
use serde_json::{Map, Value, json};

#[derive(Schema)]
struct Texts {
    ip: Option<IpAddr>,
    v4: Option<Ipv4Addr>,
    socket: Option<SocketAddr>,
    net: Option<ipnet::IpNet>,
    letter: Option<char>,
    uuid: Option<uuid::Uuid>,
    url: Option<url::Url>,
    wait: Option<Duration>,
    at: Option<SystemTime>,
    day: Option<jiff::civil::Date>,
    local: Option<chrono::NaiveDateTime>,
    clock: Option<chrono::NaiveTime>,
}

#[derive(Schema)]
struct Others {
    step: Option<NonZeroI8>,
    #[schema(range = 0..=9)]
    digit: Option<NonZeroI8>,
    size: Option<NonZeroU8>,
    pairs: Vec<[u8; 2]>,
    object: Option<Map<String, Value>>,
    #[schema(default = Dynamic::new(json!({"a": [1]})))]
    values: Dynamic,
    level: Option<Level>,
    mode: Option<Mode>,
    #[schema(skip_nulls, length = ..=1)]
    hosts: BTreeMap<IpAddr, u8>,
    #[schema(nesting = "attribute")]
    retry: Retry,
}

/// Each conflicts with `other`, unless it spells zero.
#[derive(Schema)]
struct Zeros {
    other: Option<bool>,
    #[schema(zero_is_unset, conflicts_with(other))]
    v6: Option<Ipv6Addr>,
    #[schema(zero_is_unset, conflicts_with(other))]
    socket: Option<SocketAddr>,
    #[schema(zero_is_unset, conflicts_with(other))]
    uuid: Option<uuid::Uuid>,
    #[schema(zero_is_unset, conflicts_with(other))]
    wait: Option<Duration>,
    #[schema(zero_is_unset, conflicts_with(other))]
    at: Option<SystemTime>,
}

#[derive(Schema, Deserialize)]
#[schema(serde)]
enum Level {
    #[serde(alias = "warning")]
    Warn,
}

#[derive(Schema, Deserialize)]
#[schema(serde)]
enum Mode {
    Fast,
    #[serde(other)]
    Unknown,
}

#[derive(Schema, Deserialize)]
#[serde(default)]
#[schema(rule(check = Retry::is_ordered, message = "too short", condition = "self.times <= self.pause"))]
struct Retry {
    times: u8,
    pause: u8,
}

impl Default for Retry {
    fn default() -> Self {
        Self { times: 3, pause: 5 }
    }
}

impl Retry {
    fn is_ordered(&self) -> bool {
        self.times <= self.pause
    }
}

/// Tries each of the values for a variable alone, beside those in `base`.
fn assert_same_verdicts<T: Schema>(base: &Value, values: &Value) {
    let mut inputs = Vec::new();
    for (name, values) in values.as_object().unwrap() {
        for value in values.as_array().unwrap() {
            let mut input = base.clone();
            input[name] = value.clone();
            inputs.push(input);
        }
    }
    let variables = hcl::variables::<T>().unwrap();
    for tool in Tool::BOTH {
        let refused = refusals(tool, &variables, &inputs);
        assert!(
            (5..inputs.len() - 5).contains(&refused.len()),
            "{refused:?}"
        );
        let differing: Vec<_> = (inputs.iter().enumerate())
            .filter(|(case, input)| T::expand(input).is_ok() == refused.contains_key(case))
            .map(|(case, input)| format!("{input}: refused is {}", refused.contains_key(&case)))
            .collect();
        assert!(differing.is_empty(), "{tool}: {differing:#?}");
    }
}

#[test]
#[ignore = "needs tofu and terraform"]
fn the_tools_and_expand_agree_on_formats() {
    let values = json!({
        "ip": ["1.2.3.4", "::", "::FFFF:1.2.3.4", "1:2:3:4:5:6:7::", "", "01.2.3.4", "1::2::3", "1:2:3", "::1%2"],
        "v4": ["255.0.10.199", "256.0.0.1", "::1"],
        "socket": ["1.2.3.4:65535", "[::1%2]:080", "1.2.3.4:65536", "[:::]:1", "1.2.3.4"],
        "net": ["010.0.0.1/32", "::ffff:1.2.3.4/128", "1:2:3:4::5:6:7:8/0", "::01.2.3.4/8", "1.0.0.0/33", "::/129", "1:2:3/8"],
        "letter": ["\n", "\u{1f600}", "", "ab"],
        "uuid": [
            "3F2B8C1E7A4D4E599C065D1F0B7A2E64", "urn:uuid:3f2b8c1e-7a4d-4e59-9c06-5d1f0b7a2e64",
            "{3f2b8c1e-7a4d-4e59-9c06-5d1f0b7a2e64", "3f2b8c1e7a4d-4e59-9c06-5d1f0b7a2e64",
        ],
        "url": [" https://a", "mailto:a", "example.com"],
        "wait": ["0", "-0s", "1.5h", "-1s", "5", "9999999h"],
        "at": ["2024-02-29 01:30:00.5+02:00", "0000-01-01t00:00:00z", "2023-02-29T00:00:00Z", "2024-01-01T00:00:60Z"],
        "day": ["2000-02-29", "1900-02-29", "2024-04-31"],
        "local": ["2024-02-29T01:30:00", "2024-02-30T01:30:00", "2024-02-29T01:30:00Z"],
        "clock": ["23:59:59.000000001", "24:00:00"],
    });
    assert_same_verdicts::<Texts>(&json!({}), &values);
}

#[test]
#[ignore = "needs tofu and terraform"]
fn the_tools_and_expand_agree_on_numbers_collections_and_serde() {
    let values = json!({
        "step": [-1, 0],
        "digit": [0, 9],
        "size": [0, 255],
        "pairs": [[[1, 2]], [[1]], [[1, 2, 3]]],
        "object": ["{}", "[]", "null"],
        "values": [null, "a", [1, {"b": null}]],
        "level": ["Warn", "warning", "warn"],
        "mode": ["Fast", "slow"],
        "hosts": [{"::1": 1, "no address": null}, {"::1": 1, "::2": 2}, {"a": 1}, {"::1": 256}],
        "retry": [{}, {"times": 5}, {"times": 6}, {"pause": 0}],
    });
    assert_same_verdicts::<Others>(&json!({}), &values);
}

#[test]
#[ignore = "needs tofu and terraform"]
fn the_tools_and_expand_agree_on_the_spellings_of_zero() {
    let values = json!({
        "v6": ["", "0::0", ":::", "::1"],
        "socket": ["0.0.0.0:00", "[::]:0"],
        "uuid": ["{00000000-0000-0000-0000-000000000000}", "00000000000000000000000000000001"],
        "wait": ["0h0.0m", "1ns", "s"],
        "at": ["1970-01-01 01:00:00.0+01:00", "1970-01-01T00:00:00.1Z"],
    });
    assert_same_verdicts::<Zeros>(&json!({"other": true}), &values);
}
