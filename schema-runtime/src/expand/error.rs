//! What expand reports.

use std::fmt;

use crate::Path;

/// Every problem that expand found, ordered by path. `Display` gives one a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExpandError {
    problems: Vec<Problem>,
    omitted: usize,
}

/// One thing that is wrong with one value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(super) path: Path,
    pub(super) kind: ProblemKind,
    pub(super) message: String,
}

/// The kind of a [`Problem`], for programs to match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProblemKind {
    /// A value of another type, which Terraform would not convert either.
    WrongType,
    /// A number that the Rust type cannot hold.
    OutOfRange,
    /// A number with a fraction where a whole one is needed.
    Fraction,
    /// Text that is no quantity, duration, base64 or JSON, or that `text` or `with` refuses.
    Unparsable,
    /// A required value is not set.
    Missing,
    /// A validator or a `validate` function refused the value, or an enum does not list it.
    Invalid,
    /// A rule among sibling attributes does not hold.
    Rule,
    /// Null inside a list, a set or a map whose elements are no `Option`s.
    NullElement,
    /// A key or an attribute stands twice.
    RepeatedKey,
    /// More blocks than are allowed.
    TooManyBlocks,
    /// An attribute that the schema does not have.
    UnknownAttribute,
    /// The text is no JSON.
    Syntax,
    /// The text is too long or too deeply nested.
    Limit,
}

impl ExpandError {
    pub(super) fn new(mut problems: Vec<Problem>, omitted: usize) -> Self {
        problems.sort_by(|a, b| a.path.cmp(&b.path));
        Self { problems, omitted }
    }

    pub(super) fn at_root(kind: ProblemKind, message: String) -> Self {
        Self::new(
            vec![Problem {
                path: Path::default(),
                kind,
                message,
            }],
            0,
        )
    }

    pub(crate) fn unknown_value() -> Self {
        Self::at_root(
            ProblemKind::Missing,
            "a value is not known yet; expand it after apply".into(),
        )
    }

    /// The problems: at least one, and at most the first 100 that were found.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// How many more problems were found.
    pub fn omitted(&self) -> usize {
        self.omitted
    }
}

impl Problem {
    /// Where the value stands. Inside a sensitive map, the path ends at the map.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What kind of problem it is.
    pub fn kind(&self) -> ProblemKind {
        self.kind
    }

    /// The cause and the way out, without the path. It never holds a sensitive value.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.path.steps().is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.message)
    }
}

impl fmt::Display for ExpandError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, problem) in self.problems.iter().enumerate() {
            write!(f, "{}{problem}", if position == 0 { "" } else { "\n" })?;
        }
        if self.omitted > 0 {
            write!(f, "\nand {} more", self.omitted)?;
        }
        Ok(())
    }
}

impl std::error::Error for ExpandError {}
