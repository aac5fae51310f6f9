//! A certificate for one run.

use kops_types::kubernetes::CertificateSigningRequest;
use schema_kube::{Api, Certificates};
use schema_provider::{Context, EphemeralResource, Resource, Result};
use schema_runtime::Schema;

/// A certificate from a signer of the cluster. The request for it is deleted at once.
#[derive(Schema)]
#[schema(nesting = "single")]
pub(super) struct Certificate {
    /// What the request is called.
    #[schema(required)]
    metadata: Name,
    /// What is asked for.
    #[schema(required)]
    spec: Spec,
    /// Whether the provider approves the request itself.
    #[schema(default = true)]
    auto_approve: bool,
    /// The certificate that was issued, in PEM.
    #[schema(rename = "certificate", computed_only)]
    pem: Option<String>,
}

#[derive(Schema)]
struct Name {
    /// The request's name.
    #[schema(required, length = 1..)]
    name: String,
}

#[derive(Schema)]
struct Spec {
    /// The PKCS #10 request, in PEM.
    #[schema(required)]
    request: String,
    /// The signer, such as `kubernetes.io/kube-apiserver-client`.
    #[schema(required)]
    signer_name: String,
    /// What the certificate is for, such as `client auth`.
    usages: Vec<String>,
    /// How long it should last.
    #[schema(range = 600..)]
    expiration_seconds: Option<i32>,
}

impl EphemeralResource for Certificate {
    type Provider = Api;
    type State = Self;

    async fn open(context: &Context<Api>, config: Self) -> Result<Self> {
        let mut request = CertificateSigningRequest::default();
        request.metadata.name = Some(config.metadata.name.clone());
        request.spec.request.clone_from(&config.spec.request);
        request
            .spec
            .signer_name
            .clone_from(&config.spec.signer_name);
        request.spec.usages.clone_from(&config.spec.usages);
        request.spec.expiration_seconds = config.spec.expiration_seconds;
        request.auto_approve = config.auto_approve;
        let pem = Certificates::create(context, request).await?.certificate;
        Ok(Self { pem, ..config })
    }
}
