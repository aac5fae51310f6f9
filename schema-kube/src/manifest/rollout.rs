//! When a workload has rolled out, as `kubectl rollout status` judges it.

use serde_json::Value;

/// What the rollout still lacks, if anything. The error says why it will never be over.
pub(super) fn lack(object: &Value) -> Result<Option<String>, String> {
    let (spec, status) = (&object["spec"], &object["status"]);
    let count = |value: &Value| value.as_i64().unwrap_or(0);
    let short = |field: &str, wanted: i64| {
        let found = count(&status[field]);
        (found < wanted).then(|| format!("`status.{field}` is {found} of {wanted}"))
    };
    let unseen = short(
        "observedGeneration",
        count(&object["metadata"]["generation"]),
    );
    let replicas = count(&spec["replicas"]);
    let strategy = &spec["updateStrategy"];
    if strategy["type"] == "OnDelete" {
        return Err("With the strategy OnDelete nothing rolls out; remove `wait.rollout`".into());
    }
    let lack = match object["kind"].as_str().unwrap_or_default() {
        "Deployment" => {
            let mut conditions = status["conditions"].as_array().into_iter().flatten();
            if unseen.is_none() && conditions.any(|it| it["reason"] == "ProgressDeadlineExceeded") {
                return Err("The deployment has exceeded its progress deadline".into());
            }
            let all = count(&status["replicas"]).max(replicas);
            short("updatedReplicas", all).or_else(|| short("availableReplicas", all))
        }
        "DaemonSet" => {
            let all = count(&status["desiredNumberScheduled"]);
            short("updatedNumberScheduled", all).or_else(|| short("numberAvailable", all))
        }
        "StatefulSet" => short("readyReplicas", replicas).or_else(
            || match strategy["rollingUpdate"]["partition"].as_i64() {
                Some(partition) => short("updatedReplicas", replicas.saturating_sub(partition)),
                None => (status["updateRevision"] != status["currentRevision"])
                    .then(|| "some pods are of an earlier revision".into()),
            },
        ),
        kind => {
            return Err(format!(
                "A {kind} has no rollout; wait for a field or a condition"
            ));
        }
    };
    Ok(unseen.or(lack))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    fn is_over(kind: &str, status: &Value) -> bool {
        let spec = json!({"replicas": 2, "updateStrategy": {"rollingUpdate": {"partition": 1}}});
        let object =
            json!({"kind": kind, "metadata": {"generation": 3}, "spec": spec, "status": status});
        super::lack(&object).unwrap().is_none()
    }

    #[test]
    fn each_count_that_falls_short_holds_a_rollout_up() {
        let deployment = json!({"updatedReplicas": 2, "availableReplicas": 2});
        let daemons = json!({"updatedNumberScheduled": 2, "numberAvailable": 2});
        let stateful = json!({"readyReplicas": 2, "updatedReplicas": 1});
        for (kind, mut status) in [
            ("Deployment", deployment),
            ("DaemonSet", daemons),
            ("StatefulSet", stateful),
        ] {
            status["observedGeneration"] = 3.into();
            let counts = status.as_object().unwrap().clone();
            status["desiredNumberScheduled"] = 2.into();
            assert!(is_over(kind, &status), "{kind}");
            for (field, count) in counts {
                let mut short = status.clone();
                short[&field] = (count.as_i64().unwrap() - 1).into();
                assert!(!is_over(kind, &short), "{kind} {field}");
            }
        }
    }
}
