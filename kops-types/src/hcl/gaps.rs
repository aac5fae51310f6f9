//! What `hashicorp/kubernetes` has attributes for, and still cannot give the server.

use schema_runtime::Value;

use super::draft::Setting;
use super::equivalents::is_hollow;
use super::{Options, api};
use crate::kubernetes::{server_owned, unsent};

/// The taints for which the server gives pods tolerations of its own.
const NODE_CONDITIONS: &str = "disk-pressure memory-pressure network-unavailable not-ready \
    pid-pressure unreachable unschedulable";

/// What would go wrong at this setting, if anything.
pub(super) fn find(setting: &Setting<'_>, options: Options) -> Option<&'static str> {
    let (stated, beside) = (setting.stated, setting.stated_holder);
    let text = stated.as_str().unwrap_or_default();
    let reason = if setting.is_at("spec.os.name") && text == "windows" {
        "the provider sends shareProcessNamespace, which the server refuses for Windows"
    } else if (setting.is_at("volumes.cephfs") || setting.is_at("volumes.local"))
        && !stated.is_null()
    {
        unsent::VOLUME_SOURCE
    } else if setting.is_at("securityContext.windowsOptions") && !stated.is_null() {
        "the provider sends an empty text for each option that is unset, which the server refuses"
    } else if setting.is_at("volumes.name")
        && is_taken_for_a_token(text, api::pod_spec(setting.object))
    {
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
        unsent::NO_LIMIT_PER_INDEX
    } else if setting.is_at("spec.completions")
        && stated.is_null()
        && beside["parallelism"].as_u64().is_some_and(|pods| pods > 1)
    {
        unsent::NO_COMPLETIONS
    } else if setting.kind == "CertificateSigningRequest" && setting.is_at("spec.request") {
        "the provider approves the request itself and waits for the certificate, or else waits for \
         an approval"
    } else if options.import && setting.kind == "EndpointSlice" && setting.is_at("addressType") {
        "the provider cannot import this kind"
    } else if options.import
        && setting.kind == "ReplicationController"
        && is_replaced_on_import(setting)
    {
        // `ignore_changes` will not do, since any update would then send the zero.
        "the provider's default is not what it imports for an unset value, so it would replace the \
         object"
    } else {
        return in_one_kind(setting);
    };
    Some(reason)
}

/// The faults of single resources of the provider.
fn in_one_kind(setting: &Setting<'_>) -> Option<&'static str> {
    const UNREAD: &str = "the provider does not read this back, and plans to set it forever";
    let (stated, beside) = (setting.stated, setting.stated_holder);
    let has_any = |list: &Value| list.as_array().is_some_and(|items| !items.is_empty());
    let reason = match (setting.kind, setting.api_path) {
        ("Deployment", "spec.paused") if stated == true => UNREAD,
        _ if setting.is_at("sources.configMap.optional") && stated == true => UNREAD,
        ("CronJob" | "Job", _) if has_label_of_the_server(setting) => {
            "the provider takes `job-name` and `controller-uid` for the server's labels, and plans \
             to add them forever"
        }
        _ if setting.is_at("securityContext.seLinuxOptions")
            && is_hollow(stated)
            && !is_blank(&api::pod_spec(setting.object)["securityContext"]["seLinuxOptions"]) =>
        {
            "the provider cannot keep empty options, so the container would get those of its pod"
        }
        _ if setting.is_at("onExitCodes.containerName") && stated.is_null() => {
            "unset, the provider crashes when it reads the job; name a container"
        }
        ("StatefulSet", "spec.minReadySeconds")
            if !setting.is_zero() && !has_any(&beside["volumeClaimTemplates"]) =>
        {
            unsent::MIN_READY_SECONDS
        }
        ("EndpointSlice", "ports.protocol") if stated.as_str().is_some_and(|it| it != "TCP") => {
            unsent::PROTOCOL
        }
        ("HorizontalPodAutoscaler", _)
            if setting.is_at("target") && !is_one_amount_above_zero(stated) =>
        {
            "the provider sends only the amount that the type names, and none that is 0"
        }
        ("HorizontalPodAutoscaler", "spec.minReplicas") if stated == 0 => unsent::NO_REPLICAS,
        ("ValidatingAdmissionPolicy", "spec.validations.reason") if !stated.is_null() => {
            unsent::REASON
        }
        _ => return None,
    };
    Some(reason)
}

/// Whether the provider demands a value that the server does not, and is content with an empty one.
pub(super) fn may_be_empty(setting: &Setting<'_>) -> bool {
    let keys = "spec.auditAnnotations spec.serviceName spec.validations.message";
    api::lists(keys, setting.api_path)
}

fn has_label_of_the_server(setting: &Setting<'_>) -> bool {
    let is_own =
        setting.api_path == "metadata.labels" && setting.object["spec"]["manualSelector"] != true;
    (is_own || setting.is_at("template.metadata.labels"))
        && (server_owned::JOB_LABELS.iter()).any(|label| !setting.value[label].is_null())
}

fn is_blank(value: &Value) -> bool {
    value.is_null() || is_hollow(value)
}

fn is_one_amount_above_zero(target: &Value) -> bool {
    let amounts = ["averageUtilization", "averageValue", "value"].map(|key| &target[key]);
    let mut amounts = amounts.into_iter().filter(|amount| !amount.is_null());
    amounts.next().is_some_and(|it| it != 0 && it != "0") && amounts.next().is_none()
}

/// Whether the provider imports this unset value as a zero, takes its own default for a change,
/// and replaces the object for that.
pub(super) fn is_replaced_on_import(setting: &Setting<'_>) -> bool {
    let keys: &[_] = match setting.kind {
        "CronJob" => &["jobTemplate.spec.completions"],
        "Job" | "Pod" | "ReplicationController" => &[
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
