//! `ValidatingWebhookConfiguration` and `MutatingWebhookConfiguration`.

use crate::kubernetes::{
    ClusterMetadata, Collection, Description, Kind, LabelSelector, base64_text,
};
use crate::mirror;

/// Has the API server ask other servers whether to accept a request.
#[mirror(object)]
pub struct ValidatingWebhookConfiguration {
    /// The same as the name.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: ClusterMetadata,
    /// The servers.
    #[schema(rename = "webhook", required)]
    pub webhooks: Vec<ValidatingWebhook>,
}

impl Kind for ValidatingWebhookConfiguration {
    const DESCRIPTION: Description = Description::new(
        Collection::cluster_wide(
            "admissionregistration.k8s.io/v1",
            "ValidatingWebhookConfiguration",
            "validatingwebhookconfigurations",
        ),
        &[
            "kubernetes_validating_webhook_configuration_v1",
            "kubernetes_validating_webhook_configuration",
        ],
    )
    .with_example(EXAMPLE);
}

/// Has the API server let other servers change an object before it is stored.
#[mirror(object)]
pub struct MutatingWebhookConfiguration {
    /// The same as the name.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: ClusterMetadata,
    /// The servers.
    #[schema(rename = "webhook", required)]
    pub webhooks: Vec<MutatingWebhook>,
}

impl Kind for MutatingWebhookConfiguration {
    const DESCRIPTION: Description = Description::new(
        Collection::cluster_wide(
            "admissionregistration.k8s.io/v1",
            "MutatingWebhookConfiguration",
            "mutatingwebhookconfigurations",
        ),
        &[
            "kubernetes_mutating_webhook_configuration_v1",
            "kubernetes_mutating_webhook_configuration",
        ],
    )
    .with_data_source_names(&["kubernetes_mutating_webhook_configuration_v1"])
    .with_example(EXAMPLE);
}

const EXAMPLE: &str = "
metadata: {name: backups}
webhooks:
- name: backups.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {namespace: default, name: backups}}
  rules: [{apiGroups: [example.com], apiVersions: [v1], resources: [backups], operations: [CREATE]}]";

/// The two sorts differ by one field.
macro_rules! webhook {
    ($(#[$doc:meta])* $name:ident { $($own:tt)* }) => {
        $(#[$doc])*
        #[mirror]
        pub struct $name {
            /// A domain name that tells it from the others.
            #[schema(required)]
            pub name: String,
            /// How it is reached.
            #[schema(required)]
            pub client_config: WebhookClientConfig,
            /// The requests that it is asked about.
            #[schema(rename = "rule")]
            pub rules: Vec<WebhookRule>,
            /// Narrows those by the labels of the namespace.
            #[mirror(zero_is_absent)]
            pub namespace_selector: Option<LabelSelector>,
            /// Narrows those by the labels of the object.
            #[mirror(zero_is_absent)]
            pub object_selector: Option<LabelSelector>,
            /// Whether a rule covers other versions of the same resource.
            #[schema(default = Some(MatchPolicy::Equivalent))]
            pub match_policy: Option<MatchPolicy>,
            /// What happens when it gives no answer.
            #[schema(default = Some(FailurePolicy::Fail))]
            pub failure_policy: Option<FailurePolicy>,
            /// How long it has to answer.
            #[schema(default = 10, range = 1..=30)]
            pub timeout_seconds: Option<i32>,
            /// The versions of `AdmissionReview` that it understands, the preferred one first.
            pub admission_review_versions: Vec<String>,
            /// Whether asking it changes anything else.
            #[schema(one_of = ["None", "NoneOnDryRun", "Some", "Unknown"])]
            pub side_effects: Option<String>,
            $($own)*
        }
    };
}

webhook! {
    /// A server that may refuse a request.
    ValidatingWebhook {}
}

webhook! {
    /// A server that may change an object.
    MutatingWebhook {
        /// Whether it is asked again after a later one has made a change.
        #[schema(default = "Never", one_of = ["Never", "IfNeeded"])]
        pub reinvocation_policy: Option<String>,
    }
}

/// How a webhook is reached: through a service, or at a URL.
#[mirror]
pub struct WebhookClientConfig {
    /// The service.
    pub service: Option<WebhookService>,
    /// The URL.
    #[schema(example = "https://example.com/check")]
    #[schema(
        pattern = "^(?:https|HTTPS)://[^/?#@]+(/[^?#]*)?$",
        message = "write an https URL without a user, a query or a fragment"
    )]
    pub url: Option<String>,
    /// The authorities that sign its certificate, in PEM.
    #[serde(with = "base64_text")]
    pub ca_bundle: String,
}

/// The service of a webhook.
#[mirror]
pub struct WebhookService {
    /// Its namespace.
    #[schema(required)]
    pub namespace: String,
    /// Its name.
    #[schema(required)]
    pub name: String,
    /// Its port.
    #[schema(default = 443)]
    pub port: Option<i32>,
    /// The path to post to.
    #[schema(zero_is_unset)]
    pub path: Option<String>,
}

/// Some operations on some resources. In each list `*` stands for all.
#[mirror]
pub struct WebhookRule {
    /// The API groups, with `""` for the core one.
    #[schema(required, length = 1..)]
    pub api_groups: Vec<String>,
    /// Their versions.
    #[schema(required, length = 1..)]
    pub api_versions: Vec<String>,
    /// The resources by their plurals.
    #[schema(required, length = 1..)]
    pub resources: Vec<String>,
    /// The operations.
    #[schema(required, length = 1.., each(one_of = ["*", "CREATE", "UPDATE", "DELETE", "CONNECT"]))]
    pub operations: Vec<String>,
    /// `Cluster` or `Namespaced`, to cover only such resources.
    #[schema(default = "*")]
    pub scope: Option<String>,
}

/// Whether a rule covers other versions of the same resource.
#[mirror]
pub enum MatchPolicy {
    /// It does.
    Equivalent,
    /// It does not.
    Exact,
}

/// What happens to a request when a check cannot be made.
#[mirror]
pub enum FailurePolicy {
    /// It is refused.
    Fail,
    /// It goes on.
    Ignore,
}
