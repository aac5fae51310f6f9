//! Address ranges and subnets.

use std::net::IpAddr;

use ipnet::IpNet;

use super::cluster::is_outside;
use super::field::{Field, distinct};

pub(super) fn check(cluster: &Field<'_>) {
    for list in ["ssh_access", "node_port_access", "api.access"] {
        for source in cluster.each(list) {
            if source.text().starts_with("pl-") {
                source.refuse_if(
                    is_outside(cluster, &["aws"]),
                    "a prefix list is for AWS only",
                );
            } else {
                range(&source);
            }
        }
    }
    let networking = cluster.get("networking");
    let (main, further) = (
        networking.get("network_cidr"),
        networking.get("additional_network_cidrs"),
    );
    further.forbidden_if(is_outside(cluster, &["aws"]), "is for AWS only; remove it");
    let first = range(&main);
    let mut networks: Vec<_> = networking
        .each("additional_network_cidrs")
        .filter_map(|cidr| range(&cidr))
        .collect();
    // An unset range is looked up or chosen by kops, so nothing is known to lie outside it.
    match first {
        Some(first) => networks.insert(0, first),
        None => networks.clear(),
    }
    let reserved = inner_ranges(&networking, &networks);
    for subnet in networking.each("subnet") {
        subnet_range(&subnet.get("cidr"), &networks, &reserved);
        subnet_settings(&subnet, cluster);
    }
    distinct(networking.each("subnet").map(|subnet| subnet.get("name")));
    networking
        .get("topology.dns")
        .one_of(&["Public", "Private", "None"]);
    name_servers(cluster);
}

/// Checks the ranges of pods and services, and gives those that no subnet may overlap.
fn inner_ranges(networking: &Field<'_>, networks: &[IpNet]) -> Vec<(&'static str, IpNet)> {
    let (whole, pods) = (
        networking.get("non_masquerade_cidr"),
        networking.get("pod_cidr"),
    );
    let has_native_pods = networking.get("amazon_vpc").is_set();
    let pod_range = range(&pods);
    if let Some(outer) = range(&whole) {
        whole.refuse_if(
            outer.addr().is_ipv6() && outer.prefix_len() > 0,
            "for IPv6, it must be \"::/0\"",
        );
        let may_overlap = has_native_pods || networking.get("cilium.ipam").text() == "eni";
        for network in networks.iter().filter(|_| !may_overlap) {
            whole.refuse_if(
                overlap(outer, *network),
                format_args!("overlaps the network {network}"),
            );
        }
        let is_outside = pod_range.is_some_and(|pods| !outer.contains(&pods));
        pods.refuse_if(
            is_outside,
            format_args!("must lie within non_masquerade_cidr, which is {outer}"),
        );
    }
    let services = range(&networking.get("service_cluster_ip_range"));
    [
        ("pod_cidr", pod_range.filter(|_| !has_native_pods)),
        ("service_cluster_ip_range", services),
    ]
    .into_iter()
    .filter_map(|(name, range)| Some((name, range?)))
    .collect()
}

fn subnet_range(cidr: &Field<'_>, networks: &[IpNet], reserved: &[(&str, IpNet)]) {
    let Some(own) = range(cidr) else { return };
    if let Some(first) = networks.first() {
        let is_inside = networks.iter().any(|network| network.contains(&own));
        cidr.refuse_if(
            !is_inside,
            format_args!("{own} lies outside network_cidr, which is {first}"),
        );
    }
    for (name, other) in reserved {
        cidr.refuse_if(
            overlap(own, *other),
            format_args!("{own} overlaps {name}, which is {other}"),
        );
    }
}

fn subnet_settings(subnet: &Field<'_>, cluster: &Field<'_>) {
    let (kind, id, ipv6) = (
        subnet.get("type"),
        subnet.get("id"),
        subnet.get("ipv6_cidr"),
    );
    subnet.get("name").required();
    kind.one_of(&["Public", "Private", "DualStack", "Utility"]);
    kind.refuse_if(
        kind.text() == "DualStack" && !is_ipv6(cluster),
        "DualStack needs a non_masquerade_cidr of \"::/0\"",
    );
    id.refuse_if(
        id.is_set() != cluster.get("networking.subnet.id").is_set(),
        "give every subnet an id, or none",
    );
    ipv6.forbidden_if(is_outside(cluster, &["aws"]), "is for AWS only; remove it");
    // `/64#0` asks kops to pick a range.
    if !ipv6.text().starts_with('/') {
        ipv6.refuse_if(
            range(&ipv6).is_some_and(|range| range.addr().is_ipv4()),
            "must be a range of IPv6",
        );
    }

    let egress = subnet.get("egress");
    egress.must_be(
        "External, or an id that starts with nat-, eipalloc-, i- or tgw-",
        |egress| {
            matches!(
                egress.split('-').next(),
                Some("nat" | "eipalloc" | "i" | "tgw" | "External")
            )
        },
    );
    let is_routed = matches!(kind.text(), "Private" | "DualStack")
        || (kind.text() == "Public" && ipv6.is_set());
    egress.forbidden_if(
        !is_routed && egress.text() != "External",
        "needs a private subnet, or a public one with IPv6",
    );
    let is_routable = !id.is_set() && kind.text() == "Private";
    subnet.get("additional_routes").forbidden_if(
        cluster.get("cloud_provider.aws").is_set() && !is_routable,
        "need a subnet of the type Private that has no id",
    );
}

fn name_servers(cluster: &Field<'_>) {
    let dns = cluster.get("kube_dns");
    let stubs = dns
        .each("stub_domains")
        .flat_map(|domain| domain.each("value"));
    for server in dns
        .each("upstream_nameservers")
        .chain(stubs)
        .chain([dns.get("server_ip")])
    {
        server.must_be("an IP address", |text| text.parse::<IpAddr>().is_ok());
    }
    let services = cluster
        .get("networking.service_cluster_ip_range")
        .text()
        .parse::<IpNet>();
    if let Ok(services) = services {
        dns.get("server_ip").must_be(
            format_args!("within service_cluster_ip_range, which is {services}"),
            |text| {
                text.parse::<IpAddr>()
                    .map_or(true, |address| services.contains(&address))
            },
        );
    }
}

pub(super) fn is_ipv6(cluster: &Field<'_>) -> bool {
    cluster
        .get("networking.non_masquerade_cidr")
        .text()
        .contains(':')
}

fn range(field: &Field<'_>) -> Option<IpNet> {
    let text = field.text();
    let range = text.parse::<IpNet>().ok();
    match range
        .map(|range| range.trunc())
        .or_else(|| text.parse::<IpAddr>().ok().map(IpNet::from))
    {
        Some(meant) => field.must_be(format_args!("the start of a range; use `{meant}`"), |_| {
            range == Some(meant)
        }),
        None => field.must_be("a range such as 10.0.0.0/16", |_| false),
    }
    range.map(|range| range.trunc())
}

fn overlap(left: IpNet, right: IpNet) -> bool {
    left.contains(&right) || right.contains(&left)
}
