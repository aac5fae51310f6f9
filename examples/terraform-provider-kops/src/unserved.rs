//! The types of the Go provider that need a cloud.
//!
//! Without a schema, a state or configuration that has one gets only Terraform's own puzzling
//! error. So each keeps its schema, and says what to run instead.

use kops_types::kops::{ClusterStatus, ClusterUpdater, KubeConfig};
use schema_provider::{Context, DataSource, Diagnostic, Partial, Resource, Result};

use crate::Store;

fn unserved(name: &str, way_out: &str) -> Diagnostic {
    Diagnostic::new(format!("kops itself does the work of {name}")).detail(format!(
        "This provider manages specs, and kops builds the machines. {way_out} See \
         docs/migrating-from-go.md."
    ))
}

pub(crate) struct Updater;

impl Updater {
    fn advice() -> Diagnostic {
        unserved(
            "kops_cluster_updater",
            "After each apply, run `kops reconcile cluster --yes`, or `kops update cluster --yes` \
             and `kops rolling-update cluster --yes`. Delete the resource's block: the next apply \
             drops it from the state, as `state rm` would, and the cluster is not touched.",
        )
    }
}

impl Resource for Updater {
    type Provider = Store;
    type State = ClusterUpdater;

    fn validate_partial(_: &Context, _: Partial<'_>) -> Result<()> {
        Err(Self::advice())
    }

    async fn create(_: &Context<Store>, _: ClusterUpdater) -> Result<ClusterUpdater> {
        Err(Self::advice())
    }

    async fn read(
        context: &Context<Store>,
        prior: ClusterUpdater,
    ) -> Result<Option<ClusterUpdater>> {
        context.warn(Self::advice());
        Ok(Some(prior))
    }

    async fn update(
        _: &Context<Store>,
        _: ClusterUpdater,
        _: ClusterUpdater,
    ) -> Result<ClusterUpdater> {
        Err(Self::advice())
    }

    async fn delete(_: &Context<Store>, _: ClusterUpdater) -> Result<()> {
        Ok(())
    }

    async fn import(_: &Context<Store>, _: &str) -> Result<ClusterUpdater> {
        Err(Self::advice())
    }
}

pub(crate) struct Status;

impl DataSource for Status {
    type Provider = Store;
    type State = ClusterStatus;

    async fn read(_: &Context<Store>, _: ClusterStatus) -> Result<ClusterStatus> {
        let way_out = "Delete the data block, and run `kops validate cluster`.";
        Err(unserved("kops_cluster_status", way_out))
    }
}

pub(crate) struct Credentials;

impl DataSource for Credentials {
    type Provider = Store;
    type State = KubeConfig;

    async fn read(_: &Context<Store>, _: KubeConfig) -> Result<KubeConfig> {
        let way_out = "Delete the data block, run `kops export kubeconfig --admin`, and give \
                       other providers the path of that file.";
        Err(unserved("kops_kube_config", way_out))
    }
}
