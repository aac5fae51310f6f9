//! Why a step did not pass.

use super::rules::Verdict;
use crate::Diagnostic;

pub(super) type Outcome<T = ()> = Result<T, Failure>;

pub(super) struct Failure {
    pub(super) kind: FailureKind,
    pub(super) text: String,
    /// What the provider said, if that is the failure.
    pub(super) errors: Vec<Diagnostic>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum FailureKind {
    /// The configuration was refused before any plan.
    Invalid,
    /// The provider gave an error.
    Error,
    /// The real tool failed, and the provider had no error.
    Tool,
    BrokenRule,
    PlanNotEmpty,
    StaleRead,
    NeedsReplacement,
    ImportDiffers,
    Survived,
}

impl Failure {
    pub(super) fn new(kind: FailureKind, text: impl Into<String>) -> Self {
        Self {
            kind,
            text: text.into(),
            errors: Vec::new(),
        }
    }

    pub(super) fn of_errors(kind: FailureKind, errors: Vec<Diagnostic>) -> Self {
        let lines: Vec<_> = errors.iter().map(|error| format!("\n  {error}")).collect();
        let text = format!("the provider gave an error:{}", lines.concat());
        Self { kind, text, errors }
    }
}

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Self {
        Self::of_errors(FailureKind::Error, vec![error])
    }
}

pub(super) fn demand(what: &str, verdict: Verdict) -> Outcome {
    verdict.map_err(|fault| {
        let fault = fault.trim_start_matches('.');
        Failure::new(
            FailureKind::BrokenRule,
            format!("Terraform would refuse {what}: {fault}"),
        )
    })
}

/// The result of a step, which fails the test otherwise.
#[track_caller]
pub(super) fn passed<T>(subject: &str, outcome: Outcome<T>) -> T {
    match outcome {
        Ok(value) => value,
        Err(failure) => panic!("{subject}: {}", failure.text),
    }
}
