//! Departures from the default rules of expand and flatten.

use crate::Scope;

/// How [`expand_with`](crate::Schema::expand_with) and
/// [`flatten_with`](crate::Schema::flatten_with) read and write.
///
/// ```
/// use schema_runtime::{Options, Schema};
/// use serde_json::json;
///
/// #[derive(Schema)]
/// struct Autoscaler {
///     enabled: Option<bool>,
/// }
///
/// let state = json!({ "enabled": false });
/// assert_eq!(Autoscaler::expand(&state)?.enabled, Some(false));
/// assert_eq!(Autoscaler::expand_with(&state, Options::sdk_v2())?.enabled, None);
/// # Ok::<(), schema_runtime::ExpandError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Options {
    pub(crate) sdk_v2: bool,
    pub(crate) partial: bool,
    pub(crate) unchecked: bool,
    pub(crate) scope: Scope,
}

impl Options {
    /// The default rules: strict and lossless.
    pub const fn new() -> Self {
        Self {
            sdk_v2: false,
            partial: false,
            unchecked: false,
            scope: Scope::Resource,
        }
    }

    /// The rules of the Go SDK, for state in which it stored unset as zero.
    ///
    /// - An optional value at zero is unset, unless it is `nullable` or has a `default`.
    /// - A null element is zero.
    /// - Required values, validators, rules and unknown attributes are not checked.
    /// - Quantities and durations take Go's canonical text.
    pub const fn sdk_v2() -> Self {
        Self {
            sdk_v2: true,
            ..unchecked()
        }
    }

    /// Lets required values be missing, and checks all else.
    ///
    /// A missing value that is no `Option` becomes its zero. A type without one, such as an enum
    /// with neither a `#[default]` nor an `other` variant, is still demanded.
    pub const fn partial(mut self, partial: bool) -> Self {
        self.partial = partial;
        self
    }

    /// Checks no required values, validators or rules, as befits what an API or a state holds.
    pub const fn unchecked(mut self, unchecked: bool) -> Self {
        self.unchecked = unchecked;
        self
    }

    /// Reads a resource's attributes, or a data source's, where only lookups are required.
    pub const fn scope(mut self, scope: Scope) -> Self {
        self.scope = scope;
        self
    }
}

/// Skips required values, validators and rules, as for stored state, but keeps zeros.
pub const fn unchecked() -> Options {
    Options::new().unchecked(true)
}
