//! The resources that set a few fields of an object which something else has made.

mod data;
mod env;
mod lifecycle;
mod metadata;
mod ownership;
mod taints;
mod target;

use schema_kube::Api;
use schema_provider::Server;

use self::lifecycle::Fragments;
pub(super) use self::taints::Taint;

pub(super) fn add(server: Server<Api>) -> Server<Api> {
    server
        .resource::<Fragments<metadata::Annotations>>("kubernetes_annotations")
        .resource::<Fragments<data::ConfigMapData>>("kubernetes_config_map_v1_data")
        .resource::<Fragments<env::Env>>("kubernetes_env")
        .resource::<Fragments<metadata::Labels>>("kubernetes_labels")
        .resource::<Fragments<taints::NodeTaints>>("kubernetes_node_taint")
        .resource::<Fragments<data::SecretData>>("kubernetes_secret_v1_data")
}
