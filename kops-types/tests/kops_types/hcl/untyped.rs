//! Objects that become a `kubernetes_manifest`.

use kops_types::hcl::{self, Options, Source, WarningKind};
use kops_types::manifest::{Document, ProblemKind};

use super::{assert_says, convert_any, says, sources, warnings};

const NEWER: &str = "{apiVersion: v1, kind: Service, metadata: {name: web}, \
                     spec: {ports: [{port: 80}], trafficDistribution: PreferClose}}";
const NO_CLASS: &str = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a}, spec: \
    {storageClassName: '', accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}}";
const DEFINITION: &str = "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, \
    metadata: {name: zones.example.com}, spec: {group: example.com, scope: Cluster, names: {kind: Zone}}}";

fn whole() -> Options {
    Options::new().whole(true)
}

fn read(yaml: &str, options: Options) -> Result<Vec<String>, (ProblemKind, String)> {
    match Source::read(&Document::parse(yaml.as_bytes()).unwrap(), options) {
        Ok(read) => Ok(read.warnings.iter().map(ToString::to_string).collect()),
        Err(problem) => Err((problem.kind(), problem.to_string())),
    }
}

#[test]
fn a_newer_field_is_warned_of_and_commented_unless_the_object_is_kept_whole() {
    assert_says(&read(NEWER, Options::new()).unwrap()[0], "--whole");
    assert_says(
        &convert_any(NEWER, Options::new()),
        "# spec.trafficDistribution: left out: the type has no such field \
         resource \"kubernetes_service_v1\"",
    );

    assert_eq!(read(NEWER, whole()), Ok(Vec::new()));
    let text = convert_any(NEWER, whole());
    assert_eq!(warnings(&text), []);
    assert_says(
        &text,
        "# spec.trafficDistribution: the type has no such field \
         resource \"kubernetes_manifest\" \"service_web\"",
    );
    assert_says(&text, r#"trafficDistribution = "PreferClose""#);
}

#[test]
fn a_zero_that_the_provider_drops_is_kept_whole() {
    let typed = convert_any(NO_CLASS, Options::new());
    assert_says(&typed.warnings()[0], "--whole");
    let text = convert_any(NO_CLASS, whole());
    assert_eq!(warnings(&text), []);
    assert_says(&text, "# spec.storageClassName: the provider does not send");
    assert_says(&text, r#"storageClassName = """#);
    assert_says(&text, r#"storage = "1Gi""#);
}

#[test]
fn a_value_that_the_provider_refuses_is_kept_whole_and_one_of_the_wrong_sort_is_not() {
    let novel = NO_CLASS.replace("ReadWriteOnce", "Novel");
    assert_says(&read(&novel, Options::new()).unwrap_err().1, "--whole");
    assert_says(&convert_any(&novel, whole()), r#"["Novel"]"#);

    let (_, message) = read(&NEWER.replace("80", "[80]"), whole()).unwrap_err();
    assert!(message.contains("found a list") && !message.contains("--whole"));
}

#[test]
fn a_binding_without_subjects_is_valid_without_the_flag() {
    let yaml = "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, \
                metadata: {name: a, namespace: b}, roleRef: {kind: ClusterRole, name: view}}";
    let text = convert_any(yaml, Options::new());
    assert_eq!(warnings(&text), []);
    assert_says(&text, r#""kubernetes_manifest" "cluster_role_binding_a""#);
    assert!(!says(&text, "namespace"));
}

#[test]
fn an_object_that_has_only_a_prefix_stays_typed() {
    let yaml = NEWER.replace("name: web", "generateName: web-");
    assert!(!read(&yaml, whole()).unwrap()[0].contains("--whole"));
    assert_says(&convert_any(&yaml, whole()), "kubernetes_service_v1");
}

#[test]
fn a_secret_in_a_manifest_is_warned_of_without_its_value() {
    let yaml = "{apiVersion: v1, kind: Secret, metadata: {name: a, finalizers: [a.b/c], annotations: \
        {kubectl.kubernetes.io/last-applied-configuration: hunter2}}, stringData: {key: hunter2}}";
    let text = convert_any(yaml, whole());
    assert_eq!(warnings(&text), [(WarningKind::Sensitive, "manifest.data")]);
    assert_says(&text, r#"data = { key = "aHVudGVyMg==" }"#);
    assert!(!format!("{text}{text:?}{:?}", sources(yaml, whole())).contains("hunter2"));
}

#[test]
fn a_removed_version_is_named_with_its_successor() {
    for (version, kind, advice) in [
        ("extensions/v1beta1", "Ingress", "networking.k8s.io/v1"),
        ("apps/v1beta2", "Deployment", "1.16; move it to apps/v1"),
        ("policy/v1beta1", "PodDisruptionBudget", "to policy/v1"),
        ("policy/v1beta1", "PodSecurityPolicy", "Pod Security"),
    ] {
        let yaml = format!("{{apiVersion: {version}, kind: {kind}, metadata: {{name: a}}}}");
        let text = convert_any(&yaml, Options::new());
        assert_eq!(warnings(&text), [(WarningKind::Removed, "")]);
        assert_says(&text.warnings()[0], advice);
        assert_says(&text, &format!("# {version} {kind} was removed"));
    }
    let custom = "{apiVersion: a.b/v1beta1, kind: Ingress, metadata: {name: a, namespace: b}}";
    assert_eq!(warnings(&convert_any(custom, Options::new())), []);
}

#[test]
fn a_custom_resource_has_the_scope_of_its_definition_and_comes_after_it() {
    let zone = "{apiVersion: example.com/v1, kind: Zone, metadata: {name: a, namespace: b}}";
    let yaml = format!("{zone}\n---\n{DEFINITION}");
    let text = convert_any(&yaml, Options::new().import(true));
    assert_eq!(warnings(&text), []);
    assert_says(
        &text,
        "depends_on = [kubernetes_manifest.custom_resource_definition_zones_example_com]",
    );
    assert_says(&text, r#""apiVersion=example.com/v1,kind=Zone,name=a""#);
    assert!(!says(&text, "namespace"));
}

#[test]
fn a_scope_that_the_input_does_not_tell_is_guessed_aloud() {
    for (kind, is_namespaced) in [("Issuer", true), ("ClusterIssuer", false)] {
        let yaml = format!("{{apiVersion: a.b/v1, kind: {kind}, metadata: {{name: a}}}}");
        let text = convert_any(&yaml, Options::new());
        let expected = (WarningKind::Assumed, "manifest.metadata.namespace");
        assert_eq!(warnings(&text), [expected]);
        assert_eq!(says(&text, r#"namespace = "default""#), is_namespaced);
    }
}

#[test]
fn what_no_server_takes_is_no_resource() {
    for yaml in [
        "{apiVersion: kustomize.config.k8s.io/v1beta1, kind: Kustomization, metadata: {name: a}}",
        "{apiVersion: kops.k8s.io/v1alpha2, kind: Keyset, metadata: {name: a}}",
        "{apiVersion: v1, kind: Config, users: []}",
    ] {
        assert_eq!(read(yaml, whole()).unwrap_err().0, ProblemKind::OtherKind);
    }
}

#[test]
fn a_comment_in_place_of_a_document_stays_a_comment() {
    let text = hcl::convert_sources(&[Source::left_out("a\nb\r")], whole()).unwrap();
    assert_eq!(text.to_string(), "# a b\n");
}

#[test]
fn a_custom_resource_may_hold_a_template_but_not_be_named_by_one() {
    let yaml = "apiVersion: a.b/v1\nkind: C\nmetadata:\n  name: x{{ .D }}\nspec:\n  e: x{{ .F }}\n";
    let found = read(yaml, whole()).unwrap();
    assert_eq!(found.len(), 1);
    assert_says(&found[0], "metadata.name: this looks like a template");
}

#[test]
fn a_default_that_would_replace_an_imported_job_is_ignored() {
    let yaml = "{apiVersion: batch/v1, kind: Job, metadata: {name: a}, spec: {template: {spec: \
                {automountServiceAccountToken: true, restartPolicy: Never, containers: [{name: a}]}}}}";
    assert!(!says(&convert_any(yaml, whole()), "lifecycle"));
    assert_says(
        &convert_any(yaml, whole().import(true)),
        "lifecycle { ignore_changes = [spec[0].template[0].spec[0].enable_service_links] }",
    );
}
