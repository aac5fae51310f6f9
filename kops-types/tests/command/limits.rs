//! Hostile input is refused, and long streams pass, under a cap on memory.

use std::fmt::Write;
use std::process::Command;

use schema_tests::Run;

use crate::{PROGRAM, feed};

const HEADER: &str = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n";

fn run_capped(mebibytes: usize, arguments: &[&str], input: &str) -> Run {
    let script = format!("ulimit -v {} && exec \"$0\" \"$@\"", mebibytes << 10);
    feed(
        Command::new("sh")
            .args(["-c", &script, PROGRAM])
            .args(arguments),
        input.as_bytes(),
    )
}

#[track_caller]
fn assert_refused(arguments: &[&str], input: &str, cause: &str) {
    let run = run_capped(1024, arguments, input);
    assert_eq!((run.code, &*run.stdout), (Some(1), ""), "{}", run.stderr);
    assert!(run.stderr.contains(cause), "{}", run.stderr);
}

#[test]
fn deep_nesting_is_refused() {
    for opener in ["[", "{\"a\":", "- ", "? "] {
        let input = opener.repeat(1_000_000);
        assert_refused(&["flatten"], &input, "limit of 127 levels");
        assert_refused(&["expand", "kops_cluster"], &input, "limit of 127 levels");
    }
}

#[test]
fn an_alias_bomb_is_refused() {
    for (open, close) in [("[", "]"), ("{<<: [", "]}")] {
        let mut bomb = format!("{HEADER}a0: &a0 {{a: b}}\n");
        for level in 1..40 {
            let aliases = format!("*a{},", level - 1).repeat(9);
            writeln!(bomb, "a{level}: &a{level} {open}{aliases}{close}").unwrap();
        }
        assert_refused(
            &["flatten"],
            &bomb,
            "aliases grow the document past the limit",
        );
    }
}

#[test]
fn an_oversized_document_is_refused() {
    let input = format!("{HEADER}data: {{a: {}}}", "x".repeat(64 << 20));
    assert_refused(&["flatten"], &input, "limit of 64 MiB");
    assert_refused(&["flatten", "/dev/zero"], "", "limit of 64 MiB");
}

#[test]
fn a_quantity_with_a_huge_exponent_is_refused() {
    let arguments = ["flatten", "--type", "ClusterAutoscalerConfig"];
    assert_refused(
        &arguments,
        "cpuRequest: 1e999999999",
        "<stdin>:1: cpuRequest: ",
    );
}

/// The cap is less than the stream's size, so nothing of a document outlives it.
#[test]
#[ignore = "takes several seconds without optimization"]
fn ten_thousand_manifests_pass_in_constant_memory() {
    let document = format!("{HEADER}data: {{a: {}}}\n---\n", "x".repeat(7000));
    let run = run_capped(64, &["flatten"], &document.repeat(10_000));
    assert_eq!(
        (run.code, run.stdout.lines().count()),
        (Some(0), 10_000),
        "{}",
        run.stderr
    );
}
