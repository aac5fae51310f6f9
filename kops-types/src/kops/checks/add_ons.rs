//! What kops installs in a cluster, and where it takes that from.

use super::cluster::is_outside;
use super::field::Field;

const NEED_CERT_MANAGER: [&str; 3] = [
    "snapshot_controller.enabled",
    "cloud_provider.aws.load_balancer_controller.enabled",
    "cloud_provider.aws.pod_identity_webhook.enabled",
];

pub(super) fn check(cluster: &Field<'_>) {
    if !cluster.get("cert_manager.enabled").is_true() {
        for flag in NEED_CERT_MANAGER.map(|path| cluster.get(path)) {
            flag.refuse_if(flag.is_true(), "needs cert_manager to be enabled");
        }
        let insecure = cluster.get("metrics_server.insecure");
        insecure.refuse_if(
            cluster.get("metrics_server.enabled").is_true() && insecure.is_false(),
            "must be true unless cert_manager is enabled",
        );
    }
    let karpenter = cluster.get("karpenter.enabled");
    karpenter.refuse_if(
        karpenter.is_true()
            && !cluster
                .get("iam.use_service_account_external_permissions")
                .is_true(),
        "needs use_service_account_external_permissions in `iam`",
    );

    let expander = cluster.get("cluster_autoscaler.expander");
    expander.one_of(&["least-waste", "random", "most-pods", "price", "priority"]);
    expander.refuse_if(
        expander.text() == "price" && is_outside(cluster, &["gce"]),
        "price is for GCE only",
    );
    cluster
        .get("external_dns.provider")
        .one_of(&["dns-controller", "external-dns", "none"]);
    cluster
        .get("external_dns.watch_namespace")
        .one_of(&["kube-system"]);
    let storage = cluster.get("cloud_provider.aws.ebs_csi_driver.enabled");
    storage.retired_if(storage.is_false(), "write true");

    let pool = cluster.get("cloud_provider.aws.warm_pool");
    pool.get("min_size").at_least(0);
    pool.get("max_size")
        .at_least(pool.get("min_size").number().unwrap_or(0).max(0));

    cluster
        .get("assets")
        .exclusive(&["container_registry", "container_proxy"]);
    for manifest in cluster.each("addons").map(|addon| addon.get("manifest")) {
        manifest.retired_if(
            manifest.text().starts_with("file://"),
            "put the manifest where the machines can read it",
        );
    }
}
