//! A provider that is written and built as the README says.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use schema_tests::{Run, Tool, Workspace};
use tempfile::TempDir;

use crate::{feed, run};

pub(super) struct Built {
    name: &'static str,
    folder: TempDir,
}

impl Built {
    /// Also demands that rustfmt and clippy are content, and that the round trips pass.
    pub(super) fn new(name: &'static str, definitions: &Path) -> Self {
        static ONE_BUILD: Mutex<()> = Mutex::new(());
        let built = Self {
            name,
            folder: TempDir::new().unwrap(),
        };
        let [definitions, out] = [definitions, built.folder.path()].map(|it| it.to_str().unwrap());
        let provider = ["--provider", name, "--dependency", ".."];
        run(
            &[&["mirror", definitions, "--out", out], &provider[..]].concat(),
            "",
        )
        .success();
        // So that the dependencies which are built already will do.
        fs::copy("../Cargo.lock", built.folder.path().join("Cargo.lock")).unwrap();

        let _turn = ONE_BUILD.lock().unwrap_or_else(PoisonError::into_inner);
        built.cargo(&["fmt", "--check"]);
        // With the tests' features, the two builds share every dependency.
        let build = built.cargo(&["build", "--all-targets"]);
        assert!(!build.stderr.contains("warning"), "{build}");
        let tests = built.cargo(&["test"]);
        assert!(tests.stdout.contains("round_trip_"), "{tests}");
        built
    }

    #[track_caller]
    fn cargo(&self, arguments: &[&str]) -> Run {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(arguments).current_dir(self.folder.path());
        cargo.env("CARGO_TARGET_DIR", target());
        Run::of(cargo.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver")).success()
    }

    fn binary(&self) -> PathBuf {
        target().join(format!("debug/terraform-provider-{}", self.name))
    }

    #[track_caller]
    pub(super) fn run(&self, arguments: &[&str], input: &str) -> Run {
        feed(
            Command::new(self.binary()).args(arguments),
            input.as_bytes(),
        )
    }

    pub(super) fn workspace(&self, tool: Tool, configuration: &str) -> Workspace {
        let source = format!("example.com/local/{}", self.name);
        let workspace = Workspace::new(tool).with_provider(&source, self.binary());
        let required = serde_json::json!({self.name: {"source": source}});
        let settings = serde_json::json!({"terraform": {"required_providers": required}});
        workspace.write("versions.tf.json", settings.to_string());
        workspace.write("main.tf", configuration);
        workspace
    }
}

fn target() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}
