//! Opening, renewing and closing an ephemeral resource.
//!
//! Between the calls its value travels as private data, which Terraform holds only in memory.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use bytes::Bytes;
use serde_json::Value;

use super::call::Call;
use super::registry::Service;
use crate::Result;
use crate::lifecycle::apply::fill_unknowns;
use crate::lifecycle::plan::{fill_defaults, plan_change};
use crate::protocol::Timestamp;
use crate::protocol::calls::{
    DataSourceRequest, DiagnosticsFirst, OpenResponse, OpenedRequest, RenewResponse,
};
use crate::secrets::{Masks, Secrets};
use crate::tree::{Node, WireShape, decode, encode, json};

pub(super) fn open<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &DataSourceRequest,
) -> Result<OpenResponse> {
    let served = service.ephemeral_resource(&request.type_name)?;
    let shape = served.shape();
    let mut result = decode::dynamic(shape, &request.config)?;
    call.concerns(shape, &[&result]);
    let config = json::write_object(shape, &result);
    let (state, renew_after) = call.run(|| (served.code.open)(call, &config))?;
    let opened = match masked(call, shape, state.clone()) {
        Ok(opened) => opened,
        Err(misfits) => {
            // Terraform closes nothing that failed to open.
            if let Err(error) = call.run(|| (served.code.close)(call, &state)) {
                call.warn(error);
            }
            return Err(misfits);
        }
    };
    // Terraform holds the result to the rules of a plan that creates.
    fill_defaults(shape, &mut result);
    plan_change(shape, &mut result, &Node::Null);
    fill_unknowns(shape, &mut result, &opened);
    Ok(OpenResponse {
        diagnostics: Vec::new(),
        renew_at: renew_after.and_then(from_now),
        result: Some(encode::msgpack(shape, &result).into()),
        private: encode::msgpack(shape, &opened).into(),
    })
}

pub(super) fn renew<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &OpenedRequest,
) -> Result<RenewResponse> {
    let served = service.ephemeral_resource(&request.type_name)?;
    let shape = served.shape();
    let state = recall(call, shape, &request.private)?;
    let renewed = call.run(|| (served.code.renew)(call, &state));
    let renewed = renewed.and_then(|(state, after)| Ok((masked(call, shape, state)?, after)));
    let (private, renew_at) = match renewed {
        Ok((state, after)) => (
            encode::msgpack(shape, &state).into(),
            after.and_then(from_now),
        ),
        // OpenTofu closes with what the last renewal gave, even one that failed.
        Err(error) => {
            call.fail(error);
            (request.private.clone(), None)
        }
    };
    Ok(RenewResponse {
        diagnostics: Vec::new(),
        renew_at,
        private,
    })
}

pub(super) fn close<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &OpenedRequest,
) -> Result<DiagnosticsFirst> {
    let served = service.ephemeral_resource(&request.type_name)?;
    let state = recall(call, served.shape(), &request.private)?;
    call.run(|| (served.code.close)(call, &state))?;
    Ok(DiagnosticsFirst::default())
}

fn recall<'a>(call: &mut Call<'a>, shape: &'a WireShape, private: &Bytes) -> Result<Value> {
    let state = decode::msgpack(shape, private)?;
    call.concerns(shape, &[&state]);
    Ok(json::write_object(shape, &state))
}

/// Reads what the author returned. Its results flow into other resources' calls, so they are
/// masked in all.
fn masked(call: &Call<'_>, shape: &WireShape, state: Value) -> Result<Node<'static>> {
    let (state, misfits) = json::read_what_fits(shape, state);
    call.masks().add_all(&Secrets::of(shape, &state));
    mask_results(call.masks(), shape, &state);
    misfits.map_or(Ok(state), Err)
}

fn mask_results(masks: &Masks, shape: &WireShape, object: &Node<'_>) {
    fn mask_texts(masks: &Masks, value: &Node<'_>) {
        match value {
            Node::Text(text) => masks.add(text),
            other => other
                .children()
                .iter()
                .for_each(|child| mask_texts(masks, child)),
        }
    }
    for (field, value) in shape.fields.iter().zip(object.children()) {
        if field.attribute.is_computed_only() {
            mask_texts(masks, value);
        } else if let Some(inner) = field.shape() {
            for element in value.elements() {
                mask_results(masks, inner, element);
            }
        }
    }
}

fn from_now(delay: Duration) -> Option<Timestamp> {
    let time = SystemTime::now().checked_add(delay)?;
    let time = time.duration_since(UNIX_EPOCH).ok()?;
    Some(Timestamp {
        seconds: time.as_secs().try_into().ok()?,
        nanos: time.subsec_nanos().try_into().ok()?,
    })
}
