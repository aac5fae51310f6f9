//! Follows docs/releasing.md with the very scripts that it prints.

use std::fs;
use std::process::Command;

use schema_tests::{Run, Tool, Workspace};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::process::PROGRAM;

const PAGE: &str = include_str!("../../../../docs/releasing.md");

fn listings(language: &str) -> Vec<&'static str> {
    let blocks = PAGE
        .split("```")
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
    blocks.collect()
}

#[test]
#[ignore = "needs tofu, terraform, zip and gpg"]
fn a_packed_and_signed_release_installs_from_a_filesystem_mirror() {
    let folder = TempDir::new().unwrap();
    for (name, script) in ["pack", "sign"].into_iter().zip(listings("sh")) {
        fs::write(folder.path().join(name), script).unwrap();
    }
    let script = r#"
        mkdir -m 700 "$GNUPGHOME"
        trap 'gpgconf --kill gpg-agent' EXIT
        gpg --batch --passphrase '' --quick-generate-key release@example.test rsa2048
        sh pack lab 1.2.0 "$1" "$0"
        sh sign lab 1.2.0
        mkdir -p mirror/example.test/test/lab
        cp dist/*.zip mirror/example.test/test/lab
        cd dist
        gpg --verify terraform-provider-lab_1.2.0_SHA256SUMS.sig
        sha256sum --check terraform-provider-lab_1.2.0_SHA256SUMS
    "#;
    let version = Workspace::new(Tool::Terraform)
        .run(&["version", "-json"])
        .json();
    let mut shell = Command::new("sh");
    shell.args([
        "-ec",
        script,
        PROGRAM,
        version["platform"].as_str().unwrap(),
    ]);
    let packed = Run::of(
        shell
            .current_dir(&folder)
            .env("GNUPGHOME", folder.path().join("keys")),
    )
    .success();
    assert_eq!(packed.stdout.matches(": OK").count(), 2, "{packed}");
    let manifest = fs::read(
        folder
            .path()
            .join("dist/terraform-provider-lab_1.2.0_manifest.json"),
    );
    let manifest: Value = serde_json::from_slice(&manifest.unwrap()).unwrap();
    assert_eq!(manifest["metadata"]["protocol_versions"], json!(["6.0"]));

    for tool in Tool::BOTH {
        let workspace = Workspace::new(tool).with_env("TF_CLI_CONFIG_FILE", "mirror.tfrc");
        let mirror = folder.path().join("mirror");
        workspace.write(
            "mirror.tfrc",
            listings("hcl")[0].replace("MIRROR", mirror.to_str().unwrap()),
        );
        let module = json!({
            "terraform": { "required_providers": { "lab": { "source": "example.test/test/lab", "version": "~> 1.2" } } },
            "provider": { "lab": { "folder": "api" } },
            "resource": { "lab_widget": { "a": { "name": "a" } } },
        });
        workspace.write("main.tf.json", module.to_string());
        assert!(workspace.run(&["init"]).success().text().contains("v1.2.0"));
        workspace.apply();
        assert!(workspace.path().join("api/a.json").exists());
    }
}
