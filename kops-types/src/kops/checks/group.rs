//! An instance group's own rules.

use super::field::{Field, distinct};
use super::machines::{self, ROLES, arn_resource};

const USER_DATA_TYPES: [&str; 8] = [
    "text/cloud-boothook",
    "text/cloud-config",
    "text/cloud-config-archive",
    "text/part-handler",
    "text/upstart-job",
    "text/x-include-once-url",
    "text/x-include-url",
    "text/x-shellscript",
];
const MAX_LOAD_BALANCER_NAME: usize = 32;

pub(super) fn check(group: &Field<'_>) {
    role_and_size(group);
    machines::check(group);
    disks(group);
    labels_and_taints(group);
    load_balancers(group);
    group
        .get("tenancy")
        .one_of(&["default", "dedicated", "host"]);
    group
        .get("iam.profile")
        .must_be("the ARN of an instance profile", |arn| {
            arn_resource(arn).is_some_and(|resource| resource.starts_with("instance-profile/"))
        });
    for part in group.each("additional_user_data") {
        for name in ["name", "type", "content"] {
            part.get(name).required();
        }
        part.get("type").one_of(&USER_DATA_TYPES);
    }
}

fn role_and_size(group: &Field<'_>) {
    let (role, min, max) = (
        group.get("role"),
        group.get("min_size"),
        group.get("max_size"),
    );
    role.required();
    role.one_of(&ROLES);
    if let Some((least, most)) = min.number().zip(max.number()) {
        max.refuse_if(
            most < least,
            format_args!("{most} is below min_size, which is {least}"),
        );
    }
    if role.text() == "ControlPlane" {
        group.get("subnets").required();
        for size in [min, max] {
            let message =
                "a ControlPlane group has at most 1 machine; add a group for each further one";
            size.refuse_if(size.number() > Some(1), message);
        }
        let surge = group.get("rolling_update.max_surge");
        let is_surging = machines::amount(&surge).is_some_and(|amount| amount > 0);
        surge.refuse_if(is_surging, "a ControlPlane group cannot surge; write 0");
    }
    let sandbox = group.get("containerd.g_visor.enabled");
    sandbox.refuse_if(
        sandbox.is_true() && role.text() != "Node",
        "needs the role Node",
    );
}

fn disks(group: &Field<'_>) {
    group.get("root_volume.iops").at_least(0);
    group.get("root_volume.throughput").at_least(0);
    for volume in group.each("volumes") {
        volume.get("device").required();
        volume.get("size").at_least(1);
    }
    for mount in group.each("volume_mounts") {
        for name in ["device", "filesystem", "path"] {
            mount.get(name).required();
        }
        // The first is spelt as kops spells it.
        mount.get("filesystem").one_of(&["btfs", "ext4", "xfs"]);
    }
}

fn labels_and_taints(group: &Field<'_>) {
    let labels = group.get("node_labels");
    for (key, _) in labels.entries() {
        labels.refuse_if(
            key.matches('/').count() > 1,
            format_args!("the key {key:?} has more than one slash"),
        );
    }
    let tags = group.get("cloud_labels");
    for (key, value) in tags.entries() {
        let is_reserved = match key {
            "kops.k8s.io/instancegroup" => value != group.get("name").text(),
            "Name" | "KubernetesCluster" => true,
            _ => ["kubernetes.io/cluster/", "k8s.io/role/", "kops.k8s.io/"]
                .iter()
                .any(|prefix| key.starts_with(prefix)),
        };
        tags.refuse_if(
            is_reserved,
            format_args!("kops sets {key:?} itself; remove it"),
        );
    }
    for taint in group.each("taints") {
        taint.must_be("of the form key=value:Effect", |taint| {
            taint
                .split_once(':')
                .is_none_or(|(pair, effect)| pair.matches('=').count() < 2 && !effect.contains(':'))
        });
    }
    distinct(group.each("taints"));
}

fn load_balancers(group: &Field<'_>) {
    for balancer in group.each("external_load_balancers") {
        balancer.exclusive(&["load_balancer_name", "target_group_arn"]);
        let is_short = |name: &str| name.len() <= MAX_LOAD_BALANCER_NAME;
        balancer
            .get("load_balancer_name")
            .must_be("a name of at most 32 characters", is_short);
        balancer
            .get("target_group_arn")
            .must_be("the ARN of a target group", |arn| {
                let parts: Vec<_> = arn_resource(arn).unwrap_or_default().split('/').collect();
                matches!(parts[..], ["targetgroup", name, _] if is_short(name))
            });
    }
}
