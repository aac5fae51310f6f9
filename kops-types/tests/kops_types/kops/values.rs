use kops_types::kops::provider::{Aws, Openstack, Provider};
use kops_types::kops::{
    CiliumNetworkingSpec, Cluster, ClusterSecrets, IAMSpec, InstanceGroup, InstanceGroupRole,
    KubeConfig, KubeCredentials,
};
use kops_types::manifest::Document;
use schema_runtime::{Options, Schema};
use serde_json::json;

#[test]
fn explicit_false_reaches_the_api_json() {
    let attributes =
        json!({"enable_l7_proxy": [{"value": false}], "masquerade": false, "debug": false});
    let cilium = CiliumNetworkingSpec::expand_with(&attributes, Options::new().partial(true));
    assert_eq!(
        serde_json::to_value(cilium.unwrap()).unwrap(),
        json!({"enableL7Proxy": false, "masquerade": false})
    );
}

#[test]
fn a_field_without_omitempty_is_written_at_zero() {
    let written = serde_json::to_value(IAMSpec::default()).unwrap();
    assert_eq!(written, json!({"legacy": false}));
}

#[test]
fn a_nil_go_map_reads_as_empty() {
    let group: InstanceGroup = serde_json::from_value(json!({"Labels": null})).unwrap();
    assert_eq!(group, InstanceGroup::default());
}

#[test]
fn an_undeclared_constant_is_kept_as_text() {
    for (text, role) in [
        ("APIServer", InstanceGroupRole::APIServer),
        ("Etcd", InstanceGroupRole::Other("Etcd".into())),
    ] {
        let group: InstanceGroup = serde_json::from_value(json!({"role": text})).unwrap();
        assert_eq!(group.spec.role, role);
        assert_eq!(group.flatten()["role"], text);
        assert_eq!(serde_json::to_value(group).unwrap()["role"], text);
    }
}

#[test]
fn debug_shows_no_secret() {
    let secret = || "hunter2".to_owned();
    let cluster = Cluster {
        name: "a.example.com".into(),
        admin_ssh_key: secret(),
        secrets: Some(ClusterSecrets {
            docker_config: secret(),
            cluster_ca_cert: secret(),
            cluster_ca_key: secret(),
        }),
        ..Default::default()
    };
    let provider = Provider {
        aws: Some(Aws {
            access_key: secret(),
            secret_key: secret(),
            s3_access_key: secret(),
            s3_secret_key: secret(),
            ..Default::default()
        }),
        openstack: Some(Openstack {
            password: secret(),
            application_credential_secret: secret(),
            ..Default::default()
        }),
        ..Default::default()
    };
    let kube_config = KubeConfig {
        credentials: KubeCredentials {
            kube_user: secret(),
            kube_password: secret(),
            ca_certs: secret(),
            client_cert: secret(),
            client_key: secret(),
            ..Default::default()
        },
        ..Default::default()
    };
    let shown = format!("{cluster:?} {provider:?} {kube_config:?}");
    assert!(shown.contains("a.example.com"));
    assert!(!shown.contains("hunter2"), "{shown}");
}

#[test]
fn a_resource_reads_its_own_keys_and_its_specs_in_one_pass() {
    let read = |yaml: &str| Document::parse(yaml.as_bytes())?.deserialize::<Cluster>();
    let cluster = read("{channel: alpha, Name: a.test, externalPolicies: {node: null}}");
    let cluster = cluster.unwrap().value;
    assert_eq!(
        (&*cluster.name, &*cluster.spec.channel),
        ("a.test", "alpha")
    );
    assert!(cluster.spec.external_policies["node"].is_empty());

    let problem = read("Name: a.test\nkubelet:\n  maxPods: many").unwrap_err();
    assert_eq!(
        (problem.line(), problem.path()),
        (Some(3), "kubelet.maxPods")
    );
}
