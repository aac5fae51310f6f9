//! The provider's binary, with the real tools and a real API server.

use std::process::Command;
use std::thread;
use std::time::Duration;

use schema_tests::{Cluster, CustomObjects, Run, Tool, Workspace};
use serde_json::json;

const PROGRAM: &str = env!("CARGO_BIN_EXE_terraform-provider-custom");

const DATABASES: &str = include_str!("../definitions/database.yaml");
const UNTIDY: &str = include_str!("../definitions/untidy.yaml");

const VERSIONS: &str = r#"
terraform {
  required_providers {
    custom = { source = "example.com/local/custom" }
  }
}
"#;

fn hcl(arguments: &[&str]) -> Run {
    Run::of(Command::new(PROGRAM).arg("hcl").args(arguments))
}

fn hcl_of(manifest: &str) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, manifest).unwrap();
    hcl(&[file.path().to_str().unwrap()])
}

fn workspace(tool: Tool, configuration: &str) -> Workspace {
    let workspace = Workspace::new(tool).with_provider("example.com/local/custom", PROGRAM);
    workspace.write("versions.tf", VERSIONS);
    workspace.write("main.tf", configuration);
    workspace
}

/// The database `a`, with these attributes in its spec.
fn database(engine: &str, size: &str, rest: &str) -> String {
    let spec =
        format!("{{\n engine = \"{engine}\"\n storage = {{ size = \"{size}\" }}\n {rest}\n}}");
    format!(
        "resource \"custom_database\" \"a\" {{\n metadata {{ name = \"a\" }}\n spec = {spec}\n}}\n"
    )
}

#[test]
fn hcl_writes_what_the_manifest_states_and_refers_to_other_objects() {
    let namespace = "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}";
    let object = "{apiVersion: example.com/v1, kind: Database, metadata: {name: a, namespace: shop}, \
                  spec: {engine: mysql, storage: {size: 1Gi}, settings: {a: [1]}}, status: {phase: Ready}}";
    let run = hcl_of(&format!("{DATABASES}---\n{namespace}\n---\n{object}")).success();
    let expected = r#"resource "custom_database" "a" {
  metadata {
    name      = "a"
    namespace = kubernetes_namespace_v1.shop.metadata[0].name
  }
"#;
    assert!(run.stdout.contains(expected), "{run}");
    assert!(
        run.stdout
            .contains("depends_on = [kubernetes_manifest.custom_resource_definition")
    );
    assert_eq!(run.stderr, "");
}

