//! Rules among the attributes of one block.

use std::fmt;

/// A rule among sibling attributes, which it names as Terraform does.
///
/// An attribute counts as set when it is not null, or for a block when there is at least one. A
/// `default` does not set it, and neither does a zero under `zero_is_unset`. A value that is just
/// what unset would give (the `default`, or the zero of a field that is no `Option`) meets a demand,
/// but conflicts with nothing and requires nothing. `Display` gives the rule in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// Exactly one of these is set.
    ExactlyOneOf(&'static [&'static str]),
    /// At least one of these is set.
    AtLeastOneOf(&'static [&'static str]),
    /// The two are never both set.
    Conflicts(&'static str, &'static str),
    /// When the first is set, so is the second.
    Requires(&'static str, &'static str),
    /// The author's own function of the whole struct.
    #[non_exhaustive]
    Check {
        /// What to tell the user when it fails.
        message: &'static str,
        /// The same rule in HCL, naming fields by their Rust names as `self.port`.
        condition: Option<&'static str>,
    },
}

#[allow(missing_docs, reason = "only generated code calls this")]
pub const fn check_rule(message: &'static str, condition: Option<&'static str>) -> Rule {
    Rule::Check { message, condition }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ExactlyOneOf(names) => write!(f, "set exactly one of `{}`", names.join("`, `")),
            Self::AtLeastOneOf(names) => write!(f, "set at least one of `{}`", names.join("`, `")),
            Self::Conflicts(a, b) => write!(f, "set `{a}` or `{b}`, but not both"),
            Self::Requires(a, b) => write!(f, "set `{b}` too when `{a}` is set"),
            Self::Check { message, .. } => f.write_str(message),
        }
    }
}
