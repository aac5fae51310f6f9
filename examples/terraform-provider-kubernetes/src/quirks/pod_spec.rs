//! What holds for the pod spec in every workload.

use kops_types::kubernetes::{PodSpec, Volume};
use schema_provider::{Diagnostic, Result};
use serde_json::{Value, json};

/// Refuses what the schema shares with persistent volumes, and the server drops from a pod.
pub(super) fn validate(spec: Option<&PodSpec>, path: &str) -> Result<()> {
    let volumes = spec.into_iter().flat_map(|spec| &spec.volumes);
    for (index, volume) in volumes.enumerate() {
        if let Some(name) = misplaced(volume) {
            return Err(Diagnostic::new(format!("A pod's volume has no `{name}`"))
                .detail("Kubernetes has it only in a persistent volume. Remove it, or claim such a volume.")
                .at(format!("{path}.volume[{index}].{name}")));
        }
    }
    Ok(())
}

fn misplaced(volume: &Volume) -> Option<&'static str> {
    let references = [
        (
            "ceph_fs.secret_ref.namespace",
            volume.cephfs.as_ref().map(|it| &it.secret_ref),
        ),
        (
            "flex_volume.secret_ref.namespace",
            volume.flex_volume.as_ref().map(|it| &it.secret_ref),
        ),
        (
            "rbd.secret_ref.namespace",
            volume.rbd.as_ref().map(|it| &it.secret_ref),
        ),
    ];
    if volume.local.is_some() {
        return Some("local");
    }
    if (volume.azure_file.iter()).any(|share| !share.secret_namespace.is_empty()) {
        return Some("azure_file.secret_namespace");
    }
    let mut references = references.into_iter();
    references.find_map(|(name, secret)| secret?.as_ref()?.namespace.as_ref().map(|_| name))
}

/// Spells the pod spec at this JSON pointer as the server stores it.
pub(super) fn amend(body: &mut Value, pointer: &str) {
    let Some(spec) = body.pointer_mut(pointer) else {
        return;
    };
    for toleration in list(spec, "/tolerations").filter_map(Value::as_object_mut) {
        toleration.retain(|_, value| value != "");
    }
    name_profile(spec);
    list(spec, "/containers").for_each(name_profile);
    list(spec, "/initContainers").for_each(name_profile);
    for volume in list(spec, "/volumes") {
        if let Some(Value::Array(sources)) = volume.pointer_mut("/projected/sources") {
            *sources = sources.iter().flat_map(one_each).collect();
        }
    }
}

/// The server demands the key of a local seccomp profile, though it may be empty.
fn name_profile(owner: &mut Value) {
    if let Some(profile) = owner.pointer_mut("/securityContext/seccompProfile")
        && profile["type"] == "Localhost"
        && profile["localhostProfile"].is_null()
    {
        profile["localhostProfile"] = "".into();
    }
}

/// The server takes one source in each item, where a block may hold several.
fn one_each(sources: &Value) -> impl Iterator<Item = Value> {
    let keys = ["secret", "configMap", "downwardAPI", "serviceAccountToken"].into_iter();
    keys.filter_map(|key| Some(json!({key: sources.get(key)?})))
}

fn list<'a>(spec: &'a mut Value, pointer: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    let items = spec.pointer_mut(pointer).and_then(Value::as_array_mut);
    items.into_iter().flatten()
}
