//! When two objects on a server are the same, though different clients made them.

use serde_json::{Map, Value, json};

/// What the server keeps for itself.
const BOOKKEEPING: &str = "creationTimestamp generation managedFields resourceVersion uid \
    kubectl.kubernetes.io/last-applied-configuration deprecated.daemonset.template.generation \
    controller-uid batch.kubernetes.io/controller-uid";

/// What the server picks at random, unless the manifest does.
const ALLOCATED: &str = "clusterIP clusterIPs healthCheckNodePort nodePort";

/// The lists whose order means something.
const ORDERED: &str = "args command containers env envFrom initContainers ipFamilies \
    nameservers searches sources versions";

/// The structs and maps that say nothing when they are empty.
const HOLLOW: &str = "affinity annotations capabilities dnsConfig labels lifecycle metadata \
    nodeAffinity podAffinity podAntiAffinity resources seLinuxOptions securityContext";

/// The values that say what their absence says.
fn is_implied(key: &str, value: &Value) -> bool {
    match key {
        "allowPrivilegeEscalation" | "automountServiceAccountToken" | "enableServiceLinks" => {
            value == true
        }
        "allowVolumeExpansion"
        | "hostProcess"
        | "immutable"
        | "manualSelector"
        | "optional"
        | "privileged"
        | "readOnly"
        | "readOnlyRootFilesystem"
        | "runAsNonRoot"
        | "shareProcessNamespace" => value == false,
        "mountPropagation" => value == "None",
        "operator" => value == "Equal",
        "divisor" => value == "0" || value == "1",
        "partition" => value == 0,
        "stabilizationWindowSeconds" => value == 300,
        "audience" | "fsType" | "service" | "value" => value == "",
        _ => lists(HOLLOW, key) && value.as_object().is_some_and(Map::is_empty),
    }
}

/// Each place where an object means something else than its counterpart.
pub(crate) fn differences(actual: &[Value], expected: &[Value], manifests: &str) -> Vec<String> {
    assert_eq!(actual.len(), expected.len());
    let mut found = Vec::new();
    for (one, other) in actual.iter().zip(expected) {
        let name = format!("{} {}: ", other["kind"], other["metadata"]["name"]);
        let [one, other] = [one, other].map(|object| {
            let mut object = object.clone();
            object["status"].take();
            inherit(&mut object, expected);
            reduce(&mut object, "", manifests);
            object
        });
        compare(&one, &other, &name, &mut found);
    }
    found
}

/// Writes out what a job will have from the server, a pod from its account, and a container from
/// its pod.
fn inherit(object: &mut Value, all: &[Value]) {
    if let Some(Value::Object(job)) = object.pointer_mut("/spec/jobTemplate/spec") {
        job.entry("backoffLimit").or_insert(6.into());
        if *job.entry("parallelism").or_insert(1.into()) == 1 {
            job.entry("completions").or_insert(1.into());
        }
    }
    let namespace = object["metadata"]["namespace"].clone();
    let pointer = match object["kind"].as_str() {
        Some("Pod") => "/spec",
        Some("CronJob") => "/spec/jobTemplate/spec/template/spec",
        _ => "/spec/template/spec",
    };
    let Some(pod) = object.pointer_mut(pointer) else {
        return;
    };
    let account = pod["serviceAccountName"].as_str().unwrap_or("default");
    let account = all.iter().find(|it| {
        let metadata = &it["metadata"];
        it["kind"] == "ServiceAccount"
            && metadata["name"] == account
            && metadata["namespace"] == namespace
    });
    let token = "automountServiceAccountToken";
    if let Some(account) = account.filter(|_| pod[token].is_null()) {
        pod[token] = account[token].clone();
    }
    let of_pod = pod["securityContext"]["runAsNonRoot"].clone();
    for list in ["containers", "initContainers"] {
        for container in pod[list].as_array_mut().into_iter().flatten() {
            let own = &mut container["securityContext"]["runAsNonRoot"];
            if own.is_null() {
                *own = of_pod.clone();
            }
        }
    }
}

/// Takes out all that does not tell two objects apart, and sorts what has no order.
fn reduce(value: &mut Value, key: &str, manifests: &str) {
    match value {
        Value::Object(entries) => entries.retain(|key, inner| {
            reduce(inner, key, manifests);
            let allocation = inner.get(0).unwrap_or(inner).to_string();
            let is_chosen = || manifests.contains(allocation.trim_matches('"'));
            !(inner.is_null()
                || *inner == json!([])
                || lists(BOOKKEEPING, key)
                || (lists(ALLOCATED, key) && !is_chosen())
                || is_implied(key, inner))
        }),
        Value::Array(items) => {
            for item in items.iter_mut() {
                reduce(item, "", manifests);
            }
            if !lists(ORDERED, key) {
                items.sort_by_cached_key(Value::to_string);
            }
        }
        Value::String(name) if key == "name" && name.starts_with("kube-api-access-") => {
            name.truncate("kube-api-access".len());
        }
        _ => {}
    }
}

fn compare(actual: &Value, expected: &Value, path: &str, found: &mut Vec<String>) {
    match (actual, expected) {
        _ if actual == expected => {}
        (Value::Object(ours), Value::Object(theirs)) => {
            let added = ours.keys().filter(|key| !theirs.contains_key(*key));
            for key in theirs.keys().chain(added) {
                let path = format!("{path}.{key}");
                compare(&actual[key], &expected[key], &path, found);
            }
        }
        (Value::Array(ours), Value::Array(theirs)) if ours.len() == theirs.len() => {
            for (index, (one, other)) in ours.iter().zip(theirs).enumerate() {
                compare(one, other, &format!("{path}[{index}]"), found);
            }
        }
        _ => found.push(format!("{path} is {actual}, and kubectl stores {expected}")),
    }
}

fn lists(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}
