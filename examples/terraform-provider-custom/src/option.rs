// Written by `kops-types mirror`.
// Its next run replaces this file. To keep your edits, delete this line.

//! `Option` of `example.com/v1`.

use std::collections::BTreeMap;

use kops_types::kubernetes::custom::Time;
use kops_types::kubernetes::{ClusterMetadata, Collection, DeleteTimeout, Description, Kind};
use kops_types::mirror;
use schema_runtime::{IntOrString, Map, Value};

/// A kind with no spec, \<b>marks\</b>, \[brackets\] and ${braces}. See
/// <https://example.com/a_b>.
///
/// ```text
/// panic!("an indented line is no test");
/// ```
///
/// ```text
/// panic!("nor is a fenced one");
/// ```
///
/// - A list that goes on
#[mirror(object, custom)]
pub struct OptionObject {
    /// The same as the name.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output, nesting = "list")]
    pub metadata: ClusterMetadata,
    #[schema(pattern = r"^[\w\-.]+\{x}\.\*$")]
    #[serde(rename = "$ref")]
    pub r#ref: Option<String>,
    #[schema(default = 1, range = -0.5..=2.5)]
    pub _3d: Option<f64>,
    #[schema(default = -1, one_of = [-1, 2])]
    #[serde(rename = "a.b-c")]
    pub a_b_c: Option<i64>,
    pub address: Option<String>,
    #[schema(default = r#"{"a":[1]}"#)]
    pub anything: Option<Value>,
    #[schema(length = ..=4)]
    pub by_name: Option<BTreeMap<String, ByName>>,
    #[schema(required)]
    pub count_: i64,
    #[schema(set)]
    pub distinct: Option<Vec<Distinct>>,
    pub empty: Option<Empty>,
    #[serde(rename = "foo-bar")]
    pub foo_bar_3: Option<String>,
    pub foo_bar: Option<String>,
    #[serde(rename = "foo_bar")]
    pub foo_bar_2: Option<String>,
    pub r#for: Option<For>,
    #[schema(each(length = ..=2, each(range = 0..)))]
    pub grid: Option<Vec<Vec<i64>>>,
    pub holes: Option<Vec<Option<i64>>>,
    pub id_: Option<String>,
    pub lists_by_name: Option<BTreeMap<String, Vec<ListsByName>>>,
    pub narrowed: Option<Narrowed>,
    #[mirror(always)]
    pub none: Option<String>,
    #[schema(sensitive)]
    pub password: Option<String>,
    #[schema(computed)]
    pub port: Option<IntOrString>,
    pub provider_: Option<String>,
    #[schema(rename = "self", required)]
    pub self_: bool,
    pub template: Option<Map<String, Value>>,
    pub timeouts_: Option<Timeouts>,
    #[schema(one_of = ["", "a"])]
    pub r#type: Option<String>,
    /// How long to wait for the object's finalizers.
    #[schema(resource_only, nesting = "single")]
    #[serde(skip)]
    pub timeouts: Option<DeleteTimeout>,
}

impl Kind for OptionObject {
    const DESCRIPTION: Description = Description::custom(
        Collection::cluster_wide("example.com/v1", "Option", "options"),
        &["custom_option"],
    );
}

/// The value of `byName[*]`.
#[mirror(custom)]
pub struct ByName {
    pub since: Option<Time>,
    #[schema(default = 5)]
    pub weight: Option<i64>,
}

/// The value of `distinct[*]`.
#[mirror(custom)]
pub struct Distinct {
    pub a: Option<String>,
    #[schema(default = 2)]
    pub b: Option<i64>,
}

/// The value of `empty`.
#[mirror(custom)]
pub struct Empty {}

/// The value of `for`.
#[mirror(custom)]
pub struct For {
    pub r#for: Option<String>,
    pub null: Option<String>,
}

/// The value of `listsByName[*][*]`.
#[mirror(custom)]
pub struct ListsByName {
    pub a: Option<String>,
    pub b: Option<i64>,
}

/// The value of `narrowed`.
#[mirror(custom)]
pub struct Narrowed {
    #[schema(required)]
    pub a: String,
    #[schema(range = 2..)]
    pub b: Option<i64>,
}

/// The value of `timeouts`.
#[mirror(custom)]
pub struct Timeouts {
    pub create: Option<String>,
}
