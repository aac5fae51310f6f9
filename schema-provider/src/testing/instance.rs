//! One resource, taken through a test's steps.

use std::fmt;

use schema_runtime::{Path, Step};
use serde_json::Value;

use super::client::{ResourceClient, Stored};
use super::comparison::NotStored;
use super::conform::holds_unknown;
use super::driver::Driver;
use super::failure::{Failure, FailureKind, Outcome, passed};
use super::planned::Planned;
use super::wire;
use crate::service::JUST_IMPORTED;
use crate::{Diagnostic, protocol};

/// One resource block and its state, from [`Harness::resource`](super::Harness::resource).
///
/// A step that does not go as its name says panics, which fails the test. What is left when the
/// instance is dropped is destroyed.
#[must_use]
pub struct Instance<'a> {
    pub(super) resource: ResourceClient<'a>,
    pub(super) driver: Box<dyn Driver + 'a>,
    /// The last configuration that was applied.
    pub(super) config: Value,
    pub(super) not_stored: NotStored,
}

#[expect(clippy::needless_pass_by_value, reason = "`json!` gives a value")]
#[allow(clippy::missing_panics_doc, reason = "the type says it of all")]
impl Instance<'_> {
    /// Says that the API does not give this attribute back, so that an import may lack it.
    ///
    /// The path has names alone: `spec.port.note`. `timeouts`, and what is `volatile` or
    /// `write_only`, need no mention.
    #[track_caller]
    pub fn not_stored(mut self, path: &str) -> Self {
        self.not_stored.add(self.resource.shape.block, path);
        self
    }

    /// Creates, updates or replaces the object, demands that the next plan is empty, and gives
    /// the state.
    #[track_caller]
    pub fn apply(&mut self, config: Value) -> Value {
        let config = self.begin(&config);
        assert!(
            !holds_unknown(&config),
            "a configuration with `UNKNOWN` can only be planned"
        );
        passed(self.resource.name, self.converge(&config));
        self.driver.state().clone()
    }

    /// Refreshes and plans, and changes nothing.
    #[track_caller]
    pub fn plan(&mut self, config: Value) -> Planned {
        let config = self.begin(&config);
        passed(self.resource.name, self.driver.plan(&config))
    }

    /// Demands that validating, planning or applying fails at `path`, and gives that error. One
    /// that points at no attribute has the path `""`.
    ///
    /// A configuration that holds [`UNKNOWN`](super::UNKNOWN) must fail before apply.
    #[track_caller]
    pub fn expect_error(&mut self, config: Value, path: &str) -> Diagnostic {
        let config = self.begin(&config);
        let outcome = if holds_unknown(&config) {
            self.driver.plan(&config).map(drop)
        } else {
            self.driver.apply(&config)
        };
        let (name, wanted) = (self.resource.name, self.spelled_out(path));
        let Err(failure) = outcome else {
            panic!("{name}: expected an error at `{path}`, but there was none");
        };
        // No path enters a set.
        let shown = self.resource.shape.addressable(&wanted);
        if let Some(error) = failure.errors.iter().find(|error| error.path == shown) {
            return error.clone();
        }
        // A real tool refuses some configurations itself, and has no path to give.
        match wanted.steps().last() {
            Some(Step::Attribute(last))
                if failure.kind == FailureKind::Tool
                    && failure.text.contains(&format!("{last:?}")) =>
            {
                Diagnostic::new(failure.text).at_path(wanted)
            }
            _ => panic!(
                "{name}: expected an error at `{path}`, but {}",
                failure.text
            ),
        }
    }

    /// After the test has changed the backend, demands that the last configuration plans a change
    /// at `path` or inside it.
    #[track_caller]
    pub fn expect_drift(&mut self, path: &str) -> Planned {
        let planned = self.plan(self.applied().clone());
        let wanted = self.spelled_out(path);
        let is_there = |changed: &Path| {
            changed.steps().starts_with(wanted.steps())
                || wanted.steps().starts_with(changed.steps())
        };
        assert!(
            !planned.creates()
                && planned
                    .differences()
                    .iter()
                    .any(|found| is_there(&found.path)),
            "{}: expected drift at `{path}`, but the plan is: {planned}",
            self.resource.name
        );
        planned
    }

    /// Imports `id` into another state, demands that this means the same as the instance's own,
    /// and gives it.
    #[track_caller]
    pub fn import(&mut self, id: &str) -> Value {
        self.applied();
        self.resource.client.clear_journal();
        passed(self.resource.name, self.check_import(Some(id)))
    }

    /// Like [`import`](Self::import), by the object's [identity](crate::Identified). It runs in
    /// this process even under a real tool.
    #[track_caller]
    pub fn import_by_identity(&mut self) -> Value {
        self.applied();
        self.resource.client.clear_journal();
        passed(self.resource.name, self.check_import(None))
    }

    /// Destroys the object, and demands that `read` then finds none.
    #[track_caller]
    pub fn destroy(&mut self) {
        self.resource.client.clear_journal();
        passed(self.resource.name, self.check_destroy());
    }

    /// Starts from the `attributes` that a release stored under this schema version, and gives
    /// the upgraded state.
    #[track_caller]
    pub fn load_state(&mut self, version: u32, attributes: Value) -> Value {
        self.resource.client.clear_journal();
        passed(self.resource.name, self.driver.load(version, &attributes));
        self.driver.state().clone()
    }

    /// The stored attributes, or null if there is no object.
    pub fn state(&self) -> &Value {
        self.driver.state()
    }

    /// The warnings of the harness's last step.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.resource.client.journal(protocol::Diagnostic::WARNING)
    }
}

