//! How deep a document may be.

use crate::manifest::{Problem, ProblemKind};

pub(super) const MOST_DEPTH: usize = 127;

pub(super) fn too_deep() -> Problem {
    let message = format!("the document is nested deeper than the limit of {MOST_DEPTH} levels");
    Problem::new(ProblemKind::Limit, message)
}
