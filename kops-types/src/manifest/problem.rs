//! What is wrong with a document, and where.

use std::fmt;
use std::sync::Arc;

use super::path::Path;

/// An error or a warning about a document, with its place.
///
/// It prints as `FILE:LINE: PATH: MESSAGE`, less the parts that it lacks. The value of a secret is
/// never part of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    kind: ProblemKind,
    file: Option<Arc<str>>,
    line: Option<usize>,
    path: String,
    message: String,
    /// How much of the message tells what follows from the cause, as in `left out: `.
    consequence: usize,
    is_mismatch: bool,
    is_harmless: bool,
    /// Whether it is about an unknown key that is nearly the name of a field.
    pub(crate) is_near_miss: bool,
    /// The value that is wrong, without which the rest of the document can be read.
    pub(super) culprit: Option<Arc<Path>>,
    pub(super) others: Box<[Problem]>,
}

/// The sort of a [`Problem`], for programs to match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProblemKind {
    /// The input could not be read.
    Io,
    /// The text is not YAML or JSON that has one meaning.
    Syntax,
    /// The document is too large or too deep, or its aliases grow it too much.
    Limit,
    /// A value does not fit its field.
    Invalid,
    /// The document is a manifest of a kind that has no mirror struct.
    OtherKind,
    /// The types have no field for a key, so it was left out.
    Unmodelled,
    /// A value was read, but the resource's schema does not allow it.
    Unfit,
    /// A value was read in one of two possible ways.
    Ambiguous,
    /// The manifest that is being written has no place for a value.
    Unwritable,
}

impl Problem {
    pub(super) fn new(kind: ProblemKind, message: impl Into<String>) -> Self {
        Self {
            kind,
            file: None,
            line: None,
            path: String::new(),
            message: message.into(),
            consequence: 0,
            is_mismatch: false,
            is_harmless: false,
            is_near_miss: false,
            culprit: None,
            others: Box::default(),
        }
    }

    /// A message of the form `CONSEQUENCE: CAUSE`.
    pub(super) fn because(kind: ProblemKind, consequence: &str, cause: &str) -> Self {
        let mut problem = Self::new(kind, format!("{consequence}: {cause}"));
        problem.consequence = problem.message.len() - cause.len();
        problem
    }

    /// Marks a value of the wrong sort, which no server would take either.
    pub(super) fn mismatched(mut self) -> Self {
        self.is_mismatch = true;
        self
    }

    pub(super) fn harmless(mut self) -> Self {
        self.is_harmless = true;
        self
    }

    /// The first of these, with the rest as its [`others`](Self::others).
    pub(crate) fn gather(problems: impl IntoIterator<Item = Self>) -> Option<Self> {
        let mut problems = problems.into_iter();
        let mut first = problems.next()?;
        first.others = problems.collect();
        Some(first)
    }

    /// This problem and its others, each by itself.
    pub(crate) fn scatter(mut self) -> impl Iterator<Item = Self> {
        let others = std::mem::take(&mut self.others);
        std::iter::once(self).chain(others)
    }

    /// Adds another way out.
    pub(crate) fn and(mut self, advice: &str) -> Self {
        let joint = if self.message.ends_with('?') {
            " Or"
        } else {
            ";"
        };
        self.message = format!("{}{joint} {advice}", self.message);
        self
    }

    pub(crate) fn cause(&self) -> &str {
        &self.message[self.consequence..]
    }

    pub(crate) fn is_mismatch(&self) -> bool {
        self.is_mismatch || self.others.iter().any(Self::is_mismatch)
    }

    /// Whether it is about a key that kops ignores too, so that nothing is lost with it.
    #[cfg(feature = "command")]
    pub(crate) fn is_harmless(&self) -> bool {
        self.is_harmless
    }

    pub(super) fn in_file(mut self, file: Option<&Arc<str>>) -> Self {
        self.file = file.cloned();
        for other in &mut self.others {
            other.file = file.cloned();
        }
        self
    }

    /// Line 0 stands for a value that no file holds.
    pub(super) fn on_line(mut self, line: usize) -> Self {
        self.line = (line > 0).then_some(line);
        self
    }

    pub(super) fn at(mut self, path: impl fmt::Display) -> Self {
        self.path = path.to_string();
        self
    }

    /// The sort of problem.
    pub fn kind(&self) -> ProblemKind {
        self.kind
    }

    /// The name given to [`Reader::file`](super::Reader::file).
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// The line in the file, counted from 1. A problem with writing has none.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The path as the document spells it, such as `spec.ports[0].name`; empty for the whole.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The cause and the way out, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The further errors of the same document, in the file's order. `Display` leaves them out.
    pub fn others(&self) -> &[Self] {
        &self.others
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}:{line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}
