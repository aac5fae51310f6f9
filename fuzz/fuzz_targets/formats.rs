//! Strings of a known format, attribute paths, and `pattern` against another engine.

#![no_main]

use std::fmt::Debug;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

use chrono::{DateTime, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime, Utc};
use regex_lite::Regex;
use schema_runtime::table::{Pattern, Validator};
use schema_runtime::{Path, Schema, Scope, Step};
use serde_json::json;

#[derive(Schema, Debug, PartialEq)]
struct Holder<T> {
    it: Option<T>,
}

#[derive(Schema)]
struct Patterned {
    #[schema(
        pattern = r"^([^/]{0,9}/)?[a-z]([-\w.]{0,5}\d)?$",
        pattern = r"\b(?i:k)é?\B|\\b",
        pattern = r"(?m)^\s*$",
        pattern = r"\B",
        pattern = r"1.{12}$"
    )]
    it: Option<String>,
}

static PATTERNS: LazyLock<Vec<(Pattern, Regex)>> = LazyLock::new(|| {
    let block = Patterned::schema().block(Scope::Resource);
    let validators = block.attribute("it").unwrap().validators();
    let patterns = validators.iter().map(|validator| match validator {
        Validator::Pattern(pattern) => (*pattern, Regex::new(pattern.portable()).unwrap()),
        _ => unreachable!(),
    });
    patterns.collect()
});

/// What `text` reads as, once that has survived flatten.
macro_rules! read {
    ($type:ty, $text:expr) => {
        survivor::<Holder<$type>>($text).and_then(|holder| holder.it)
    };
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    read!(IpAddr, text);
    read!(SocketAddr, text);
    read!(PathBuf, text);
    read!(char, text);
    read!(Duration, text);
    read!(ipnet::IpNet, text);
    read!(url::Url, text);
    read!(uuid::Uuid, text);
    read!(jiff::Zoned, text);
    read!(serde_json::Map<String, serde_json::Value>, text);
    times(text);

    let _ = Path::parse(text);
    let path = Path::from_iter([Step::Key(text.into())]);
    assert_eq!(Path::parse(&path.to_string()), Ok(path));
    for (pattern, other) in &*PATTERNS {
        assert_eq!(pattern.is_match(text), other.is_match(text), "{other}");
    }
});

/// We read a time only as its own crate would.
fn times(text: &str) {
    let instant = read!(DateTime<FixedOffset>, text);
    if let Some(instant) = instant {
        assert_eq!(DateTime::parse_from_rfc3339(text), Ok(instant));
    }
    assert_eq!(read!(SystemTime, text), instant.map(SystemTime::from));
    assert_eq!(read!(DateTime<Utc>, text), instant.map(|it| it.to_utc()));
    if let Some(timestamp) = read!(jiff::Timestamp, text) {
        assert_eq!(Some(timestamp.into()), instant.map(SystemTime::from));
    }
    if let Some(date) = read!(NaiveDate, text) {
        assert_eq!(text.parse(), Ok(date));
    }
    if let Some(time) = read!(NaiveTime, text) {
        assert_eq!(text.parse(), Ok(time));
    }
    if let Some(both) = read!(NaiveDateTime, text) {
        assert_eq!(text.replace(['t', ' '], "T").parse(), Ok(both));
    }
    read!(jiff::civil::DateTime, text);
    read!(jiff::civil::Date, text);
    read!(jiff::civil::Time, text);
}

fn survivor<T: Schema + PartialEq + Debug>(text: &str) -> Option<T> {
    let given = json!({ "it": text });
    let value = T::expand(&given).ok()?;
    let flattened = value.try_flatten().expect("what was read has a text");
    assert_eq!(T::expand(&flattened).unwrap().flatten(), flattened);
    assert_eq!(value.flatten_over(&given), given, "the spelling stays");
    Some(value)
}
