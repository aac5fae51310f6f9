//! The same cluster in v1alpha2 and v1alpha3.

use kops_types::manifest::KopsVersion::{V1Alpha2, V1Alpha3};
use kops_types::manifest::{Document, Manifest, ProblemKind};
use schema_runtime::Options;
use serde_json::{Value, json};

use crate::{error, kops, read, warnings};

fn cluster(version: &str, spec: &str) -> String {
    kops(version, "Cluster", spec)
}

fn expand(resource_type: &str, attributes: &Value) -> Manifest {
    Manifest::expand_with(resource_type, attributes, Options::new().partial(true))
        .unwrap()
        .unwrap()
}

#[test]
fn each_sort_of_rule_works_in_both_directions() {
    let old = "{cloudProvider: digitalocean, configBase: b, DisableSubnetTags: true,
        additionalPolicies: {master: p, node: q}, externalDns: {disable: true},
        hooks: [{disabled: true, roles: [Master, Node]}], topology: {dns: {type: None}},
        kubeAPIServer: {oidcGroupsClaim: 'a,b', oidcRequiredClaim: [k=v=w]},
        authorization: {alwaysAllow: {}}, api: {dns: {}}, networking: {kuberouter: {}}}";
    let new = "{cloudProvider: {do: {}}, configStore: {base: b},
        additionalPolicies: {control-plane: p, node: q}, externalDNS: {provider: none},
        hooks: [{enabled: false, roles: [ControlPlane, Node]}], kubeAPIServer: {},
        authentication: {oidc: {groupsClaims: [a, b], requiredClaims: {k: v=w}}},
        authorization: {alwaysAllow: {}}, api: {dns: {}},
        networking: {kubeRouter: {}, tagSubnets: false, topology: {dns: None}}}";
    let (old, new) = (cluster("v1alpha2", old), cluster("v1alpha3", new));
    let manifest = read(&old);
    assert_eq!(manifest, read(&new));
    for (version, text) in [(V1Alpha2, old), (V1Alpha3, new)] {
        let expected = Document::parse(text.as_bytes()).unwrap().to_value();
        assert_eq!(manifest.to_value(version).unwrap(), expected);
    }
}

#[test]
fn reading_fills_in_the_defaults_of_kops() {
    let manifest = read(&cluster("v1alpha3", "{networking: {flannel: {}}}"));
    let spec = &manifest.to_value(V1Alpha3).unwrap()["spec"];
    assert_eq!(spec["authorization"], json!({"rbac": {}}));
    assert_eq!(
        spec["networking"],
        json!({"flannel": {"backend": "udp"}, "topology": {"dns": "Public"}})
    );
}

#[test]
fn a_key_of_the_other_version_has_no_effect_and_warns() {
    for (version, kind, spec, warning) in [
        (
            "v1alpha2",
            "InstanceGroup",
            "{associatePublicIP: true}",
            "in v1alpha2 this field is `associatePublicIp`",
        ),
        (
            "v1alpha2",
            "InstanceGroup",
            "{rootVolume: {size: 1}}",
            "v1alpha2 has no such field",
        ),
        (
            "v1alpha3",
            "InstanceGroup",
            "{rootVolumeSize: 1}",
            "no such field",
        ),
        (
            "v1alpha2",
            "Cluster",
            "{networking: {podCIDR: a}}",
            "in v1alpha2 this field is `podCIDR`",
        ),
        (
            "v1alpha2",
            "Cluster",
            "{topology: {masters: public}}",
            "kops no longer reads this field",
        ),
        (
            "v1alpha2",
            "Cluster",
            "{project: a}",
            "`cloudProvider` is not gce",
        ),
        (
            "v1alpha3",
            "Cluster",
            "{containerRuntime: docker}",
            "v1alpha3 has no such field",
        ),
    ] {
        let text = kops(version, kind, spec);
        let [found] = warnings(&text).try_into().unwrap();
        assert!(found.contains(warning), "{found}");
        assert_eq!(
            crate::decode(&text).unwrap().value,
            read(&kops(version, kind, "{}"))
        );
    }
}

