//! The identity that goes with a state, and the state that an identity leads to.

use serde_json::Value;

use super::call::Call;
use super::configuration::problems;
use super::typed::{ResourceCode, Served};
use crate::lifecycle::write_only;
use crate::protocol::IdentityData;
use crate::tree::{Node, decode, encode, json};
use crate::{Diagnostic, Result};

/// A failure is reported, and does not cost the state.
pub(super) fn of_state(
    call: &mut Call<'_>,
    served: &Served<ResourceCode>,
    state: &Node<'_>,
) -> Option<IdentityData> {
    let identity = served.code.identity.as_ref().filter(|_| !state.is_null())?;
    let state = write_only::left_unset(served.shape(), state);
    let found = call.run(|| json::read(identity.shape(), (identity.code.of_state)(call, &state)?));
    let found = found.map_err(|error| call.fail(error)).ok()?;
    Some(IdentityData {
        value: encode::msgpack(identity.shape(), &found).into(),
    })
}

pub(super) fn import(
    call: &Call<'_>,
    served: &Served<ResourceCode>,
    given: &IdentityData,
) -> Result<Value> {
    let identity = served.code.identity.as_ref().ok_or_else(absent)?;
    let given = decode::dynamic(identity.shape(), &given.value)?;
    let refusals = problems(identity, &given).into_iter();
    let refusals: Vec<_> = refusals.map(|problem| problem.detail).collect();
    if !refusals.is_empty() {
        return Err(Diagnostic::new("Invalid identity").detail(refusals.join("\n")));
    }
    (identity.code.import)(call, &json::write_object(identity.shape(), &given))
}

pub(super) fn absent() -> Diagnostic {
    Diagnostic::new("This resource type has no identity")
}
