//! A document's errors come all at once.

use crate::{decode, kops, object};

fn places(text: &str) -> Vec<String> {
    let first = decode(text).unwrap_err();
    let all = std::iter::once(&first).chain(first.others());
    let places = all.map(|it| format!("{} {}", it.line().unwrap(), it.path()));
    places.collect()
}

#[test]
fn wrong_types_and_failed_validators_come_in_the_files_order() {
    let body = "spec:\n  type: [a]\n  ports:\n  - 7\n  - port: many\n    protocol: tcp\n  \
                - port: 1\n    protocol: udp\n  clusterIP: {a: b}";
    assert_eq!(
        places(&object("Service", body)),
        [
            "5 spec.type",
            "7 spec.ports[0]",
            "8 spec.ports[1].port",
            "9 spec.ports[1].protocol",
            "11 spec.ports[2].protocol",
            "12 spec.clusterIP"
        ]
    );
}

#[test]
fn one_error_brings_no_others_with_it() {
    let service = object("Service", "spec: {ports: [{port: many}]}");
    assert_eq!(places(&service), ["4 spec.ports[0].port"]);
    assert_eq!(places("apiVersion: v1\nkind: [a]"), ["2 kind"]);

    let spec = "\n  cloudProvider: amazon\n  warmPool: {}\n  subnets: [1, {zone: []}]\n  \
                etcdClusters: [1, {etcdMembers: [{volumeIops: many}]}]";
    assert_eq!(
        places(&kops("v1alpha2", "Cluster", spec)),
        [
            "5 spec.cloudProvider",
            "7 spec.subnets[0]",
            "7 spec.subnets[1].zone",
            "8 spec.etcdClusters[0]",
            "8 spec.etcdClusters[1].etcdMembers[0].volumeIops"
        ]
    );
}

#[test]
fn there_are_fifty_at_most() {
    let body = format!("spec: {{ports: [{}]}}", "1, ".repeat(500));
    assert_eq!(places(&object("Service", &body)).len(), 50);
}
