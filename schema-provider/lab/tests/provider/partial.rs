//! Reading single attributes while others are unknown, and what else a call's context gives.

use std::collections::BTreeMap;

use schema_provider::testing::{self, UNKNOWN, json};
use schema_provider::{Context, Diagnostic, Partial, Plan, Reading, Resource, Result, ValueType};
use schema_runtime::{Dynamic, Quantity, Schema};
use serde_json::Value;

use crate::memory::{Memory, Retry, harness};

#[derive(Schema)]
struct Pool {
    min: u8,
    #[schema(default = 5)]
    max: u8,
    image: Option<String>,
    size: Option<Quantity>,
    #[schema(zero_is_unset)]
    spare: Option<u8>,
    #[schema(skip_nulls)]
    labels: BTreeMap<String, String>,
    retry: Option<Retry>,
    rule: Vec<Retry>,
}

impl Resource for Pool {
    type Provider = Memory;
    type State = Self;

    fn validate_partial(_: &Context, config: Partial<'_>) -> Result<()> {
        match (config.get::<u8>("min")?, config.get::<u8>("max")?) {
            (Reading::Set(min), Reading::Set(max)) if min > max => {
                Err(Diagnostic::new("Above max").at("min"))
            }
            _ => Ok(()),
        }
    }

    async fn create(context: &Context<Memory>, pool: Self) -> Result<Self> {
        context.mask("session-1234");
        Ok(pool)
    }

    async fn read(_: &Context<Memory>, pool: Self) -> Result<Option<Self>> {
        Ok(Some(pool))
    }

    async fn update(_: &Context<Memory>, _: Self, _: Self) -> Result<Self> {
        Err("session-1234 has expired".into())
    }

    async fn delete(_: &Context<Memory>, _: Self) -> Result<()> {
        Ok(())
    }
}

#[test]
fn a_bad_literal_is_refused_while_another_attribute_is_unknown() {
    let harness = harness::<Pool>();
    let mut pool = harness.resource("memory_thing");
    pool.expect_error(json!({ "min": 6, "image": UNKNOWN }), "min");
    assert!(pool.plan(json!({ "min": 6, "max": UNKNOWN })).creates());
}

fn get<T: ValueType>(config: &Value, path: &str) -> Result<Reading<T>> {
    let mut found = None;
    testing::plan(&Value::Null, config, |plan: &mut Plan<'_, Pool>| {
        found = Some(plan.get(path)?);
        Ok(())
    })?;
    Ok(found.unwrap())
}

#[test]
fn a_plan_gives_one_attribute_at_any_depth() {
    let config = json!({
        "image": UNKNOWN,
        "size": "1Gi",
        "labels": { "a": "x", "b": UNKNOWN },
        "retry": { "limit": 2 },
        "rule": UNKNOWN,
    });
    let text = |path| get::<String>(&config, path).unwrap();
    assert_eq!(
        ["image", "labels[\"a\"]", "labels[\"b\"]", "labels[\"c\"]"].map(text),
        [
            Reading::Unknown,
            Reading::Set("x".into()),
            Reading::Unknown,
            Reading::Unset
        ]
    );
    let number = |path| get::<u8>(&config, path).unwrap();
    assert_eq!(
        ["max", "min", "retry.limit", "rule[3].limit"].map(number),
        [
            Reading::Set(5),
            Reading::Unset,
            Reading::Set(2),
            Reading::Unknown
        ]
    );
    assert_eq!(
        get::<Quantity>(&config, "size").unwrap().value(),
        "1Gi".parse().ok()
    );
    for path in ["retry", "retry[0]"] {
        assert_eq!(
            get::<Retry>(&config, path).unwrap().value().unwrap().limit,
            Some(2)
        );
    }
    assert!(matches!(
        get::<Retry>(&json!({}), "retry"),
        Ok(Reading::Unset)
    ));
}

#[test]
fn an_attribute_reads_as_the_struct_would_hold_it() {
    let config = json!({ "size": "", "spare": 0, "labels": { "a": "x", "b": null } });
    assert_eq!(get::<Quantity>(&config, "size").unwrap(), Reading::Unset);
    assert_eq!(get::<u8>(&config, "spare").unwrap(), Reading::Unset);
    assert_eq!(
        get(&config, "labels").unwrap(),
        Reading::Set(BTreeMap::from([("a".to_owned(), "x".to_owned())]))
    );
}

#[test]
fn a_wrong_path_or_type_is_the_providers_fault() {
    for path in ["sise", "retry.limt", "rule.limit", "size", ""] {
        let error = get::<u8>(&json!({ "size": "1Gi" }), path).unwrap_err();
        assert!(
            error.detail_text().contains("fault in the provider"),
            "{error}"
        );
    }
}

#[test]
fn a_masked_secret_is_blanked_in_later_calls() {
    let harness = harness::<Pool>();
    let mut pool = harness.resource("memory_thing");
    pool.apply(json!({}));
    assert_eq!(
        pool.expect_error(json!({ "min": 1 }), "").summary(),
        "(sensitive value) has expired"
    );
}

#[test]
fn an_error_about_stored_state_says_so_and_names_the_cures() {
    let harness = harness::<Pool>();
    let mut pool = harness.resource("memory_thing");
    let of_shape = crate::memory::failure(|| pool.load_state(0, json!({ "min": [1, 2] })));
    pool.load_state(0, json!({ "min": 300 }));
    let of_value = pool.expect_error(json!({}), "").to_string();
    for report in [of_shape, of_value] {
        let words = ["The stored state", "min: ", "`renamed_from`", "`upgrade`"];
        assert!(words.iter().all(|word| report.contains(word)), "{report}");
    }
}

#[derive(Schema)]
struct Release {
    values: Dynamic,
    #[schema(computed_only)]
    result: Dynamic,
}

#[test]
fn a_path_goes_on_into_a_dynamic_value() {
    let values = json!({ "image": { "tag": "2" }, "ports": [80], "a.b": null });
    let prior = json!({ "values": {}, "result": { "name": "a", "revision": 1 } });
    let adjust = |plan: &mut Plan<'_, Release>| {
        let part = |path| plan.get::<Dynamic>(path).unwrap();
        assert_eq!(part("values.image.tag"), Reading::Set(json!("2").into()));
        assert_eq!(part("values.ports[0]"), Reading::Set(json!(80).into()));
        for absent in [r#"values["a.b"]"#, "values.ports[1]", "values.image.tag.x"] {
            assert_eq!(part(absent), Reading::Unset, "{absent}");
        }
        plan.set_unknown("result.revision");
        Ok(())
    };
    let planned = testing::plan(&prior, &json!({ "values": values }), adjust).unwrap();
    assert_eq!(planned.values()["result"], UNKNOWN);
}
