//! The round-trip checks pass on sound types, and fail on others.

mod documents;
mod faulty;
mod sound;

use std::panic::{UnwindSafe, catch_unwind};

use schema_runtime::Schema;

#[derive(Schema)]
struct Page<T> {
    first: Option<T>,
    items: Vec<T>,
}

fn is_arn(text: &str) -> Result<(), &'static str> {
    text.starts_with("arn:")
        .then_some(())
        .ok_or("an ARN starts with arn:")
}

#[track_caller]
fn failure(check: impl FnOnce() + UnwindSafe) -> String {
    *catch_unwind(check)
        .expect_err("the check passed")
        .downcast()
        .unwrap()
}

#[track_caller]
fn assert_says(report: &str, parts: &[&str]) {
    for part in parts {
        assert!(report.contains(part), "no {part:?} in:\n{report}");
    }
}

#[allow(
    clippy::ref_option,
    clippy::trivially_copy_pass_by_ref,
    clippy::unnecessary_wraps
)]
mod loses_false {
    pub(super) fn flatten(flag: &Option<bool>) -> Option<bool> {
        flag.filter(|flag| *flag)
    }

    pub(super) fn expand(flag: Option<bool>) -> Result<Option<bool>, String> {
        Ok(flag)
    }
}
