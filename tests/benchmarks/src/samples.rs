//! The three sizes of value.

use std::path::Path;
use std::{env, fs};

use kops_types::kops::{Cluster, ClusterAutoscalerConfig, InstanceGroup};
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
        }
    }

    /// The values that the Go provider was measured on, where `REFERENCE_DATA` is set.
    ///
    /// # Panics
    ///
    /// If it names a folder without them.
    pub fn recorded() -> Option<Self> {
        let folder = env::var_os("REFERENCE_DATA")?;
        let text = |name| {
            let path = Path::new(&folder).join("kops/bench").join(name);
            fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
        };
        Some(Self {
            autoscaler: read(&text("autoscaler.json"), Options::sdk_v2()),
            cluster: read(&text("cluster.json"), Options::sdk_v2()),
            ..Self::own()
        })
    }
}

fn read<T: Schema>(text: &str, options: Options) -> T {
    let attributes = serde_json::from_str(text).expect("a sample is JSON");
    T::expand_with(&attributes, options).unwrap_or_else(|error| panic!("{error}"))
}
