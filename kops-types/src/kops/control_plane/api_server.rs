//! The Kubernetes API server.

use std::collections::BTreeMap;

use schema_runtime::{Duration, Quantity};

use crate::kops::k8s::EnvVar;
use crate::mirror;

/// Flags and resources of kube-apiserver.
#[mirror]
pub struct KubeAPIServerConfig {
    /// An image to run in place of the default for the API server.
    pub image: String,
    /// Turns off sign-in with a user name and a password.
    pub disable_basic_auth: Option<bool>,
    /// `text` or `json`.
    pub log_format: String,
    /// The level of detail in its log, as `-v` sets it.
    pub log_level: i32,
    /// The cloud integration to load, or `external`.
    pub cloud_provider: String,
    /// How often etcd's history is compacted.
    pub compaction_interval: Option<Duration>,
    /// The port that serves HTTPS.
    pub secure_port: i32,
    /// The port that served plain HTTP, in old releases.
    pub insecure_port: Option<i32>,
    /// The older spelling of `insecure_bind_address`.
    pub address: String,
    /// The address that the rest of the cluster is told to use.
    pub advertise_address: String,
    /// The address that serves HTTPS.
    pub bind_address: String,
    /// The address that served plain HTTP, in old releases.
    pub insecure_bind_address: String,
    /// Accepts the bootstrap tokens stored in `kube-system`.
    #[serde(rename = "enableBootstrapTokenAuth")]
    pub enable_bootstrap_auth_token: Option<bool>,
    /// Reaches extension servers by endpoint instead of by cluster IP.
    pub enable_aggregator_routing: Option<bool>,
    /// The ordered admission plugins, in old releases.
    pub admission_control: Vec<String>,
    /// Admission plugins to add to those that kops enables.
    pub append_admission_plugins: Vec<String>,
    /// Admission plugins to use in place of those that kops enables.
    pub enable_admission_plugins: Vec<String>,
    /// Admission plugins to turn off although they are on by default.
    pub disable_admission_plugins: Vec<String>,
    /// The file that configures admission plugins.
    pub admission_control_config_file: String,
    /// The range that service addresses come from.
    #[serde(rename = "serviceClusterIPRange")]
    pub service_cluster_ip_range: String,
    /// The ports that services may open on nodes, such as `30000-32767`.
    pub service_node_port_range: String,
    /// The URLs of the main etcd cluster.
    pub etcd_servers: Vec<String>,
    /// Other etcd clusters for some resources, each as `group/resource#servers`.
    pub etcd_servers_overrides: Vec<String>,
    /// The authority that etcd's certificate is checked against.
    #[serde(rename = "etcdCAFile")]
    pub etcd_ca_file: String,
    /// The certificate presented to etcd.
    pub etcd_cert_file: String,
    /// The private key of that certificate.
    pub etcd_key_file: String,
    /// The file of user names and passwords, in old releases.
    pub basic_auth_file: String,
    /// The authorities that client certificates are checked against.
    #[serde(rename = "clientCAFile")]
    pub client_ca_file: String,
    /// The certificate that it serves HTTPS with.
    pub tls_cert_file: String,
    /// The private key of that certificate.
    pub tls_private_key_file: String,
    /// The ciphers that it offers, by their Go names.
    pub tls_cipher_suites: Vec<String>,
    /// The oldest protocol that it accepts, such as `VersionTLS12`.
    pub tls_min_version: String,
    /// The file of static bearer tokens.
    pub token_auth_file: String,
    /// Admits privileged containers.
    pub allow_privileged: Option<bool>,
    /// How many API servers the cluster runs.
    pub api_server_count: Option<i32>,
    /// API groups and versions to turn on or off.
    pub runtime_config: BTreeMap<String, String>,
    /// The certificate presented to kubelets.
    pub kubelet_client_certificate: String,
    /// The authority that kubelets' certificates are checked against.
    pub kubelet_certificate_authority: String,
    /// The private key of the certificate presented to kubelets.
    pub kubelet_client_key: String,
    /// Whether requests without credentials get as far as authorization.
    #[schema(nullable)]
    pub anonymous_auth: Option<bool>,
    /// Which of a node's addresses to try, in order.
    pub kubelet_preferred_address_types: Vec<String>,
    /// The kind of storage, in practice `etcd3`.
    pub storage_backend: Option<String>,
    /// Superseded by `authentication.oidc.username_claim`.
    pub oidc_username_claim: Option<String>,
    /// Superseded by `authentication.oidc.username_prefix`.
    pub oidc_username_prefix: Option<String>,
    /// Superseded by `authentication.oidc.groups_claims`.
    pub oidc_groups_claim: Option<String>,
    /// Superseded by `authentication.oidc.groups_prefix`.
    pub oidc_groups_prefix: Option<String>,
    /// Superseded by `authentication.oidc.issuer_url`.
    #[serde(rename = "oidcIssuerURL")]
    pub oidc_issuer_url: Option<String>,
    /// Superseded by `authentication.oidc.client_id`.
    #[serde(rename = "oidcClientID")]
    pub oidc_client_id: Option<String>,
    /// Superseded by `authentication.oidc.required_claims`.
    pub oidc_required_claim: Vec<String>,
    /// The authority that the OIDC issuer's certificate is checked against.
    #[serde(rename = "oidcCAFile")]
    pub oidc_ca_file: Option<String>,
    /// The file of structured authentication settings.
    pub authentication_config_file: String,
    /// The certificate presented to extension servers.
    pub proxy_client_cert_file: Option<String>,
    /// The private key of that certificate.
    pub proxy_client_key_file: Option<String>,
    /// `json` or `legacy`.
    pub audit_log_format: Option<String>,
    /// The file that audit events go to. `-` is standard output.
    pub audit_log_path: Option<String>,
    /// How many days old audit logs are kept.
    pub audit_log_max_age: Option<i32>,
    /// How many old audit logs are kept.
    pub audit_log_max_backups: Option<i32>,
    /// The size in megabytes at which the audit log is rotated.
    pub audit_log_max_size: Option<i32>,
    /// The file that says which requests are audited.
    pub audit_policy_file: String,
    /// How many audit events may wait to be sent.
    pub audit_webhook_batch_buffer_size: Option<i32>,
    /// How many audit events go in one batch.
    pub audit_webhook_batch_max_size: Option<i32>,
    /// How long a batch may wait to fill.
    pub audit_webhook_batch_max_wait: Option<Duration>,
    /// How many batches may briefly exceed the rate.
    pub audit_webhook_batch_throttle_burst: Option<i32>,
    /// Whether the rate of batches is limited.
    #[schema(nullable)]
    pub audit_webhook_batch_throttle_enable: Option<bool>,
    /// Batches sent per second on average.
    pub audit_webhook_batch_throttle_qps: Option<Quantity>,
    /// The kubeconfig of the service that receives audit events.
    pub audit_webhook_config_file: String,
    /// The pause before the first retry of a failed batch.
    pub audit_webhook_initial_backoff: Option<Duration>,
    /// `batch`, or `blocking` to send each event before answering.
    pub audit_webhook_mode: String,
    /// The kubeconfig of a service that checks bearer tokens.
    pub authentication_token_webhook_config_file: Option<String>,
    /// How long its answers are remembered.
    pub authentication_token_webhook_cache_ttl: Option<Duration>,
    /// The authorizers to ask in order, separated by commas.
    pub authorization_mode: Option<String>,
    /// The kubeconfig of a service that authorizes requests.
    pub authorization_webhook_config_file: Option<String>,
    /// How long its approvals are remembered.
    #[serde(rename = "authorizationWebhookCacheAuthorizedTTL")]
    pub authorization_webhook_cache_authorized_ttl: Option<Duration>,
    /// How long its refusals are remembered.
    #[serde(rename = "authorizationWebhookCacheUnauthorizedTTL")]
    pub authorization_webhook_cache_unauthorized_ttl: Option<Duration>,
    /// A user who bypasses RBAC, in old releases.
    #[serde(rename = "authorizationRBACSuperUser")]
    pub authorization_rbac_super_user: Option<String>,
    /// The file that says how resources are encrypted in etcd.
    pub encryption_provider_config: Option<String>,
    /// The older spelling of `encryption_provider_config`.
    pub experimental_encryption_provider_config: Option<String>,
    /// Headers in which an authenticating proxy names the user.
    pub requestheader_username_headers: Vec<String>,
    /// Headers in which that proxy names the groups.
    pub requestheader_group_headers: Vec<String>,
    /// Prefixes of headers in which that proxy passes more facts.
    pub requestheader_extra_header_prefixes: Vec<String>,
    /// The authority that the proxy's certificate is checked against.
    #[serde(rename = "requestheaderClientCAFile")]
    pub requestheader_client_ca_file: String,
    /// Common names that the proxy's certificate may have.
    pub requestheader_allowed_names: Vec<String>,
    /// Features to turn on or off, by name.
    pub feature_gates: BTreeMap<String, String>,
    /// The share of HTTP/2 requests told to reconnect, which spreads clients over servers.
    pub goaway_chance: String,
    /// How many reading requests are served at once.
    pub max_requests_inflight: i32,
    /// How many writing requests are served at once.
    pub max_mutating_requests_inflight: i32,
    /// How many requests one connection may have open.
    pub http2_max_streams_per_connection: Option<i32>,
    /// Reads from a majority of etcd members, in old releases.
    pub etcd_quorum_read: Option<bool>,
    /// How long an ordinary request may take.
    pub request_timeout: Option<Duration>,
    /// How long to wait for storage before reporting ready.
    pub storage_initialization_timeout: Option<Duration>,
    /// The fewest seconds that a watch is held open.
    pub min_request_timeout: Option<i32>,
    /// Serves watches from memory.
    pub watch_cache: Option<bool>,
    /// Cache sizes for single resources, each as `resource#size`.
    pub watch_cache_sizes: Vec<String>,
    /// Files of keys that verify service account tokens.
    pub service_account_key_file: Vec<String>,
    /// The file of the key that signs them.
    pub service_account_signing_key_file: Option<String>,
    /// The issuer named in new tokens.
    pub service_account_issuer: Option<String>,
    /// Other issuers whose tokens are still accepted.
    pub additional_service_account_issuers: Vec<String>,
    /// The URL of the public keys, as the discovery document gives it.
    #[schema(rename = "service_account_jwksuri")]
    #[serde(rename = "serviceAccountJWKSURI")]
    pub service_account_jwks_uri: Option<String>,
    /// The audiences that a token may be meant for.
    pub api_audiences: Vec<String>,
    /// CPU reserved for the API server.
    pub cpu_request: Option<Quantity>,
    /// The most CPU that the API server may use.
    pub cpu_limit: Option<Quantity>,
    /// Memory reserved for the API server.
    pub memory_request: Option<Quantity>,
    /// The most memory that the API server may use.
    pub memory_limit: Option<Quantity>,
    /// How long events are kept.
    #[serde(rename = "eventTTL")]
    pub event_ttl: Option<Duration>,
    /// Lets API objects configure auditing, in old releases.
    pub audit_dynamic_configuration: Option<bool>,
    /// Serves profiles under `/debug/pprof`.
    pub enable_profiling: Option<bool>,
    /// Includes profiles of blocked goroutines.
    pub enable_contention_profiling: Option<bool>,
    /// Patterns of the origins that browsers may call from.
    pub cors_allowed_origins: Vec<String>,
    /// How long a pod stays on a node that is not ready, unless it says otherwise.
    pub default_not_ready_toleration_seconds: Option<i64>,
    /// How long a pod stays on an unreachable node, unless it says otherwise.
    pub default_unreachable_toleration_seconds: Option<i64>,
    /// How many workers delete a collection, as when a namespace goes.
    pub delete_collection_workers: i64,
    /// Environment variables for the server's container.
    pub env: Vec<EnvVar>,
}
