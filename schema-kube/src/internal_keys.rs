//! Labels and annotations that Kubernetes adds by itself, and which are therefore no drift.

use serde_json::Value;

use crate::api::KeyMap;

/// Where an object may hold the metadata of those that it makes.
pub(crate) const TEMPLATES: [&str; 3] = [
    "/spec/template/metadata",
    "/spec/jobTemplate/metadata",
    "/spec/jobTemplate/spec/template/metadata",
];

/// Removes the unwanted keys from the metadata at this JSON pointer, except those that `known` has
/// too.
pub(crate) fn remove(
    object: &mut Value,
    known: &Value,
    metadata: &str,
    is_unwanted: impl Fn(KeyMap, &str) -> bool,
) {
    for (map, name) in [
        (KeyMap::Labels, "labels"),
        (KeyMap::Annotations, "annotations"),
    ] {
        let pointer = format!("{metadata}/{name}");
        if let Some(Value::Object(entries)) = object.pointer_mut(&pointer) {
            let known = known.pointer(&pointer).unwrap_or(&Value::Null);
            entries.retain(|key, _| !known[key].is_null() || !is_unwanted(map, key));
        }
    }
}

pub(crate) fn is_internal(key: &str) -> bool {
    let domain = key.split('/').next().unwrap_or(key);
    let is_for_users = matches!(domain, "app.kubernetes.io" | "service.beta.kubernetes.io");
    (domain == "kubernetes.io" || domain.ends_with(".kubernetes.io")) && !is_for_users
        || key == "deprecated.daemonset.template.generation"
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn only_internal_keys_that_the_user_never_set_go() {
        let labels = |labels| json!({"metadata": {"labels": labels}});
        let mut object = labels(json!({
            "kubernetes.io/added": "", "pv.kubernetes.io/added": "", "kubernetes.io/mine": "",
            "app.kubernetes.io/name": "", "team": "",
        }));
        super::remove(
            &mut object,
            &labels(json!({"kubernetes.io/mine": "old"})),
            "/metadata",
            |_, key| super::is_internal(key),
        );
        let kept = json!({"kubernetes.io/mine": "", "app.kubernetes.io/name": "", "team": ""});
        assert_eq!(object, labels(kept));
    }
}
