//! References between the objects of one input.

use kops_types::hcl::{self, Options};

use super::applications::HABITS;
use super::{assert_says, convert_any, says, sources};

#[test]
fn a_workload_refers_to_what_it_names_whether_either_is_typed_or_not() {
    let text = convert_any(HABITS, Options::new().whole(true));
    for reference in [
        "service_account_name = kubernetes_service_account_v1.quiet.metadata[0].name",
        "serviceAccountName = kubernetes_service_account_v1.quiet.metadata[0].name",
        "config_map_ref { name = kubernetes_config_map_v1.settings.metadata[0].name",
        "secret_name = kubernetes_manifest.secret_whole-login.manifest.metadata.name",
        "claim_name = kubernetes_manifest.persistent_volume_claim_whole-bare.manifest",
        "name = kubernetes_cluster_role_v1.gathered.metadata[0].name",
    ] {
        assert_says(&text, reference);
    }
}

#[test]
fn a_binding_refers_to_its_role_and_to_accounts_in_the_right_namespace() {
    let yaml = "
{apiVersion: v1, kind: ServiceAccount, metadata: {name: a, namespace: x}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: a, namespace: z}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: a, namespace: x},
 rules: [{apiGroups: [''], resources: [pods], verbs: [get]}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: a, namespace: x},
 roleRef: {kind: Role, name: a},
 subjects: [{kind: ServiceAccount, name: a}, {kind: ServiceAccount, name: a, namespace: z},
            {kind: ServiceAccount, name: a, namespace: w}, {kind: User, name: a}]}";
    let text = convert_any(yaml, Options::new());
    for piece in [
        "name = kubernetes_role_v1.a.metadata[0].name",
        r#"name = kubernetes_service_account_v1.x_a.metadata[0].name namespace = """#,
        r#"name = kubernetes_service_account_v1.z_a.metadata[0].name namespace = "z""#,
        r#"name = "a" namespace = "w""#,
        r#"kind = "User" name = "a""#,
    ] {
        assert_says(&text, piece);
    }
}

#[test]
fn a_reference_that_would_close_a_cycle_stays_text() {
    let yaml = "
{apiVersion: v1, kind: ServiceAccount, metadata: {name: robot}, imagePullSecrets: [{name: a}]}
---
{apiVersion: v1, kind: Secret, type: kubernetes.io/service-account-token,
 metadata: {name: a, annotations: {kubernetes.io/service-account.name: robot}}}";
    let text = convert_any(yaml, Options::new());
    assert_says(&text, "depends_on = [kubernetes_service_account_v1.robot]");
    assert_says(&text, r#"image_pull_secret { name = "a" }"#);
}

#[test]
fn the_default_namespace_is_only_for_objects_that_have_one_and_name_none() {
    let yaml = "
{apiVersion: v1, kind: Namespace, metadata: {name: shop}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: open}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: fixed, namespace: default}}
---
{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: open}}";
    let options = Options::new().import(true);
    let moved = sources(yaml, options).into_iter();
    let moved: Vec<_> = moved.map(|source| source.in_namespace("shop")).collect();
    let text = hcl::convert_sources(&moved, options).unwrap();
    let moved = r#"name = "open" namespace = kubernetes_namespace_v1.shop.metadata[0].name"#;
    assert_says(&text, &format!("metadata {{ {moved}"));
    assert_says(&text, &format!("metadata = {{ {moved}"));
    for id in ["\"shop\"", "shop/open", "default/fixed", "namespace=shop,"] {
        assert_says(&text, id);
    }
    assert!(!says(&text, "shop/shop"));
}

#[test]
fn what_a_pod_or_a_container_inherits_is_written_out() {
    let text = convert_any(HABITS, Options::new().whole(true));
    assert_says(&text, "would send false. run_as_non_root = true");
    assert_says(&text, "send true. automount_service_account_token = false");
}

#[test]
fn a_claim_that_may_wait_for_its_pod_is_not_waited_for() {
    let claim = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a}, spec: \
        {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1}}}}";
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: \
        [{name: a, image: a}], volumes: [{name: a, persistentVolumeClaim: {claimName: a}}]}}";
    let class = "{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}, \
        provisioner: a, volumeBindingMode: Immediate}";
    let late = class.replace("Immediate", "WaitForFirstConsumer");
    let waits = |objects: &[&str]| {
        let text = convert_any(&objects.join("\n---\n"), Options::new());
        !says(&text, "wait_until_bound = false")
    };
    assert!(waits(&[claim]) && waits(&[claim, pod, class]));
    assert!(!waits(&[claim, pod]) && !waits(&[claim, pod, &late]));
}
