//! The `kops-types` command, run as a user runs it.

mod calls;
mod conversions;
mod docs;
mod every_kind;
mod hcl;
#[cfg(target_os = "linux")]
mod limits;
mod module;
mod readme;
mod reference;

use std::io::{Seek, Write};
use std::process::Command;

use schema_tests::Run;
use serde_json::Value;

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

fn json_lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