#[test]
fn hcl_names_the_line_of_what_is_wrong_missing_or_left_out() {
    let of = |version, spec| {
        let header = format!("apiVersion: example.com/{version}\nkind: Database");
        hcl_of(&format!(
            "{header}\nmetadata: {{name: a}}\nspec:\n  {spec}\n"
        ))
    };
    let message = of("v1", "{engine: oracle, storage: {size: 1}}").failure();
    assert!(
        message.contains(r#":5: spec.engine: "oracle" is not"#),
        "{message}"
    );

    let message = of("v1", "{engin: mysql, storage: {}}").failure();
    for part in [
        ":4: spec: the required `engine` is missing; is `engin`",
        ":5: spec.storage: the required `size`",
    ] {
        assert!(message.contains(part), "{message}");
    }

    let warning = of("v1", "{engine: mysql, storage: {size: 1}, pausd: true}")
        .success()
        .stderr;
    assert!(warning.contains(":5: spec.pausd: left out"), "{warning}");

    let digits = "{engine: mysql, storage: {size: 1}, readers: {replicas: 1, maxUnavailable: '0'}}";
    let warning = of("v1", digits).success().stderr;
    assert_eq!(warning.lines().count(), 1, "{warning}");
    assert!(warning.contains("these digits as a number"), "{warning}");

    let message = of("v1", "{}").failure();
    assert!(message.contains("spec: the required `engine`"), "{message}");

    let other = of("v2alpha1", "novel: 1").success();
    assert!(
        other.stdout.contains("resource \"kubernetes_manifest\""),
        "{other}"
    );
    assert!(
        other
            .stderr
            .contains("custom_database is of example.com/v1"),
        "{other}"
    );
}

#[test]
fn an_object_of_another_version_has_the_scope_of_its_kind() {
    for (kind, is_namespaced) in [("Database", true), ("Option", false)] {
        let object = format!("{{apiVersion: example.com/v9, kind: {kind}, metadata: {{name: a}}}}");
        let run = hcl_of(&object).success();
        assert_eq!(run.stdout.contains("namespace"), is_namespaced, "{run}");
        assert_eq!(run.stderr.lines().count(), 1, "{run}");
    }
}

#[test]
#[ignore = "needs OpenTofu, Terraform and an API server"]
fn untidy_objects_are_adopted_and_created_as_kubectl_stores_them() {
    let objects = [
        include_str!("../objects/database.yaml"),
        include_str!("../objects/untidy.yaml"),
    ];
    let stored = CustomObjects::new(&format!("{DATABASES}---\n{UNTIDY}"), &objects.join("---\n"));
    let [new, adopting] =
        [&["objects"][..], &["objects", "--import"]].map(|it| hcl(it).success().stdout);
    stored.assert_adopted_by(workspace(Tool::OpenTofu, &adopting));
    let created = stored.assert_created_by(workspace(Tool::Terraform, &new));
    created.assert_formatted();
    created.destroy();
}

#[test]
#[ignore = "needs OpenTofu and an API server"]
fn an_object_lives_beside_its_controller() {
    let cluster = Cluster::start();
    let first = "extensions = [\"a\"]\n paused = true\n backups = [{ volume = \"a\" }]";
    let workspace =
        workspace(Tool::OpenTofu, &database("mysql", "1Gi", first)).with_cluster(&cluster);
    // The definition comes while the apply runs, as from another resource of it.
    thread::scope(|scope| {
        scope.spawn(|| workspace.apply());
        thread::sleep(Duration::from_secs(3));
        cluster.install(DATABASES);
    });
    let get = || cluster.get(&["database", "a"]);
    let patch = |flag, patch: serde_json::Value| {
        let call = [
            "patch",
            "database",
            "a",
            "--type=merge",
            flag,
            "-p",
            &patch.to_string(),
        ];
        cluster.kubectl(&call).success();
    };

    let listeners =
        json!([{"name": "admin", "port": 1}, {"name": "sql", "port": 5432, "hostIP": "a"}]);
    let spec = json!({
        "storage": {"className": "fast", "size": "1024Mi"}, "extensions": ["b", "a"],
        "listeners": listeners, "backups": [{"volume": "a", "notBefore": "2030-01-31T12:00:00Z"}],
    });
    let metadata = json!({"labels": {"theirs": "a"}, "annotations": {"example.com/seen": "1"}});
    patch(
        "--field-manager=controller",
        json!({"metadata": metadata, "spec": spec}),
    );
    patch(
        "--subresource=status",
        json!({"status": {"phase": "Ready"}}),
    );
    workspace.assert_plan_is_empty();

    let second = "extensions = [\"c\"]\n backups = [{ volume = \"a\" }]\n settings = jsonencode({ a = null })";
    let lookup = "data \"custom_database\" \"a\" {\n metadata { name = custom_database.a.id == \"default/a\" ? \"a\" : \"\" }\n}\n\
                  output \"seen\" { value = [data.custom_database.a.spec.storage.class_name, custom_database.a.status.phase] }";
    workspace.write("lookup.tf", lookup);
    workspace.write("main.tf", database("mysql", "1Gi", second));
    let mut expected = get();
    workspace.apply();
    expected["spec"].as_object_mut().unwrap().remove("paused");
    expected["spec"]["extensions"] = json!(["b", "c"]);
    expected["spec"]["settings"] = json!({"a": null});
    assert_eq!(get()["spec"], expected["spec"]);
    assert_eq!(get()["metadata"]["labels"], metadata["labels"]);
    assert_eq!(workspace.output("seen"), json!(["fast", "Ready"]));
    std::fs::remove_file(workspace.path().join("lookup.tf")).unwrap();

    patch("--field-manager=person", json!({"spec": {"replicas": 2}}));
    assert!(workspace.apply().text().contains("replicas = 2 -> 1"));
    assert_eq!(get()["spec"]["replicas"], 1);

    let action = |configuration: &str| {
        workspace.write("main.tf", configuration);
        workspace.plan()["resource_changes"][0]["change"]["actions"].take()
    };
    let listening = |items: &str| database("mysql", "1Gi", &format!("listeners = [{items}]"));
    let bound = |address| format!("{{ name = \"b\", port = 2, host_ip = \"{address}\" }}");
    assert_eq!(
        action(&database("postgres", "1Gi", second)),
        json!(["delete", "create"])
    );
    assert_eq!(action(&listening(&bound("a"))), json!(["update"]));
    workspace.apply();
    assert_eq!(action(&listening(&bound("b"))), json!(["delete", "create"]));
    let renamed = bound("b").replacen("\"b\"", "\"c\"", 1);
    assert_eq!(action(&listening(&renamed)), json!(["update"]));
    assert_eq!(action(&listening("")), json!(["update"]));

    let uneven = "backups = [{ volume = \"a\" }, {\n volume = \"b\"\n keep_days = 3\n}]";
    workspace.write("main.tf", database("mysql", "1Gi", uneven));
    let refusal = workspace.run(&["apply", "-auto-approve"]).failure();
    assert!(refusal.contains("keep whole weeks"), "{refusal}");
    assert!(refusal.contains("spec.backups[1].keep_days"), "{refusal}");
    workspace.destroy();
}

#[test]
#[ignore = "needs OpenTofu and an API server"]
fn another_installed_definition_drops_no_field_and_traps_no_object() {
    let cluster = Cluster::start();
    let other = DATABASES.replace("paused:", "halted:");
    cluster.install(&other.replace("format: date-time", "format: other"));
    let workspace = workspace(Tool::OpenTofu, &database("mysql", "1Gi", "paused = true"));
    let workspace = workspace.with_cluster(&cluster);
    let refusal = workspace.run(&["apply", "-auto-approve"]).failure();
    assert!(
        refusal.contains("unknown field \"spec.paused\""),
        "{refusal}"
    );

    workspace.write("main.tf", database("mysql", "1Gi", ""));
    workspace.apply();
    let call = "patch database a --type=merge --subresource=status -p";
    let patch = r#"{"status": {"readySince": "noon"}}"#;
    let call: Vec<_> = call.split(' ').chain([patch]).collect();
    cluster.kubectl(&call).success();
    let said = workspace.run(&["plan"]).success().text();
    assert!(said.contains("status cannot be read"), "{said}");
    let lookup = "data \"custom_database\" \"a\" {\n metadata { name = \"a\" }\n}\n\
                  output \"engine\" { value = data.custom_database.a.spec.engine }";
    workspace.write("lookup.tf", lookup);
    workspace.apply();
    assert_eq!(workspace.output("engine"), "mysql");
    workspace.destroy();
}
