//! The kinds that have mirror structs.

use schema_runtime::{ExpandError, Options, Schema, Table};
use serde_json::Value;

use super::node::Node;
use super::notes::{Notes, invalid, mismatch};
use super::path::Path;
use super::yaml::emit::Yaml;
use super::{KopsVersion, Problem, ProblemKind, kops, kubernetes};
use crate::kops::{Cluster, InstanceGroup};
use crate::kubernetes::{
    ClusterRoleBinding, ConfigMap, Namespace, PersistentVolumeClaim, RoleBinding, Secret, Service,
    ServiceAccount, StorageClass, server_owned,
};

/// The API group of a kind, with the versions of it that we read.
#[derive(Clone, Copy)]
pub(super) enum Api {
    Kops,
    Kubernetes(&'static str),
}

macro_rules! kinds {
    ($($kind:ident: $resource:literal, $format:ident;)*) => {
        /// An object of one of the kinds that have mirror structs.
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum Manifest {$(
            #[doc = concat!("The object of a `", $resource, "` resource.")]
            $kind(Box<$kind>),
        )*}

        $(impl From<$kind> for Manifest {
            fn from(object: $kind) -> Self {
                Self::$kind(Box::new(object))
            }
        })*

        impl Manifest {
            /// The `kind`, such as `Service`.
            pub fn kind(&self) -> &'static str {
                match self { $(Self::$kind(_) => stringify!($kind),)* }
            }

            /// The Terraform resource type, such as `kubernetes_service`.
            pub fn resource_type(&self) -> &'static str {
                match self { $(Self::$kind(_) => $resource,)* }
            }

            /// The schema of that resource.
            pub fn schema(&self) -> &'static Table {
                match self { $(Self::$kind(_) => $kind::schema(),)* }
            }

            /// The attributes of that resource.
            pub fn flatten_with(&self, options: Options) -> Value {
                match self { $(Self::$kind(object) => $kind::flatten_with(object, options),)* }
            }

            /// Builds the object of a resource from its attributes. `None` if `resource_type` is
            /// not one that [`resource_type`](Self::resource_type) gives.
            pub fn expand_with(
                resource_type: &str,
                attributes: &Value,
                options: Options,
            ) -> Option<Result<Self, ExpandError>> {
                match resource_type {
                    $($resource => Some($kind::expand_with(attributes, options).map(Self::from)),)*
                    _ => None,
                }
            }

            fn api(&self) -> Api {
                match self { $(Self::$kind(_) => $format::api::<$kind>(),)* }
            }

            fn body(&self, version: KopsVersion) -> Result<Node, Problem> {
                match self { $(Self::$kind(object) => $format::write(&**object, version),)* }
            }
        }

        const KINDS: &[(&str, Api, ReadBody)] = &[$(
            (stringify!($kind), $format::api::<$kind>(), |body, version, notes| {
                $format::read::<$kind>(body, version, notes).map(Manifest::from)
            }),
        )*];
    };
}

/// Reads a manifest less its `apiVersion` and `kind`.
type ReadBody = fn(Node, KopsVersion, &mut Notes) -> Result<Manifest, Problem>;

kinds! {
    Cluster: "kops_cluster", kops;
    InstanceGroup: "kops_instance_group", kops;
    ClusterRoleBinding: "kubernetes_cluster_role_binding", kubernetes;
    ConfigMap: "kubernetes_config_map", kubernetes;
    Namespace: "kubernetes_namespace", kubernetes;
    PersistentVolumeClaim: "kubernetes_persistent_volume_claim", kubernetes;
    RoleBinding: "kubernetes_role_binding", kubernetes;
    Secret: "kubernetes_secret", kubernetes;
    Service: "kubernetes_service", kubernetes;
    ServiceAccount: "kubernetes_service_account", kubernetes;
    StorageClass: "kubernetes_storage_class", kubernetes;
}

