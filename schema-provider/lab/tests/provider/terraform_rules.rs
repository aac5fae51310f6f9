//! The harness's copy of what Terraform demands.

use schema_provider::__private::{UNKNOWN, is_compatible, is_state, plan_is_valid};
use schema_runtime::table::Type;
use schema_runtime::{Schema, Scope};
use serde_json::json;

#[test]
fn the_rules_refuse_what_terraform_refuses() {
    let block = terraform_provider_lab::Widget::schema().block(Scope::Resource);
    let value = |value| crate::wire::conform(block, &value);
    let plan = |prior, config, planned| {
        plan_is_valid(block, &value(prior), &value(config), &value(planned))
    };
    assert!(
        plan(
            json!({ "size": "1Gi" }),
            json!({ "size": "1024Mi" }),
            json!({ "size": "1Gi" })
        )
        .is_ok()
    );
    assert!(
        plan(
            json!({}),
            json!({ "size": "1024Mi" }),
            json!({ "size": "1Gi" })
        )
        .is_err()
    );
    assert!(plan(json!({ "zones": [] }), json!({}), json!({ "zones": [] })).is_err());
    assert!(plan(json!({}), json!({}), json!({ "secrets": [{}] })).is_err());
    assert!(
        plan(
            json!({}),
            json!({ "api_key": "k" }),
            json!({ "api_key": "k" })
        )
        .is_err()
    );
    let result =
        |planned, actual| is_compatible(Type::Object(block), &value(planned), &value(actual));
    assert!(result(json!({ "id": UNKNOWN }), json!({ "id": "x" })).is_ok());
    assert!(result(json!({ "zones": [] }), json!({})).is_err());
    assert!(
        result(
            json!({ "listener": [{ "number": 1 }] }),
            json!({ "listener": [{ "number": 2 }] })
        )
        .is_err()
    );
    assert!(is_state(block, &value(json!({ "id": UNKNOWN }))).is_err());
}
