//! What reading a document turns up besides its value.

use std::collections::HashSet;
use std::sync::Arc;

use super::node::Node;
use super::path::{Path, Step};
use super::version::Rule;
use super::{Problem, ProblemKind, template};

/// A warning takes more memory than its value, and nobody reads so many.
const MOST_DOUBTS: usize = 1000;

#[derive(Default)]
pub(super) struct Notes {
    pub(super) warnings: Vec<Problem>,
    /// Every key that the value does not hold, with or without a warning.
    pub(super) left_out: Vec<Path>,
    pub(super) assumptions: Vec<Assumption>,
    /// Those of a kops manifest's version, which spells some fields otherwise than the types.
    pub(super) rules: &'static [Rule],
    /// Whether wrong values were taken out of the document, to find further errors.
    pub(super) is_incomplete: bool,
    pub(super) doubts: usize,
    /// Whether a null in free JSON is a value, as it is in a custom resource.
    pub(super) keeps_nulls: bool,
}

/// A default that was filled in, and that the object may never have had.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Assumption {
    /// The path of the attribute that holds it.
    pub(crate) attribute: &'static str,
    pub(crate) message: &'static str,
}

impl Notes {
    pub(super) fn doubt(&mut self, path: &Path, node: &Node, message: impl Into<String>) {
        self.doubts += 1;
        if self.doubts <= MOST_DOUBTS {
            let problem = Problem::new(ProblemKind::Ambiguous, message);
            self.warnings.push(problem.on_line(node.line).at(path));
        }
    }

    pub(super) fn sum_up_doubts(&mut self, root: &Node) {
        if let Some(more @ 1..) = self.doubts.checked_sub(MOST_DOUBTS) {
            let message = format!("{more} more values of this document may be misread too");
            let problem = Problem::new(ProblemKind::Ambiguous, message);
            self.warnings.push(problem.on_line(root.line));
        }
    }

    pub(super) fn unfit(&mut self, path: &Path, node: &Node, reason: &str) {
        let problem = Problem::because(ProblemKind::Unfit, "Terraform will refuse this", reason);
        self.warnings.push(problem.on_line(node.line).at(path));
    }

    pub(super) fn unmodelled(&mut self, path: Path, node: &Node, reason: &str) {
        let problem = Problem::because(ProblemKind::Unmodelled, "left out", reason);
        self.leave_out(problem, path, node);
    }

    /// An unknown key that is nearly the name of `field`.
    pub(super) fn near_miss(&mut self, path: Path, node: &Node, reason: &str, field: &str) {
        let reason = format!("{reason}; did you mean `{field}`?");
        let mut problem = Problem::because(ProblemKind::Unmodelled, "left out", &reason);
        problem.is_near_miss = true;
        self.leave_out(problem, path, node);
    }

    /// A key that kops reads and does nothing with.
    pub(super) fn ignored(&mut self, path: Path, node: &Node, reason: &str) {
        let problem = Problem::because(ProblemKind::Unmodelled, "left out", reason).harmless();
        self.leave_out(problem, path, node);
    }

    fn leave_out(&mut self, problem: Problem, path: Path, node: &Node) {
        self.warnings.push(problem.on_line(node.line).at(&path));
        self.left_out.push(path);
    }

    /// Notes each key with a value that `before` has and `after` has not. `source` is the part of
    /// the document that both stand for, with its path.
    pub(super) fn dropped(
        &mut self,
        before: &Node,
        after: &Node,
        source: (&Node, &Path),
        reason: &str,
    ) {
        let noted: HashSet<_> = self.left_out.iter().cloned().collect();
        for (inner, value) in before.lost_in(after, &Path::default()) {
            let (path, node) = source.0.locate(source.1, &inner);
            let is_written = source.0.find(&inner).is_some();
            // A quantity held by value is written even when unset, as "0".
            let is_gone = after.find(&inner).is_none_or(|left| {
                left.as_text() == Some("0") && matches!(inner.0.last(), Some(Step::Key(_)))
            });
            if is_written && is_gone && !value.is_zero() && !noted.contains(&path) {
                self.unmodelled(path, node, reason);
            }
        }
    }
}

pub(super) fn invalid(path: &Path, node: &Node, message: impl Into<String>) -> Problem {
    let mut problem = if template::explains(path, node) {
        Problem::new(ProblemKind::Invalid, template::ADVICE).mismatched()
    } else {
        Problem::new(ProblemKind::Invalid, message)
    };
    problem.culprit = Some(Arc::new(path.clone()));
    problem.on_line(node.line).at(path)
}

/// The problem of a value of the wrong sort, which it does not quote.
pub(super) fn mismatch(path: &Path, node: &Node, expected: &str) -> Problem {
    invalid(
        path,
        node,
        format!("expected {expected}, found {}", node.sort()),
    )
    .mismatched()
}
