//! The values that are measured.

use std::path::Path;
use std::{env, fs};

use kops_types::kops::{Cluster, ClusterAutoscalerConfig, InstanceGroup};
use kops_types::kubernetes::{Deployment, Kind};
use kops_types::manifest::Reader;
use schema_runtime::{Options, Schema};

use crate::database::Database;

/// One value of each type.
#[derive(Debug)]
pub struct Samples {
    /// 22 attributes.
    pub autoscaler: ClusterAutoscalerConfig,
    /// 236 attributes.
    pub instance_group: InstanceGroup,
    /// 1,105 attributes.
    pub cluster: Cluster,
    /// A workload, whose names and labels are checked by patterns.
    pub deployment: Deployment,
    /// A custom resource, whose structs `kops-types mirror` wrote.
    pub database: Database,
}

impl Samples {
    /// The samples of this repository.
    pub fn own() -> Self {
        Self {
            autoscaler: read(include_str!("../samples/autoscaler.json"), Options::new()),
            instance_group: read(
                include_str!("../samples/instance_group.json"),
                Options::new(),
            ),
            cluster: read(include_str!("../samples/cluster.json"), Options::new()),
            deployment: first(&include_str!("../samples/application.yaml").replace("NAME", "web")),
            database: first(include_str!(
                "../../../examples/terraform-provider-custom/objects/database.yaml"
            )),
        }
    }

    /// Where `REFERENCE_DATA` is set: the values that the Go provider was measured on, and the
    /// deployment that `metrics-server` ships.
    ///
    /// # Panics
    ///
    /// If it names a folder without them.
    pub fn recorded() -> Option<Self> {
        let folder = env::var_os("REFERENCE_DATA")?;
        let text = |name| {
            let path = Path::new(&folder).join(name);
            fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
        };
        Some(Self {
            autoscaler: read(&text("kops/bench/autoscaler.json"), Options::sdk_v2()),
            cluster: read(&text("kops/bench/cluster.json"), Options::sdk_v2()),
            deployment: first(&text("bundles/metrics-server.yaml")),
            ..Self::own()
        })
    }
}

fn read<T: Schema>(text: &str, options: Options) -> T {
    let attributes = serde_json::from_str(text).expect("a sample is JSON");
    T::expand_with(&attributes, options).unwrap_or_else(|error| panic!("{error}"))
}

/// The first object of that kind, with the schema's defaults, as state has them.
fn first<K: Kind>(yaml: &str) -> K {
    let mut manifests = Reader::new(yaml.as_bytes()).flat_map(|it| it?.manifest_of::<K>());
    let found = manifests.find_map(|manifest| manifest.value.get().map(K::flatten));
    let attributes = found.expect("a sample holds an object of its kind");
    K::expand(&attributes).unwrap_or_else(|error| panic!("{error}"))
}
