//! Types that were not written for this crate.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV4, SocketAddrV6};
use std::num::{NonZeroI8, NonZeroU16};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use chrono::{DateTime, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime, Utc};
use indexmap::{IndexMap, IndexSet};
use proptest::prelude::*;
use schema_runtime::docs::Page;
use schema_runtime::{Dynamic, Options, Schema, Scope};
use secrecy::SecretString;
use serde_json::{Map, Value, json};

/// Each type as an `Option`, in a list, and required.
macro_rules! everyday {
    ($($name:ident: $type:ty,)*) => {
        #[derive(Schema, Debug, Default)]
        struct Everyday { $($name: Option<$type>,)* }

        #[derive(Schema)]
        struct Lists { $($name: Vec<$type>,)* }

        #[derive(Schema)]
        struct Demanded { $(#[schema(required)] $name: $type,)* }
    };
}

everyday! {
    ip: IpAddr,
    v4: Ipv4Addr,
    v6: Ipv6Addr,
    socket: SocketAddr,
    socket_v4: SocketAddrV4,
    socket_v6: SocketAddrV6,
    path: PathBuf,
    letter: char,
    boxed: Box<str>,
    shared: Arc<str>,
    cow: Cow<'static, str>,
    duration: Duration,
    system_time: SystemTime,
    port: NonZeroU16,
    step: NonZeroI8,
    queue: VecDeque<u8>,
    pair: [u8; 2],
    object: Map<String, Value>,
    uuid: uuid::Uuid,
    url: url::Url,
    net: ipnet::IpNet,
    net_v4: ipnet::Ipv4Net,
    net_v6: ipnet::Ipv6Net,
    timestamp: jiff::Timestamp,
    zoned: jiff::ZonedDateTime,
    civil: jiff::civil::DateTime,
    date: jiff::civil::Date,
    time: jiff::civil::Time,
    utc: DateTime<Utc>,
    fixed: DateTime<FixedOffset>,
    naive: NaiveDateTime,
    naive_date: NaiveDate,
    naive_time: NaiveTime,
    ordered: IndexMap<String, u8>,
    ordered_set: IndexSet<String>,
    secret: SecretString,
}

#[derive(Schema, Default)]
struct Plain {
    path: PathBuf,
    letter: char,
    duration: Duration,
    #[schema(zero_is_unset)]
    grace: Option<Duration>,
    uuid: uuid::Uuid,
    utc: DateTime<Utc>,
    date: jiff::civil::Date,
    pair: [u8; 2],
    object: Map<String, Value>,
    routes: BTreeMap<ipnet::IpNet, IpAddr>,
    #[schema(required, length = 3..)]
    peers: BTreeSet<SocketAddr>,
    ends: Option<[End; 2]>,
    any: Dynamic,
    #[schema(nesting = "single")]
    inner: Option<Inner>,
}

#[derive(Schema, Default)]
struct End {
    name: Option<String>,
}

#[derive(Schema, Default)]
struct Inner {
    #[schema(required)]
    any: Dynamic,
    maybe: Option<Dynamic>,
}

schema_runtime::round_trip_tests!(Everyday, Lists, Demanded, Plain);

#[test]
fn another_spelling_means_the_same_and_is_kept() {
    let noon = "2030-01-31T12:00:00Z";
    for (name, written, flattened) in [
        ("ip", "0:0:0:0:0:0:0:1", "::1"),
        ("socket", "[2001:DB8::0:1]:80", "[2001:db8::1]:80"),
        ("duration", "90s", "1m30s"),
        ("system_time", "2030-01-31T14:00:00.000+02:00", noon),
        ("timestamp", "2030-01-31 07:00:00-05:00", noon),
        ("utc", "2030-01-31t12:00:00z", noon),
        (
            "fixed",
            "2030-01-31T14:00:00.0+02:00",
            "2030-01-31T14:00:00+02:00",
        ),
        ("naive_time", "01:30:00.500", "01:30:00.5"),
        ("url", "HTTP://Example.com:80", "http://example.com/"),
        ("url", "http://a/e\u{301}", "http://a/e%CC%81"),
        ("net", "FD00:0::/8", "fd00::/8"),
        (
            "uuid",
            &"A".repeat(32),
            "aaaaaaaa-aaaa-aaaa-aaaa-aaaaaaaaaaaa",
        ),
        ("object", r#"{ "a": 1 }"#, r#"{"a":1}"#),
        ("object", "{ \"\\n\u{301}\": 1 }", "{\"\\n\u{301}\":1}"),
    ] {
        let prior = json!({ name: written });
        let value = Everyday::expand(&prior).unwrap();
        assert_eq!(value.flatten()[name], flattened);
        assert_eq!(value.flatten_over(&prior)[name], written);
    }
    let same = |name, a: &str, b: &str| {
        let attribute = Everyday::schema().block(Scope::Resource).attribute(name);
        attribute.unwrap().same(&json!(a), &json!(b))
    };
    assert!(same("fixed", "2030-01-31T14:00:00+02:00", noon) && same("path", "a//b/", "a/b"));
    assert!(!same("fixed", "2030-01-31T12:00:00+02:00", noon) && !same("path", "a/../b", "b"));
}

#[test]
fn a_bad_value_gets_its_path_and_an_example() {
    for (value, message) in [
        (
            json!({ "ip": "10.0.0" }),
            r#"ip: "10.0.0" is not an IP address; write one such as "192.0.2.1""#,
        ),
        (
            json!({ "letter": "ab" }),
            r#"letter: "ab" is not one character; write one such as "a""#,
        ),
        (
            json!({ "duration": "-1s" }),
            r#"duration: "-1s" is not a duration with a unit, of zero or more; write one such as "90s""#,
        ),
        (
            json!({ "date": "2023-02-29" }),
            r#"date: "2023-02-29" is not a date; write one such as "2030-01-31""#,
        ),
        (
            json!({ "port": 0 }),
            "port: 0 is out of range; write a number from 1 to 65535",
        ),
        (
            json!({ "step": 0 }),
            "step: 0 is out of range; write a number other than 0",
        ),
        (
            json!({ "pair": [1] }),
            "pair: a length of 1 is not allowed; it must have a length of 2",
        ),
        (
            json!({ "object": "[]" }),
            r#"object: "[]" is no JSON object; write one, as `jsonencode({ a = 1 })` gives"#,
        ),
    ] {
        assert_eq!(Everyday::expand(&value).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_time_that_would_not_come_back_is_refused() {
    for text in [
        "2030-01-31T12:00:00",
        "2030-01-31T23:59:60Z",
        "2030-13-01T00:00:00Z",
        "2030-00-00T00:00:00Z",
        "2030-01-31T12:00:00.0000000001Z",
        "0000-01-01T00:00:00+01:00",
        "+030-01-31T12:00:00Z",
        "2030-01-31T12:00:0\u{e9}Z",
    ] {
        assert!(
            Everyday::expand(&json!({ "system_time": text })).is_err(),
            "{text}"
        );
    }
}

proptest! {
    #[test]
    fn the_calendar_is_chronos(seconds in -62_167_219_200_i64..=253_402_300_799) {
        let utc = DateTime::from_timestamp(seconds, 0);
        let state = Everyday { utc, ..Everyday::default() }.flatten();
        let text = format!("{:?}", utc.unwrap());
        prop_assert_eq!(&state["utc"], &text);
        prop_assert_eq!(Everyday::expand(&state).unwrap().utc, utc);
    }
}

#[test]
fn a_value_without_a_terraform_form_is_never_changed_in_silence() {
    let none = Everyday::default;
    let before_year_zero = UNIX_EPOCH - Duration::from_secs(70_000_000_000);
    let flowing = SocketAddrV6::new(Ipv6Addr::LOCALHOST, 80, 1, 0);
    for (value, path) in [
        #[cfg(unix)]
        (
            Everyday {
                path: Some(not_utf8()),
                ..none()
            },
            "path",
        ),
        (
            Everyday {
                system_time: Some(before_year_zero),
                ..none()
            },
            "system_time",
        ),
        (
            Everyday {
                timestamp: Some(jiff::Timestamp::MIN),
                ..none()
            },
            "timestamp",
        ),
        (
            Everyday {
                naive_date: Some(NaiveDate::MAX),
                ..none()
            },
            "naive_date",
        ),
        (
            Everyday {
                duration: Some(Duration::MAX),
                ..none()
            },
            "duration",
        ),
        (
            Everyday {
                socket: Some(flowing.into()),
                ..none()
            },
            "socket",
        ),
    ] {
        assert_eq!(value.try_flatten().unwrap_err().path().to_string(), path);
        let errors = [
            Everyday::expand(&value.flatten()).unwrap_err(),
            Everyday::expand_json(&value.flatten_json()).unwrap_err(),
        ];
        assert!(
            errors
                .iter()
                .all(|error| error.problems()[0].path().to_string() == path)
        );
    }
}

#[cfg(unix)]
fn not_utf8() -> PathBuf {
    <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(vec![0xff]).into()
}

#[cfg(unix)]
#[test]
fn a_key_without_text_is_reported_too() {
    #[derive(Schema, Debug)]
    struct Mounts {
        sizes: BTreeMap<PathBuf, u8>,
    }
    let mounts = Mounts {
        sizes: [(not_utf8(), 1)].into(),
    };
    let message = "sizes: this value has no form in Terraform: the path is not UTF-8";
    assert_eq!(mounts.try_flatten().unwrap_err().to_string(), message);
    assert!(Mounts::expand(&mounts.flatten()).is_err());
}

#[test]
fn a_secret_string_is_sensitive_without_being_told() {
    for table in [Everyday::schema(), Lists::schema()] {
        let attributes = table.block(Scope::Resource).attributes();
        let sensitive: Vec<_> = attributes.filter(|it| it.is_sensitive()).collect();
        assert!(matches!(sensitive[..], [only] if only.name() == "secret"));
    }
}

#[test]
fn a_missing_value_is_its_zero_where_the_type_has_one() {
    let error = Demanded::expand_with(&json!({}), Options::new().partial(true)).err();
    let problems = error.iter().flat_map(schema_runtime::ExpandError::problems);
    let paths: Vec<_> = problems.map(|it| it.path().to_string()).collect();
    assert_eq!(paths, ["port", "step", "url"]);
}

#[test]
fn the_reference_page_says_what_each_is() {
    let page = Page::resource("demo_everyday", Everyday::schema()).to_string();
    for line in [
        "- `ip` (String) An IP address, such as `\"192.0.2.1\"`.\n",
        "- `secret` (String, Sensitive)\n",
        "- `step` (Number) A whole number other than 0.\n",
        "- `pair` (List of Number) Must have a length of 2.",
    ] {
        assert!(page.contains(line), "{line}\n{page}");
    }
}

#[test]
fn a_dynamic_value_keeps_its_type_and_compares_by_value() {
    let typed = json!({ "type": ["set", "string"], "value": ["a", "b"] });
    let typed_null = json!({ "type": "string", "value": null });
    let prior = json!({ "any": typed, "maybe": typed_null });
    let mut inner = Inner::expand(&prior).unwrap();
    assert_eq!(
        inner.flatten(),
        json!({ "any": typed, "maybe": Value::Null })
    );

    inner.any = Dynamic::new(json!(["b", "a"]));
    assert_eq!(inner.flatten_over(&prior), prior);
    inner.any = Dynamic::new(json!(["a", 1]));
    let changed = json!({ "type": ["tuple", ["string", "number"]], "value": ["a", 1] });
    assert_eq!(inner.flatten_over(&prior)["any"], changed);
}

#[test]
fn a_dynamic_value_of_another_type_than_it_names_is_refused() {
    let error = Inner::expand(&json!({ "any": { "type": "number", "value": "1" } })).err();
    assert!(
        error
            .unwrap()
            .to_string()
            .starts_with("any: the value is not of its `type`")
    );
    let own = json!({ "type": "Opaque", "value": 1 });
    assert_eq!(
        Inner::expand(&json!({ "any": own })).unwrap().any.value(),
        &own
    );
}
