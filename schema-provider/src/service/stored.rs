//! Loading stored state, under its own type name or another.

use serde_json::Value;

use super::call::Call;
use super::registry::Service;
use super::typed::{ResourceCode, Served};
use crate::lifecycle::upgrade::{self as by_shape, StoredBy};
use crate::protocol::calls::{MoveRequest, StateResponse, UpgradeRequest};
use crate::secrets::Secrets;
use crate::tree::{encode, json};
use crate::{Diagnostic, Result};

pub(super) fn upgrade<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &UpgradeRequest,
) -> Result<StateResponse> {
    load(
        service.resource(&request.type_name)?,
        call,
        request.version,
        &request.raw_state.json,
    )
}

pub(super) fn move_state<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &MoveRequest,
) -> Result<StateResponse> {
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
    load(
        target,
        call,
        request.source_version,
        &request.source_state.json,
    )
}

fn load<'a>(
    served: &'a Served<ResourceCode>,
    call: &mut Call<'a>,
    version: i64,
    stored: &[u8],
) -> Result<StateResponse> {
    let (shape, current) = (served.shape(), served.table.version());
    let Some(version) = u32::try_from(version)
        .ok()
        .filter(|&version| version <= current)
    else {
        return Err(Diagnostic::new("The state is newer than this provider").detail(format!(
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
        call.run(|| (served.code.upgrade)(&call.bare_context(), version, &mut stored))?;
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
    let state = by_shape::upgrade(shape, stored, stored_by).map_err(|misfits| {
        Diagnostic::new(format!(
            "The state of schema version {version} cannot be upgraded"
        ))
        .detail(format!(
            "{}\n\nThe provider needs a new schema version with an upgrade step for this change.",
            misfits.detail
        ))
    })?;
    Ok(StateResponse::of(encode::msgpack(shape, &state)))
}
