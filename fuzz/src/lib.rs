//! A resource with every shape of attribute, and short names that a fuzzer can find.

use std::collections::{BTreeMap, BTreeSet};

use schema_runtime::{Bytes, Duration, IntOrString, Quantity, Schema, Value};

#[derive(Schema, Debug, Default, PartialEq)]
pub struct Resource {
    #[schema(required, length = 1..=8)]
    name: String,
    #[schema(renamed_from = "old")]
    flag: Option<bool>,
    byte: Option<u8>,
    int: Option<i64>,
    big: u64,
    float: Option<f64>,
    short: Option<f32>,
    size: Option<Quantity>,
    time: Option<Duration>,
    port: Option<IntOrString>,
    blob: Option<Bytes>,
    json: Option<Value>,
    mode: Option<Mode>,
    #[schema(nullable)]
    maybe: Option<bool>,
    list: Vec<Option<i32>>,
    set: BTreeSet<String>,
    map: BTreeMap<String, Vec<String>>,
    #[schema(entries)]
    pairs: BTreeMap<String, i32>,
    one: Option<Item>,
    #[schema(key(id))]
    many: Vec<Item>,
    #[schema(set)]
    bag: Vec<Item>,
    #[schema(nesting = "single")]
    single: Option<Item>,
    #[schema(nesting = "attribute")]
    object: Option<Item>,
    choice: Option<Choice>,
}

#[derive(Schema, Debug, Default, PartialEq)]
struct Item {
    id: Option<String>,
    #[schema(default = 7, range = 0..=99)]
    n: i32,
    inner: Option<Empty>,
}

#[derive(Schema, Debug, Default, PartialEq)]
struct Empty {}

#[derive(Schema, Debug, PartialEq)]
enum Mode {
    On,
    Off,
}

#[derive(Schema, Debug, PartialEq)]
enum Choice {
    Left(Item),
    Right(String),
}
