//! What the derive says of each mistake.
//!
//! The expected text holds rustc's own layout, which changes between releases. To move to another,
//! change the version below, run with `TRYBUILD=overwrite`, and read the difference.

#[rustversion::attr(not(stable(1.95)), ignore = "the expected text is that of rustc 1.95")]
#[test]
fn each_mistake_is_one_error_with_a_way_out() {
    let cases = trybuild::TestCases::new();
    // With a passing case trybuild builds in place of checking, which the root names need.
    cases.pass("tests/ui/pass/*.rs");
    cases.compile_fail("tests/ui/fail/*.rs");
}
