//! Applying, reading and importing a resource.

use bytes::Bytes;
use schema_runtime::Path;
use serde_json::Value;

use super::call::{Call, catch_panic};
use super::identity;
use super::registry::Service;
use super::time_limit::{self, TimeLimit};
use super::typed::{ResourceCode, Served};
use crate::lifecycle::apply::{differences, fill_unknowns};
use crate::lifecycle::import::{first_state, start_from_defaults};
use crate::lifecycle::refresh::{Blocks, refresh};
use crate::lifecycle::{takeover, unseen, write_only};
use crate::protocol::calls::{
    ApplyRequest, ApplyResponse, ImportRequest, ImportResponse, ImportedResource, ReadRequest,
    ReadResponse,
};
use crate::tree::{Node, WireShape, decode, encode, json};
use crate::{Diagnostic, Result};

/// The private data by which an import tells the read that follows it.
pub(crate) const JUST_IMPORTED: &[u8] = br#"{"imported":true}"#;

/// The most differences that one apply warns of.
const WARNING_LIMIT: usize = 20;

pub(super) fn apply<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &ApplyRequest,
) -> Result<ApplyResponse> {
    let served = service.resource(&request.type_name)?;
    let (shape, code) = (served.shape(), &served.code);
    let prior = decode::dynamic(shape, &request.prior_state)?;
    let planned = decode::dynamic(shape, &request.planned_state)?;
    let config = decode::dynamic(shape, &request.config)?;
    call.concerns(shape, &[&prior, &planned, &config]);
    call.limit(match (&prior, &planned) {
        (_, Node::Null) => TimeLimit::of(served, "delete", &prior),
        (Node::Null, _) => TimeLimit::of(served, "create", &planned),
        _ => TimeLimit::of(served, "update", &planned),
    });

    let (mut before, mut wanted) = (prior.clone(), planned.clone());
    let mut sdk_mark = takeover::mark(&request.planned_private);
    if sdk_mark.is_some() {
        before = takeover::translated(shape, &prior, &planned);
    }
    write_only::fill(shape, &mut wanted, &config);
    let is_update = !prior.is_null() && !planned.is_null();
    let displaced = if is_update && code.reads_before_update {
        restore_unseen(call, served, &mut before, &mut wanted)
    } else {
        Ok(Vec::new())
    };
    let before = write_only::left_unset(shape, &before);
    let wanted = json::write_object(shape, &wanted);
    let outcome = displaced.and_then(|displaced| {
        let result = call.run(|| match (&before, &wanted) {
            (_, Value::Null) => (code.delete)(call, &before).map(|()| None),
            (Value::Null, _) => (code.create)(call, &wanted).map(Some),
            _ => (code.update)(call, &before, &wanted).map(Some),
        })?;
        for path in displaced.iter().take(WARNING_LIMIT) {
            let path = shape.addressable(path);
            let warning = Diagnostic::new(format!("The configuration has displaced {path}")).detail(
                "The API held a value there, in a block that was not in the state and so not in \
                 the plan. To have the value again, add it to the configuration.",
            );
            call.warn(warning.at_path(path));
        }
        Ok(result)
    });

    if outcome.is_ok() || prior.is_null() {
        sdk_mark = None;
    }
    let state = match outcome {
        Ok(None) => Node::Null,
        Ok(Some(mut remote)) => {
            time_limit::keep_block(served, &planned, &mut remote);
            settle(call, shape, planned, remote)
        }
        Err(error) => {
            call.fail(error);
            let is_delete = planned.is_null();
            let mut checkpoint = (!is_delete)
                .then(|| call.take_checkpoint(code.state_type))
                .flatten();
            if let Some(reached) = &mut checkpoint {
                time_limit::keep_block(served, &planned, reached);
            }
            match checkpoint {
                Some(made) if prior.is_null() => settle(call, shape, planned, made),
                Some(reached) => salvage(call, shape, prior, reached),
                None => prior,
            }
        }
    };
    let plain = sdk_mark
        .as_ref()
        .map(|_| takeover::without_zeros(shape, &state));
    Ok(ApplyResponse {
        new_state: Some(encode::msgpack(shape, &state).into()),
        new_identity: identity::of_state(call, served, plain.as_ref().unwrap_or(&state)),
        private: sdk_mark.unwrap_or_default(),
        diagnostics: Vec::new(),
    })
}

/// Completes both sides of an update with the blocks that only the API has.
///
/// They are read afresh: kept from the refresh, they would put secrets into the state's private
/// data, and a saved plan would write stale values back.
fn restore_unseen<'a, 'v>(
    call: &mut Call<'a>,
    served: &'a Served<ResourceCode>,
    prior: &mut Node<'v>,
    planned: &mut Node<'v>,
) -> Result<Vec<Path>> {
    let shape = served.shape();
    if !unseen::is_possible(shape, prior) {
        return Ok(Vec::new());
    }
    let remote = fetch(call, served, prior)?;
    call.run(|| Ok(unseen::restore(shape, prior, planned, &remote)))
}

