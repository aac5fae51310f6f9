//! Functions that a configuration can call.

use schema_runtime::Schema;

use crate::{Result, ValueType};

/// A function, called as `provider::NAME::FUNCTION(…)`. The struct's fields are its parameters, in
/// their order, and its doc comment describes it.
///
/// A parameter takes null if it is an `Option` or has a `default`, and is not `required`. Validators
/// run before the call, and no argument is unknown.
///
/// ```
/// use schema_provider::{Function, Result};
/// use schema_runtime::Schema;
///
/// /// Repeats a text.
/// #[derive(Schema)]
/// struct Repeat {
///     text: String,
///     #[schema(range = 1..=100)]
///     times: u8,
/// }
///
/// impl Function for Repeat {
///     type Output = String;
///
///     fn call(self) -> Result<String> {
///         Ok(self.text.repeat(self.times.into()))
///     }
/// }
/// ```
pub trait Function: Schema + 'static {
    /// What it gives.
    type Output: ValueType;

    /// Whether the last field, a list, takes all the remaining arguments.
    const VARIADIC: bool = false;

    /// Computes the result, which must be the same whenever the arguments are.
    ///
    /// # Errors
    ///
    /// An error that is [`at`](crate::Diagnostic::at) a parameter is shown at that argument.
    fn call(self) -> Result<Self::Output>;
}
