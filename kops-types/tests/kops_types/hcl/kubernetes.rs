use kops_types::hcl::{Options, WarningKind};

use super::{assert_says, convert, says, warnings};

const WEB: &str = include_str!("../../../samples/web.yaml");

#[test]
fn an_object_refers_to_its_namespace() {
    let text = convert(WEB, Options::new());
    assert_says(
        &text,
        "namespace = kubernetes_namespace_v1.shop.metadata[0].name",
    );
}

#[test]
fn waits_are_turned_off_only_on_request() {
    assert!(!says(&convert(WEB, Options::new()), "wait_"));
    let text = convert(WEB, Options::new().no_wait(true));
    for wait in [
        "wait_for_load_balancer",
        "wait_for_service_account_token",
        "wait_until_bound",
    ] {
        assert_says(&text, &format!("{wait} = false"));
    }
}

#[test]
fn a_default_of_the_provider_does_not_change_the_meaning() {
    let text = convert(WEB, Options::new());
    assert_says(&text, "allow_volume_expansion = false");
    assert_says(&text, r#"namespace = """#);
}

#[test]
fn a_secret_is_warned_of_without_its_value() {
    let configuration = convert(WEB, Options::new());
    assert_eq!(warnings(&configuration), [(WarningKind::Sensitive, "data")]);
    assert_says(&configuration, "change-me");
    assert!(!format!("{configuration:?}").contains("change-me"));
}

#[test]
fn import_ids_have_a_namespace_only_where_the_kind_does() {
    let yaml = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}\n---\n\
                {apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: b}}\n---\n\
                {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: c}, provisioner: d}";
    let text = convert(yaml, Options::new().import(true));
    assert_says(
        &text,
        r#"to = kubernetes_config_map_v1.default_a id = "default/a""#,
    );
    assert_says(&text, r#"to = kubernetes_config_map_v1.b_a id = "b/a""#);
    assert_says(&text, r#"to = kubernetes_storage_class_v1.c id = "c""#);
}

#[test]
fn an_object_without_a_name_cannot_be_imported() {
    let yaml = "{apiVersion: v1, kind: Namespace, metadata: {generateName: job-}}";
    let text = convert(yaml, Options::new().import(true));
    assert_says(&text, r#"generate_name = "job-""#);
    assert!(!says(&text, "import"));
    assert_eq!(warnings(&text), [(WarningKind::Missing, "")]);
}

#[test]
fn a_generated_name_wins_over_its_prefix() {
    let yaml = "{apiVersion: v1, kind: Namespace, metadata: {generateName: job-, name: job-x}}";
    let text = convert(yaml, Options::new());
    assert!(!says(&text, "generate_name"));
    assert_eq!(warnings(&text), []);
}

#[test]
fn an_imported_secret_has_its_text_where_the_provider_reads_it() {
    let yaml =
        "{apiVersion: v1, kind: Secret, metadata: {name: a}, data: {text: aGk=, bytes: /w==}}";
    let text = convert(yaml, Options::new().import(true));
    assert_says(&text, r#" data = { text = "hi" }"#);
    assert_says(&text, r#"binary_data = { bytes = "/w==" }"#);
}

#[test]
fn a_token_waits_for_its_account() {
    let yaml = "{apiVersion: v1, kind: Secret, type: kubernetes.io/service-account-token, metadata: \
                {name: a, annotations: {kubernetes.io/service-account.name: robot}}}\n---\n\
                {apiVersion: v1, kind: ServiceAccount, metadata: {name: robot}}";
    assert_says(
        &convert(yaml, Options::new()),
        "depends_on = [kubernetes_service_account_v1.robot]",
    );
}

#[test]
fn what_would_not_keep_its_meaning_is_warned_of() {
    let cases = [
        (
            "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a}, spec: {storageClassName: '', \
             accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}",
            "spec[0].storage_class_name",
        ),
        (
            "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {b: e\u{301}}}",
            "data",
        ),
    ];
    for (yaml, path) in cases {
        assert_eq!(
            warnings(&convert(yaml, Options::new())),
            [(WarningKind::Inexpressible, path)]
        );
    }
}

#[test]
fn what_the_server_demands_is_warned_of_although_it_has_a_zero() {
    let cases = [
        (
            "{apiVersion: v1, kind: Namespace, metadata: {}}",
            "metadata[0].name",
        ),
        (
            "{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: a}}",
            "storage_provisioner",
        ),
        (
            "{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: a}, \
             roleRef: {kind: Role}, subjects: [{kind: User, name: b}]}",
            "role_ref[0].name",
        ),
        (
            "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a}, \
             spec: {resources: {requests: {storage: 1Gi}}}}",
            "spec[0].access_modes",
        ),
    ];
    for (yaml, path) in cases {
        let text = convert(yaml, Options::new());
        assert_eq!(warnings(&text), [(WarningKind::Missing, path)]);
    }
}

#[test]
fn null_in_binary_data_is_an_empty_entry() {
    let yaml = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, binaryData: {b: null}}";
    assert_says(
        &convert(yaml, Options::new()),
        r#"binary_data = { b = "" }"#,
    );
}
