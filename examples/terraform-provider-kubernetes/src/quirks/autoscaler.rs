//! Autoscalers, whose schema has the CPU target of `autoscaling/v1` beside the metrics of `v2`.

use kops_types::kubernetes::HorizontalPodAutoscaler;
use schema_kube::Quirks;
use serde_json::{Value, json};

pub(crate) struct Autoscalers;

impl Quirks for Autoscalers {
    type Kind = HorizontalPodAutoscaler;

    fn amend_body(body: &mut Value, autoscaler: &HorizontalPodAutoscaler) {
        let spec = &autoscaler.spec;
        if let Some(fields) = body["spec"].as_object_mut() {
            fields.remove("targetCPUUtilizationPercentage");
        }
        if let Some(percent) = spec.target_cpu_utilization_percentage
            && spec.metrics.is_empty()
        {
            body["spec"]["metrics"] = cpu_alone(percent);
        } else if spec.behavior.is_none() {
            // As `hashicorp/kubernetes` sends it, which has the server write its defaults out.
            body["spec"]["behavior"] = json!({});
        }
    }

    fn amend_state(found: &mut HorizontalPodAutoscaler, known: &HorizontalPodAutoscaler) {
        let (found, known) = (&mut found.spec, &known.spec);
        found.target_cpu_utilization_percentage = if known.metrics.is_empty() {
            let first = found.metrics.first();
            let percent =
                first.and_then(|it| it.resource.as_ref()?.target.as_ref()?.average_utilization);
            percent.filter(|&percent| json!(found.metrics) == cpu_alone(percent))
        } else {
            known.target_cpu_utilization_percentage
        };
    }
}

fn cpu_alone(percent: i32) -> Value {
    let target = json!({"type": "Utilization", "averageUtilization": percent});
    json!([{"type": "Resource", "resource": {"name": "cpu", "target": target}}])
}
