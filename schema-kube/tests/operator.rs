//! An operator's own types, served with no generator.

use kube::{CustomResource, CustomResourceExt};
use schema_kube::CustomProvider;
use schema_provider::testing::Harness;
use schema_runtime::Schema;
use schema_tests::Cluster;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

#[derive(CustomResource, Schema, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(group = "example.com", version = "v1", kind = "Backup", namespaced)]
#[kube(status = "BackupStatus")]
#[schema(serde, nesting = "attribute")]
#[serde(rename_all = "camelCase")]
struct BackupSpec {
    volume: String,
    #[schema(range = 1..=365)]
    keep_days: Option<u16>,
    target: Option<Target>,
}

#[derive(Schema, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schema(serde)]
struct Target {
    tier: Tier,
}

#[derive(Schema, Clone, Debug, Serialize, Deserialize, JsonSchema)]
enum Tier {
    Hot,
    Cold,
}

#[derive(Schema, Clone, Debug, Serialize, Deserialize, JsonSchema)]
struct BackupStatus {
    copies: u32,
}

#[derive(CustomResource, Schema, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(group = "example.com", version = "v1", kind = "Policy")]
#[schema(serde)]
struct PolicySpec {
    tier: Tier,
}

fn harness() -> Harness {
    let provider = CustomProvider::new("example.com/demo/backups")
        .custom_resource_with_status::<Backup>("backups_backup")
        .custom_resource::<Policy>("backups_policy");
    Harness::new(provider.into_server())
}

#[test]
fn the_spec_is_checked_with_no_cluster() {
    let config = json!({"metadata": [{"name": "a"}], "spec": {"volume": "a", "keep_days": 0}});
    harness()
        .resource("backups_backup")
        .expect_error(config, "spec.keep_days");
}

#[test]
#[ignore = "needs an API server"]
fn both_scopes_are_created_changed_looked_up_and_imported() {
    let cluster = Cluster::start();
    cluster.install(&format!(
        "{}\n---\n{}",
        json!(Backup::crd()),
        json!(Policy::crd())
    ));
    let harness = harness().configure(json!({"config_path": cluster.kubeconfig()}));
    let with = |spec| json!({"metadata": [{"name": "a"}], "spec": spec});
    let patch = |flag, patch| {
        (cluster.kubectl(&["patch", "backup", "a", "--type=merge", flag, "-p", patch])).success();
    };

    let mut backup = harness.resource("backups_backup");
    backup.apply(with(json!({"volume": "a", "target": {"tier": "Cold"}})));
    patch("--field-manager=operator", r#"{"spec": {"keepDays": 7}}"#);
    patch("--subresource=status", r#"{"status": {"copies": 2}}"#);
    backup.apply(with(json!({"volume": "b"})));
    let stored = cluster.get(&["backup", "a"]);
    assert_eq!(
        stored["spec"],
        json!({"volume": "b", "keepDays": 7, "target": null})
    );

    let found = harness.data_source("backups_backup", json!({"metadata": [{"name": "a"}]}));
    let found = found.unwrap();
    assert_eq!(
        (&found["id"], &found["status"]),
        (&json!("default/a"), &json!({"copies": 2}))
    );
    let missing = harness.data_source("backups_policy", json!({"metadata": [{"name": "b"}]}));
    assert_eq!(missing.unwrap()["spec"], json!(null));

    let mut policy = harness.resource("backups_policy");
    policy.apply(with(json!({"tier": "Hot"})));
    policy.import("a");
    policy.destroy();
    backup.destroy();
}
