//! The trait that the derive implements.

use serde_json::{Map, Value};

use crate::expand::{ExpandError, Input};
use crate::field_type::{Record, from_input, from_json};
use crate::{FlattenError, Options, Scope, Table, flatten};

/// A struct with a Terraform schema, which converts from and to attribute values.
///
/// Derive it; see [the macro](macro@crate::Schema) for the attributes.
///
/// ```
/// use schema_runtime::{Quantity, Schema};
/// use serde_json::json;
///
/// #[derive(Schema, Debug, PartialEq)]
/// struct Autoscaler {
///     enabled: Option<bool>,
///     memory_request: Option<Quantity>,
/// }
///
/// let autoscaler = Autoscaler::expand(&json!({ "enabled": false }))?;
/// assert_eq!(autoscaler.enabled, Some(false));
/// assert_eq!(autoscaler.flatten(), json!({ "enabled": false, "memory_request": null }));
///
/// let error = Autoscaler::expand(&json!({ "memory_request": "300MB" })).unwrap_err();
/// assert_eq!(error.problems()[0].path().to_string(), "memory_request");
/// # Ok::<(), schema_runtime::ExpandError>(())
/// ```
///
#[doc = include_str!("../docs/values.md")]
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no Terraform schema",
    note = "add `#[derive(Schema)]` to a struct with named fields, or to an enum whose variants hold data"
)]
pub trait Schema: Record {
    /// The schema: constant data, with no allocation or start-up.
    fn schema() -> &'static Table {
        Self::SCHEMA_TABLE
    }

    /// Builds the struct from attribute values in the shape of Terraform's state.
    ///
    /// # Errors
    ///
    /// Every problem in `value`, each with its path.
    fn expand(value: &Value) -> Result<Self, ExpandError> {
        Self::expand_with(value, Options::new())
    }

    /// [`Schema::expand`] under `options`.
    ///
    /// # Errors
    ///
    /// Every problem in `value` that `options` does not waive.
    fn expand_with(value: &Value, options: Options) -> Result<Self, ExpandError> {
        from_input(&mut Input::from(value), options)
    }

    /// [`Schema::expand`] from JSON text, building no [`Value`] between.
    ///
    /// # Errors
    ///
    /// As for [`Schema::expand`], and text that is no JSON, is nested more than 127 levels deep or
    /// is longer than 64 MiB.
    fn expand_json(json: &[u8]) -> Result<Self, ExpandError> {
        from_json(json)
    }

    /// The attribute values, with every attribute present.
    fn flatten(&self) -> Value {
        self.flatten_with(Options::new())
    }

    /// [`Schema::flatten`], for a struct that may hold a value without a Terraform form.
    ///
    /// # Errors
    ///
    /// The first such value, such as a path that is not UTF-8. In its place, `flatten` writes a
    /// marker that expand refuses.
    fn try_flatten(&self) -> Result<Value, FlattenError> {
        flatten::to_whole_value(self, Self::SCHEMA_TABLE)
    }

    /// [`Schema::flatten`] under `options`.
    fn flatten_with(&self, options: Options) -> Value {
        Value::Object(flatten::to_map(self, options))
    }

    /// Writes this struct's attributes into `attributes`, and leaves other keys alone.
    fn flatten_into(&self, attributes: &mut Map<String, Value>) {
        attributes.extend(flatten::to_map(self, Options::new()));
    }

    /// [`Schema::flatten`], but with the form of `prior` wherever that means the same.
    ///
    /// This is what keeps plans empty when an API answers in another spelling or order.
    ///
    /// ```
    /// use schema_runtime::{Quantity, Schema};
    /// use serde_json::json;
    ///
    /// #[derive(Schema)]
    /// struct Disk {
    ///     size: Quantity,
    /// }
    ///
    /// let from_api = Disk { size: "1Gi".parse()? };
    /// let prior = json!({ "size": "1024Mi" });
    /// assert_eq!(from_api.flatten_over(&prior), prior);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn flatten_over(&self, prior: &Value) -> Value {
        Self::SCHEMA_TABLE
            .block(Scope::Resource)
            .overlay(self.flatten(), prior)
    }

    /// [`Schema::flatten`] to JSON text in UTF-8, building no [`Value`] between.
    fn flatten_json(&self) -> Vec<u8> {
        flatten::to_json(self, Self::SCHEMA_TABLE)
    }
}
