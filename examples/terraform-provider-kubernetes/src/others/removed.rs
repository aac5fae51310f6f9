//! The names whose API is gone from Kubernetes.
//!
//! Terraform checks a configuration against the schema before it asks the provider. So each keeps a
//! schema that takes its old configurations, which then get an error that names the successor.

use std::marker::PhantomData;

use kops_types::kubernetes::{
    CertificateSigningRequest, ClusterMetadata, CreateDeleteTimeouts, CreateTimeout, CronJob,
    CsiDriver, HorizontalPodAutoscaler, Ingress, IngressStatus, IngressTls, Kind, Metadata,
    PodDisruptionBudget,
};
use schema_kube::Api;
use schema_provider::{Context, DataSource, Diagnostic, Partial, Resource, Result, Server};
use schema_runtime::Schema;

pub(super) fn add(server: Server<Api>) -> Server<Api> {
    server
        .resource::<Removed<CertificateSigningRequest, 22, SigningRequest>>(
            "kubernetes_certificate_signing_request",
        )
        .resource::<Removed<CronJob, 25>>("kubernetes_cron_job")
        .resource::<Removed<CsiDriver, 22>>("kubernetes_csi_driver")
        .resource::<Removed<HorizontalPodAutoscaler, 26>>(
            "kubernetes_horizontal_pod_autoscaler_v2beta2",
        )
        .resource::<Removed<Ingress, 22, BetaIngress>>("kubernetes_ingress")
        .resource::<Removed<PodDisruptionBudget, 25>>("kubernetes_pod_disruption_budget")
        .data_source::<Removed<Ingress, 22, BetaIngress>>("kubernetes_ingress")
}

/// The beta of the kind `K`, which had the schema `S` until Kubernetes 1.`MINOR`.
struct Removed<K, const MINOR: u8, S = K>(PhantomData<(K, S)>);

impl<K: Kind, const MINOR: u8, S> Removed<K, MINOR, S> {
    fn refuse<T>() -> Result<T> {
        let (kind, successor) = (K::KIND, K::DESCRIPTION.resource_name());
        Err(
            Diagnostic::new(format!("This type is replaced by {successor}")).detail(format!(
                "It speaks a beta API for {kind}, which Kubernetes removed in 1.{MINOR}. Write \
             `{successor}` instead. If the object is in state, `state rm` it and import it there."
            )),
        )
    }
}

impl<K: Kind, const MINOR: u8, S: Schema + 'static> Resource for Removed<K, MINOR, S> {
    type Provider = Api;
    type State = S;

    fn validate_partial(_: &Context, _: Partial<'_>) -> Result<()> {
        Self::refuse()
    }

    async fn create(_: &Context<Api>, _: S) -> Result<S> {
        Self::refuse()
    }

    /// A refresh must pass for a `removed` block to take it out of state.
    async fn read(_: &Context<Api>, prior: S) -> Result<Option<S>> {
        Ok(Some(prior))
    }

    async fn update(_: &Context<Api>, _: S, _: S) -> Result<S> {
        Self::refuse()
    }

    async fn delete(_: &Context<Api>, _: S) -> Result<()> {
        Self::refuse()
    }

    async fn import(_: &Context<Api>, _: &str) -> Result<S> {
        Self::refuse()
    }
}

impl<K: Kind, const MINOR: u8, S: Schema + 'static> DataSource for Removed<K, MINOR, S> {
    type Provider = Api;
    type State = S;

    async fn read(_: &Context<Api>, _: S) -> Result<S> {
        Self::refuse()
    }
}

/// Replaced by `kubernetes_certificate_signing_request_v1`.
#[derive(Schema)]
struct SigningRequest {
    id: Option<String>,
    metadata: Option<ClusterMetadata>,
    spec: Option<SigningSpec>,
    auto_approve: bool,
    certificate: Option<String>,
    #[schema(nesting = "single")]
    timeouts: Option<CreateTimeout>,
}

#[derive(Schema)]
struct SigningSpec {
    request: String,
    signer_name: String,
    usages: Vec<String>,
}

/// Replaced by `kubernetes_ingress_v1`.
#[derive(Schema)]
struct BetaIngress {
    id: Option<String>,
    metadata: Option<Metadata>,
    spec: Option<IngressSpec>,
    #[schema(computed_only)]
    status: Option<IngressStatus>,
    wait_for_load_balancer: bool,
    #[schema(nesting = "single")]
    timeouts: Option<CreateDeleteTimeouts>,
}

#[derive(Schema)]
struct IngressSpec {
    ingress_class_name: String,
    backend: Option<Backend>,
    rule: Vec<Rule>,
    tls: Vec<IngressTls>,
}

#[derive(Schema)]
struct Rule {
    host: String,
    http: Option<Routes>,
}

#[derive(Schema)]
struct Routes {
    path: Vec<Route>,
}

#[derive(Schema)]
struct Route {
    path: String,
    backend: Option<Backend>,
}

#[derive(Schema)]
struct Backend {
    service_name: String,
    service_port: String,
}
