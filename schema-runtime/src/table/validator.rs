//! Checks on a single value, as data.

use std::cmp::Ordering;
use std::fmt;

use serde_json::Value;

use super::field::Literal;
use super::matcher::PatternCache;

/// The validators of a value, and those of what is inside it.
#[derive(Debug)]
#[allow(missing_docs, reason = "only generated code names these")]
pub struct Checks {
    pub own: &'static [Validator],
    pub each: Option<&'static Checks>,
    pub keys: Option<&'static Checks>,
    pub message: Option<&'static str>,
}

impl Checks {
    /// Whether a `length` refuses zero.
    pub(super) const fn demands_items(&self) -> bool {
        let mut own = self.own;
        while let [validator, rest @ ..] = own {
            if validator.demands_items() {
                return true;
            }
            own = rest;
        }
        false
    }
}

/// A check on one value. `Display` completes the sentence "it must …".
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Validator {
    /// `one_of = […]`
    OneOf(OneOf),
    /// `range = …`
    Range(Range),
    /// `length = …`
    Length(Length),
    /// `pattern = "…"`
    Pattern(Pattern),
}

/// A value, as far as validators look at it.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    Text(&'a str),
    Number(Literal),
    Items(usize),
    Blocks(usize),
}

impl Validator {
    pub(super) const fn demands_items(&self) -> bool {
        matches!(self, Self::Length(Length { min: 1.., .. }))
    }

    /// A subject of the wrong kind passes, since the derive refuses such a pair.
    pub(crate) fn admits(&self, subject: Subject<'_>) -> bool {
        match self {
            Self::OneOf(allowed) => allowed.0.iter().any(|value| match subject {
                Subject::Text(text) => value.text() == Some(text),
                Subject::Number(number) => compare(*value, number).is_some_and(Ordering::is_eq),
                Subject::Items(_) | Subject::Blocks(_) => true,
            }),
            Self::Range(range) => {
                !matches!(subject, Subject::Number(number) if !range.contains(number))
            }
            Self::Length(length) => match subject {
                Subject::Text(text) => length.contains(text.chars().count()),
                Subject::Items(count) | Subject::Blocks(count) => length.contains(count),
                Subject::Number(_) => true,
            },
            Self::Pattern(pattern) => {
                !matches!(subject, Subject::Text(text) if !pattern.is_match(text))
            }
        }
    }
}

/// The values that are allowed.
#[derive(Clone, Copy, Debug)]
pub struct OneOf(pub(crate) &'static [Literal]);

impl OneOf {
    /// The allowed strings or numbers.
    pub fn values(&self) -> impl Iterator<Item = Value> + use<> {
        self.0.iter().map(|literal| literal.to_value())
    }
}

/// Limits on a number.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    pub(crate) min: Option<Literal>,
    pub(crate) max: Option<Literal>,
    pub(crate) includes_max: bool,
}

impl Range {
    /// The least number allowed.
    pub fn min(&self) -> Option<Value> {
        self.min.map(Literal::to_value)
    }

    /// The upper limit, which is itself allowed only if [`Range::includes_max`].
    pub fn max(&self) -> Option<Value> {
        self.max.map(Literal::to_value)
    }

    /// Whether the range was written with `..=`.
    pub fn includes_max(&self) -> bool {
        self.includes_max
    }

    pub(crate) fn contains(&self, number: Literal) -> bool {
        let below = if self.includes_max {
            Ordering::is_le
        } else {
            Ordering::is_lt
        };
        self.min
            .is_none_or(|min| compare(number, min).is_some_and(Ordering::is_ge))
            && self
                .max
                .is_none_or(|max| compare(number, max).is_some_and(below))
    }
}

/// Orders two numbers, exactly if both are integers.
#[allow(clippy::cast_precision_loss)]
pub(crate) fn compare(a: Literal, b: Literal) -> Option<Ordering> {
    match (a, b) {
        (Literal::Int(a), Literal::Int(b)) => Some(a.cmp(&b)),
        (Literal::Int(a), Literal::Float(b)) => (a as f64).partial_cmp(&b),
        (Literal::Float(a), Literal::Int(b)) => a.partial_cmp(&(b as f64)),
        (Literal::Float(a), Literal::Float(b)) => a.partial_cmp(&b),
        _ => None,
    }
}

/// Limits on the characters of a string, or on the items of a collection.
#[derive(Clone, Copy, Debug)]
pub struct Length {
    pub(crate) min: usize,
    pub(crate) max: Option<usize>,
}

impl Length {
    /// The least length allowed.
    pub fn min(&self) -> usize {
        self.min
    }

    /// The greatest length allowed.
    pub fn max(&self) -> Option<usize> {
        self.max
    }

    pub(crate) fn contains(&self, length: usize) -> bool {
        self.min <= length && self.max.is_none_or(|max| length <= max)
    }
}

/// A regular expression that must match somewhere in a string.
#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    source: &'static str,
    portable: &'static str,
    cache: fn() -> &'static PatternCache,
}

impl Pattern {
    /// The pattern as its author wrote it.
    pub fn as_str(&self) -> &'static str {
        self.source
    }

    /// The pattern in the syntax that Rust and Go read alike, which is what expand runs.
    pub fn portable(&self) -> &'static str {
        self.portable
    }

    /// Whether the pattern matches somewhere in `text`.
    pub fn is_match(&self, text: &str) -> bool {
        (self.cache)().is_match(self.portable, text)
    }
}

#[allow(missing_docs, reason = "only generated code calls these")]
pub mod build {
    use super::{Length, Literal, OneOf, Pattern, PatternCache, Range, Validator};

    pub const fn one_of(values: &'static [Literal]) -> Validator {
        Validator::OneOf(OneOf(values))
    }

    pub const fn range(
        min: Option<Literal>,
        max: Option<Literal>,
        includes_max: bool,
    ) -> Validator {
        Validator::Range(Range {
            min,
            max,
            includes_max,
        })
    }

    pub const fn length(min: usize, max: Option<usize>) -> Validator {
        Validator::Length(Length { min, max })
    }

    pub const fn pattern(
        source: &'static str,
        portable: &'static str,
        cache: fn() -> &'static PatternCache,
    ) -> Validator {
        Validator::Pattern(Pattern {
            source,
            portable,
            cache,
        })
    }
}

impl fmt::Display for Validator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OneOf(allowed) => {
                let values: Vec<_> = allowed.values().map(|value| value.to_string()).collect();
                write!(f, "be one of {}", values.join(", "))
            }
            Self::Range(range) => match (range.min(), range.max(), range.includes_max) {
                (Some(min), Some(max), true) => write!(f, "be between {min} and {max}"),
                (Some(min), Some(max), false) => write!(f, "be at least {min} and below {max}"),
                (Some(min), None, _) => write!(f, "be at least {min}"),
                (None, Some(max), true) => write!(f, "be at most {max}"),
                (None, Some(max), false) => write!(f, "be below {max}"),
                (None, None, _) => f.write_str("be a number"),
            },
            Self::Length(length) => match (length.min, length.max) {
                (min, Some(max)) if min == max => write!(f, "have a length of {min}"),
                (0, Some(max)) => write!(f, "have a length of at most {max}"),
                (min, Some(max)) => write!(f, "have a length between {min} and {max}"),
                (min, None) => write!(f, "have a length of at least {min}"),
            },
            Self::Pattern(pattern) => write!(f, "match the pattern {}", pattern.source),
        }
    }
}