impl Instance<'_> {
    #[track_caller]
    fn begin(&self, config: &Value) -> Value {
        self.resource.client.clear_journal();
        wire::configuration(self.resource.shape, config)
    }

    #[track_caller]
    fn applied(&self) -> &Value {
        assert!(
            !self.config.is_null(),
            "this step needs an `apply` before it"
        );
        &self.config
    }

    #[track_caller]
    fn spelled_out(&self, path: &str) -> Path {
        let Ok(parsed) = Path::parse(path) else {
            panic!("`{path}` is no attribute path");
        };
        let is_known = |step: &Step| matches!(step, Step::Attribute(name) if self.resource.shape.position(name).is_some());
        assert!(
            parsed.steps().first().is_none_or(is_known),
            "the schema has no `{path}`"
        );
        self.resource.shape.spell_out(&parsed)
    }

    pub(super) fn converge(&mut self, config: &Value) -> Outcome {
        self.driver.apply(config)?;
        self.config = config.clone();
        let planned = self.driver.plan(config)?;
        if planned.is_empty() {
            return Ok(());
        }
        Err(Failure::new(
            FailureKind::PlanNotEmpty,
            format!(
                "the plan after the apply is not empty: {planned}\n\
                 `create` or `update` does not send this, or `read` does not return it. If the API \
                 changes it, mark it `computed` or `equivalent`; if it cannot change, `force_new`."
            ),
        ))
    }

    /// What `read` finds when it is given this state, with every block that the API holds.
    pub(super) fn fetch(&self, state: &Value) -> Outcome<Stored> {
        let stored = Stored {
            state: state.clone(),
            identity: None,
        };
        self.resource.read(&stored, JUST_IMPORTED)
    }

    /// Without an id, by the identity.
    pub(super) fn check_import(&mut self, id: Option<&str>) -> Outcome<Value> {
        let stored = Stored {
            state: self.driver.state().clone(),
            identity: None,
        };
        let current = self.resource.read(&stored, &[])?;
        let differs = |text: String| Failure::new(FailureKind::ImportDiffers, text);
        let imported = match (id, current.identity) {
            (Some(id), _) => self.driver.import(id, &self.config)?,
            (None, None) => return Err(differs("the object has no identity".into())),
            (None, identity) => self.resource.import("", identity)?.state,
        };
        if imported.is_null() {
            return Err(differs("the import found no object".into()));
        }
        match self
            .not_stored
            .compare(self.resource.shape, &current.state, &imported)?
        {
            lines if lines.is_empty() => Ok(imported),
            lines => Err(differs(format!(
                "the import differs from the state:{lines}\n\
                 Let `read` fetch this, or `import` set it. If the API cannot tell, name it in `not_stored`."
            ))),
        }
    }

    pub(super) fn check_destroy(&mut self) -> Outcome {
        let last = self.driver.state().clone();
        self.driver.destroy()?;
        self.config = Value::Null;
        if last.is_null() || self.fetch(&last)?.state.is_null() {
            return Ok(());
        }
        Err(Failure::new(
            FailureKind::Survived,
            "`read` still finds the object after `delete`. Let `delete` wait until it has gone, \
             and `read` give `None` then.",
        ))
    }
}

impl Drop for Instance<'_> {
    fn drop(&mut self) {
        if !self.driver.state().is_null()
            && let Err(failure) = self.driver.destroy()
        {
            eprintln!("{} was left behind: {}", self.resource.name, failure.text);
        }
    }
}

impl fmt::Debug for Instance<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Instance")
            .field("type", &self.resource.name)
            .finish_non_exhaustive()
    }
}
