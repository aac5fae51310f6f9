//! Types in every layout that serde has, and random values of them.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::*;
use schema_runtime::{Dynamic, Schema};
use serde::Serialize;
use serde_json::{Value, json};

/// A type with a strategy.
pub(crate) trait Drawn: Debug + Sized + 'static {
    fn drawn() -> BoxedStrategy<Self>;
}

/// Each arm makes a value from drawn arguments.
macro_rules! drawn {
    ($type:ty: $(($($name:ident),*) => $value:expr),+ $(,)?) => {
        impl Drawn for $type {
            fn drawn() -> BoxedStrategy<Self> {
                let arms = [$((Just(()), $({ let $name = Drawn::drawn(); $name }),*)
                    .prop_map(|((), $($name),*)| $value)
                    .boxed()),+];
                proptest::strategy::Union::new(arms).boxed()
            }
        }
    };
}

macro_rules! drawn_by {
    ($($type:ty => $strategy:expr),+ $(,)?) => {
        $(impl Drawn for $type {
            fn drawn() -> BoxedStrategy<Self> {
                $strategy.boxed()
            }
        })+
    };
}

fn nanos() -> impl Strategy<Value = u32> {
    prop_oneof![Just(0), 0..1000_u32, 0..1_000_000_000_u32]
}

drawn_by! {
    bool => any::<bool>(),
    u8 => any::<u8>(),
    i64 => any::<i64>(),
    // Some look like numbers, bools, variants or templates.
    String => "[a-c]{0,2}|[1-9]|true|Point|\\$\\{a\\}",
    Duration => (0..9_000_000_000_u64, nanos()).prop_map(|(secs, nanos)| Duration::new(secs, nanos)),
    SystemTime => (0..253_402_300_800_u64, nanos()).prop_map(|(secs, nanos)| UNIX_EPOCH + Duration::new(secs, nanos)),
}

impl<T: Drawn> Drawn for Option<T> {
    fn drawn() -> BoxedStrategy<Self> {
        option::weighted(0.7, T::drawn()).boxed()
    }
}

impl<T: Drawn> Drawn for Vec<T> {
    fn drawn() -> BoxedStrategy<Self> {
        vec(T::drawn(), 0..3).boxed()
    }
}

impl<K: Drawn + Ord, T: Drawn> Drawn for BTreeMap<K, T> {
    fn drawn() -> BoxedStrategy<Self> {
        btree_map(K::drawn(), T::drawn(), 0..3).boxed()
    }
}

fn mixed((text, number): (String, u8)) -> Value {
    json!([text, number, { "a": null }])
}

drawn!(Value: (a) => Value::String(a), (a) => Value::Bool(a), (a, b) => mixed((a, b)), (a) => json!({ "b": Value::Bool(a) }));
drawn!(Dynamic: (a) => Dynamic::new(a));

#[derive(Schema, Serialize, Debug, PartialEq, Default)]
pub(crate) struct Size {
    #[serde(alias = "w")]
    width: u8,
    label: Option<String>,
}
drawn!(Size: (width, label) => Size { width, label });

#[derive(Schema, Serialize, Debug, PartialEq)]
pub(crate) enum External {
    #[serde(alias = "Dot")]
    Point,
    Text(String),
    #[serde(alias = "Box")]
    Sized(Size),
    Waiting {
        pause: Duration,
    },
}
drawn!(External: () => External::Point, (a) => External::Text(a), (a) => External::Sized(a), (pause) => External::Waiting { pause });

#[derive(Schema, Serialize, Debug, PartialEq)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(crate) enum Internal {
    None,
    #[serde(alias = "file")]
    Path {
        path: String,
        inner: Option<External>,
    },
    Sized(Size),
}
drawn!(Internal: () => Internal::None, (path, inner) => Internal::Path { path, inner }, (a) => Internal::Sized(a));

#[derive(Schema, Serialize, Debug, PartialEq)]
#[serde(tag = "t", content = "c")]
pub(crate) enum Adjacent {
    Off,
    Count(u8),
    Names(Vec<String>),
    Free(Value),
}
drawn!(Adjacent: () => Adjacent::Off, (a) => Adjacent::Count(a), (a) => Adjacent::Names(a), (a) => Adjacent::Free(a));

#[derive(Schema, Serialize, Debug, PartialEq)]
#[serde(untagged)]
pub(crate) enum Untagged {
    Flag(bool),
    Small(u8),
    Large(i64),
    Level(Level),
    Text(String),
    Pair([u8; 2]),
    Texts(Vec<String>),
    Both { host: String, port: u8 },
    Host { host: String },
    Wait(Duration),
    Tagged(Internal),
    Counts(BTreeMap<String, u8>),
}
drawn!(Untagged:
    (a) => Untagged::Flag(a), (a) => Untagged::Small(a), (a) => Untagged::Large(a), (a) => Untagged::Level(a),
    (a) => Untagged::Text(a), (a, b) => Untagged::Pair([a, b]), (a) => Untagged::Texts(a),
    (host, port) => Untagged::Both { host, port }, (host) => Untagged::Host { host },
    (a) => Untagged::Wait(a), (a) => Untagged::Tagged(a), (a) => Untagged::Counts(a),
);

