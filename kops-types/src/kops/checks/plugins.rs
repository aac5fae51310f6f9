//! The network plugin.

use super::cluster::is_outside;
use super::field::Field;
use super::networking::is_ipv6;

const RETIRED: [&str; 6] = [
    "canal", "classic", "external", "lyft_vpc", "romana", "weave",
];
const FOR_IPV4: [&str; 6] = [
    "amazon_vpc",
    "flannel",
    "gcp",
    "kopeio",
    "kube_router",
    "kubenet",
];
const FOR_BOTH: [&str; 4] = ["calico", "cilium", "cni", "kindnet"];

const CHOICES: [(&str, &[&str]); 16] = [
    (
        "calico.aws_src_dst_check",
        &["Enable", "Disable", "DoNothing"],
    ),
    ("calico.bpf_external_service_mode", &["Tunnel", "DSR"]),
    ("calico.bpf_log_level", &["Off", "Info", "Debug"]),
    ("calico.chain_insert_mode", &["insert", "append"]),
    ("calico.encapsulation_mode", &["ipip", "vxlan", "none"]),
    ("calico.ip_ip_mode", &["Always", "CrossSubnet", "Never"]),
    ("calico.iptables_backend", &["Auto", "Legacy", "NFT"]),
    ("calico.vxlan_mode", &["Always", "CrossSubnet", "Never"]),
    ("cilium.bpflb_algorithm", &["random", "maglev"]),
    ("cilium.enable_policy", &["default", "always", "never"]),
    ("cilium.encryption_type", &["ipsec", "wireguard"]),
    ("cilium.identity_allocation_mode", &["crd", "kvstore"]),
    ("cilium.ipam", &["hostscope", "kubernetes", "crd", "eni"]),
    ("cilium.monitor_aggregation", &["low", "medium", "maximum"]),
    ("cilium.tunnel", &["vxlan", "geneve", "disabled"]),
    ("flannel.backend", &["udp", "vxlan"]),
];

pub(super) fn check(cluster: &Field<'_>) {
    let networking = cluster.get("networking");
    // kops does not count Canal.
    networking.exclusive(&[&FOR_BOTH[..], &FOR_IPV4, &RETIRED[1..]].concat());
    for plugin in RETIRED {
        networking
            .get(plugin)
            .retired("move to another network plugin");
    }
    for plugin in FOR_IPV4 {
        networking
            .get(plugin)
            .forbidden_if(is_ipv6(cluster), "has no IPv6; choose another plugin");
    }
    networking
        .get("amazon_vpc")
        .forbidden_if(is_outside(cluster, &["aws"]), "is for AWS only");
    networking
        .get("gcp")
        .forbidden_if(is_outside(cluster, &["gce"]), "is for GCE only");
    for (path, choices) in CHOICES {
        networking.get(path).one_of(choices);
    }
    networking.get("calico.typha_replicas").at_least(0);

    let proxy = cluster.get("kube_proxy");
    let replaces_proxy = networking.get("kube_router").is_set()
        || networking.get("cilium.enable_node_port").is_true();
    let enabled = proxy.get("enabled");
    let is_running = proxy.is_set() && !enabled.is_false();
    let way_out = "the network plugin replaces kube-proxy; write false";
    enabled.refuse_if(replaces_proxy && is_running, way_out);
    enabled.retired_if(
        networking.get("calico.bpf_enabled").is_true() && is_running,
        way_out,
    );
    networking
        .each("cilium")
        .for_each(|each| cilium(&each, cluster));
}

fn cilium(cilium: &Field<'_>, cluster: &Field<'_>) {
    cilium
        .get("version")
        .must_be("a version that starts with v", |version| {
            version.starts_with('v')
        });
    let is_encrypted = cilium.get("enable_encryption").is_true();
    cilium
        .get("encryption_type")
        .forbidden_if(!is_encrypted, "needs enable_encryption");
    let (ipam, managed) = (cilium.get("ipam"), cilium.get("etcd_managed"));
    let has_eni = !is_outside(cluster, &["aws"]) && !is_ipv6(cluster);
    ipam.refuse_if(ipam.text() == "eni" && !has_eni, "eni needs AWS and IPv4");
    let has_etcd = cluster
        .each("etcd_cluster")
        .any(|etcd| etcd.get("name").text() == "cilium");
    managed.refuse_if(
        managed.is_true() && !has_etcd,
        "needs an etcd_cluster named cilium",
    );
    let identities = cilium.get("identity_allocation_mode");
    identities.refuse_if(
        identities.text() == "kvstore" && !managed.is_true(),
        "kvstore needs etcd_managed",
    );
}
