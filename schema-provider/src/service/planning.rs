//! Planning a change to a resource.

use super::call::Call;
use super::registry::Service;
use crate::lifecycle::adjust::adjust;
use crate::lifecycle::plan::{fill_defaults, is_settled, plan_change};
use crate::lifecycle::takeover;
use crate::plan::PlanDraft;
use crate::protocol::calls::{PlanRequest, PlanResponse};
use crate::tree::{Node, WireShape, decode, encode};
use crate::{Diagnostic, Result};

/// Terraform's proposal is not read: it pairs list elements by index, and the rest of it follows
/// from the configuration and the prior state.
pub(super) fn plan<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &PlanRequest,
) -> Result<PlanResponse> {
    let served = service.resource(&request.type_name)?;
    let mut response = plan_with(served.shape(), call, request, served.code.plan)?;
    // An object keeps its identity, and a new one gets its own in apply.
    let exists = |value| decode::dynamic(served.shape(), value).is_ok_and(|node| !node.is_null());
    if request.prior_identity.is_some()
        && served.code.identity.is_some()
        && exists(&request.prior_state)
    {
        response
            .planned_identity
            .clone_from(&request.prior_identity);
    }
    Ok(response)
}

/// The schema's plan, with the edits of the author's `hook`.
pub(crate) fn plan_with<'a>(
    shape: &'a WireShape,
    call: &mut Call<'a>,
    request: &PlanRequest,
    hook: impl FnOnce(&Call<'_>, PlanDraft<'_>) -> Result<()>,
) -> Result<PlanResponse> {
    let mut prior = decode::dynamic(shape, &request.prior_state)?;
    let sdk_mark = takeover::mark(&request.prior_private);
    let mut planned = decode::dynamic(shape, &request.config)?;
    let respond = |planned: &Node<'_>| PlanResponse {
        planned_state: Some(encode::msgpack(shape, planned).into()),
        planned_private: sdk_mark.clone().unwrap_or_default(),
        ..PlanResponse::default()
    };
    if planned.is_null() {
        return Ok(respond(&planned));
    }
    call.concerns(shape, &[&prior, &planned]);

    fill_defaults(shape, &mut planned);
    let mut forgotten = Vec::new();
    if sdk_mark.is_some() {
        forgotten.extend(takeover::forgotten_blocks(shape, &prior, &planned));
        prior = takeover::translated(shape, &prior, &planned);
    }
    let no_change = || match sdk_mark {
        // Terraform takes the SDK's zeros for the configuration's nulls only on the SDK's terms.
        Some(_) => PlanResponse {
            planned_state: Some(request.prior_state.clone()),
            legacy_type_system: true,
            ..respond(&prior)
        },
        None => respond(&prior),
    };
    let config_is_known = !planned.holds_unknown();
    let has_changes = !is_settled(shape, &planned, &prior);
    let mut replacements = Vec::new();
    if has_changes {
        replacements = plan_change(shape, &mut planned, &prior);
    }

    let mut edits = Vec::new();
    let draft = PlanDraft {
        shape,
        prior: &prior,
        planned: if has_changes { &planned } else { &prior },
        config_is_known,
        has_changes,
        edits: &mut edits,
    };
    call.run(|| hook(call, draft))?;
    if edits.is_empty() && !has_changes {
        return Ok(no_change());
    }
    if !edits.is_empty() {
        let config = decode::dynamic(shape, &request.config)?;
        if !has_changes {
            let mut adjusted = prior.clone();
            adjust(shape, &mut adjusted, &config, &prior, &edits)?;
            if adjusted == prior {
                return Ok(no_change());
            }
            // The author has made this an update, in which volatile values are unknown too.
            plan_change(shape, &mut planned, &prior);
        }
        replacements.extend(adjust(shape, &mut planned, &config, &prior, &edits)?);
    }
    if replacements.is_empty() && !forgotten.is_empty() {
        call.warn(
            Diagnostic::new("Some blocks leave the state, and stay in the API").detail(format!(
                "The former provider stored these, and the configuration lacks them: {}. As under \
                 that provider, the object keeps their values. To remove one, keep it in the \
                 configuration for this update, and take it out afterwards.",
                forgotten.join(", ")
            )),
        );
    }
    Ok(PlanResponse {
        requires_replace: replacements.into_iter().map(Into::into).collect(),
        ..respond(&planned)
    })
}
