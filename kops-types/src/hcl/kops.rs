//! What the kops provider needs beyond a manifest's own values.

use schema_runtime::{Table, Value};

use super::directory::Directory;
use super::draft::{Draft, Setting};
use super::identity::Identity;
use super::{Options, WarningKind, ssh_key};
use crate::kops::{InstanceGroupRole, InstanceGroupSpec, InstanceManager};
use crate::manifest::Manifest;

/// Flags that the provider requires only so that `false` survives, with what kops takes them to
/// be when they are unset: the struct, the attribute, the default.
const FLAG_DEFAULTS: [(&str, &str, bool); 11] = [
    ("CertManagerConfig", "enabled", false),
    ("CertManagerConfig", "managed", true),
    ("CiliumNetworkingSpec", "enable_remote_node_identity", true),
    (
        "ClusterAutoscalerConfig",
        "skip_nodes_with_local_storage",
        true,
    ),
    (
        "ClusterAutoscalerConfig",
        "skip_nodes_with_system_pods",
        true,
    ),
    ("EBSCSIDriverSpec", "enabled", true),
    ("EBSCSIDriverSpec", "managed", true),
    ("KubeProxyConfig", "enabled", true),
    ("MetricsServerConfig", "insecure", true),
    (
        "NodeTerminationHandlerSpec",
        "enable_spot_interruption_draining",
        true,
    ),
    ("NodeTerminationHandlerSpec", "enabled", true),
];

pub(super) fn adapt(
    draft: &mut Draft,
    manifest: &Manifest,
    directory: &Directory<'_>,
    options: Options,
) {
    let mut default_size = None;
    if let Manifest::InstanceGroup(group) = manifest {
        default_size = size_when_unset(&group.spec);
        if let Some(cluster) = directory.find(&Identity::new(
            manifest.group(),
            "Cluster",
            None,
            &group.cluster_name,
        )) {
            draft.edits.refer("cluster_name", cluster, "name");
        }
    }
    if let Manifest::Cluster(cluster) = manifest {
        ssh_key::set(draft, &cluster.name, directory);
    }
    let violations = match manifest {
        Manifest::Cluster(cluster) => cluster.violations(),
        Manifest::InstanceGroup(group) => group.violations(),
        _ => Vec::new(),
    };
    for violation in violations {
        draft.warn(WarningKind::Refused, violation.path(), violation.message());
    }
    draft.visit(&mut |draft, setting| {
        let is_size = matches!(setting.path, "min_size" | "max_size");
        if setting.is_missing() && is_size && default_size.is_none() {
            leave_to_karpenter(draft, setting, options);
        } else if setting.is_missing() {
            fill(draft, setting, default_size);
        } else if setting.is_field() && (setting.is_zero() || setting.is_required_and_empty()) {
            explain_zero(draft, setting);
        }
    });
}

/// Karpenter sizes its groups by itself, so kops has no number for them.
fn size_when_unset(spec: &InstanceGroupSpec) -> Option<i32> {
    match (&spec.role, &spec.manager) {
        (InstanceGroupRole::ControlPlane | InstanceGroupRole::Bastion, _) => Some(1),
        (_, InstanceManager::Karpenter) => None,
        _ => Some(2),
    }
}

/// No number means what its absence does, so only an import can keep that.
fn leave_to_karpenter(draft: &mut Draft, setting: &Setting<'_>, options: Options) {
    let effect = match setting.path {
        "min_size" => "fixes the number of Karpenter's nodes",
        _ => "caps Karpenter's nodes",
    };
    let way_out = if options.import {
        let stand_in = setting.holder["min_size"].as_i64().unwrap_or(1);
        draft.edits.set(setting.path, stand_in.into());
        draft.edits.ignore_changes(setting.path);
        "this one is ignored, unless the group is created anew"
    } else {
        "set it, or create the group with kops and add --import"
    };
    let message = format!("required by the provider, though any number {effect}; {way_out}");
    draft.flag(WarningKind::Missing, setting.path, &message);
}

fn fill(draft: &mut Draft, setting: &Setting<'_>, default_size: Option<i32>) {
    let default = match (
        setting.block.table().map_or("", Table::name),
        setting.attribute.name(),
    ) {
        ("InstanceGroup", "min_size" | "max_size") => default_size.map(Value::from),
        field => FLAG_DEFAULTS
            .into_iter()
            .find(|&(owner, name, _)| (owner, name) == field)
            .map(|(.., flag)| Value::from(flag)),
    };
    let Some(default) = default else {
        return draft.flag_missing(setting.path);
    };
    draft.edits.set(setting.path, default);
    draft.edits.comment(
        setting.path,
        "Required by the provider; this is kops's default.",
    );
}

fn explain_zero(draft: &mut Draft, setting: &Setting<'_>) {
    let comment = match (
        setting.path,
        setting.attribute.is_required(),
        setting.attribute.is_option(),
    ) {
        ("name", ..) => return draft.flag_missing(setting.path),
        ("cluster_name", ..) => {
            let message =
                "the manifest has no label kops.k8s.io/cluster; name its cluster with --cluster";
            return draft.flag(WarningKind::Missing, setting.path, message);
        }
        (_, true, false) => {
            "Required by the provider; to kops this is the same as unset.".to_owned()
        }
        (_, false, true) => format!("The Go provider would ignore this {}.", setting.value),
        _ => return,
    };
    draft.edits.comment(setting.path, &comment);
}
