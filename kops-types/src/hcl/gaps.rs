//! What `hashicorp/kubernetes` has attributes for, and still cannot give the server.

use schema_runtime::Value;

use super::draft::Setting;
use super::{Options, api};

/// The taints for which the server gives pods tolerations of its own.
const NODE_CONDITIONS: &str = "disk-pressure memory-pressure network-unavailable not-ready \
    pid-pressure unreachable unschedulable";

/// What would go wrong at this setting, if anything.
pub(super) fn find(
    setting: &Setting<'_>,
    object: &Value,
    options: Options,
) -> Option<&'static str> {
    let (stated, beside) = (setting.stated, setting.stated_holder);
    let text = stated.as_str().unwrap_or_default();
    let reason = if setting.is_at("spec.os.name") && text == "windows" {
        "the provider sends shareProcessNamespace, which the server refuses for Windows"
    } else if (setting.is_at("volumes.cephfs") || setting.is_at("volumes.local"))
        && !stated.is_null()
    {
        "the provider does not send this source in a pod"
    } else if setting.is_at("securityContext.windowsOptions") && !stated.is_null() {
        "the provider sends an empty text for each option that is unset, which the server refuses"
    } else if setting.is_at("volumes.name") && is_taken_for_a_token(text, api::pod_spec(object)) {
        "the provider takes a volume of this name for the server's, and plans to add it forever"
    } else if setting.api_path == "spec.tolerations.key"
        && (text.strip_prefix("node.kubernetes.io/"))
            .is_some_and(|condition| api::lists(NODE_CONDITIONS, condition))
    {
        "the provider takes this toleration for the server's, and plans to add it forever"
    } else if (setting.is_at("spec.backoffLimitPerIndex") || setting.is_at("spec.maxFailedIndexes"))
        && stated.is_null()
        && beside["completionMode"] == "Indexed"
    {
        "unset, the provider sends 0 for an indexed job, which then ends at its first failure"
    } else if setting.is_at("spec.completions")
        && stated.is_null()
        && beside["parallelism"].as_u64().is_some_and(|pods| pods > 1)
    {
        "unset, the provider sends 1, so that one pod runs at a time"
    } else if object["kind"] == "CertificateSigningRequest" && setting.is_at("spec.request") {
        "the provider approves the request itself and waits for the certificate, or else waits for \
         an approval"
    } else if options.import && object["kind"] == "EndpointSlice" && setting.is_at("addressType") {
        "the provider cannot import this kind"
    } else if options.import
        && object["kind"] == "ReplicationController"
        && is_replaced_on_import(setting, object)
    {
        // `ignore_changes` will not do, since any update would then send the zero.
        "the provider's default is not what it imports for an unset value, so it would replace the \
         object"
    } else {
        return None;
    };
    Some(reason)
}

/// Whether the provider imports this unset value as a zero, takes its own default for a change,
/// and replaces the object for that.
pub(super) fn is_replaced_on_import(setting: &Setting<'_>, object: &Value) -> bool {
    let keys: &[_] = match object["kind"].as_str() {
        Some("CronJob") => &["jobTemplate.spec.completions"],
        Some("Job" | "Pod" | "ReplicationController") => &[
            "spec.automountServiceAccountToken",
            "template.spec.enableServiceLinks",
            "securityContext.allowPrivilegeEscalation",
            "tolerations.operator",
        ],
        _ => &[],
    };
    setting.stated.is_null() && keys.iter().any(|keys| setting.is_at(keys))
}

/// As the server names the volume of an account's token, or did before Kubernetes 1.21.
fn is_taken_for_a_token(volume: &str, pod: &Value) -> bool {
    let account = pod["serviceAccountName"].as_str().unwrap_or("default");
    let is_random = |rest: &str| rest.bytes().take_while(u8::is_ascii_alphanumeric).count() >= 5;
    let old = volume.split_once(&format!("{account}-token-"));
    volume.starts_with("kube-api-access") || old.is_some_and(|(_, rest)| is_random(rest))
}
