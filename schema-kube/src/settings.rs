//! The provider block, with the names and the variables of `hashicorp/kubernetes`.

use std::collections::BTreeMap;

use regex_lite::Regex;
use schema_runtime::Schema;

/// How to reach the cluster. Any other setting overrides what the kubeconfig says.
#[derive(Schema)]
#[expect(missing_debug_implementations, reason = "it holds credentials")]
pub struct Settings {
    /// The kubeconfig file.
    #[schema(env = "KUBE_CONFIG_PATH", conflicts_with(config_paths))]
    pub(crate) config_path: Option<String>,
    /// Several kubeconfig files, to be merged. Unless set, those that `KUBE_CONFIG_PATHS` lists.
    pub(crate) config_paths: Vec<String>,
    /// The context to use, in place of the file's current one.
    #[schema(env = "KUBE_CTX")]
    pub(crate) config_context: Option<String>,
    /// The user to be, in place of the context's.
    #[schema(env = "KUBE_CTX_AUTH_INFO", zero_is_unset)]
    pub(crate) config_context_auth_info: Option<String>,
    /// The cluster to call, in place of the context's.
    #[schema(env = "KUBE_CTX_CLUSTER", zero_is_unset)]
    pub(crate) config_context_cluster: Option<String>,
    /// The address of the API server, as in `https://example.com:6443`.
    #[schema(env = "KUBE_HOST", zero_is_unset)]
    pub(crate) host: Option<String>,
    /// The certificates, in PEM, of those who may sign the server's.
    #[schema(env = "KUBE_CLUSTER_CA_CERT_DATA", zero_is_unset)]
    pub(crate) cluster_ca_certificate: Option<String>,
    /// The name that the server's certificate must have, if not that of the host.
    #[schema(env = "KUBE_TLS_SERVER_NAME", zero_is_unset)]
    pub(crate) tls_server_name: Option<String>,
    /// Whether to trust the server without checking its certificate.
    #[schema(env = "KUBE_INSECURE")]
    pub(crate) insecure: bool,
    /// An `http`, `https` or `socks5` proxy for all calls. Unless set, `HTTPS_PROXY`, `HTTP_PROXY`
    /// and `NO_PROXY` decide.
    #[schema(env = "KUBE_PROXY_URL", zero_is_unset, sensitive)]
    pub(crate) proxy_url: Option<String>,
    /// A bearer token.
    #[schema(env = "KUBE_TOKEN", zero_is_unset, sensitive)]
    pub(crate) token: Option<String>,
    /// The name for basic authentication.
    #[schema(env = "KUBE_USER", zero_is_unset)]
    pub(crate) username: Option<String>,
    /// The password for basic authentication.
    #[schema(env = "KUBE_PASSWORD", zero_is_unset, sensitive)]
    pub(crate) password: Option<String>,
    /// The client's certificate, in PEM.
    #[schema(env = "KUBE_CLIENT_CERT_DATA", zero_is_unset)]
    pub(crate) client_certificate: Option<String>,
    /// The key of that certificate, in PEM.
    #[schema(env = "KUBE_CLIENT_KEY_DATA", zero_is_unset, sensitive)]
    pub(crate) client_key: Option<String>,
    /// A program that prints credentials. It runs again when they expire.
    pub(crate) exec: Option<Exec>,
    /// Regular expressions for the keys of labels that others add, and which are then no drift.
    #[schema(validate = are_patterns)]
    pub(crate) ignore_labels: Vec<String>,
    /// Regular expressions for the keys of annotations that others add, and which are then no drift.
    #[schema(validate = are_patterns)]
    pub(crate) ignore_annotations: Vec<String>,
    /// Has no effect.
    experiments: Option<Experiments>,
}

#[derive(Schema)]
pub(crate) struct Exec {
    /// The version of what it prints, as in `client.authentication.k8s.io/v1`.
    #[schema(required)]
    pub(crate) api_version: String,
    /// The program.
    #[schema(required)]
    pub(crate) command: String,
    /// Its arguments.
    pub(crate) args: Vec<String>,
    /// Variables to add to its environment.
    #[schema(skip_nulls)]
    pub(crate) env: BTreeMap<String, String>,
}

#[derive(Schema)]
struct Experiments {
    /// Has no effect.
    #[schema(deprecated = "remove it, since `kubernetes_manifest` is always served")]
    manifest_resource: Option<bool>,
}

pub(crate) fn patterns(texts: &[String]) -> Result<Vec<Regex>, String> {
    let compile = |text: &String| {
        Regex::new(text).map_err(|error| format!("{text:?} is no regular expression: {error}"))
    };
    texts.iter().map(compile).collect()
}

fn are_patterns(texts: &[String]) -> Result<(), String> {
    patterns(texts).map(drop)
}
