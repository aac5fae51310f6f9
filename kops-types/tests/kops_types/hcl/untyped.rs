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
fn a_key_that_is_nearly_a_field_is_kept_whole_with_a_warning() {
    let text = convert_any(
        &NEWER.replace("trafficDistribution", "externalNme"),
        whole(),
    );
    let expected = (WarningKind::Assumed, "manifest.spec.externalNme");
    assert_eq!(warnings(&text), [expected]);
    assert_says(&text.warnings()[0], "did you mean `externalName`?");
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

#[test]
fn an_unquoted_scalar_is_what_kubectl_sends_and_stays_as_written_where_only_text_can_stand() {
    let zone = "{apiVersion: example.com/v1, kind: Zone, spec: {rate: 0.50, data: {size: 2}}, \
                metadata: {name: a, labels: {version: 1.30}}}";
    let text = convert_any(zone, whole());
    for piece in ["rate = 0.5 }", "size = 2", r#"version = "1.30""#] {
        assert_says(&text, piece);
    }
    let secret = "{apiVersion: v1, kind: Secret, stringData: {pin: 0123}, \
                  metadata: {name: a, finalizers: [example.com/a]}}";
    assert_says(&convert_any(secret, whole()), r#"pin = "MDEyMw==""#);
}

#[test]
fn a_known_kind_in_a_version_or_a_spelling_that_is_not_served_is_named() {
    for header in [
        "v1, kind: Deployment",
        "apps/v2, kind: Deployment",
        "apps/v1, kind: deployment",
    ] {
        let text = convert_any(
            &format!("{{apiVersion: {header}, metadata: {{name: a}}}}"),
            whole(),
        );
        assert_eq!(warnings(&text), [(WarningKind::Removed, "")]);
        assert_says(&text, "did you mean apps/v1 Deployment?");
    }
    let own = "{apiVersion: example.com/v1, kind: Service, metadata: {name: a, namespace: b}}";
    assert_eq!(warnings(&convert_any(own, whole())), []);
}

#[test]
fn a_status_that_the_server_would_store_is_not_left_out_in_silence() {
    let zone = "{apiVersion: example.com/v1, kind: Zone, metadata: {name: a}, status: {seed: 1}}";
    let with = |version: &str| {
        let definition = DEFINITION.replace("scope:", &format!("versions: [{version}], scope:"));
        convert_any(&format!("{definition}\n---\n{zone}"), whole())
    };
    let lost = (WarningKind::Inexpressible, "manifest");
    assert_eq!(warnings(&with("{name: v1}")), [lost]);
    assert_eq!(
        warnings(&with("{name: v1, subresources: {status: {}}}")),
        []
    );
}

#[test]
fn the_overhead_of_a_runtime_class_is_spelled_as_the_server_does() {
    let class = "{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: a}, \
                 handler: a, overhead: {podFixed: {memory: 1024Mi}}}";
    assert_says(&convert_any(class, whole()), r#"memory = "1Gi""#);
}

#[test]
fn a_stored_job_loses_the_selector_and_the_labels_that_the_server_gave_it() {
    let labels =
        "{app: a, job-name: a, controller-uid: u1, batch.kubernetes.io/controller-uid: u1}";
    let job = |more: &str| {
        let yaml = format!(
            "{{apiVersion: batch/v1, kind: Job, metadata: {{name: a, labels: {labels}}}, spec: \
             {{{more} selector: {{matchLabels: {{batch.kubernetes.io/controller-uid: u1}}}}, \
             template: {{metadata: {{labels: {labels}}}, spec: {{restartPolicy: Never, \
             containers: [{{name: a, image: a}}]}}}}}}}}"
        );
        convert_any(&yaml, whole()).to_string()
    };
    for (more, resource) in [
        ("", "kubernetes_job_v1"),
        ("suspend: true,", "kubernetes_manifest"),
    ] {
        let text = job(more);
        assert_says(&text, resource);
        assert_says(&text, r#"app = "a""#);
        assert!(
            !["u1", "job-name", "selector"]
                .iter()
                .any(|it| says(&text, it)),
            "{text}"
        );
    }
    let manual = job("manualSelector: true,");
    assert_says(&manual, "kubernetes_manifest");
    assert_says(&manual, r#"controller-uid = "u1""#);
}

#[test]
fn empty_options_that_override_the_pods_are_kept_whole() {
    let pod = |options: &str| {
        let yaml = format!(
            "{{apiVersion: v1, kind: Pod, metadata: {{name: a}}, spec: {{securityContext: \
             {{seLinuxOptions: {options}}}, containers: [{{name: a, image: a, \
             securityContext: {{runAsUser: 1, seLinuxOptions: {{}}}}}}]}}}}"
        );
        convert_any(&yaml, whole())
    };
    assert_says(&pod("{type: spc_t}"), "seLinuxOptions = {}");
    assert_says(&pod("{}"), "kubernetes_pod_v1");
}

#[test]
fn the_counters_that_the_server_keeps_in_annotations_are_left_out() {
    for (kind, counter) in [
        ("DaemonSet", "deprecated.daemonset.template.generation"),
        ("Deployment", "deployment.kubernetes.io/revision"),
    ] {
        for (more, resource) in [("", "_v1"), ("hostUsers: false,", "kubernetes_manifest")] {
            let yaml = format!(
                "{{apiVersion: apps/v1, kind: {kind}, metadata: {{name: a, annotations: \
                 {{{counter}: '1', team: shop}}}}, spec: {{selector: {{matchLabels: {{a: a}}}}, \
                 template: {{metadata: {{labels: {{a: a}}}}, spec: {{{more} containers: \
                 [{{name: a, image: a}}]}}}}}}}}"
            );
            let text = convert_any(&yaml, whole()).to_string();
            assert_says(&text, resource);
            assert_says(&text, r#"team = "shop""#);
            assert!(!text.contains(counter), "{text}");
        }
    }
}
