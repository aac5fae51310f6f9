//! An object means the same after its way through attributes.

use kops_types::kubernetes::{
    ClaimResources, ConfigMap, ConfigMapVolume, FileMode, Metadata, PersistentVolumeClaim,
    RoleBinding, Secret, Service, ServiceAccount, StorageClass, Toleration,
};
use schema_runtime::{Options, Schema, Scope};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

fn attributes<T: Schema + DeserializeOwned>(object: Value) -> Value {
    serde_json::from_value::<T>(object).unwrap().flatten()
}

fn object<T: Schema + Serialize>(attributes: &Value) -> Value {
    let value = T::expand_with(attributes, Options::new().partial(true)).unwrap();
    serde_json::to_value(value).unwrap()
}

fn there_and_back<T: Schema + Serialize + DeserializeOwned>(given: Value) -> Value {
    object::<T>(&attributes::<T>(given))
}

#[test]
fn volume_expansion_is_off_for_a_manifest_and_on_for_a_configuration() {
    let from_manifest = there_and_back::<StorageClass>(json!({"provisioner": "p"}));
    assert_eq!(from_manifest["allowVolumeExpansion"], false);
    let from_configuration = object::<StorageClass>(&json!({"storage_provisioner": "p"}));
    assert_eq!(from_configuration["allowVolumeExpansion"], true);
}

#[test]
fn subject_without_a_namespace_gains_none() {
    let subjects = json!([{"kind": "User", "name": "a"}, {"kind": "ServiceAccount", "name": "b"}]);
    let binding = there_and_back::<RoleBinding>(json!({"subjects": subjects}));
    assert_eq!(binding["subjects"], subjects);
    let configured = object::<RoleBinding>(&json!({"subject": subjects}));
    assert_eq!(configured["subjects"][1]["namespace"], "default");
}

#[test]
fn repeated_subject_is_allowed() {
    let subjects = json!([{"kind": "User", "name": "a"}, {"kind": "User", "name": "a"}]);
    let binding = there_and_back::<RoleBinding>(json!({"subjects": subjects}));
    assert_eq!(binding["subjects"], subjects);
}

#[test]
fn role_gets_the_api_group_that_the_server_would_assume() {
    for role in [json!({"name": "r"}), json!({"name": "r", "apiGroup": ""})] {
        let binding = attributes::<RoleBinding>(json!({"roleRef": role}));
        assert_eq!(
            binding["role_ref"][0]["api_group"],
            "rbac.authorization.k8s.io"
        );
    }
}

#[test]
fn token_is_mounted_unless_the_manifest_refuses() {
    let mounts =
        |object| attributes::<ServiceAccount>(object)["automount_service_account_token"].clone();
    assert_eq!(mounts(json!({})), true);
    assert_eq!(
        mounts(json!({"automountServiceAccountToken": false})),
        false
    );
}

#[test]
fn empty_storage_class_differs_from_none() {
    let class = |spec| {
        there_and_back::<PersistentVolumeClaim>(json!({"spec": spec}))["spec"]["storageClassName"]
            .clone()
    };
    assert_eq!(class(json!({"storageClassName": ""})), "");
    assert_eq!(class(json!({"volumeName": "v"})), Value::Null);
}

#[test]
fn zero_in_a_manifest_is_unset_where_go_has_no_pointer() {
    let zeros = json!({"metadata": {"namespace": ""}, "spec": {
        "type": "", "clusterIP": "", "loadBalancerIP": "", "externalTrafficPolicy": "",
        "healthCheckNodePort": 0,
        "ports": [{"port": 1, "protocol": "", "nodePort": 0, "targetPort": 0}, {"port": 2, "targetPort": ""}],
    }});
    let bare = json!({"spec": {"ports": [{"port": 1}, {"port": 2}]}});
    assert_eq!(attributes::<Service>(zeros), attributes::<Service>(bare));
}

#[test]
fn node_port_allocation_is_written_only_for_a_load_balancer() {
    let written = |spec| {
        object::<Service>(&json!({"spec": [spec]}))["spec"]["allocateLoadBalancerNodePorts"].clone()
    };
    assert_eq!(written(json!({"type": "NodePort"})), Value::Null);
    assert_eq!(written(json!({"type": "LoadBalancer"})), true);
    assert_eq!(
        written(json!({"type": "LoadBalancer", "allocate_load_balancer_node_ports": false})),
        false
    );
}

#[test]
fn secret_keeps_bytes_as_bytes_and_lets_text_win() {
    let secret = attributes::<Secret>(json!({
        "data": {"blob": "/w==", "both": "b2xk", "no-bytes": null},
        "stringData": {"both": "new", "no-text": null},
    }));
    assert_eq!(
        secret["binary_data"],
        json!({"blob": "/w==", "no-bytes": ""})
    );
    assert_eq!(secret["data"], json!({"both": "new", "no-text": ""}));
}

#[test]
fn secret_hides_its_entries_from_debug() {
    let entries = || [("key".to_owned(), "hunter2".to_owned())].into();
    let secret = Secret {
        data: entries(),
        data_wo: entries(),
        ..Secret::default()
    };
    assert!(!format!("{secret:?}").contains("hunter2"));
}

#[test]
fn only_a_shrinking_request_replaces_a_claim() {
    let requests = ClaimResources::schema()
        .block(Scope::Resource)
        .attribute("requests")
        .unwrap();
    let replaces =
        |new| requests.forces_replacement(&json!({"storage": "1Gi"}), &json!({"storage": new}));
    assert_eq!(["1G", "1024Mi", "2G"].map(replaces), [true, false, false]);
}

#[test]
fn thawing_replaces_and_freezing_does_not() {
    for table in [Secret::schema(), ConfigMap::schema()] {
        let immutable = table.block(Scope::Resource).attribute("immutable").unwrap();
        assert!(immutable.forces_replacement(&json!(true), &Value::Null));
        assert!(!immutable.forces_replacement(&json!(false), &json!(true)));
    }
}

#[test]
fn label_key_limits_its_prefix_and_its_name_apart() {
    let accepts = |prefix, name| {
        let key = format!("{}/{}", "p".repeat(prefix), "n".repeat(name));
        Metadata::expand(&json!({"labels": {key: ""}})).is_ok()
    };
    assert_eq!(
        [accepts(253, 63), accepts(254, 1), accepts(1, 64)],
        [true, false, false]
    );
}

#[test]
fn a_number_held_as_text_keeps_its_zero() {
    let expanded = |text| Toleration::expand(&json!({"toleration_seconds": text}));
    assert_eq!(
        json!(expanded("0").unwrap()),
        json!({"tolerationSeconds": 0})
    );
    assert_eq!(json!(expanded("").unwrap()), json!({}));
    assert!(expanded("1.5").is_err());
    let read: Toleration = serde_json::from_value(json!({"tolerationSeconds": 0})).unwrap();
    assert_eq!(read.flatten()["toleration_seconds"], "0");

    let mode = |text| ConfigMapVolume::expand(&json!({"default_mode": text}));
    assert_eq!(mode("0440").unwrap().default_mode, Some(FileMode(288)));
    assert!(mode("440").is_err() && mode("01000").is_err());
    let read: ConfigMapVolume = serde_json::from_value(json!({"defaultMode": 256})).unwrap();
    assert_eq!(read.flatten()["default_mode"], "0400");
}
