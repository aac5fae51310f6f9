//! Labels and annotations that Kubernetes adds by itself, and which are therefore no drift.

use serde_json::Value;

use crate::api::KeyMap;

/// Removes them and the ignored ones from `object`, except those that `known` has too.
pub(crate) fn remove(object: &mut Value, known: &Value, is_ignored: impl Fn(KeyMap, &str) -> bool) {
    for (which, map) in [
        (KeyMap::Labels, "/metadata/labels"),
        (KeyMap::Annotations, "/metadata/annotations"),
    ] {
        if let Some(Value::Object(entries)) = object.pointer_mut(map) {
            let is_known = |key| {
                known
                    .pointer(map)
                    .is_some_and(|known| known.get(key).is_some())
            };
            entries.retain(|key, _| {
                !(is_internal(key) || is_ignored(which, key)) || is_known(key.clone())
            });
        }
    }
}

fn is_internal(key: &str) -> bool {
    let domain = key.split('/').next().unwrap_or(key);
    let is_for_users = matches!(domain, "app.kubernetes.io" | "service.beta.kubernetes.io");
    (domain == "kubernetes.io" || domain.ends_with(".kubernetes.io")) && !is_for_users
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
            |_, _| false,
        );
        let kept = json!({"kubernetes.io/mine": "", "app.kubernetes.io/name": "", "team": ""});
        assert_eq!(object, labels(kept));
    }
}
