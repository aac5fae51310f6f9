//! Makes a module refuse what the provider would change in silence.

use schema_runtime::hcl::ModuleResource;

use crate::kubernetes::unsent;

/// `path` leads to a key of an object of this kind, in API names.
pub(super) fn refuse(kind: &str, path: &str, resource: ModuleResource) -> ModuleResource {
    let (holder, key) = path.rsplit_once('.').unwrap_or(("", path));
    let (condition, reason) = match (kind, holder.rsplit('.').next().unwrap_or(holder), key) {
        (_, "volumes", "cephfs" | "local") => (format!("it.{key} != null"), unsent::VOLUME_SOURCE),
        (_, "spec", "backoffLimitPerIndex" | "maxFailedIndexes") => (
            format!(r#"it.{key} == null && it.completionMode == "Indexed""#),
            unsent::NO_LIMIT_PER_INDEX,
        ),
        (_, "spec", "completions") => (
            "it.completions == null && coalesce(it.parallelism, 1) > 1".to_owned(),
            unsent::NO_COMPLETIONS,
        ),
        ("StatefulSet", "spec", "minReadySeconds") => (
            "coalesce(it.minReadySeconds, 0) > 0 && !can(it.volumeClaimTemplates[0])".to_owned(),
            unsent::MIN_READY_SECONDS,
        ),
        ("EndpointSlice", "ports", "protocol") => (
            r#"coalesce(it.protocol, "TCP") != "TCP""#.to_owned(),
            unsent::PROTOCOL,
        ),
        ("HorizontalPodAutoscaler", "spec", "minReplicas") => {
            ("it.minReplicas == 0".to_owned(), unsent::NO_REPLICAS)
        }
        ("ValidatingAdmissionPolicy", "validations", "reason") => {
            ("it.reason != null".to_owned(), unsent::REASON)
        }
        _ => return resource,
    };
    resource.refuse_if(path, &condition, &as_heading(reason))
}

/// The words of a warning, as the sentence before a list of paths.
pub(super) fn as_heading(reason: &str) -> String {
    let mut letters = reason.chars();
    let first = letters.next().unwrap_or_default().to_uppercase();
    format!("{first}{}:", letters.as_str())
}
