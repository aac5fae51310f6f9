//! The limits, on both sides of each edge. The command's tests try them under a memory cap.

use std::io::{self, Read};

use kops_types::manifest::{Document, ProblemKind, Reader};

#[track_caller]
fn assert_refused(text: &str, limit: &str) {
    let problem = Document::parse(text.as_bytes()).unwrap_err();
    assert_eq!(problem.kind(), ProblemKind::Limit, "{problem}");
    assert!(problem.message().contains(limit), "{problem}");
}

fn nested(depth: usize, inside: &str) -> String {
    format!("{}{inside}{}", "[".repeat(depth), "]".repeat(depth))
}

#[test]
fn a_large_map_keeps_every_entry_and_sums_up_its_warnings() {
    use std::fmt::Write;

    let mut text = crate::object("ConfigMap", "data:\n");
    for key in 0..20_000 {
        writeln!(
            text,
            "  a-key-that-makes-the-value-larger-than-a-mebibyte-{key}: {key}"
        )
        .unwrap();
    }
    let document = kops_types::manifest::Document::parse(text.as_bytes()).unwrap();
    let options = kops_types::hcl::Options::new();
    let read = kops_types::hcl::Source::read(&document, options).unwrap();
    assert_eq!(read.warnings.len(), 1001);
    assert!(read.warnings[1000].message().starts_with("19000 more"));
    let written = kops_types::hcl::convert_sources(&[read.value], options).unwrap();
    assert_eq!(written.to_string().matches("mebibyte").count(), 20_000);
}

#[test]
fn nesting_ends_at_127_levels() {
    Document::parse(nested(127, "").as_bytes()).unwrap();
    Document::parse("- ".repeat(127).as_bytes()).unwrap();
    for depth in [128, 100_000] {
        assert_refused(&nested(depth, ""), "127 levels");
        assert_refused(&"- ".repeat(depth), "127 levels");
    }
}

#[test]
fn an_alias_counts_with_the_depth_of_its_value() {
    let text = |depth| format!("a: &a {}\nb: {}", nested(100, ""), nested(depth, "*a"));
    Document::parse(text(26).as_bytes()).unwrap();
    assert_refused(&text(27), "127 levels");
}

#[test]
fn an_alias_may_not_hold_itself() {
    let problem = Document::parse(b"a: &a [*a]").unwrap_err();
    assert_eq!(
        problem.to_string(),
        "line 1: a[0]: this alias is inside the value that it stands for"
    );
}

#[test]
fn aliases_may_repeat_a_value_often_but_not_without_bound() {
    let text = |bytes, uses| format!("a: &a {}\nb: [{}]", "x".repeat(bytes), "*a,".repeat(uses));
    Document::parse(text(1000, 1000).as_bytes()).unwrap();
    assert_refused(&text(100_000, 1000), "aliases");
}

#[test]
fn reading_stops_at_the_size_limit() {
    let endless = b"a: 1\n---\nb: ".chain(io::repeat(b'x'));
    let results: Vec<_> = Reader::new(endless).collect();
    let [Ok(_), Err(problem)] = &results[..] else {
        panic!("{results:?}")
    };
    assert_eq!(
        (problem.kind(), problem.line()),
        (ProblemKind::Limit, Some(2))
    );
    assert!(problem.message().contains("64 MiB"));
}

#[test]
fn a_stream_is_read_no_further_than_it_is_asked_for() {
    for document in ["a: 1\n---\n", "{\"a\": 1}\n", "{\"a\": 1}"] {
        let text = document.repeat(200_000);
        let mut rest = text.as_bytes();
        assert_eq!(Reader::new(&mut rest).take(10).flatten().count(), 10);
        assert!(text.len() - rest.len() <= 128 << 10);
    }
}