#[test]
fn what_kops_refuses_or_panics_on_is_an_error() {
    for (spec, start) in [
        (
            "{cloudProvider: gce, warmPool: {}}",
            "spec.warmPool: this is a setting of aws",
        ),
        (
            "{cloudProvider: moon}",
            "spec.cloudProvider: in v1alpha2 this is the name of a cloud",
        ),
        (
            "{cloudProvider: {aws: {}}}",
            "spec.cloudProvider: in v1alpha2 this is the name of a cloud",
        ),
        (
            "{topology: {dns: Public}}",
            "spec.topology.dns: expected a mapping with the key `type`",
        ),
        (
            "{kubeAPIServer: {oidcRequiredClaim: [a]}}",
            "spec.kubeAPIServer.oidcRequiredClaim[0]: expected",
        ),
        (
            "{kubeAPIServer: {oidcRequiredClaim: [a=1, a=2]}}",
            "spec.kubeAPIServer.oidcRequiredClaim[1]: an earlier",
        ),
        (
            "{additionalPolicies: {master: a, control-plane: b}}",
            "spec.additionalPolicies.master: this key",
        ),
        (
            "{networking: 1, podCIDR: a}",
            "spec.networking: expected a mapping",
        ),
    ] {
        let message = error(&cluster("v1alpha2", spec));
        assert!(
            message.starts_with(&format!("line 4: {start}")),
            "{message}"
        );
    }
}

#[test]
fn a_value_that_the_version_cannot_hold_is_named() {
    let oidc = |settings| json!({"authentication": {"oidc": settings}});
    for (version, attributes, path) in [
        (
            V1Alpha3,
            json!({"container_runtime": "containerd"}),
            "spec.containerRuntime",
        ),
        (
            V1Alpha3,
            json!({"kubelet": {"allow_privileged": false}}),
            "spec.kubelet.allowPrivileged",
        ),
        (
            V1Alpha3,
            json!({"networking": {"classic": {}}}),
            "spec.networking.classic",
        ),
        (
            V1Alpha3,
            json!({"kube_api_server": {"oidc_client_id": "a"}}),
            "spec.kubeAPIServer.oidcClientID",
        ),
        (
            V1Alpha2,
            json!({"kube_api_server": {"oidc_client_id": "a"}}),
            "spec.kubeAPIServer.oidcClientID",
        ),
        (
            V1Alpha2,
            json!({"kube_api_server": {"oidc_groups_claim": "a"}}),
            "spec.kubeAPIServer.oidcGroupsClaim",
        ),
        (
            V1Alpha2,
            json!({"kube_api_server": {"oidc_required_claim": ["a"]}}),
            "spec.kubeAPIServer.oidcRequiredClaim",
        ),
        (
            V1Alpha2,
            json!({"cloud_provider": {"aws": {"binaries_location": "a"}}}),
            "spec.cloudProvider.aws.binariesLocation",
        ),
        (
            V1Alpha2,
            json!({"cloud_provider": {"aws": {}, "gce": {}}}),
            "spec.cloudProvider.gce",
        ),
        (
            V1Alpha2,
            json!({"additional_policies": {"master": "a"}}),
            "spec.additionalPolicies.master",
        ),
        (
            V1Alpha2,
            oidc(json!({"groups_claims": ["a,b"]})),
            "spec.authentication.oidc.groupsClaims",
        ),
        (
            V1Alpha2,
            oidc(json!({"required_claims": {"a=b": "c"}})),
            "spec.authentication.oidc.requiredClaims",
        ),
    ] {
        let problem = expand("kops_cluster", &attributes)
            .to_yaml(version)
            .unwrap_err();
        assert_eq!(
            (problem.kind(), problem.path()),
            (ProblemKind::Unwritable, path),
            "{problem}"
        );
    }
}

#[test]
fn an_empty_root_volume_is_no_loss() {
    let group = expand(
        "kops_instance_group",
        &json!({"name": "a", "root_volume": {}}),
    );
    assert_eq!(group.to_value(V1Alpha2).unwrap()["spec"], json!({}));
}

#[test]
fn a_groups_cluster_is_its_label() {
    let attributes = json!({"name": "a", "cluster_name": "b", "labels": {"c": "d"}});
    let group = expand("kops_instance_group", &attributes);
    let labels = &group.to_value(V1Alpha2).unwrap()["metadata"]["labels"];
    assert_eq!(labels, &json!({"kops.k8s.io/cluster": "b", "c": "d"}));
    assert_eq!(read(&group.to_yaml(V1Alpha2).unwrap()), group);

    let torn = json!({"cluster_name": "b", "labels": {"kops.k8s.io/cluster": "other"}});
    let problem = expand("kops_instance_group", &torn)
        .to_yaml(V1Alpha2)
        .unwrap_err();
    assert_eq!(problem.path(), "metadata.labels");
}
