//! `CertificateSigningRequest`.

use super::{ClusterMetadata, Collection, CreateTimeout, Description, Kind, base64_text};
use crate::mirror;

/// Asks a signer of the cluster for a certificate.
#[mirror(object)]
pub struct CertificateSigningRequest {
    /// The same as the name.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    #[schema(force_new)]
    pub metadata: ClusterMetadata,
    /// What is asked for.
    #[schema(required, force_new(deep))]
    pub spec: SigningRequestSpec,
    /// Whether the provider approves the request itself.
    #[schema(default = true, force_new)]
    #[serde(skip)]
    pub auto_approve: bool,
    /// The certificate that was issued, in PEM.
    #[schema(computed_only)]
    #[serde(skip)]
    pub certificate: Option<String>,
    /// How long to wait for it: 5 minutes unless set.
    #[schema(nesting = "single")]
    #[serde(skip)]
    pub timeouts: Option<CreateTimeout>,
}

impl Kind for CertificateSigningRequest {
    const DESCRIPTION: Description = Description::new(
        Collection::cluster_wide("certificates.k8s.io/v1", "CertificateSigningRequest", "certificatesigningrequests"),
        &["kubernetes_certificate_signing_request_v1"],
    )
    .with_example(
        "
metadata: {name: auditor}
spec:
  signerName: example.com/clients
  usages: [client auth]
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHUk1FVUNBUUF3RWpFUU1BNEdBMVVFQXd3SFlYVmthWFJ2Y2pBcU1BVUdBeXRsY0FNaEFITHJiWHNHK2M3YQpSWGRjK0w4T2lpNDZUYUZhYm80emZzVUVMckFnbEJKbW9BQXdCUVlESzJWd0EwRUFCSDdJNjEvcHN2dDJmekJnCjZRL1IzaUtXazVPZ0F1NWNxSCsvZnU4WFMrZjcySHUxcFZBcVNDT2tFWlZzQ3RuODlheXZ2VFUxMGtkRms5ZFcKbGdJMEF3PT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==",
    );
}

/// The certificate that is asked for.
#[mirror]
pub struct SigningRequestSpec {
    /// The PKCS #10 request, in PEM.
    #[schema(required)]
    #[serde(with = "base64_text")]
    pub request: String,
    /// The signer, such as `kubernetes.io/kube-apiserver-client`.
    #[schema(required)]
    pub signer_name: String,
    /// What it is for, such as `client auth`.
    #[schema(set)]
    pub usages: Vec<String>,
    /// How long it should last: 600 or more.
    #[schema(zero_is_unset)]
    pub expiration_seconds: Option<i32>,
}
