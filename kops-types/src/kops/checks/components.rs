//! The parts of Kubernetes, and the container runtime.

use super::field::Field;

const LOG_FORMATS: [&str; 2] = ["text", "json"];

const RETIRED: [(&str, &str); 5] = [
    ("docker", "remove it, and use containerd"),
    ("node_authorization", "remove it"),
    (
        "kube_api_server.admission_control",
        "use enable_admission_plugins",
    ),
    (
        "kube_controller_manager.experimental_cluster_signing_duration",
        "use cluster_signing_duration",
    ),
    ("kube_scheduler.use_policy_config_map", "remove it"),
];

const RETIRED_FROM_KUBELET: [&str; 11] = [
    "api_servers",
    "bootstrap_kubeconfig",
    "configure_cbr0",
    "cpu_cfs_quota_period",
    "enable_cadvisor_json_endpoints",
    "experimental_allowed_unsafe_sysctls",
    "network_plugin_mtu",
    "network_plugin_name",
    "non_masquerade_cidr",
    "pod_infra_container_image",
    "require_kubeconfig",
];

pub(super) fn check(cluster: &Field<'_>) {
    for (path, way_out) in RETIRED {
        cluster.get(path).retired(way_out);
    }
    let runtime = cluster.get("container_runtime");
    runtime.one_of(&["containerd", "docker"]);
    runtime.retired_if(runtime.text() == "docker", "use containerd");
    cluster
        .get("containerd.g_visor")
        .forbidden_if(true, "belongs in an instance group");
    cluster
        .each("kube_api_server")
        .for_each(|each| api_server(&each));
    for each in cluster
        .each("kubelet")
        .chain(cluster.each("control_plane_kubelet"))
    {
        kubelet(&each);
    }
}

fn api_server(server: &Field<'_>) {
    server.get("log_format").one_of(&LOG_FORMATS);
    for (name, needed) in [
        ("proxy_client_cert_file", "proxy_client_key_file"),
        ("proxy_client_key_file", "proxy_client_cert_file"),
        ("audit_webhook_config_file", "audit_policy_file"),
    ] {
        server
            .get(name)
            .forbidden_if(!server.get(needed).is_set(), format_args!("needs {needed}"));
    }
    let (mode, webhook) = (
        server.get("authorization_mode"),
        server.get("authorization_webhook_config_file"),
    );
    mode.refuse_if(
        mode.text().contains("Webhook") && !webhook.is_set(),
        "Webhook needs authorization_webhook_config_file",
    );
    for plugin in server.each("enable_admission_plugins") {
        plugin.retired_if(plugin.text() == "PodSecurityPolicy", "remove it");
    }
}

fn kubelet(kubelet: &Field<'_>) {
    for name in RETIRED_FROM_KUBELET {
        kubelet.get(name).retired("remove it");
    }
    kubelet.get("log_format").one_of(&LOG_FORMATS);
    kubelet
        .get("memory_swap_behavior")
        .one_of(&["LimitedSwap", "UnlimitedSwap"]);
    kubelet.get("topology_manager_policy").one_of(&[
        "none",
        "best-effort",
        "restricted",
        "single-numa-node",
    ]);
    let has_period = kubelet.get("shutdown_grace_period").is_set();
    kubelet
        .get("shutdown_grace_period_critical_pods")
        .forbidden_if(!has_period, "needs shutdown_grace_period");
}
