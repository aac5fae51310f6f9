//! The author's view of a plan.

use std::fmt;
use std::marker::PhantomData;

use schema_runtime::{Schema, Scope};
use serde_json::Value;

use crate::expansion::{blame_stored_state, expand};
use crate::lifecycle::adjust::{Action, Edit};
use crate::lifecycle::write_only;
use crate::tree::{Node, WireShape};
use crate::{Context, Diagnostic, Partial, Reading, Result, ValueType};

/// The plan of a create, an update or no change, for [`Resource::plan`](crate::Resource::plan).
///
/// Paths are written as for [`Diagnostic::at`], and cannot enter a set. Changes take effect when
/// the function returns.
///
/// ```
/// use schema_provider::{Plan, Reading, Result};
/// use schema_runtime::Schema;
///
/// #[derive(Schema)]
/// struct Site {
///     host: String,
///     #[schema(computed_only)]
///     url: String,
/// }
///
/// fn plan(plan: &mut Plan<'_, Site>) -> Result<()> {
///     match plan.get::<String>("host")? {
///         Reading::Set(host) => plan.set("url", format!("https://{host}")),
///         Reading::Unset => plan.set("url", ""),
///         Reading::Unknown => plan.set_unknown("url"),
///     }
///     Ok(())
/// }
/// ```
pub struct Plan<'a, T> {
    draft: PlanDraft<'a>,
    context: Context,
    state: PhantomData<fn() -> T>,
}

pub(crate) struct PlanDraft<'a> {
    pub(crate) shape: &'a WireShape,
    pub(crate) prior: &'a Node<'a>,
    pub(crate) planned: &'a Node<'a>,
    pub(crate) config_is_known: bool,
    pub(crate) has_changes: bool,
    pub(crate) edits: &'a mut Vec<Edit>,
}

impl<'a, T: Schema> Plan<'a, T> {
    pub(crate) fn new(draft: PlanDraft<'a>, context: Context) -> Self {
        Self {
            draft,
            context,
            state: PhantomData,
        }
    }

    /// The prior state, or `None` for a create.
    ///
    /// # Errors
    ///
    /// If the state holds a value that `T` cannot.
    pub fn prior(&self) -> Result<Option<T>> {
        let prior = self.draft.prior;
        let expanded = (!prior.is_null()).then(|| self.expand(prior)).transpose();
        expanded.map_err(|error| blame_stored_state(&error))
    }

    /// The planned value, or `None` while the configuration holds an unknown.
    ///
    /// Write-only fields, and computed ones that are not yet known, are unset.
    ///
    /// # Errors
    ///
    /// If the plan holds a value that `T` cannot.
    pub fn planned(&self) -> Result<Option<T>> {
        self.draft
            .config_is_known
            .then(|| self.expand(self.draft.planned))
            .transpose()
    }

    /// One planned attribute, even while others are unknown.
    ///
    /// # Errors
    ///
    /// If the schema has no such attribute, or `V` cannot hold its value.
    pub fn get<V: ValueType>(&self, path: &str) -> Result<Reading<V>> {
        let (shape, object) = (self.draft.shape, self.draft.planned);
        Partial { shape, object }.get(path)
    }

    /// Whether the schema's plan creates or changes anything.
    pub fn has_changes(&self) -> bool {
        self.draft.has_changes
    }

    /// Plans the value of a computed attribute, unless the user set it.
    ///
    /// A value other than the prior one makes the plan an update, or under `force_new` a
    /// replacement.
    pub fn set(&mut self, path: impl Into<String>, value: impl Into<Value>) {
        self.edit(path.into(), Action::Set(value.into()));
    }

    /// Leaves a computed attribute for apply to fill, unless the user set it.
    ///
    /// This makes the plan an update, so a plan settles only if the call has a condition. It
    /// replaces nothing, even under `force_new`: for that, also call [`Plan::require_replacement`].
    ///
    /// The path may go on to a member of an object in a `Dynamic`. The other members stay known,
    /// and the result has no member that the plan lacks.
    pub fn set_unknown(&mut self, path: impl Into<String>) {
        self.edit(path.into(), Action::SetUnknown);
    }

    /// Replaces the resource if the plan changes this attribute.
    pub fn require_replacement(&mut self, path: impl Into<String>) {
        self.edit(path.into(), Action::Replace);
    }

    /// Shows a warning with the plan.
    pub fn warn(&self, warning: impl Into<Diagnostic>) {
        self.context.warn(warning);
    }

    fn edit(&mut self, path: String, action: Action) {
        self.draft.edits.push(Edit { path, action });
    }

    fn expand(&self, node: &Node<'_>) -> Result<T> {
        expand(
            &write_only::left_unset(self.draft.shape, node),
            Scope::Resource,
            Some(self.draft.shape),
            &self.context.call,
        )
    }
}

impl<T> fmt::Debug for Plan<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Plan")
            .field("has_changes", &self.draft.has_changes)
            .finish_non_exhaustive()
    }
}
