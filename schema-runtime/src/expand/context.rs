//! The state of one expand: what is being checked, and what went wrong so far.
//!
//! No path is tracked on the way down. A problem starts with an empty one, and each level that it
//! passes on the way back up adds its step, so that good input pays nothing for paths.

use super::{ExpandError, Problem, ProblemKind};
use crate::table::field::{Field, Flags};
use crate::{Options, Path, Scope, Step, Table};

const MAX_PROBLEMS: usize = 100;

/// Why reading gave no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missed {
    /// There was none.
    Unset,
    /// It is not known until apply.
    Unknown,
    /// A problem was reported, or something inside it is unknown.
    Failed,
}

/// Passed down through one expand.
#[derive(Debug)]
pub struct Context {
    pub(super) mode: Mode,
    problems: Vec<Problem>,
    /// Problems, omitted ones too, and unknown values.
    failures: usize,
    unknowns: usize,
    /// Missing values and broken rules, omitted ones too.
    unmet_demands: usize,
    /// How many fields were given a value.
    pub(super) assignments: usize,
    /// The table for the next struct, where `within(…)` has changed its type's own.
    pub(super) refined: Option<&'static Table>,
}

/// What applies at the current depth.
#[derive(Clone, Copy, Debug)]
#[allow(clippy::struct_excessive_bools, reason = "each is switched on its own")]
pub(super) struct Mode {
    pub(super) sdk_v2: bool,
    pub(super) demands_required: bool,
    pub(super) runs_checks: bool,
    /// In a data source, and not inside one of its arguments.
    pub(super) needs_lookup: bool,
    pub(super) in_data_source: bool,
    pub(super) secret: bool,
}

/// A point in time, to tell what went wrong since.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    failures: usize,
    unmet_demands: usize,
    problems: usize,
}

impl Mode {
    pub(super) fn unchecked(self) -> Self {
        Self {
            demands_required: false,
            runs_checks: false,
            needs_lookup: false,
            ..self
        }
    }

    /// Whether [`Mode::inside`] may differ from `self`.
    #[inline]
    pub(super) fn changes_inside(self, field: &Field) -> bool {
        self.needs_lookup || field.flags.has(Flags::SECRET.with(Flags::COMPUTED_ONLY))
    }

    #[inline]
    pub(super) fn inside(mut self, field: &Field) -> Self {
        self.secret |= field.flags.has(Flags::SECRET);
        let settable = if self.needs_lookup {
            field.lookups().has(Flags::LOOKUP)
        } else {
            !field.flags.has(Flags::COMPUTED_ONLY)
        };
        self.needs_lookup &= !field.flags.has(Flags::LOOKUP);
        if settable { self } else { self.unchecked() }
    }
}

impl Context {
    #[inline]
    pub(crate) fn new(options: Options) -> Self {
        let mode = Mode {
            sdk_v2: options.sdk_v2,
            demands_required: !options.unchecked && !options.partial,
            runs_checks: !options.unchecked,
            needs_lookup: options.scope == Scope::DataSource,
            in_data_source: options.scope == Scope::DataSource,
            secret: false,
        };
        Self {
            mode,
            problems: Vec::new(),
            failures: 0,
            unknowns: 0,
            unmet_demands: 0,
            assignments: 0,
            refined: None,
        }
    }

    /// Gives the problems, or else whether every value was known.
    #[inline]
    pub(crate) fn finish(self) -> Result<bool, ExpandError> {
        if self.problems.is_empty() {
            return Ok(self.unknowns == 0);
        }
        let omitted = self.failures - self.unknowns - self.problems.len();
        Err(ExpandError::new(self.problems, omitted))
    }

    #[cold]
    pub(super) fn report(
        &mut self,
        kind: ProblemKind,
        message: impl FnOnce(&Self) -> String,
    ) -> Missed {
        if self.problems.len() < MAX_PROBLEMS {
            let message = message(self);
            self.problems.push(Problem {
                path: Path::default(),
                kind,
                message,
            });
        }
        self.failures += 1;
        self.unmet_demands += usize::from(matches!(kind, ProblemKind::Missing | ProblemKind::Rule));
        Missed::Failed
    }

    pub(super) fn unknown(&mut self) -> Missed {
        self.failures += 1;
        self.unknowns += 1;
        Missed::Unknown
    }

    #[inline]
    pub(super) fn mark(&self) -> Mark {
        Mark {
            failures: self.failures,
            unmet_demands: self.unmet_demands,
            problems: self.problems.len(),
        }
    }

    #[inline]
    pub(super) fn failed_since(&self, mark: Mark) -> bool {
        self.failures != mark.failures
    }

    /// Runs `read`, whose value does not count if a problem was found in it.
    pub(crate) fn unless_failed<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Missed>,
    ) -> Result<T, Missed> {
        let mark = self.mark();
        let value = read(self)?;
        if self.failed_since(mark) {
            Err(Missed::Failed)
        } else {
            Ok(value)
        }
    }

    /// Runs `read` on the value of `field`, with the tables that the field has for its structs.
    pub(super) fn refined_by<T>(&mut self, field: &Field, read: impl FnOnce(&mut Self) -> T) -> T {
        self.refined = field
            .shape
            .innermost_table()
            .filter(|_| field.flags.has(Flags::REFINED));
        let result = read(self);
        self.refined = None;
        result
    }

    /// Takes back the problems since `mark`.
    pub(super) fn rewind(&mut self, mark: Mark) {
        self.problems.truncate(mark.problems);
        self.failures = mark.failures;
        self.unmet_demands = mark.unmet_demands;
    }

    /// Takes back the problems since `mark` if each is a missing value or a broken rule.
    pub(super) fn waive_demands(&mut self, mark: Mark) -> bool {
        let waived = self.unmet_demands - mark.unmet_demands == self.failures - mark.failures;
        if waived {
            self.rewind(mark);
        }
        waived
    }

    #[cold]
    pub(super) fn place(&mut self, mark: Mark, step: &dyn Fn() -> Option<Step>) {
        for problem in &mut self.problems[mark.problems..] {
            match step() {
                Some(step) => problem.path.prepend(step),
                None => problem.path = Path::default(),
            }
        }
    }

    /// Runs `read`, and puts its problems below `step`, or with `None` cuts their paths off here.
    #[inline(always)]
    fn below<T>(
        &mut self,
        step: impl Fn() -> Option<Step>,
        read: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let mark = self.mark();
        let result = read(self);
        if self.failed_since(mark) {
            self.place(mark, &step);
        }
        result
    }

    #[inline(always)]
    pub(super) fn at_attribute<T>(&mut self, name: &str, read: impl FnOnce(&mut Self) -> T) -> T {
        self.below(|| Some(Step::Attribute(name.to_owned())), read)
    }

    #[inline(always)]
    pub(super) fn at_index<T>(&mut self, index: usize, read: impl FnOnce(&mut Self) -> T) -> T {
        self.below(|| Some(Step::Index(index)), read)
    }

    /// The keys of a sensitive map are part of its value, so they stay out of paths.
    #[inline(always)]
    pub(super) fn at_key<T>(&mut self, key: &str, read: impl FnOnce(&mut Self) -> T) -> T {
        let secret = self.mode.secret;
        self.below(|| (!secret).then(|| Step::Key(key.to_owned())), read)
    }

    #[inline(always)]
    pub(super) fn in_mode<T>(&mut self, mode: Mode, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.mode, mode);
        let result = read(self);
        self.mode = outer;
        result
    }
}
