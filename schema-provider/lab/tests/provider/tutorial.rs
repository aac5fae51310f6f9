//! Follows docs/tutorial.md with the very files that it prints.

use std::fs;
use std::path::Path;
use std::process::Command;

use schema_tests::{Run, Tool, Workspace};

const TUTORIAL: &str = include_str!("../../../../docs/tutorial.md");

/// The first code block in this language.
fn listing(language: &str) -> &'static str {
    let (_, rest) = TUTORIAL.split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0
}

#[test]
fn the_tutorial_needs_at_most_a_hundred_lines_of_rust() {
    assert_eq!(TUTORIAL.matches("```rust").count(), 1);
    assert!(listing("rust").lines().count() <= 100);
}

#[test]
#[ignore = "needs tofu and terraform, and builds a crate"]
fn the_tutorial_goes_from_an_empty_crate_to_an_apply() {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (folder, target) = (
        scratch.join("terraform-provider-notes"),
        scratch.parent().unwrap(),
    );
    let manifest = listing("toml").replace("../checkout", checkout.to_str().unwrap());
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(folder.join("src")).unwrap();
    // With the workspace's lock file and profile, Cargo reuses what it has built already.
    fs::write(
        folder.join("Cargo.toml"),
        manifest + "\n[workspace]\n[profile.dev]\ndebug = false\n",
    )
    .unwrap();
    fs::copy(checkout.join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    fs::write(folder.join("src/main.rs"), listing("rust")).unwrap();
    let shell = |script: &str| {
        let mut shell = Command::new("sh");
        shell.current_dir(&folder).args(["-ec", script]);
        Run::of(
            shell
                .env("CARGO_TARGET_DIR", target)
                .env("CARGO_NET_OFFLINE", "true"),
        )
    };
    let tests = shell(listing("console")).success();
    assert_eq!(tests.stdout.matches("ok. 1 passed").count(), 2, "{tests}");
    let index = fs::read_to_string(folder.join("docs/index.md")).unwrap();
    assert!(index.contains("`NOTES_TOKEN`") && folder.join("docs/resources/note.md").exists());
    let build = shell("cargo build").success();
    assert!(!build.stderr.contains("warning"), "{build}");

    for tool in Tool::BOTH {
        let workspace = Workspace::new(tool)
            .with_env("TF_CLI_CONFIG_FILE", "dev.tfrc")
            .with_env("NOTES_TOKEN", "sesame");
        let programs = target.join("debug");
        workspace.write(
            "dev.tfrc",
            listing("hcl").replace("target/debug", programs.to_str().unwrap()),
        );
        workspace.write("main.tf", listing("terraform"));
        workspace.apply();
        let note = workspace.path().join("notes/groceries.txt");
        assert_eq!(fs::read_to_string(&note).unwrap(), "eggs and milk");
        assert_eq!(workspace.output("words"), 3);
        workspace.assert_plan_is_empty();

        fs::write(&note, "cake").unwrap();
        assert!(workspace.apply().text().contains("1 changed"));
        workspace.write(
            "main.tf",
            listing("terraform").replace("\"groceries\"", "\"../groceries\""),
        );
        assert!(workspace.run(&["validate"]).failure().contains("name: "));
        workspace.write("main.tf", listing("terraform"));
        workspace.destroy();
        assert!(!note.exists());
    }

    let broken =
        listing("rust").replace("    text: String", "    #[schema(force_new)] text: String");
    fs::write(folder.join("src/main.rs"), broken).unwrap();
    let report = shell("! UPDATE_SCHEMA=1 cargo test").success().text();
    assert!(
        report.contains("notes_note.text: replaces the resource now"),
        "{report}"
    );
}
