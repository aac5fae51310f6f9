//! Persistent volumes, which a controller binds to their claims.

use kops_types::kubernetes::PersistentVolume;
use schema_kube::Quirks;
use schema_provider::Plan;
use serde_json::Value;

pub(crate) struct Volumes;

impl Quirks for Volumes {
    type Kind = PersistentVolume;

    fn plan_update(
        plan: &mut Plan<'_, PersistentVolume>,
        prior: &PersistentVolume,
        planned: Option<PersistentVolume>,
    ) {
        let (old, new) = (
            &prior.spec.node_affinity,
            planned.and_then(|it| it.spec.node_affinity),
        );
        // The server lets it be set once.
        if old.is_some() && new.is_some() && *old != new {
            plan.require_replacement("spec[0].node_affinity");
        }
    }

    fn amend_patch(
        patch: &mut Value,
        _: &PersistentVolume,
        planned: &PersistentVolume,
        live: &Value,
    ) {
        let Some(Value::Object(spec)) = patch.get_mut("spec") else {
            return;
        };
        // Both are computed, and an import brings them into state though no configuration has them.
        if planned.spec.node_affinity.is_none() {
            spec.remove("nodeAffinity");
        }
        if planned.spec.claim_ref.is_none() && live["status"]["phase"] == "Bound" {
            spec.remove("claimRef");
        }
        // The rest of the reference is to the claim that it was bound to.
        match spec.get_mut("claimRef") {
            Some(claim) if planned.spec.claim_ref.is_none() => *claim = Value::Null,
            Some(claim) => {
                claim["uid"] = Value::Null;
                claim["resourceVersion"] = Value::Null;
            }
            None => {}
        }
    }
}
