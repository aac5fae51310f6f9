//! A struct as an API client has it, with one line added.

use std::borrow::Cow;
use std::collections::{BTreeMap, VecDeque};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::{NonZeroI32, NonZeroU16};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use chrono::{DateTime, FixedOffset, NaiveDate, Utc};
use indexmap::{IndexMap, IndexSet};
use schema_runtime::{Dynamic, Schema};
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, Serialize, Serializer};

#[derive(Schema, Serialize, Deserialize, Debug)]
#[schema(serde)]
pub struct Record {
    #[schema(force_new, lookup)]
    pub(crate) name: String,
    ip: Option<IpAddr>,
    v4: Option<Ipv4Addr>,
    #[serde(default)]
    v6: Vec<Ipv6Addr>,
    socket: Option<SocketAddr>,
    path: Option<PathBuf>,
    letter: Option<char>,
    boxed: Option<Box<str>>,
    shared: Option<Arc<str>>,
    cow: Option<Cow<'static, str>>,
    duration: Option<Duration>,
    system_time: Option<SystemTime>,
    port: Option<NonZeroU16>,
    step: Option<NonZeroI32>,
    queue: Option<VecDeque<Duration>>,
    pair: Option<[IpAddr; 2]>,
    object: Option<serde_json::Map<String, serde_json::Value>>,
    uuid: Option<uuid::Uuid>,
    url: Option<url::Url>,
    #[serde(default)]
    routes: IndexMap<ipnet::IpNet, IpAddr>,
    #[serde(default)]
    peers: IndexSet<IpAddr>,
    timestamp: Option<jiff::Timestamp>,
    date: Option<jiff::civil::Date>,
    utc: Option<DateTime<Utc>>,
    fixed: Option<DateTime<FixedOffset>>,
    day: Option<NaiveDate>,
    #[serde(serialize_with = "expose")]
    #[schema(resource_only)]
    secret: Option<SecretString>,
    #[serde(default)]
    pub(crate) values: Dynamic,
    #[serde(default)]
    #[schema(computed_only, volatile)]
    pub(crate) echo: Dynamic,
    #[schema(text, example = "Mon")]
    weekdays: Option<Vec<chrono::Weekday>>,
    #[schema(via = Window)]
    window: Option<std::ops::Range<u32>>,
    #[serde(default)]
    #[schema(skip_nulls)]
    tags: BTreeMap<String, String>,
    level: Option<Level>,
    owner: Option<Owner>,
}

#[derive(Schema, Serialize, Deserialize)]
#[schema(serde)]
struct Window {
    start: u16,
    end: u16,
}

#[derive(Schema, Serialize, Deserialize, Debug)]
#[schema(serde)]
#[serde(rename_all = "lowercase")]
enum Level {
    #[serde(alias = "warning")]
    Warn,
    Error,
}

#[derive(Schema, Serialize, Deserialize, Debug)]
#[schema(transparent)]
#[serde(transparent)]
struct Owner {
    id: uuid::Uuid,
}

#[expect(clippy::ref_option, reason = "serde lends the field")]
fn expose<S: Serializer>(secret: &Option<SecretString>, to: S) -> Result<S::Ok, S::Error> {
    secret
        .as_ref()
        .map(SecretString::expose_secret)
        .serialize(to)
}
