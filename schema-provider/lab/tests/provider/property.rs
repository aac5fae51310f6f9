//! Random configurations of every type and attribute, against an API that keeps nothing as told.

use std::panic::{self, AssertUnwindSafe};

use schema_provider::__private::{is_compatible, literal};
use schema_runtime::table::{Block, Type};
use schema_runtime::{Schema, Scope, testing};
use schema_tests::{Tool, Workspace};
use serde_json::{Map, Value, json};
use terraform_provider_lab::Specimen;

use crate::client::{Client, demand};
use crate::tools::lab_workspace;
use crate::wire::{UNKNOWN, conform};

const CASES: usize = 96;

/// `PROPERTY_SEED` picks other cases.
pub(crate) fn seed() -> u64 {
    std::env::var("PROPERTY_SEED").map_or(1, |seed| seed.parse().expect("a number"))
}

fn block() -> Block {
    Specimen::schema().block(Scope::Resource)
}

/// The generator writes `[]` for a computed-only struct, where Terraform sends null.
fn clear_computed_only(block: Block, config: &mut Value) {
    for attribute in block.attributes() {
        match (config.get_mut(attribute.name()), attribute.ty().block()) {
            (Some(value), _) if attribute.is_computed_only() => *value = Value::Null,
            (Some(Value::Array(items)), Some(inner)) => items
                .iter_mut()
                .for_each(|item| clear_computed_only(inner, item)),
            (Some(object), Some(inner)) => clear_computed_only(inner, object),
            _ => {}
        }
    }
}

/// Pairs of valid configurations. The second is an edit of the first.
pub(crate) fn histories(count: usize) -> Vec<[Value; 2]> {
    let mut configs = testing::configurations::<Specimen>(seed(), count + 1);
    for config in &mut configs {
        clear_computed_only(block(), config);
    }
    let history = |(case, pair): (usize, &[Value])| {
        let mut first = conform(block(), &pair[0]);
        first["file"] = json!(format!("case{case}"));
        let mut second = first.clone();
        for (position, attribute) in block().attributes().enumerate().skip(1) {
            let mut edited = second.clone();
            let value = &mut edited[attribute.name()];
            match ((position * 7 + case) % (case % 9 + 2), value.as_array_mut()) {
                (0, _) => *value = pair[1][attribute.name()].clone(),
                (1, Some(items)) if case % 2 == 0 => items.reverse(),
                (1, Some(items)) if !items.is_empty() => drop(items.remove(0)),
                (2, Some(items)) if !items.is_empty() => {
                    let others = pair[1][attribute.name()][0]
                        .as_object()
                        .into_iter()
                        .flatten();
                    for (name, other) in others.skip(case % 3).step_by(3) {
                        items[0][name] = other.clone();
                    }
                }
                _ => continue,
            }
            if Specimen::expand(&edited).is_ok() {
                second = edited;
            }
        }
        [first, conform(block(), &second)]
    };
    let histories: Vec<_> = configs.windows(2).enumerate().map(history).collect();
    assert!(
        histories
            .iter()
            .filter(|[first, second]| first != second)
            .count()
            > count / 2
    );
    histories
}

/// Makes every `period`th value that the user set unknown, but no single block of a list.
fn blur(ty: Type, value: &mut Value, period: usize, count: &mut usize) {
    let mut visit = |ty: Type, value: &mut Value| {
        *count += 1;
        let may_blur = !value.is_null() && !matches!(ty, Type::Object(_));
        if may_blur && count.is_multiple_of(period) {
            *value = json!(UNKNOWN);
        } else {
            blur(ty, value, period, count);
        }
    };
    match (ty, value) {
        (Type::Object(block), Value::Object(members)) => {
            for attribute in block.attributes() {
                visit(attribute.ty(), &mut members[attribute.name()]);
            }
        }
        (Type::List(element) | Type::Set(element), Value::Array(items)) => {
            for item in items {
                visit(element.ty(), item);
            }
        }
        (Type::Map(_, element), Value::Object(entries)) => {
            entries
                .values_mut()
                .for_each(|item| visit(element.ty(), item));
        }
        _ => {}
    }
}

fn assert_valid(client: &Client, config: &Value) {
    assert_eq!(client.validate(config).errors, [""; 0]);
}

/// Plans with unknowns and again without, as a run does, then applies.
fn change(client: &Client, prior: &Value, config: &Value, period: usize) -> Value {
    let mut blurred = config.clone();
    blur(Type::Object(block()), &mut blurred, period, &mut 0);
    assert_valid(client, &blurred);
    assert_valid(client, config);
    let (early, late) = (client.plan(prior, &blurred), client.plan(prior, config));
    assert!(
        late.replaces.is_empty() || !early.replaces.is_empty(),
        "an update became a replacement"
    );
    if early.replaces.is_empty() {
        demand(is_compatible(
            Type::Object(block()),
            &early.clean(),
            &late.state,
        ));
    }
    if late.state == *prior {
        return late.state;
    }
    if late.replaces.is_empty() {
        return client.converge(prior, config);
    }
    assert_eq!(client.apply(prior, &Value::Null).clean(), Value::Null);
    client.create(config)
}

#[test]
fn every_plan_and_result_obeys_terraform_and_the_next_plan_is_empty() {
    let client = Client::new("lab_specimen", Specimen::schema());
    let mut updates = 0;
    for (case, [first, second]) in histories(CASES).into_iter().enumerate() {
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
            let period = 3 + case % 40;
            let created = change(&client, &Value::Null, &first, period);
            let updated = change(&client, &created, &second, period);
            assert_eq!(client.upgrade(0, &updated).clean(), updated);
            client
                .read_data_source(&json!({ "file": first["file"] }))
                .clean();
            updated["writes"] != created["writes"]
        }));
        updates += usize::from(
            outcome.unwrap_or_else(|_| panic!("case {case} of seed {} failed", seed())),
        );
    }
    assert!(
        updates >= CASES / 4,
        "only {updates} cases were updated in place"
    );
}

fn apply_all<'a>(workspace: &Workspace, configs: impl Iterator<Item = &'a Value>) {
    let resource = |config: &Value| {
        (
            config["file"].as_str().unwrap().to_owned(),
            literal(Type::Object(block()), config),
        )
    };
    let resources: Map<_, _> = configs.map(resource).collect();
    let lookup =
        json!({ "first": { "file": "${lab_specimen.case0.file}", "metadata": { "name": "any" } } });
    let file =
        json!({ "resource": { "lab_specimen": resources }, "data": { "lab_specimen": lookup } });
    workspace.write("main.tf.json", file.to_string());
    let report = workspace.apply().text();
    assert!(!report.contains("did not keep"), "{report}");
    workspace.assert_plan_is_empty();
}

#[test]
#[ignore = "needs tofu and terraform"]
fn a_sample_converges_under_the_real_tools() {
    // Half of a full cycle of the generator, from nearly empty to everything set.
    let histories: Vec<_> = histories(25).into_iter().step_by(2).collect();
    for tool in Tool::BOTH {
        let workspace = lab_workspace(tool);
        for step in 0..2 {
            apply_all(&workspace, histories.iter().map(|history| &history[step]));
        }
    }
}
