//! What is known of the Kubernetes API beyond the kinds that have mirror structs.

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::catalog;

const BUILT_IN_GROUPS: &str = "apps autoscaling batch extensions policy";

/// Each with `.k8s.io`, which groups of custom resources may end with too.
const BUILT_IN_SUBDOMAINS: &str = "admissionregistration apiextensions apiregistration \
    authentication authorization certificates coordination discovery events flowcontrol.apiserver \
    internal.apiserver networking node rbac.authorization resource scheduling storage \
    storagemigration";

const CLUSTER_WIDE_KINDS: &str = "APIService CSIDriver CSINode CertificateSigningRequest \
    ClusterRole ClusterRoleBinding ClusterTrustBundle CustomResourceDefinition DeviceClass \
    DeviceTaintRule FlowSchema IPAddress IngressClass MutatingAdmissionPolicy \
    MutatingAdmissionPolicyBinding MutatingWebhookConfiguration Namespace Node PersistentVolume \
    PodSecurityPolicy PriorityClass PriorityLevelConfiguration ResourceSlice RuntimeClass \
    ServiceCIDR StorageClass StorageVersion StorageVersionMigration ValidatingAdmissionPolicy \
    ValidatingAdmissionPolicyBinding ValidatingWebhookConfiguration VolumeAttachment \
    VolumeAttributesClass";

/// The keys that hold a map of text.
pub(super) const TEXT_MAPS: &str = "annotations binaryData data labels matchLabels nodeSelector \
    options parameters stringData volumeAttributes";

pub(super) const DEFINITION_GROUP: &str = "apiextensions.k8s.io";
pub(super) const DEFINITION_KIND: &str = "CustomResourceDefinition";

/// The group of an object, which is empty for the core one, and its kind.
pub(super) fn group_and_kind(object: &Value) -> (&str, &str) {
    let version = object["apiVersion"].as_str().unwrap_or_default();
    let group = version.split_once('/').unwrap_or_default().0;
    (group, object["kind"].as_str().unwrap_or_default())
}

/// Whether the server stores the group's objects as Go structs, and not as it is given them.
pub(super) fn is_built_in(group: &str) -> bool {
    match group.strip_suffix(".k8s.io") {
        Some(subdomain) => lists(BUILT_IN_SUBDOMAINS, subdomain),
        None => group.is_empty() || lists(BUILT_IN_GROUPS, group),
    }
}

/// Whether a built-in kind lives in a namespace.
pub(super) fn is_namespaced(kind: &str) -> bool {
    !lists(CLUSTER_WIDE_KINDS, kind)
}

/// Says so if Kubernetes no longer serves the object's version, and what to move to.
pub(super) fn removal(object: &Value) -> Option<String> {
    let (old, (group, kind)) = (object["apiVersion"].as_str()?, group_and_kind(object));
    let version = old.rsplit('/').next()?;
    let stable = || format!("{group}/v1");
    let (minor, new) = match (group.trim_end_matches(".k8s.io"), version, kind) {
        _ if !is_built_in(group) => return None,
        (group, "v1beta1", "PodSecurityPolicy") => (
            if group == "policy" { 25 } else { 16 },
            "Pod Security admission".into(),
        ),
        ("extensions", "v1beta1", "Ingress") => (22, "networking.k8s.io/v1".into()),
        ("extensions", "v1beta1", "NetworkPolicy") => (16, "networking.k8s.io/v1".into()),
        ("extensions" | "apps", "v1beta1" | "v1beta2", _) => (16, "apps/v1".into()),
        ("batch", "v2alpha1", _) => (21, stable()),
        (
            "apiextensions" | "apiregistration" | "authentication" | "authorization"
            | "rbac.authorization" | "scheduling",
            "v1beta1",
            _,
        )
        | (
            _,
            "v1beta1",
            "CSIDriver"
            | "CSINode"
            | "CertificateSigningRequest"
            | "Ingress"
            | "IngressClass"
            | "Lease"
            | "MutatingWebhookConfiguration"
            | "StorageClass"
            | "ValidatingWebhookConfiguration"
            | "VolumeAttachment",
        ) => (22, stable()),
        ("rbac.authorization" | "scheduling", "v1alpha1", _) => (23, stable()),
        ("batch" | "discovery" | "events" | "node" | "policy", "v1beta1", _) => (25, stable()),
        ("autoscaling", "v2beta1", _) => (25, "autoscaling/v2".into()),
        ("autoscaling", "v2beta2", _) => (26, "autoscaling/v2".into()),
        ("storage", "v1beta1", "CSIStorageCapacity") => (27, stable()),
        ("flowcontrol.apiserver", "v1beta1", _) => (26, stable()),
        ("flowcontrol.apiserver", "v1beta2", _) => (29, stable()),
        ("flowcontrol.apiserver", "v1beta3", _) => (32, stable()),
        _ => return None,
    };
    let kind = kind.escape_debug();
    Some(format!(
        "{old} {kind} was removed in Kubernetes 1.{minor}; move it to {new}"
    ))
}

/// Says so if a built-in group is named with a version or a spelling that a known kind lacks.
pub(super) fn misnaming(object: &Value) -> Option<String> {
    let (version, (group, kind)) = (object["apiVersion"].as_str()?, group_and_kind(object));
    let known = catalog::resources().filter_map(|entry| Some(entry.kind()?.collection()));
    let letters: String = kind.nfkc().filter(char::is_ascii_alphanumeric).collect();
    let alike = known.filter(|known| known.kind().eq_ignore_ascii_case(&letters));
    let alike: Vec<_> = alike
        .map(|it| format!("{} {}", it.api_version(), it.kind()))
        .collect();
    let given = format!("{version} {kind}");
    (is_built_in(group) && !alike.is_empty() && !alike.contains(&given)).then(|| {
        let (given, alike) = (given.escape_debug(), alike.join(" or "));
        format!("Kubernetes serves no {given}; did you mean {alike}?")
    })
}

/// The pod spec of a pod, or of the template in a workload. Null for other objects.
pub(super) fn pod_spec(object: &Value) -> &Value {
    let spec = &object["spec"];
    match object["kind"].as_str() {
        Some("Pod") => spec,
        Some("CronJob") => &spec["jobTemplate"]["spec"]["template"]["spec"],
        _ => &spec["template"]["spec"],
    }
}

/// Whether a dotted path ends with these keys.
pub(super) fn ends_with(path: &str, keys: &str) -> bool {
    let rest = path.strip_suffix(keys);
    rest.is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
}

/// Whether `word` is among these, which have spaces between them.
pub(super) fn lists(words: &str, word: &str) -> bool {
    let mut all = words.as_bytes().split(|byte| *byte == b' ');
    all.any(|listed| listed == word.as_bytes())
}
