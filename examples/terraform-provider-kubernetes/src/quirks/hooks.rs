//! The points at which a kind can depart from the rest.

use kops_types::kubernetes::Kind;
use schema_provider::{Plan, Result};
use serde_json::Value;

use crate::body;

#[derive(Clone)]
pub(crate) struct Quirks<K> {
    /// Checks what the schema cannot.
    pub(crate) validate: fn(&K) -> Result<()>,
    /// Applies the rules of an update that span several attributes, given the prior state and the
    /// planned value.
    ///
    /// That is `None` while the configuration holds an unknown. Whatever the plan during apply
    /// might add must then be allowed for.
    pub(crate) plan_update: fn(&mut Plan<'_, K>, &K, Option<K>),
    /// The object to send.
    pub(crate) body: fn(&K) -> Value,
    /// Corrects the patch of an update, given the prior state, the plan and the server's object.
    pub(crate) amend_patch: fn(&mut Value, &K, &K, &Value),
    /// Corrects the server's object by what only the plan or the prior state can say.
    pub(crate) amend_state: fn(&mut K, &K),
}

impl<K: Kind> Quirks<K> {
    pub(super) const NONE: Self = Self {
        validate: |_| Ok(()),
        plan_update: |_, _, _| {},
        body: body::of,
        amend_patch: |_, _, _, _| {},
        amend_state: |_, _| {},
    };
}
