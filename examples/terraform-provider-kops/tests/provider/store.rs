//! What the provider promises about the files.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use schema_tests::{Minio, Run, Tool, Workspace};

use crate::site::{Files, Site};
use crate::{HEADER, PROVIDER, changed, edit, files_in, stored_text, workspace};

pub(crate) const CONFIG: &str = "a.test/config";

pub(crate) fn cluster(more: &str) -> String {
    format!(
        r#"resource "kops_cluster" "a" {{
  name = "a.test"
  cloud_provider {{
    aws {{}}
  }}
  etcd_cluster {{
    name = "main"
    member {{
      name           = "a"
      instance_group = "a"
    }}
  }}
  networking {{
    subnet {{
      name = "a"
      zone = "a"
      type = "Public"
    }}
    topology {{ dns = "None" }}
  }}
  {more}
}}
output "revision" {{ value = kops_cluster.a.revision }}
"#
    )
}

fn refusal(workspace: &Workspace) -> String {
    workspace.run(&["apply", "-auto-approve"]).failure()
}

#[track_caller]
pub(crate) fn assert_holds(text: &str, piece: &str) {
    assert!(text.contains(piece), "no `{piece}` in\n{text}");
}

#[test]
#[ignore = "needs tofu and terraform"]
fn the_demo_runs() {
    for tool in Tool::BOTH {
        let mut demo = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/demo/run.sh"));
        let run = Run::of(demo.env("TF", tool.program()).env("PROVIDER", PROVIDER)).success();
        assert_holds(&run.text(), r#""t3.medium""#);
        assert_holds(
            &run.text(),
            "clusterAutoscaler: enabled: false memoryRequest: 1024Mi",
        );
    }
}

#[test]
#[ignore = "needs tofu, terraform and minio"]
fn an_update_keeps_unmodelled_keys_or_is_refused() {
    for workspace in Site::both() {
        workspace.write("main.tf", cluster("ntp { managed = true }"));
        workspace.apply();
        edit(&workspace, CONFIG, "  ntp:\n", "  ntp:\n    novel: 7\n");
        workspace.assert_plan_is_empty();

        workspace.write("main.tf", cluster("ntp { managed = false }"));
        workspace.apply();
        let updated = stored_text(&workspace, CONFIG);
        assert_holds(&updated, "  ntp:\n    managed: false\n    novel: 7\n");
        assert_eq!(workspace.output("revision"), 2);

        workspace.write("main.tf", cluster(""));
        assert_holds(&refusal(&workspace), "spec.ntp.novel");
        assert_eq!(stored_text(&workspace, CONFIG), updated);
    }
}

#[test]
#[ignore = "needs tofu, terraform and minio"]
fn a_create_never_overwrites() {
    for workspace in Site::both() {
        workspace.write("main.tf", cluster(""));
        workspace.put_file(CONFIG, "theirs");
        assert_holds(&refusal(&workspace), "a.test already exists");
        assert_eq!(stored_text(&workspace, CONFIG), "theirs");
        assert_eq!(workspace.files(), [CONFIG]);
    }
}

#[test]
#[ignore = "needs tofu, terraform and minio"]
fn what_the_store_cannot_hold_is_refused_before_any_write() {
    for workspace in Site::both() {
        let escaping = cluster("").replace("a.test", "../a.test");
        let unwritable = cluster("").replace("aws {}", r#"aws { binaries_location = "x" }"#);
        for (configuration, message) in [
            (escaping, "Invalid name"),
            (
                unwritable,
                "binariesLocation: v1alpha2 cannot hold this value; change it, or leave it out",
            ),
        ] {
            workspace.write("main.tf", configuration);
            assert_holds(&workspace.run(&["plan"]).failure(), message);
        }
        workspace.write("main.tf", cluster(""));
        assert_holds(
            &workspace.run(&["import", "kops_cluster.a", ".."]).failure(),
            "Invalid name",
        );
    }
}

#[test]
#[ignore = "needs tofu"]
fn a_spec_too_large_to_be_read_again_is_refused_at_plan() {
    let workspace = workspace(Tool::OpenTofu);
    workspace.write("large", "x".repeat(65 << 20));
    workspace.write("main.tf", cluster(r#"channel = file("large")"#));
    assert_holds(&workspace.run(&["plan"]).failure(), "64 MiB");
}

#[test]
#[ignore = "needs tofu, terraform and minio"]
fn an_empty_string_that_the_go_provider_dropped_warns_at_plan() {
    for workspace in Site::both() {
        workspace.write("image.tf", r#"variable "image" { default = "" }"#);
        let settings =
            "channel = \"\"\ncert_manager {\nenabled = true\nmanaged = true\nimage = var.image\n}";
        workspace.write("main.tf", cluster(settings));
        let plan = workspace.run(&["plan"]).success().text();
        assert_holds(&plan, "`cert_manager[0].image` is an empty string");
        assert_holds(&plan, "write null");
        assert!(!plan.contains("`channel`"), "{plan}");

        workspace.apply();
        let plan = workspace.run(&["plan"]).success().text();
        assert!(!plan.contains("empty string"), "{plan}");
    }
}

#[test]
#[ignore = "needs tofu, terraform and minio"]
fn attributes_without_effect_warn_and_stay_secret() {
    for workspace in Site::both() {
        let workspace = workspace.with_env("TF_LOG_PROVIDER", "trace");
        let secrets = "admin_ssh_key = var.secret\nsecrets { docker_config = var.secret }";
        workspace.write("main.tf", cluster(secrets));
        workspace.write("secret.tf", r#"variable "secret" { default = "hunter2" }"#);
        let output = workspace.apply().text();
        assert_holds(&output, "`admin_ssh_key` has no effect");
        assert_holds(&output, "`secrets` has no effect");
        assert!(!output.contains(Minio::SECRET));
        assert!(
            !output.contains("hunter2") && !stored_text(&workspace, CONFIG).contains("hunter2")
        );
        workspace.assert_plan_is_empty();
    }
}

#[test]
#[ignore = "needs tofu, terraform and minio"]
fn a_broken_file_is_an_error_and_a_deleted_one_is_made_again() {
    for workspace in Site::both() {
        workspace.write("main.tf", cluster(""));
        workspace.apply();
        edit(&workspace, CONFIG, "spec:\n", "spec:\n  sshAccess: 7\n");
        assert_holds(&workspace.run(&["plan"]).failure(), "spec.sshAccess");
        for (content, command) in [
            ("", "plan"),
            ("apiVersion: kops.k8s.io/v1alpha2\nki", "destroy"),
        ] {
            workspace.put_file(CONFIG, content);
            let error = workspace.run(&[command]).failure();
            assert_holds(&error, "store/a.test/config");
            assert_holds(&error, "keep a copy and delete it");
        }
        workspace.delete_file(CONFIG);
        assert_eq!(changed(&workspace), ["kops_cluster.a"]);
        workspace.destroy();
    }
}

#[test]
#[ignore = "needs tofu and terraform"]
fn a_provider_killed_in_the_middle_of_a_write_leaves_the_old_file() {
    // The kernel kills a process at the byte where a file passes the limit, so there is no race.
    let folder = tempfile::tempdir().unwrap();
    let launcher = folder.path().join("launcher");
    let script = format!("#!/bin/sh\nulimit -c 0\nulimit -f \"$(cat limit)\"\nexec '{PROVIDER}'\n");
    fs::write(&launcher, script).unwrap();
    fs::set_permissions(&launcher, fs::Permissions::from_mode(0o755)).unwrap();
    let large = cluster(&format!("channel = \"{}\"", "x".repeat(100_000)));

    for tool in Tool::BOTH {
        let workspace = Workspace::new(tool).with_provider("example/kops", &launcher);
        let store = workspace.path().join("store");
        workspace.write("provider.tf", HEADER);
        workspace.write("limit", "16");

        workspace.write("main.tf", &large);
        refusal(&workspace);
        assert!(!store.join(CONFIG).exists());

        workspace.write("main.tf", cluster(""));
        workspace.apply();
        let old = stored_text(&workspace, CONFIG);
        workspace.write("main.tf", &large);
        refusal(&workspace);
        assert_eq!(stored_text(&workspace, CONFIG), old);

        let mut torn = files_in(&store);
        torn.retain(|file| file != Path::new(CONFIG));
        assert_eq!(torn.len(), 2, "both writes were under way");
        for file in torn {
            assert!(file.to_string_lossy().starts_with(".staged-"));
            assert!((1..100_000).contains(&fs::metadata(store.join(file)).unwrap().len()));
        }

        workspace.write("limit", "unlimited");
        workspace.apply();
        assert!(stored_text(&workspace, CONFIG).len() > 100_000);
    }
}
