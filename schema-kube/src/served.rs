//! What the resource and the data source need to know of a kind.

use kops_types::kubernetes::{Description, Kind};
use schema_provider::{Plan, Result};
use schema_runtime::Schema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Quirks;
use crate::api::Location;

/// A [`Kind`] with its [`Quirks`], or an operator's type, whose names are no constants.
pub(crate) trait Served: 'static {
    type State: Schema + Serialize + DeserializeOwned + PartialEq;

    const NAMESPACED: bool;

    fn description() -> Description;

    fn namespace(state: &Self::State) -> Option<&str>;

    fn name(state: &Self::State) -> Option<&str>;

    fn set_id(state: &mut Self::State);

    /// Adds to a value that came from the API what only the plan or the prior state can say.
    fn complete(found: &mut Self::State, known: &Self::State);

    fn check(_: &Self::State) -> Result<()> {
        Ok(())
    }

    fn adjust_plan(_: &mut Plan<'_, Self::State>) -> Result<()> {
        Ok(())
    }

    fn adjust_body(_: &mut Value, _: &Self::State) {}

    fn adjust_patch(_: &mut Value, _: [&Self::State; 2], _live: &Value) {}

    fn location(state: &Self::State) -> Location {
        let collection = Self::description().collection();
        Location::new(collection, Self::namespace(state), Self::name(state))
    }
}

impl<K: Kind, Q: Quirks<Kind = K>> Served for Q {
    type State = K;

    const NAMESPACED: bool = K::NAMESPACED;

    fn description() -> Description {
        K::DESCRIPTION
    }

    fn namespace(state: &K) -> Option<&str> {
        state.namespace()
    }

    fn name(state: &K) -> Option<&str> {
        state.name()
    }

    fn set_id(state: &mut K) {
        state.restore(state.clone());
    }

    fn complete(found: &mut K, known: &K) {
        found.restore(known.clone());
        Q::amend_state(found, known);
    }

    fn check(config: &K) -> Result<()> {
        Q::validate(config)
    }

    fn adjust_plan(plan: &mut Plan<'_, K>) -> Result<()> {
        match plan.prior()? {
            Some(prior) => {
                let planned = plan.planned()?;
                Q::plan_update(plan, &prior, planned);
            }
            None => Q::plan_create(plan),
        }
        Ok(())
    }

    fn adjust_body(body: &mut Value, object: &K) {
        Q::amend_body(body, object);
    }

    fn adjust_patch(patch: &mut Value, [prior, planned]: [&K; 2], live: &Value) {
        Q::amend_patch(patch, prior, planned, live);
    }
}
