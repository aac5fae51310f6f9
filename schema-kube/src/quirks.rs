//! The points at which a kind can depart from the rest.

use std::marker::PhantomData;

use kops_types::kubernetes::Kind;
use schema_provider::{Plan, Result};
use serde_json::Value;

/// What a kind needs beyond its description. A kind that needs nothing is served as [`Plain`].
#[allow(unused_variables, reason = "the names are for the documentation")]
pub trait Quirks: 'static {
    /// The kind.
    type Kind: Kind;

    /// Checks what the schema cannot.
    ///
    /// # Errors
    ///
    /// An error refuses the configuration.
    fn validate(config: &Self::Kind) -> Result<()> {
        Ok(())
    }

    /// Adjusts the plan of a new object.
    fn plan_create(plan: &mut Plan<'_, Self::Kind>) {}

    /// Applies the rules of an update that span several attributes.
    ///
    /// `planned` is `None` while the configuration holds an unknown. Whatever the plan during apply
    /// might add must then be allowed for.
    fn plan_update(
        plan: &mut Plan<'_, Self::Kind>,
        prior: &Self::Kind,
        planned: Option<Self::Kind>,
    ) {
    }

    /// Corrects the JSON that is sent for `object`. Finding the result on the server is no drift.
    fn amend_body(body: &mut Value, object: &Self::Kind) {}

    /// Corrects the patch of an update, given the server's object. A custom resource has none, since
    /// it is written whole.
    fn amend_patch(patch: &mut Value, prior: &Self::Kind, planned: &Self::Kind, live: &Value) {}

    /// Corrects the server's object by what only the plan or the prior state can say.
    fn amend_state(found: &mut Self::Kind, known: &Self::Kind) {}
}

/// The kind `K` with no quirks.
#[derive(Debug)]
pub struct Plain<K>(PhantomData<K>);

impl<K: Kind> Quirks for Plain<K> {
    type Kind = K;
}
