//! The values that are measured.

use std::path::Path;
use std::{env, fs};

use kops_types::kops::{Cluster, ClusterAutoscalerConfig, InstanceGroup};
use kops_types::kubernetes::Deployment;
use kops_types::manifest::Reader;
use schema_runtime::{Options, Schema};

/// One value of each size.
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
            deployment: first_deployment(
                &include_str!("../samples/application.yaml").replace("NAME", "web"),
            ),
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
            deployment: first_deployment(&text("bundles/metrics-server.yaml")),
            ..Self::own()
        })
    }
}

fn read<T: Schema>(text: &str, options: Options) -> T {
    let attributes = serde_json::from_str(text).expect("a sample is JSON");
    T::expand_with(&attributes, options).unwrap_or_else(|error| panic!("{error}"))
}

fn first_deployment(yaml: &str) -> Deployment {
    let mut manifests = Reader::new(yaml.as_bytes()).flat_map(|document| document?.manifest());
    let found = manifests.find_map(|manifest| manifest.value.get().cloned());
    let deployment: Deployment = found.expect("a sample holds a deployment");
    // State has the schema's defaults.
    Deployment::expand(&deployment.flatten()).unwrap_or_else(|error| panic!("{error}"))
}
