//! The `module` and `variables` commands.

mod claim;
mod documents;
mod gaps;
mod kops;
mod real_cluster;
mod stored;
mod subjects;

use std::fs;
use std::net::TcpListener;
use std::path::Path;

use kops_types::{catalog, module};
use schema_runtime::hcl;
use schema_tests::{Run, Tool, Workspace};

use crate::{output, run};

const KINDS: [&str; 9] = [
    "cluster_role_binding",
    "config_map",
    "namespace",
    "persistent_volume_claim",
    "role_binding",
    "secret",
    "service",
    "service_account",
    "storage_class",
];

fn run_module(folder: &Path, types: &[&str]) -> Run {
    run(
        &[&["module", "--out", folder.to_str().unwrap()], types].concat(),
        "",
    )
}

fn write_module(folder: &Path, kinds: &[&str]) {
    let types: Vec<_> = kinds
        .iter()
        .map(|kind| format!("kubernetes_{kind}"))
        .collect();
    run_module(
        folder,
        &types.iter().map(String::as_str).collect::<Vec<_>>(),
    )
    .success();
}

#[test]
fn the_example_module_is_current() {
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/claim-module");
    let claim = catalog::find("kubernetes_persistent_volume_claim").unwrap();
    for (path, text) in module::of([claim]).unwrap().files().unwrap() {
        assert!(
            fs::read_to_string(example.join(&path)).is_ok_and(|committed| committed == text),
            "{path} is stale; run `kops-types module kubernetes_persistent_volume_claim \
             --out examples/claim-module`"
        );
    }
}

#[test]
fn the_outputs_of_all_nine_kinds_are_pinned() {
    let folder = tempfile::tempdir().unwrap();
    write_module(folder.path(), &KINDS);
    insta::assert_snapshot!(
        fs::read_to_string(folder.path().join("resources/outputs.tf")).unwrap()
    );
}

#[test]
fn a_module_sets_every_attribute_of_its_resource() {
    fn check(block: schema_runtime::table::Block, text: &str) {
        for attribute in block
            .attributes()
            .filter(|attribute| !attribute.is_computed_only())
        {
            let name = attribute.name();
            if attribute.is_block() {
                assert!(text.contains(&format!("dynamic \"{name}\" {{")), "{name}");
                check(attribute.ty().block().unwrap(), text);
            } else {
                assert!(text.contains(&format!(" {name} ")), "{name}");
            }
        }
    }
    for entry in catalog::resources() {
        let files = module::of([entry]).unwrap().files().unwrap();
        let code = files["resources/main.tf"]
            .lines()
            .filter(|line| !line.trim().starts_with('#'));
        check(
            entry.table().block(schema_runtime::Scope::Resource),
            &code.collect::<String>(),
        );
    }
}

#[test]
fn a_second_run_replaces_generated_files_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    write_module(folder.path(), &["secret"]);
    write_module(folder.path(), &["service", "service_v1"]);
    assert!(!read("main.tf").contains("secret"));

    fs::write(folder.path().join("variables.tf"), "# Mine.\n").unwrap();
    let message = run_module(folder.path(), &["kubernetes_secret"]).failure();
    assert!(
        message.contains("variables.tf: this file was not generated"),
        "{message}"
    );
    assert_eq!(read("variables.tf"), "# Mine.\n");
    assert!(!read("main.tf").contains("secret"));
}

#[test]
fn a_module_takes_only_resources_of_one_provider() {
    let folder = tempfile::tempdir().unwrap();
    for (types, expected) in [
        (&["core.EnvVar"][..], "core.EnvVar is no resource"),
        (
            &["kops_cluster", "kubernetes_secret"],
            "belong to different providers",
        ),
    ] {
        let run = run_module(folder.path(), types);
        assert!(
            run.code == Some(2) && run.stderr.contains(expected),
            "{run}"
        );
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
#[ignore = "needs OpenTofu, Terraform and the Kubernetes provider"]
fn a_plan_does_not_show_the_copy_that_kubectl_keeps_of_a_secret() {
    let caller = r#"module "all" {
      source = "./all"
      secret = { a = {
        metadata = { name = "a", annotations = {
          "kubectl.kubernetes.io/last-applied-configuration" = "password: hunter2"
          owner = "the-shop"
        } }
        stringData = { password = "hunter2" }
      } }
    }"#;
    // Planning a new object asks nothing of the server, so a port of our own will do for one.
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let host = format!("http://{}", server.local_addr().unwrap());
    for tool in Tool::BOTH {
        let workspace = Workspace::new(tool).with_env("KUBE_HOST", &host);
        write_module(&workspace.path().join("all"), &["secret"]);
        workspace.write("main.tf", caller);
        workspace.init();
        let plan = workspace.run(&["plan"]).success().text();
        assert!(
            plan.contains("the-shop") && !plan.contains("hunter2"),
            "{plan}"
        );
    }
}

#[test]
fn variables_prints_one_for_each_field() {
    let printed = output(&["variables", "ClusterAutoscalerConfig"], "");
    assert!(
        printed.contains("variable \"skip_nodes_with_system_pods\" {"),
        "{printed}"
    );
}

#[test]
fn variables_gives_a_reserved_name_another() {
    let printed = output(&["variables", "CiliumNetworkingSpec"], "");
    assert!(printed.contains("variable \"version_\" {"), "{printed}");
}

#[test]
#[ignore = "needs OpenTofu and Terraform"]
fn every_module_and_every_set_of_variables_is_formatted_and_valid() {
    for tool in Tool::BOTH {
        let workspace = Workspace::new(tool);
        write_module(&workspace.path().join("kubernetes"), &KINDS);
        let kops = [
            "kops_cluster",
            "kops_instance_group",
            "kops_cluster_updater",
        ];
        run_module(&workspace.path().join("kops"), &kops).success();
        for entry in catalog::structs() {
            let text = hcl::variables_of(entry.table()).unwrap();
            workspace.write(format!("{}/variables.tf", entry.name()), text);
        }
        workspace.assert_formatted();
        for name in [
            "kops_cluster",
            "kops_instance_group",
            "kubernetes_service",
            "kubernetes_secret",
            "CiliumNetworkingSpec",
        ] {
            workspace.write("variables.tf", output(&["variables", name], ""));
            workspace.run(&["validate"]).success();
        }
    }
}
