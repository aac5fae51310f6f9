//! Refuses at plan what kops would refuse.
//!
//! This is no part of `validate`, which a destroy must pass too, and which cannot see the state.

use kops_types::kops::Violation;
use schema_provider::{Diagnostic, Plan, Result};

use crate::Kind;

/// A fault that the plan would bring in is an error. One that is stored already is a warning, so
/// that the object can still be imported, mended and destroyed.
pub(crate) fn judge<K: Kind>(plan: &Plan<'_, K>, planned: Option<&K>) -> Result<()> {
    let found = match planned {
        Some(planned) => planned.violations(),
        None => K::early_violations(plan)?,
    };
    if found.is_empty() {
        return Ok(());
    }
    let stored = plan
        .prior()?
        .map(|prior| prior.violations())
        .unwrap_or_default();
    let (tolerated, new): (Vec<_>, Vec<_>) = found
        .into_iter()
        .partition(|found| found.is_retired() || stored.contains(found));
    for found in tolerated {
        let warning = Diagnostic::new("kops would refuse this spec");
        plan.warn(warning.detail(found.to_string()).at(found.path()));
    }
    refusal(&new).map_or(Ok(()), Err)
}

/// One error for all that every release of kops refuses.
pub(crate) fn refusal(found: &[Violation]) -> Option<Diagnostic> {
    let mut found = found.iter().filter(|found| !found.is_retired()).peekable();
    let error = Diagnostic::new("kops would refuse this spec").at(found.peek()?.path());
    let lines: Vec<_> = found.map(Violation::to_string).collect();
    Some(error.detail(lines.join("\n")))
}