/// What the API holds, which is null if the object is gone.
fn fetch<'a>(
    call: &mut Call<'a>,
    served: &'a Served<ResourceCode>,
    prior: &Node<'_>,
) -> Result<Node<'static>> {
    let shape = served.shape();
    let found = call.run(|| (served.code.read)(call, &write_only::left_unset(shape, prior)))?;
    let mut found = found.unwrap_or_default();
    time_limit::keep_block(served, prior, &mut found);
    let remote = json::read(shape, found)?;
    call.concerns(shape, &[&remote]);
    Ok(remote)
}

/// The plan with its unknowns filled. The object exists by now, so no failure may lose its state.
fn settle<'a, 'v>(
    call: &mut Call<'a>,
    shape: &'a WireShape,
    mut state: Node<'v>,
    remote: Value,
) -> Node<'v> {
    let (remote, misfits) = json::read_what_fits(shape, remote);
    call.concerns(shape, &[&remote]);
    if let Some(misfits) = misfits {
        call.fail(misfits);
    }
    if let Err(panic) = catch_panic(|| fill_unknowns(shape, &mut state, &remote)) {
        call.fail(call.redacted(panic));
        fill_unknowns(shape, &mut state, &Node::Null);
    }
    if !call.has_failed() {
        let next_read = || {
            Ok(differences(
                shape,
                &state,
                &refresh(shape, remote, state.clone(), Blocks::AsBefore)?,
            ))
        };
        match call.run(next_read) {
            Ok(paths) => {
                for path in paths.into_iter().take(WARNING_LIMIT) {
                    let warning = Diagnostic::new(format!("The API did not keep {path} as planned")).detail(
                        "The state holds the planned value, and the next refresh shows the API's as drift. \
                         If the API always does this, the provider's author can mark the attribute `computed`, \
                         `volatile` or `equivalent`.",
                    );
                    call.warn(warning.at_path(path));
                }
            }
            Err(error) => call.warn(error),
        }
    }
    state
}

/// The state of an update that failed after a checkpoint. It is laid over the prior state as a read
/// would be, so that the next plan shows what is left to do.
fn salvage<'v>(
    call: &mut Call<'_>,
    shape: &WireShape,
    prior: Node<'v>,
    reached: Value,
) -> Node<'v> {
    let (reached, misfits) = json::read_what_fits(shape, reached);
    if let Some(misfits) = misfits {
        call.fail(misfits);
    }
    let state = call.run(|| refresh(shape, reached, prior.clone(), Blocks::AsBefore));
    state.unwrap_or_else(|error| {
        call.fail(error);
        prior
    })
}

pub(super) fn read<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &ReadRequest,
) -> Result<ReadResponse> {
    let served = service.resource(&request.type_name)?;
    let shape = served.shape();
    let sdk_mark = takeover::mark(&request.private);
    if call.awaits_configuration() {
        call.warn(
            Diagnostic::new("The resource was not refreshed")
                .detail("The provider's configuration depends on values that only an apply gives."),
        );
        return Ok(ReadResponse {
            state: Some(request.current_state.clone()),
            identity: request.current_identity.clone(),
            private: sdk_mark.unwrap_or_default(),
            diagnostics: Vec::new(),
        });
    }
    let prior = decode::dynamic(shape, &request.current_state)?;
    call.concerns(shape, &[&prior]);
    call.limit(TimeLimit::of(served, "read", &prior));
    let (prior, as_stored) = match sdk_mark {
        Some(_) => (takeover::without_zeros(shape, &prior), Some(prior)),
        None => (prior, None),
    };
    let remote = fetch(call, served, &prior)?;
    let mut state = if remote.is_null() {
        remote
    } else if request.private == JUST_IMPORTED {
        first_state(shape, remote, &prior)?
    } else {
        refresh(shape, remote, prior, Blocks::AsBefore)?
    };
    let identity = identity::of_state(call, served, &state);
    if let Some(stored) = &as_stored {
        takeover::keep_form(shape, &mut state, stored);
    }
    Ok(ReadResponse {
        state: Some(encode::msgpack(shape, &state).into()),
        identity,
        private: sdk_mark.unwrap_or_default(),
        diagnostics: Vec::new(),
    })
}

pub(super) fn import<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &ImportRequest,
) -> Result<ImportResponse> {
    let served = service.resource(&request.type_name)?;
    let shape = served.shape();
    call.concerns(shape, &[]);
    call.limit(TimeLimit::of(served, "read", &Node::Null));
    let given = request.identity.as_ref().filter(|_| request.id.is_empty());
    let stub = call.run(|| match given {
        Some(given) => identity::import(call, served, given),
        None => (served.code.import)(call, &request.id),
    })?;
    let given_stub = json::read(shape, stub)?;
    call.concerns(shape, &[&given_stub]);
    let mut stub = first_state(shape, given_stub.clone(), &given_stub)?;
    start_from_defaults(shape, &mut stub);
    let imported = ImportedResource {
        type_name: request.type_name.clone(),
        state: encode::msgpack(shape, &stub).into(),
        private: Bytes::from_static(JUST_IMPORTED),
        identity: given.cloned(),
    };
    Ok(ImportResponse {
        imported: vec![imported],
        diagnostics: Vec::new(),
    })
}
