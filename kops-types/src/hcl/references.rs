//! Orders each Kubernetes resource after those that it names.

use std::collections::{BTreeSet, HashSet};

use schema_runtime::Value;

use super::api;
use super::directory::Directory;
use super::draft::Draft;
use super::identity::Identity;
use super::source::Form;
use crate::kubernetes::{Object, PersistentVolumeClaim, Prerequisite};

const RBAC: &str = "rbac.authorization.k8s.io";

/// The keys that hold an object's name, by how their paths end, with its group and its kind. So a
/// struct that several kinds share is said once, and a `kubernetes_manifest` follows the same rules.
const NAMING_KEYS: [(&[&str], &str, &str); 9] = [
    (
        &["subjects.namespace", "service.namespace"],
        "",
        "Namespace",
    ),
    (
        &["spec.serviceAccountName", "spec.serviceAccount"],
        "",
        "ServiceAccount",
    ),
    (
        &[
            "configMap.name",
            "configMapRef.name",
            "configMapKeyRef.name",
        ],
        "",
        "ConfigMap",
    ),
    (
        &[
            "secret.name",
            "secret.secretName",
            "secretRef.name",
            "secretKeyRef.name",
            "imagePullSecrets.name",
            "nodePublishSecretRef.name",
            "azureFile.secretName",
            "tls.secretName",
        ],
        "",
        "Secret",
    ),
    (
        &["persistentVolumeClaim.claimName"],
        "",
        "PersistentVolumeClaim",
    ),
    (&["service.name", "spec.serviceName"], "", "Service"),
    (&["spec.storageClassName"], "storage.k8s.io", "StorageClass"),
    (
        &["spec.priorityClassName"],
        "scheduling.k8s.io",
        "PriorityClass",
    ),
    (&["spec.runtimeClassName"], "node.k8s.io", "RuntimeClass"),
];

/// Text in a resource that may be the name of another object.
pub(super) struct Mention<'a> {
    pub(super) path: &'a str,
    /// In API names, with dots and without indexes.
    pub(super) api_path: &'a str,
    pub(super) name: &'a str,
    /// What holds it, where a `kind` or a `namespace` may stand too.
    pub(super) holder: &'a Value,
}

impl Mention<'_> {
    pub(super) fn target(&self) -> Option<Prerequisite> {
        let is_at = |keys| api::ends_with(self.api_path, keys);
        let (group, kind) = match self.holder["kind"].as_str() {
            Some("Role") if is_at("roleRef.name") => (RBAC, "Role"),
            Some("ClusterRole") if is_at("roleRef.name") => (RBAC, "ClusterRole"),
            Some("ServiceAccount") if is_at("subjects.name") => ("", "ServiceAccount"),
            Some("Deployment") if is_at("scaleTargetRef.name") => ("apps", "Deployment"),
            Some("StatefulSet") if is_at("scaleTargetRef.name") => ("apps", "StatefulSet"),
            _ => {
                let mut rules = NAMING_KEYS.into_iter();
                let (_, group, kind) = rules.find(|(keys, ..)| keys.iter().copied().any(is_at))?;
                (group, kind)
            }
        };
        let target = Prerequisite::new(group, kind, self.name).at(self.path);
        Some(match self.holder["namespace"].as_str() {
            None | Some("") => target,
            Some(namespace) => target.in_namespace(namespace),
        })
    }
}

/// Writes the references and `depends_on` of all drafts, leaving out any that would close a cycle.
pub(super) fn link(drafts: &mut [Option<Draft>], directory: &Directory<'_>) {
    let mut graph = Graph(vec![Vec::new(); drafts.len()]);
    let mut mounted = BTreeSet::new();
    // What must exist first has the first claim, before what is only named.
    let rounds: [fn(&mut Draft) -> &mut Vec<Prerequisite>; 2] =
        [|draft| &mut draft.prerequisites, |draft| &mut draft.named];
    for targets in rounds {
        for (index, draft) in drafts.iter_mut().enumerate() {
            let Some(draft) = draft else { continue };
            for target in std::mem::take(targets(draft)) {
                let found = find(&target, directory.identity(index), directory);
                let Some(other) = found.filter(|&other| graph.add(index, other)) else {
                    continue;
                };
                if target.kind == PersistentVolumeClaim::KIND {
                    mounted.insert(other);
                }
                let name = match directory.sources[other].form {
                    Form::Untyped(_) => "manifest.metadata.name",
                    _ => "metadata[0].name",
                };
                match &target.attribute {
                    Some(path) => draft.edits.refer(path, directory.address(other), name),
                    None => draft.edits.depends_on(directory.address(other)),
                }
            }
        }
    }
    for claim in mounted {
        if let (Form::Typed(..), Some(draft)) = (&directory.sources[claim].form, &mut drafts[claim])
            && may_bind_late(&directory.sources[claim].object, directory)
        {
            let comment =
                "Its class may bind it only once a pod uses it, and that pod comes later.";
            draft.edits.set("wait_until_bound", false.into());
            draft.edits.comment("wait_until_bound", comment);
        }
    }
}

fn may_bind_late(claim: &Value, directory: &Directory<'_>) -> bool {
    let name = claim["spec"]["storageClassName"].as_str();
    let class = Identity::new(
        "storage.k8s.io",
        "StorageClass",
        None,
        name.unwrap_or_default(),
    );
    let binds_late =
        |at: usize| directory.sources[at].object["volumeBindingMode"] == "WaitForFirstConsumer";
    claim["spec"]["volumeName"].is_null() && directory.position(&class).is_none_or(binds_late)
}

fn find(target: &Prerequisite, from: &Identity, directory: &Directory<'_>) -> Option<usize> {
    let position = |owner| {
        directory.position(&Identity::new(
            target.group,
            target.kind,
            owner,
            &target.name,
        ))
    };
    let found = position(target.namespace.as_deref().or(from.owner())).or_else(|| position(None));
    // An object in a removed version is to be rewritten, which must break no other resource.
    found.filter(|&index| api::removal(&directory.sources[index].object).is_none())
}

/// For each resource, those that it comes after.
struct Graph(Vec<Vec<usize>>);

impl Graph {
    /// Puts `later` after `earlier`, unless that comes after it already.
    fn add(&mut self, later: usize, earlier: usize) -> bool {
        let (mut pending, mut seen) = (vec![earlier], HashSet::new());
        while let Some(next) = pending.pop() {
            if next == later {
                return false;
            }
            pending.extend(self.0[next].iter().filter(|&&index| seen.insert(index)));
        }
        self.0[later].push(earlier);
        true
    }
}
