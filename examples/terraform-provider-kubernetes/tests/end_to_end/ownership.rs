//! What other programs have written to an object.

use schema_tests::Cluster;
use serde_json::{Value, json};

use crate::harness;

fn patch(cluster: &Cluster, object: &str, patch: &Value) {
    let call = [
        "patch",
        object,
        "--field-manager=other",
        "-p",
        &patch.to_string(),
    ];
    cluster.kubectl(&call).success();
}

pub(crate) fn an_update_keeps_what_others_own(cluster: &Cluster) {
    let config = |pod: Value| {
        let labels = json!({"app": "shared"});
        let template = json!({"metadata": {"labels": labels}, "spec": pod});
        json!({
            "metadata": {"name": "shared"},
            "wait_for_rollout": false,
            "spec": {"selector": {"match_labels": labels}, "template": template},
        })
    };
    let harness = harness(cluster);
    let mut deployment = harness.resource("kubernetes_deployment_v1");
    let first = config(json!({
        "security_context": {"run_as_user": 1},
        "container": [{"name": "main", "image": "shop:1", "env": [{"name": "OURS", "value": "1"}]}],
    }));
    deployment.apply(first.clone());

    let resize = json!([{"resourceName": "cpu", "restartPolicy": "NotRequired"}]);
    let theirs = json!([{"name": "THEIRS", "value": "2"}]);
    let restarted = json!({"kubectl.kubernetes.io/restartedAt": "now"});
    let pod = json!({
        "hostUsers": true,
        "securityContext": {"supplementalGroupsPolicy": "Strict"},
        "initContainers": [{"name": "prepare", "image": "proxy:1"}],
        "volumes": [{"name": "certificates", "emptyDir": {}}],
        "containers": [
            {"name": "proxy", "image": "proxy:1"},
            {"name": "main", "resizePolicy": resize, "env": theirs},
        ],
    });
    let template = json!({"metadata": {"annotations": restarted}, "spec": pod});
    let spec = json!({"spec": {"replicas": 7, "template": template}});
    patch(cluster, "deployment/shared", &spec);
    let plan = deployment.plan(first);
    assert!(plan.is_empty(), "{plan}");

    let second = config(json!({"container": [{"name": "main", "image": "shop:2"}]}));
    deployment.apply(second.clone());
    assert_eq!(deployment.warnings(), []);
    let spec = &cluster.get(&["deployment", "shared"])["spec"];
    let pod = &spec["template"]["spec"];
    assert_eq!(spec["replicas"], 7);
    assert_eq!(spec["template"]["metadata"]["annotations"], restarted);
    assert_eq!(pod["hostUsers"], true);
    assert_eq!(
        pod["securityContext"],
        json!({"supplementalGroupsPolicy": "Strict"})
    );
    assert_eq!(pod["initContainers"][0]["name"], "prepare");
    assert_eq!(pod["volumes"][0]["name"], "certificates");
    assert_eq!(pod["containers"][0]["name"], "proxy");
    let main = &pod["containers"][1];
    assert_eq!(main["image"], "shop:2");
    assert_eq!((&main["resizePolicy"], &main["env"]), (&resize, &theirs));

    let pod = json!({"containers": [{"name": "main", "image": "shop:3"}]});
    patch(
        cluster,
        "deployment/shared",
        &json!({"spec": {"template": {"spec": pod}}}),
    );
    deployment.expect_drift("spec.template.spec.container[0].image");
    deployment.apply(second);
}

pub(crate) fn a_token_that_a_controller_adds_is_no_drift(cluster: &Cluster) {
    let config = |secrets: Value| json!({"metadata": {"name": "robot"}, "secret": secrets});
    let harness = harness(cluster);
    let mut account = harness.resource("kubernetes_service_account_v1");
    account.apply(config(json!([])));
    let token = json!({"name": "robot-token-abcde"});
    patch(cluster, "sa/robot", &json!({"secrets": [token]}));
    assert!(account.plan(config(json!([]))).is_empty());
    account.apply(config(json!([{"name": "own"}])));
    account.apply(config(json!([])));
    assert_eq!(cluster.get(&["sa", "robot"])["secrets"], json!([token]));
}

pub(crate) fn ignored_keys_are_no_drift_unless_configured(cluster: &Cluster) {
    let harness = harness(cluster).configure(json!({
        "config_path": cluster.kubeconfig(),
        "ignore_labels": ["^cost"],
        "ignore_annotations": [r"example\.com/"],
    }));
    let config = |labels: Value| json!({"metadata": {"name": "marked", "labels": labels}});
    let mark = |metadata: Value| patch(cluster, "cm/marked", &json!({"metadata": metadata}));
    let mut map = harness.resource("kubernetes_config_map_v1");
    map.apply(config(json!({"cost-own": "1", "tier": null})));
    mark(json!({"labels": {"cost-centre": "a"}, "annotations": {"example.com/seen": "b"}}));
    assert!(
        map.plan(config(json!({"cost-own": "1", "tier": null})))
            .is_empty()
    );
    mark(json!({"labels": {"cost-own": "2"}}));
    map.expect_drift("metadata.labels");

    map.apply(config(Value::Null));
    let metadata = &cluster.get(&["cm", "marked"])["metadata"];
    assert_eq!(metadata["labels"], json!({"cost-centre": "a"}));
    assert_eq!(metadata["annotations"], json!({"example.com/seen": "b"}));
    mark(json!({"annotations": {"cost-centre": "a"}}));
    map.expect_drift("metadata.annotations");

    let pod = json!({"metadata": {}, "spec": {"container": [{"name": "a", "image": "a"}]}});
    let job = json!({"metadata": {}, "spec": {"template": pod}});
    let spec = json!({"schedule": "0 0 * * *", "job_template": job});
    let config = json!({"metadata": {"name": "marked"}, "spec": spec});
    let mut cron_job = harness.resource("kubernetes_cron_job_v1");
    cron_job.apply(config.clone());
    let marked = json!({"annotations": {"example.com/seen": "b"}});
    let job = json!({"metadata": marked, "spec": {"template": {"metadata": marked}}});
    patch(
        cluster,
        "cronjob/marked",
        &json!({"spec": {"jobTemplate": job}}),
    );
    assert!(cron_job.plan(config).is_empty());
    cron_job.import("default/marked");
}
