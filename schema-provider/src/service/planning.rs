//! Planning a change to a resource.

use super::call::Call;
use super::registry::Service;
use crate::Result;
use crate::lifecycle::adjust::adjust;
use crate::lifecycle::plan::{fill_defaults, is_settled, plan_change};
use crate::plan::PlanDraft;
use crate::protocol::calls::{PlanRequest, PlanResponse};
use crate::tree::{Node, decode, encode};

/// Terraform's proposal is not read: it pairs list elements by index, and the rest of it follows
/// from the configuration and the prior state.
pub(super) fn plan<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &PlanRequest,
) -> Result<PlanResponse> {
    let served = service.resource(&request.type_name)?;
    let shape = served.shape();
    let prior = decode::dynamic(shape, &request.prior_state)?;
    let mut planned = decode::dynamic(shape, &request.config)?;
    let respond = |planned: &Node<'_>| PlanResponse {
        planned_state: Some(encode::msgpack(shape, planned).into()),
        ..PlanResponse::default()
    };
    if planned.is_null() {
        return Ok(respond(&planned));
    }
    call.concerns(shape, &[&prior, &planned]);

    fill_defaults(shape, &mut planned);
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
    call.run(|| (served.code.plan)(call, draft))?;
    if edits.is_empty() && !has_changes {
        return Ok(respond(&prior));
    }
    if !edits.is_empty() {
        let config = decode::dynamic(shape, &request.config)?;
        if !has_changes {
            let mut adjusted = prior.clone();
            adjust(shape, &mut adjusted, &config, &prior, &edits)?;
            if adjusted == prior {
                return Ok(respond(&prior));
            }
            // The author has made this an update, in which volatile values are unknown too.
            plan_change(shape, &mut planned, &prior);
        }
        replacements.extend(adjust(shape, &mut planned, &config, &prior, &edits)?);
    }
    Ok(PlanResponse {
        requires_replace: replacements.into_iter().map(Into::into).collect(),
        ..respond(&planned)
    })
}
