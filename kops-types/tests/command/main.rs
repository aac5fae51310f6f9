//! The `kops-types` command, run as a user runs it.

mod calls;
mod conversions;
mod docs;
mod every_kind;
mod hcl;
mod kops;
#[cfg(target_os = "linux")]
mod limits;
mod mirror;
mod module;
mod readme;
mod reference;
mod store;

use std::fs;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use schema_tests::Run;
use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_kops-types");

/// Runs the command in the crate's folder, where `samples/` is.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    feed(Command::new(PROGRAM).args(arguments), input.as_ref())
}

fn feed(command: &mut Command, input: &[u8]) -> Run {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input).unwrap();
    file.rewind().unwrap();
    Run::of(command.current_dir(env!("CARGO_MANIFEST_DIR")).stdin(file))
}

/// The output of a run that succeeds with no message.
#[track_caller]
fn output(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let run = run(arguments, input).success();
    assert_eq!(run.stderr, "");
    run.stdout
}

/// A temporary folder with these files.
fn folder_of(files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (file, content) in files {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

#[track_caller]
fn assert_says(text: &str, piece: &str) {
    assert!(text.contains(piece), "no `{piece}` in\n{text}");
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
