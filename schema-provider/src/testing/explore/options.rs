//! What an exploration must know of an API.

use std::fmt;

use serde_json::Value;

use crate::Diagnostic;

type Adjust<'a> = Box<dyn Fn(&mut Value) + 'a>;
type Tolerate<'a> = Box<dyn Fn(&Diagnostic) -> bool + 'a>;
type ImportId<'a> = Box<dyn Fn(&Value) -> String + 'a>;

/// The options of [`Harness::explore_with`](crate::testing::Harness::explore_with).
///
/// ```
/// use schema_provider::testing::{Exploration, json};
///
/// let options = Exploration::new()
///     .starting_from(json!({ "name": "a", "zone": "test" }))
///     .adjust(|config| config["zone"] = json!("test"))
///     .tolerate(|error| error.summary().contains("422"))
///     .not_stored("wait");
/// ```
#[derive(Default)]
#[must_use]
pub struct Exploration<'a> {
    pub(super) steps: Option<usize>,
    pub(super) start: Option<Value>,
    pub(super) adjust: Option<Adjust<'a>>,
    pub(super) tolerate: Option<Tolerate<'a>>,
    pub(super) import_id: Option<ImportId<'a>>,
    pub(super) skips_import: bool,
    pub(super) not_stored: Vec<String>,
}

impl<'a> Exploration<'a> {
    /// What [`explore`](crate::testing::Harness::explore) uses.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many configurations to try. The default is six for each attribute, and at most 300.
    pub fn steps(mut self, steps: usize) -> Self {
        self.steps = Some(steps);
        self
    }

    /// Begins with a configuration that the API accepts, in place of a drawn one.
    pub fn starting_from(mut self, config: Value) -> Self {
        self.start = Some(config);
        self
    }

    /// Changes each configuration before it is used, as to name a parent that exists.
    pub fn adjust(mut self, adjust: impl Fn(&mut Value) + 'a) -> Self {
        self.adjust = Some(Box::new(adjust));
        self
    }

    /// Passes over a configuration that the API refuses with such an error.
    ///
    /// If an update is refused and a create of the same configuration is not, that is still a
    /// failure: the change needs `force_new`.
    pub fn tolerate(mut self, is_refusal: impl Fn(&Diagnostic) -> bool + 'a) -> Self {
        self.tolerate = Some(Box::new(is_refusal));
        self
    }

    /// Makes the import id from the state. Without this, an import goes by the identity, else by
    /// the attribute `id`, else by `name`.
    pub fn import_id(mut self, of_state: impl Fn(&Value) -> String + 'a) -> Self {
        self.import_id = Some(Box::new(of_state));
        self
    }

    /// Leaves imports out. That needs no saying for a resource that has none.
    pub fn without_import(mut self) -> Self {
        self.skips_import = true;
        self
    }

    /// As [`Instance::not_stored`](crate::testing::Instance::not_stored). It may be repeated.
    pub fn not_stored(mut self, path: &str) -> Self {
        self.not_stored.push(path.to_owned());
        self
    }
}

impl fmt::Debug for Exploration<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Exploration")
            .field("steps", &self.steps)
            .field("not_stored", &self.not_stored)
            .finish_non_exhaustive()
    }
}
