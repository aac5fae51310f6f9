// Written by `kops-types mirror`.
// Its next run replaces this file. To keep your edits, delete this line.

//! `Database` of `example.com/v1`.

use std::collections::BTreeMap;

use kops_types::kubernetes::custom::{Json, Time};
use kops_types::kubernetes::{Collection, DeleteTimeout, Description, Kind, Metadata};
use kops_types::mirror;
use schema_runtime::{Bytes, IntOrString, Map, Quantity, Value};

/// A replicated SQL database.
#[mirror(object, custom)]
pub struct Database {
    /// The namespace and the name, as `NAMESPACE/NAME`.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output, nesting = "list")]
    pub metadata: Metadata,
    /// What the operator is to run.
    #[schema(required)]
    pub spec: DatabaseSpec,
    #[schema(computed_only, volatile)]
    pub status: Option<DatabaseStatus>,
    /// How long to wait for the object's finalizers.
    #[schema(resource_only, nesting = "single")]
    #[serde(skip)]
    pub timeouts: Option<DeleteTimeout>,
}

impl Kind for Database {
    const DESCRIPTION: Description = Description::custom(
        Collection::namespaced("example.com/v1", "Database", "databases"),
        &["custom_database"],
    )
    .with_alike_versions(&["v1beta1"]);
}

/// The value of `spec`.
#[mirror(custom)]
pub struct DatabaseSpec {
    /// One copy that is made again and again.
    pub backups: Option<Vec<Backup>>,
    pub ca_bundle: Option<Bytes>,
    /// The server program. It cannot change.
    #[schema(required, force_new, one_of = ["postgres", "mysql"])]
    pub engine: String,
    #[schema(set, each(length = 1..))]
    pub extensions: Option<Vec<String>>,
    /// Where clients connect.
    #[schema(
        default = Json(r#"[{"name":"sql","port":5432,"protocol":"TCP"}]"#).into(),
        key(name),
        length = ..=8,
    )]
    pub listeners: Option<Vec<Listener>>,
    /// Stops the operator from acting on it.
    pub paused: Option<bool>,
    /// A pool of connection proxies.
    pub readers: Option<Readers>,
    /// How many copies hold the data.
    #[schema(default = 1, range = 0..=9)]
    pub replicas: Option<i64>,
    /// Passed to the server as they are.
    pub settings: Option<Map<String, Value>>,
    /// The disk of each replica.
    #[schema(required)]
    pub storage: Storage,
    /// A pool of connection proxies.
    pub writers: Option<Readers>,
}

/// One copy that is made again and again.
#[mirror(custom)]
#[schema(exactly_one_of(bucket, volume))]
pub struct Backup {
    pub bucket: Option<String>,
    #[schema(default = 7)]
    pub keep_days: Option<i64>,
    pub not_before: Option<Time>,
    pub volume: Option<String>,
}

/// The value of `spec.listeners[*]`.
#[mirror(custom)]
pub struct Listener {
    #[schema(force_new(once_set), length = ..=45)]
    #[serde(rename = "hostIP")]
    pub host_ip: Option<String>,
    #[schema(required, pattern = "^[a-z]([-a-z0-9]*[a-z0-9])?$")]
    pub name: String,
    #[schema(required, range = 1..=65535)]
    pub port: i64,
    #[schema(default = "TCP", one_of = ["TCP", "TLS"])]
    pub protocol: Option<String>,
}

/// The value of `spec.readers`, and of 1 more.
#[mirror(custom)]
pub struct Readers {
    pub limits: Option<BTreeMap<String, Quantity>>,
    #[schema(pattern = "^-?[0-9]+$|^[0-9]+%$")]
    pub max_unavailable: Option<IntOrString>,
    pub node_selector: Option<BTreeMap<String, String>>,
    #[schema(required, range = 0..)]
    pub replicas: i64,
}

/// The value of `spec.storage`.
#[mirror(custom)]
pub struct Storage {
    #[schema(length = ..=63)]
    pub class_name: Option<String>,
    #[schema(required)]
    pub size: Quantity,
}

/// The value of `status`.
#[mirror(custom)]
pub struct DatabaseStatus {
    #[schema(one_of = ["Starting", "Ready"])]
    pub phase: Option<String>,
    pub ready_since: Option<Time>,
}
