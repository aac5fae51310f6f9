//! The data sources of the typed kinds.

use kops_types::kubernetes::{
    ClusterRoleBinding, ConfigMap, EndpointSlice, Endpoints, Ingress, Kind,
    MutatingWebhookConfiguration, Namespace, PersistentVolume, PersistentVolumeClaim, Pod,
    RoleBinding, Secret, Service, ServiceAccount, StorageClass,
};
use schema_kube::{Api, Lookup, Plain};
use schema_provider::{Context, DataSource, Result, Server};
use schema_runtime::Schema;

use crate::quirks::{Secrets, ServiceAccounts, remove_token};

pub(crate) fn add(server: Server<Api>) -> Server<Api> {
    let steps = [
        plain::<ConfigMap>,
        plain::<EndpointSlice>,
        plain::<Endpoints>,
        plain::<Ingress>,
        plain::<MutatingWebhookConfiguration>,
        plain::<PersistentVolume>,
        plain::<PersistentVolumeClaim>,
        plain::<Service>,
        plain::<StorageClass>,
        named_after::<Namespace, FoundNamespace>,
        named_after::<Pod, FoundPod>,
        named_after::<Secret, Lookup<Secrets>>,
        named_after::<ServiceAccount, Lookup<ServiceAccounts>>,
        own::<ClusterRoleBinding>,
        own::<RoleBinding>,
    ];
    steps.into_iter().fold(server, |server, add| add(server))
}

fn plain<K: Kind>(server: Server<Api>) -> Server<Api> {
    named_after::<K, Lookup<Plain<K>>>(server)
}

fn named_after<K: Kind, D: DataSource<Provider = Api>>(server: Server<Api>) -> Server<Api> {
    let names = K::DESCRIPTION.data_source_names().iter().copied();
    names.fold(server, Server::data_source::<D>)
}

/// For a kind that has none in `hashicorp/kubernetes`.
fn own<K: Kind>(server: Server<Api>) -> Server<Api> {
    let names = K::DESCRIPTION.resource_names().iter().copied();
    names.fold(server, Server::data_source::<Lookup<Plain<K>>>)
}

/// A scope for the names of other objects.
#[derive(Schema)]
struct FoundNamespace {
    #[schema(inline)]
    namespace: Namespace,
    /// What must happen before it can go.
    spec: Option<NamespaceSpec>,
}

#[derive(Schema)]
struct NamespaceSpec {
    /// The controllers that must empty it first.
    finalizers: Vec<String>,
}

impl DataSource for FoundNamespace {
    type Provider = Api;
    type State = Self;

    async fn read(context: &Context<Api>, lookup: Self) -> Result<Self> {
        let (namespace, mut object) =
            Lookup::<Plain<Namespace>>::read_whole(context, lookup.namespace).await?;
        let finalizers: Option<_> = serde_json::from_value(object["spec"]["finalizers"].take())?;
        let spec = finalizers.map(|finalizers| NamespaceSpec { finalizers });
        Ok(Self { namespace, spec })
    }

    fn exists(found: &Self) -> bool {
        found.namespace.metadata.uid.is_some()
    }
}

/// Containers that run together on one node.
#[derive(Schema)]
struct FoundPod {
    #[schema(inline)]
    pod: Pod,
    /// Its phase, such as `Running`.
    status: Option<String>,
}

impl DataSource for FoundPod {
    type Provider = Api;
    type State = Self;

    async fn read(context: &Context<Api>, lookup: Self) -> Result<Self> {
        let (mut pod, object) = Lookup::<Plain<Pod>>::read_whole(context, lookup.pod).await?;
        remove_token(&mut pod.spec, &[]);
        let status = object["status"]["phase"].as_str().map(str::to_owned);
        Ok(Self { pod, status })
    }

    fn exists(found: &Self) -> bool {
        found.pod.metadata.uid.is_some()
    }
}