impl Manifest {
    /// The manifest as a YAML document. `version` matters only to the kops kinds.
    ///
    /// What only Terraform knows is no part of a manifest: `id`, `revision`, waits, timeouts, and
    /// the `admin_ssh_key` and `secrets` that kops stores beside a cluster.
    ///
    /// # Errors
    ///
    /// If the version cannot hold a value. The problem names each such value.
    pub fn to_yaml(&self, version: KopsVersion) -> Result<String, Problem> {
        Ok(Yaml(&self.to_node(version)?).to_string())
    }

    /// The manifest as JSON.
    ///
    /// # Errors
    ///
    /// As [`to_yaml`](Self::to_yaml).
    pub fn to_value(&self, version: KopsVersion) -> Result<Value, Problem> {
        Ok(self.to_node(version)?.to_value())
    }

    pub(super) fn to_node(&self, version: KopsVersion) -> Result<Node, Problem> {
        let api_version = match self.api() {
            Api::Kops => &format!("{}/{version}", KopsVersion::GROUP),
            Api::Kubernetes(api_version) => api_version,
        };
        let mut root = self.body(version)?;
        root.put("apiVersion", api_version.into());
        root.put("kind", self.kind().into());
        Ok(root)
    }
}

pub(super) fn read(root: &Node, notes: &mut Notes) -> Result<Manifest, Problem> {
    let (api_version, kind) = (header(root, "apiVersion")?, header(root, "kind")?);
    let version = kops_version(root);
    let known = KINDS.iter().find(|(name, ..)| *name == kind);
    let (read_body, version) = match (known, version) {
        (Some((_, Api::Kops, read_body)), Some(version)) => (read_body, version?),
        (Some((_, Api::Kubernetes(expected), read_body)), _) if *expected == api_version => {
            (read_body, KopsVersion::default())
        }
        _ => return Err(other_kind(root, api_version, kind)),
    };

    let mut body = root.clone();
    body.take("apiVersion");
    body.take("kind");
    let manifest = read_body(body, version, notes)?;
    notes
        .warnings
        .retain(|warning| !is_server_owned(warning.path()));
    Ok(manifest)
}

/// `None` for a manifest of another group. Older kops wrote the group as `kops`, and still reads it.
pub(super) fn kops_version(root: &Node) -> Option<Result<KopsVersion, Problem>> {
    let node = root.get("apiVersion")?;
    let (group, version) = node.as_text()?.split_once('/')?;
    let place = |problem: Problem| problem.on_line(node.line).at("apiVersion");
    matches!(group, KopsVersion::GROUP | "kops").then(|| version.parse().map_err(place))
}

fn header<'a>(root: &'a Node, key: &str) -> Result<&'a str, Problem> {
    let whole = Path::default();
    if root.entries().is_none() {
        return Err(mismatch(&whole, root, "a manifest, which is a mapping"));
    }
    let missing = || {
        invalid(
            &whole,
            root,
            format!("this is no manifest: it has no `{key}`"),
        )
    };
    let node = root.get(key).ok_or_else(missing)?;
    node.as_text()
        .ok_or_else(|| mismatch(&whole.join(key), node, "text"))
}

fn other_kind(root: &Node, api_version: &str, kind: &str) -> Problem {
    let name = root.get("metadata.name").and_then(Node::as_text);
    let name = name.map(|name| format!(" {name:?}")).unwrap_or_default();
    let same_name = KINDS
        .iter()
        .find(|(known, ..)| known.eq_ignore_ascii_case(kind));
    let hint = match same_name {
        Some((kind, Api::Kubernetes(version), _)) => format!("; there is one for {version} {kind}"),
        Some((kind, Api::Kops, _)) => format!("; there is one for {} {kind}", KopsVersion::GROUP),
        None => String::new(),
    };
    let (api_version, kind) = (api_version.escape_debug(), kind.escape_debug());
    let message =
        format!("{kind}{name} is left out: there is no type for {api_version} {kind}{hint}");
    Problem::new(ProblemKind::OtherKind, message).on_line(root.line)
}

fn is_server_owned(path: &str) -> bool {
    let mut rests = server_owned::KEYS
        .iter()
        .filter_map(|owned| path.strip_prefix(owned));
    rests.any(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
}
