//! Every attribute.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;

use schema_runtime::{Duration, Quantity, Schema};

use super::{Port, Protocol};

#[derive(Schema, Clone, Debug, Default, PartialEq)]
pub struct Metadata {
    /// Unique in its namespace.
    #[schema(required, force_new, lookup, output)]
    pub name: String,
    #[schema(lookup(optional))]
    pub namespace: Option<String>,
    pub labels: BTreeMap<String, String>,
}

#[derive(Schema, Clone, Debug, PartialEq)]
pub struct Defaults {
    #[schema(default = true)]
    pub enabled: bool,
    #[schema(default = 3)]
    pub replicas: Option<u32>,
    #[schema(default = "web")]
    pub tier: String,
    #[schema(default = 0.5)]
    pub ratio: f64,
    #[schema(default = "1Gi")]
    pub memory: Option<Quantity>,
    #[schema(default = Protocol::Udp)]
    pub protocol: Protocol,
    #[schema(default = vec!["a".to_owned(), "b".to_owned()])]
    pub zones: Vec<String>,
}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
pub struct Lifecycle {
    #[schema(computed)]
    pub address: Option<String>,
    #[schema(computed)]
    pub weight: u32,
    #[schema(computed_only, volatile)]
    pub revision: i64,
    #[schema(computed_only)]
    pub status: Option<Status>,
    #[schema(force_new)]
    pub zone: Option<String>,
    #[schema(force_new_if = shrinks)]
    pub size: Option<Quantity>,
    #[schema(force_new)]
    pub peer: Option<Port>,
    #[schema(deprecated = "use `zone`")]
    pub region: Option<String>,
}

#[allow(clippy::ref_option, reason = "`force_new_if` lends the whole field")]
fn shrinks(old: &Option<Quantity>, new: &Option<Quantity>) -> bool {
    new < old
}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub ready: bool,
    pub ports: Vec<Port>,
}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
pub struct Secrets {
    #[schema(sensitive, length = 8..)]
    pub password: Option<String>,
    #[schema(sensitive)]
    pub pin: Option<i64>,
    #[schema(sensitive)]
    pub limits: BTreeMap<String, Quantity>,
    #[schema(write_only)]
    pub bootstrap_code: Option<u32>,
    #[schema(sensitive)]
    pub login: Option<Login>,
    #[schema(computed_only)]
    pub issued: Option<Issued>,
}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
pub struct Login {
    #[schema(pattern = "^[a-z]+$")]
    pub user: Option<String>,
    pub protocol: Option<Protocol>,
}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
pub struct Issued {
    pub serial: Option<u64>,
    #[schema(sensitive)]
    pub token: Option<String>,
}

#[derive(Schema, Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Names {
    pub r#type: Option<String>,
    pub max_surge: Option<u32>,
    #[schema(rename = "image_pull_secret")]
    pub image_pull_secrets: Vec<String>,
    #[schema(renamed_from = "machine")]
    pub machine_type: Option<String>,
    #[serde(rename = "podCIDR")]
    pub pod_cidr: Option<String>,
    #[schema(api_name = "TTL")]
    pub ttl: Option<u32>,
    #[serde(skip)]
    pub wait_until_bound: Option<bool>,
    #[schema(skip)]
    pub cache: Vec<u8>,
    #[schema(inline)]
    #[serde(flatten)]
    pub owner: Owner,
}

#[derive(Schema, Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Owner {
    pub owner_name: Option<String>,
}

/// Spellings of the Go SDK.
#[derive(Schema, Clone, Debug, Default, PartialEq)]
#[schema(deprecated = "use `scalars`")]
pub struct Legacy {
    #[schema(nullable)]
    pub anonymous_auth: Option<bool>,
    #[schema(entries)]
    pub groups: BTreeMap<String, Vec<String>>,
    #[schema(zero_is_unset, range = 30000..=32767)]
    pub node_port: Option<u16>,
}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
pub struct Validated {
    #[schema(one_of = ["Always", "Never"])]
    pub policy: Option<String>,
    #[schema(one_of = [1, 3, 5])]
    pub members: Option<u8>,
    #[schema(range = 1..=65535)]
    pub port: Option<u32>,
    #[schema(range = 0.0..1.0)]
    pub share: Option<f64>,
    #[schema(length = 1..=3)]
    pub code: Option<String>,
    #[schema(pattern = "^[a-z]([-a-z0-9]*[a-z0-9])?$", length = ..=63, message = "must be a DNS label")]
    pub label: Option<String>,
    #[schema(pattern = "[0-9]")]
    pub with_digit: Option<String>,
    #[schema(length = 1..=2, each(pattern = "^[a-z]+$", length = ..=5))]
    pub zones: Option<Vec<String>>,
    #[schema(keys(length = 2..=8), each(range = 1..=9))]
    pub weights: BTreeMap<String, u8>,
    #[schema(length = ..=2)]
    pub listener: Vec<Port>,
}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
#[schema(exactly_one_of(file, url), at_least_one_of(read, write))]
#[schema(rule(
    check = Self::is_ordered,
    message = "min must not exceed max",
    condition = "self.min == null || self.max == null ? true : self.min <= self.max"
))]
pub struct Rules {
    pub file: Option<String>,
    pub url: Option<String>,
    pub read: Option<bool>,
    pub write: Option<bool>,
    #[schema(conflicts_with(token))]
    pub password: Option<String>,
    pub token: Option<String>,
    #[schema(requires(key))]
    pub certificate: Option<String>,
    pub key: Option<String>,
    pub min: Option<u32>,
    pub max: Option<u32>,
}

impl Rules {
    fn is_ordered(&self) -> bool {
        self.min.zip(self.max).is_none_or(|(min, max)| min <= max)
    }
}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
pub struct Custom {
    #[schema(validate = is_even)]
    pub even: Option<u32>,
    #[schema(validate = is_arn, example = "arn:aws:iam::1:role/a")]
    pub role: Option<String>,
    #[schema(equivalent = str::eq_ignore_ascii_case)]
    pub host: Option<String>,
    #[schema(with = address, example = "10.0.0.1")]
    pub gateway: Option<Ipv4Addr>,
    #[schema(with = timeout)]
    pub timeout: std::time::Duration,
}

#[allow(
    clippy::trivially_copy_pass_by_ref,
    reason = "`validate` lends the value"
)]
fn is_even(number: &u32) -> Result<(), String> {
    if number.is_multiple_of(2) {
        Ok(())
    } else {
        Err(format!("{number} is odd"))
    }
}

fn is_arn(text: &str) -> Result<(), &'static str> {
    if text.starts_with("arn:") {
        Ok(())
    } else {
        Err("an ARN starts with `arn:`")
    }
}

mod address {
    use std::net::{AddrParseError, Ipv4Addr};

    #[allow(
        clippy::ref_option,
        clippy::trivially_copy_pass_by_ref,
        reason = "`with` lends the whole field"
    )]
    pub(super) fn flatten(address: &Option<Ipv4Addr>) -> Option<String> {
        address.map(|address| address.to_string())
    }

    pub(super) fn expand(text: Option<String>) -> Result<Option<Ipv4Addr>, AddrParseError> {
        text.map(|text| text.parse()).transpose()
    }
}

mod timeout {
    use super::Duration;

    pub(super) fn flatten(timeout: &std::time::Duration) -> Duration {
        Duration::try_from(*timeout).unwrap_or_default()
    }

    pub(super) fn expand(timeout: Duration) -> Result<std::time::Duration, impl std::fmt::Display> {
        timeout.try_into()
    }
}
