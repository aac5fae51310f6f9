//! From attribute values to the struct that the author's code is given.

use schema_runtime::__private::unchecked;
use schema_runtime::{Schema, Scope};
use serde_json::Value;

use crate::context::Exchange;
use crate::diagnostic::{Diagnostic, Result};
use crate::tree::WireShape;

/// Expands without validators. A configuration has passed them, and state need not: an object that
/// has drifted out of range must still be read, mended or destroyed.
pub(crate) fn expand<T: Schema>(
    value: &Value,
    scope: Scope,
    shape: Option<&WireShape>,
    exchange: &Exchange,
) -> Result<T> {
    let expanded = T::expand_with(value, unchecked().scope(scope)).map_err(|error| {
        Diagnostic::new("A value does not fit the provider's types").detail(error.to_string())
    })?;
    // Defaults may have brought in secrets that Terraform never sent.
    if let Some(shape) = shape.filter(|shape| shape.fields.iter().any(|field| field.holds_secret)) {
        exchange.hide_secrets_of(shape, expanded.flatten());
    }
    Ok(expanded)
}

/// Says of an error from [`expand`] that the value was stored, and what can mend that.
pub(crate) fn blame_stored_state(error: &Diagnostic) -> Diagnostic {
    Diagnostic::new("The stored state does not fit the provider's types")
        .detail(format!("{}\n\n{STORED_STATE_ADVICE}", error.detail))
}

pub(crate) const STORED_STATE_ADVICE: &str = "Another release of the provider may have written it. \
    The provider's author can follow a renamed attribute with `renamed_from`, and make any other \
    change with a higher `version` and an `upgrade` step.";
