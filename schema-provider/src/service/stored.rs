//! Loading stored state, under its own type name or another.

use serde_json::Value;

use super::call::Call;
use super::identity;
use super::registry::Service;
use super::typed::{Served, Upgrade};
use crate::expansion::STORED_STATE_ADVICE;
use crate::lifecycle::takeover;
use crate::lifecycle::upgrade::{self as by_shape, StoredBy};
use crate::protocol::IdentityData;
use crate::protocol::calls::{
    IdentityResponse, MoveRequest, MoveResponse, StateResponse, UpgradeRequest,
};
use crate::secrets::Secrets;
use crate::tree::{Node, encode, json};
use crate::{Diagnostic, Result};

pub(super) fn upgrade<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &UpgradeRequest,
) -> Result<StateResponse> {
    let served = service.resource(&request.type_name)?;
    let stored = &request.raw_state.json;
    let state = load(
        "state",
        served,
        served.code.upgrade,
        call,
        request.version,
        stored,
    )?;
    Ok(StateResponse::of(encode::msgpack(served.shape(), &state)))
}

pub(super) fn upgrade_identity<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &UpgradeRequest,
) -> Result<IdentityResponse> {
    let resource = service.resource(&request.type_name)?;
    let served = resource
        .code
        .identity
        .as_ref()
        .ok_or_else(identity::absent)?;
    let stored = &request.raw_state.json;
    // Terraform asks even for a state from before the resource had an identity.
    let upgraded = if stored.is_empty() {
        Node::Null
    } else {
        load(
            "identity",
            served,
            served.code.upgrade,
            call,
            request.version,
            stored,
        )?
    };
    let value = encode::msgpack(served.shape(), &upgraded).into();
    Ok(IdentityResponse {
        identity: Some(IdentityData { value }),
        diagnostics: Vec::new(),
    })
}

pub(super) fn move_state<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &MoveRequest,
) -> Result<MoveResponse> {
    let (from, to) = (&request.source_type_name, &request.target_type_name);
    let target = service.resource(to)?;
    if !service
        .resource(from)
        .is_ok_and(|source| source.code.resource_type == target.code.resource_type)
    {
        return Err(
            Diagnostic::new(format!("A {from} cannot be moved to a {to}")).detail(
                "State moves only between two names of one resource. Remove the object from the \
             state and import it instead.",
            ),
        );
    }
    let (version, stored) = (request.source_version, &request.source_state.json);
    let state = load("state", target, target.code.upgrade, call, version, stored)?;
    call.concerns(target.shape(), &[&state]);
    let sdk_mark = takeover::mark(&request.source_private);
    let plain = sdk_mark
        .as_ref()
        .map(|_| takeover::without_zeros(target.shape(), &state));
    Ok(MoveResponse {
        state: Some(encode::msgpack(target.shape(), &state).into()),
        identity: identity::of_state(call, target, plain.as_ref().unwrap_or(&state)),
        private: sdk_mark.unwrap_or_default(),
        diagnostics: Vec::new(),
    })
}

/// `what` is the word for it in an error.
fn load<'a, Code>(
    what: &str,
    served: &'a Served<Code>,
    upgrade: Upgrade,
    call: &mut Call<'a>,
    version: i64,
    stored: &[u8],
) -> Result<Node<'static>> {
    let (shape, current) = (served.shape(), served.table.version());
    let Some(version) = u32::try_from(version)
        .ok()
        .filter(|&version| version <= current)
    else {
        return Err(Diagnostic::new(format!("The {what} is newer than this provider")).detail(format!(
            "It has schema version {version}, and this provider knows up to {current}. Upgrade the provider."
        )));
    };
    if stored.is_empty() {
        return Err(
            Diagnostic::new("The state is in the flat format of Terraform 0.11").detail(
                "Refresh it with the provider that wrote it, under Terraform 0.12 or later.",
            ),
        );
    }
    let mut stored: Value = json::parse(stored)?;
    if version < current {
        call.concerns(shape, &[]);
        call.hide(Secrets::of_stored(shape, &stored));
        call.run(|| upgrade(&call.bare_context(), version, &mut stored))?;
    }
    let by_sdk = served
        .table
        .sdk_v2_until()
        .is_some_and(|last| version <= last);
    let stored_by = if by_sdk {
        StoredBy::SdkV2
    } else {
        StoredBy::Exact
    };
    by_shape::upgrade(shape, stored, stored_by).map_err(|misfits| {
        Diagnostic::new(format!(
            "The stored {what} of schema version {version} cannot be upgraded"
        ))
        .detail(format!("{}\n\n{STORED_STATE_ADVICE}", misfits.detail))
    })
}