#[derive(Schema, Serialize, Debug, PartialEq)]
pub(crate) enum Mixed {
    Auto,
    Fixed(u8),
    #[serde(untagged)]
    Other(String),
}
drawn!(Mixed: () => Mixed::Auto, (a) => Mixed::Fixed(a), (a) => Mixed::Other(a));

#[derive(Schema, Serialize, Debug, PartialEq, Eq, PartialOrd, Ord, Default)]
#[schema(rename_all = "lowercase")]
#[serde(rename_all = "UPPERCASE")]
pub(crate) enum Level {
    #[default]
    #[serde(alias = "min")]
    Low,
    High,
}
drawn!(Level: () => Level::Low, () => Level::High);

#[derive(Schema, Serialize, Debug, PartialEq, Default)]
#[serde(tag = "speed")]
pub(crate) enum Speed {
    #[default]
    Slow,
    Fast,
}
drawn!(Speed: () => Speed::Slow, () => Speed::Fast);

#[derive(Schema, Serialize, Debug, PartialEq)]
pub(crate) enum Open {
    Known,
    #[schema(other)]
    Other(String),
}
drawn!(Open: () => Open::Known, (a) => Open::Other(a));

#[derive(Schema, Serialize, Debug, PartialEq)]
#[serde(transparent)]
pub(crate) struct Name {
    text: String,
}
drawn!(Name: (text) => Name { text });

#[derive(Schema, Serialize, Debug, PartialEq)]
#[serde(transparent)]
pub(crate) struct Wrapper {
    #[schema(required)]
    width: Size,
}
drawn!(Wrapper: (width) => Wrapper { width });

#[derive(Schema, Serialize, Debug, PartialEq)]
#[serde(tag = "kind")]
pub(crate) struct Flat {
    name: String,
    #[serde(flatten)]
    internal: Option<Internal>,
    #[serde(flatten)]
    external: Option<External>,
    #[serde(flatten)]
    adjacent: Option<Adjacent>,
    #[serde(flatten)]
    level: Level,
    #[serde(flatten)]
    pace: Speed,
    #[serde(flatten)]
    rest: BTreeMap<Extra, Value>,
}
drawn!(Flat: (name, internal, external, adjacent, level, pace, rest) => Flat { name, internal, external, adjacent, level, pace, rest });

/// A key that no field has.
#[derive(Schema, Serialize, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Extra(String);
drawn_by!(Extra => "x[a-c.]".prop_map(Extra));

#[derive(Schema, Serialize, Debug, PartialEq)]
#[serde(untagged)]
pub(crate) enum Source {
    Url { url: String },
    File { file: String, mode: Option<u8> },
}
drawn!(Source: (url) => Source::Url { url }, (file, mode) => Source::File { file, mode });

#[derive(Schema, Serialize, Debug, PartialEq)]
pub(crate) struct Mount {
    at: String,
    #[serde(flatten)]
    #[schema(required)]
    from: Source,
}
drawn!(Mount: (at, from) => Mount { at, from });

#[derive(Schema, Serialize, Debug, PartialEq, Default)]
#[serde(default)]
pub(crate) struct Enums {
    external: Vec<External>,
    internal: BTreeMap<String, Internal>,
    adjacent: Vec<Adjacent>,
    untagged: Vec<Untagged>,
    mixed: Vec<Mixed>,
    levels: BTreeMap<Level, Level>,
    speed: Option<Speed>,
    open: Vec<Open>,
}
drawn!(Enums: (external, internal, adjacent, untagged, mixed, levels, speed, open) => {
    Enums { external, internal, adjacent, untagged, mixed, levels, speed, open }
});

#[derive(Schema, Serialize, Debug, PartialEq)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Shapes {
    #[schema(inline)]
    enums: Enums,
    names: Vec<Name>,
    wrapper: Option<Wrapper>,
    flat: Vec<Flat>,
    mount: Option<Mount>,
    waits: Vec<Duration>,
    at: Option<SystemTime>,
    values: Dynamic,
    #[schema(skip_nulls)]
    tags: BTreeMap<String, String>,
    #[schema(sensitive)]
    secret: Option<Adjacent>,
}
drawn!(Shapes: (enums, names, wrapper, flat, mount, waits, at, values, tags, secret) => {
    Shapes { enums, names, wrapper, flat, mount, waits, at, values, tags, secret }
});
