//! What went wrong, and its report.

use std::fmt::Write;

use serde_json::Value;

use super::compare::Difference;
use super::state::each_attribute;
use super::structure::{along, is_opaque};
use super::subject::Subject;
use super::valid::GaveUp;
use crate::table::Type;
use crate::{ExpandError, Path, ProblemKind, Step};

const HIDDEN: &str = "(sensitive)";

pub(super) enum Failure {
    Broken {
        breach: Breach,
        given: Value,
    },
    Unreached(Vec<Unreached>),
    /// With what expand says of the value that an unset field holds.
    UnsetIsRefused(String),
    /// No value that was drawn could be held to this law.
    Untried(Law),
}

pub(super) struct Unreached {
    pub(super) path: String,
    pub(super) refusal: GaveUp,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Law {
    Accepted,
    ComesBack,
    First,
    Second,
    ReadsText,
    WritesText,
}

impl Law {
    fn statement(self) -> &'static str {
        match self {
            Self::Accepted => "expand accepts every value that the schema allows",
            Self::ComesBack => "flatten gives back what expand was given",
            Self::First => "expand(flatten(x)) is x",
            Self::Second => "flatten_over keeps a prior that means the same",
            Self::ReadsText => "expand_json agrees with expand",
            Self::WritesText => "flatten_json agrees with flatten",
        }
    }
}

pub(super) struct Breach {
    law: Law,
    evidence: Evidence,
}

enum Evidence {
    Differs(Box<Difference>),
    /// The kind and path of each problem, and the error's text.
    Refused(Vec<(ProblemKind, Path)>, String),
}

impl Breach {
    pub(super) fn of(law: Law) -> impl Fn(Box<Difference>) -> Self {
        move |difference| Self {
            law,
            evidence: Evidence::Differs(difference),
        }
    }

    pub(super) fn refusal(law: Law, error: &ExpandError) -> Self {
        let problems = error
            .problems()
            .iter()
            .map(|problem| (problem.kind(), problem.path().clone()));
        Self {
            law,
            evidence: Evidence::Refused(problems.collect(), error.to_string()),
        }
    }

    /// Whether this is the same fault as `original`, in a value that has lost other parts.
    pub(super) fn is_like(&self, original: &Self) -> bool {
        self.law == original.law
            && match (&self.evidence, &original.evidence) {
                (Evidence::Differs(a), Evidence::Differs(b)) => names(a).eq(names(b)),
                (Evidence::Refused(a, _), Evidence::Refused(b, _)) => {
                    a.iter().all(|problem| b.contains(problem))
                }
                _ => false,
            }
    }
}

fn names(difference: &Difference) -> impl Iterator<Item = &Step> {
    difference
        .steps
        .iter()
        .filter(|step| matches!(step, Step::Attribute(_)))
}

impl Failure {
    pub(super) fn report(self, subject: &Subject) -> String {
        let name = subject.name;
        match self {
            Self::Broken { breach, given } => {
                let evidence = match breach.evidence {
                    Evidence::Differs(difference) => {
                        describe(subject.ty(), breach.law, *difference)
                    }
                    Evidence::Refused(_, error) => {
                        format!("   refused: {}", error.replace('\n', "\n            "))
                    }
                };
                let input = redacted(subject.ty(), given);
                format!(
                    "`{name}` breaks the law that {}\n{evidence}\n     input: {input}",
                    breach.law.statement()
                )
            }
            Self::Unreached(fields) => {
                let mut report =
                    format!("the round-trip checks could not reach every field of `{name}`");
                for Unreached { path, refusal } in fields {
                    let path = if path.is_empty() {
                        "the required fields"
                    } else {
                        &path
                    };
                    let cause = refusal.map_or_else(
                        || {
                            "no value was found that parses and meets the validators and rules"
                                .to_owned()
                        },
                        |refusal| format!("every value was refused, the last with: {refusal}"),
                    );
                    let _ = write!(report, "\n  {path}: {cause}");
                }
                report
                    + "\n      help: give a value that is accepted, with `#[schema(example = …)]`"
            }
            Self::UnsetIsRefused(problem) => format!(
                "`{name}` has a field that refuses the value which it holds when unset\n   refused: {problem}\n      \
                 help: make the field an `Option` or `required`, or give it a `default`"
            ),
            Self::Untried(law) => format!(
                "no value of `{name}` was found on which to check that {}\n      \
                 help: an unset field that is no `Option` holds its zero; if its own checks refuse that, make it an `Option`",
                law.statement()
            ),
        }
    }
}

fn describe(root: Type, law: Law, difference: Difference) -> String {
    let (attributes, _) = along(root, &difference.steps);
    let is_secret = attributes
        .last()
        .is_some_and(|attribute| attribute.holds_secret());
    let is_converted = attributes.into_iter().any(is_opaque);
    let show = |value: Value| {
        if is_secret && !value.is_null() {
            HIDDEN.to_owned()
        } else {
            value.to_string()
        }
    };
    let path = Path::from_iter(difference.steps);
    let help = if is_converted && law == Law::ComesBack {
        "\n      help: mend the conversion; if it only respells, give the field an `example` in its own spelling"
    } else {
        ""
    };
    format!(
        "      path: {path}\n  expected: {}\n     found: {}{help}",
        show(difference.expected),
        show(difference.found),
    )
}

/// Without its secrets, which may come from a `default` or an `example`.
fn redacted(root: Type, mut given: Value) -> Value {
    each_attribute(root, &mut given, &mut |attribute, value| {
        if !value.is_null() && (attribute.is_sensitive() || attribute.is_write_only()) {
            *value = HIDDEN.into();
        }
        true
    });
    drop_nulls(&mut given);
    given
}

fn drop_nulls(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        Value::Object(members) => {
            members.retain(|_, member| !member.is_null());
            members.values_mut().for_each(drop_nulls);
        }
        _ => {}
    }
}
