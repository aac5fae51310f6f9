//! Every supported type.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use schema_runtime::{Bytes, Duration, IntOrString, Quantity, Schema, Value};

#[derive(Schema, Clone, Debug, Default, PartialEq)]
pub struct Scalars {
    pub flag: bool,
    pub text: String,
    pub number: i64,
    pub maybe_flag: Option<bool>,
    pub maybe_text: Option<String>,
    pub maybe_number: Option<i64>,
}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
pub struct Numbers {
    pub i8: Option<i8>,
    pub i16: Option<i16>,
    pub i32: Option<i32>,
    pub i64: Option<i64>,
    pub isize: Option<isize>,
    pub u8: Option<u8>,
    pub u16: Option<u16>,
    pub u32: Option<u32>,
    pub u64: Option<u64>,
    pub usize: Option<usize>,
    pub f32: Option<f32>,
    pub f64: Option<f64>,
}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
pub struct Formats {
    pub quantity: Option<Quantity>,
    pub duration: Option<Duration>,
    pub int_or_string: Option<IntOrString>,
    pub bytes: Option<Bytes>,
    pub json: Option<Value>,
    pub mode: Option<FileMode>,
    pub plain_quantity: Quantity,
    pub plain_duration: Duration,
    pub plain_json: Value,
}

/// Permission bits, written in octal with a leading zero.
#[derive(Schema, Clone, Copy, Debug, PartialEq, Eq)]
#[schema(text, example = "0640", example = "0755")]
pub struct FileMode(pub u32);

impl FromStr for FileMode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = text
            .strip_prefix('0')
            .ok_or("a mode is octal; write it in quotes with a leading 0")?;
        u32::from_str_radix(digits, 8)
            .map(Self)
            .map_err(|_| "a mode has the digits 0 to 7")
    }
}

impl fmt::Display for FileMode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "0{:03o}", self.0)
    }
}

#[derive(Schema, Clone, Debug, Default, PartialEq, Eq)]
pub struct Hostname(pub String);

#[derive(Schema, Clone, Debug, Default, PartialEq)]
pub struct Wrappers {
    pub boxed: Box<u8>,
    pub shared: Option<Arc<String>>,
    pub newtype: Option<Hostname>,
    pub boxed_block: Option<Box<Port>>,
}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
pub struct Collections {
    pub list: Vec<String>,
    pub maybe_list: Option<Vec<i32>>,
    pub list_with_gaps: Vec<Option<bool>>,
    pub grid: Vec<Vec<u8>>,
    pub sorted_set: BTreeSet<String>,
    pub hash_set: HashSet<i32>,
    #[schema(set)]
    pub vec_set: Vec<String>,
    pub map: BTreeMap<String, String>,
    pub hash_map: HashMap<String, Quantity>,
    pub map_of_lists: BTreeMap<String, Vec<String>>,
    pub map_with_gaps: BTreeMap<String, Option<u8>>,
}

/// A port of a service.
#[derive(Schema, Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Port {
    #[schema(required)]
    pub number: u16,
    pub name: Option<String>,
    pub protocol: Option<Protocol>,
}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
pub struct Empty {}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
pub struct Blocks {
    pub maybe: Option<Port>,
    pub by_value: Port,
    pub marker: Option<Empty>,
    pub repeated: Vec<Port>,
    #[schema(key(number))]
    pub keyed: Vec<Port>,
    pub sorted_set: BTreeSet<Port>,
    pub hash_set: HashSet<Port>,
    #[schema(set)]
    pub vec_set: Vec<Port>,
    pub by_name: BTreeMap<String, Port>,
}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
#[schema(nesting = "attribute")]
pub struct Nestings {
    #[schema(nesting = "list")]
    pub list: Option<Port>,
    #[schema(nesting = "single")]
    pub single: Option<Port>,
    pub attribute: Option<Port>,
    pub attribute_list: Vec<Port>,
    pub attribute_set: BTreeSet<Port>,
    pub attribute_map: BTreeMap<String, Port>,
}

#[derive(Schema, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[schema(rename_all = "UPPERCASE")]
pub enum Protocol {
    #[default]
    Tcp,
    Udp,
    /// Not every network carries it.
    Sctp,
}

#[derive(Schema, Clone, Debug, PartialEq, Eq)]
#[schema(rename_all = "kebab-case")]
pub enum Expander {
    LeastWaste,
    #[schema(rename = "rnd")]
    Random,
    #[schema(other)]
    Other(String),
}

#[derive(Schema, Clone, Debug, PartialEq)]
pub enum Network {
    Calico(Calico),
    Cilium(Cilium),
    External(String),
}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
pub struct Calico {
    pub mtu: Option<u16>,
}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
pub struct Cilium {
    pub enable_l7_proxy: Option<bool>,
}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
pub struct Enums {
    pub closed: Option<Protocol>,
    pub plain: Protocol,
    pub open: Option<Expander>,
    pub several: BTreeSet<Protocol>,
    pub choice: Option<Network>,
}
