//! A generated module takes the JSON that serde writes. Mostly `terraform_data` is the resource.

use std::collections::BTreeMap;
use std::net::IpAddr;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use schema_runtime::hcl::{Module, ModuleResource};
use schema_runtime::{Dynamic, Schema};
use schema_tests::{Tool, Workspace};
use serde::Serialize;
use serde_json::{Value, json};
use terraform_provider_everyday::{ADDRESS, Record};

use super::shapes::{Drawn, Shapes};

#[derive(Schema)]
struct Data<T> {
    #[schema(required, nesting = "attribute")]
    input: T,
}

fn resource<T>() -> ModuleResource
where
    Data<T>: Schema,
{
    ModuleResource::new("data", "terraform_data", Data::<T>::schema())
}

fn module(resource: ModuleResource) -> Module {
    Module::new("terraform.io/builtin/terraform").resource(resource)
}

/// Calls the module with `argument`, or else with the objects in `objects.json`.
fn call(workspace: &Workspace, module: &Module, argument: Option<&str>) {
    for (path, text) in module.files().unwrap() {
        workspace.write(format!("data/{path}"), text);
    }
    workspace.assert_formatted();
    let argument = argument.unwrap_or("jsondecode(file(\"objects.json\"))");
    workspace.write(
        "main.tf",
        format!("module \"m\" {{\nsource = \"./data\"\ndata = {argument}\n}}"),
    );
    workspace.get();
}

fn write_inputs(workspace: &Workspace, inputs: &[impl Serialize]) {
    let objects = inputs.iter().map(|input| json!({ "input": input }));
    let objects: BTreeMap<_, _> = objects.enumerate().collect();
    workspace.write("objects.json", json!(objects).to_string());
}

/// What the attributes that the module gives for each input expand to.
fn planned(tool: Tool, inputs: &[impl Serialize]) -> Vec<Shapes> {
    let workspace = Workspace::new(tool);
    call(&workspace, &module(resource::<Shapes>()), None);
    write_inputs(&workspace, inputs);
    let plan = workspace.plan();
    let changes = plan["resource_changes"].as_array().unwrap().iter();
    let by_index: BTreeMap<usize, _> = changes
        .map(|change| {
            let index = change["index"].as_str().unwrap().parse().unwrap();
            let input = &change["change"]["after"]["input"];
            let value = Shapes::expand(input).unwrap_or_else(|error| panic!("{error} in {input}"));
            (index, value)
        })
        .collect();
    assert_eq!(by_index.len(), inputs.len());
    by_index.into_values().collect()
}

#[test]
#[ignore = "needs tofu and terraform"]
fn what_serde_writes_expands_to_the_same_value() {
    let (strategy, mut runner) = (Shapes::drawn(), TestRunner::deterministic());
    let draw = |_| strategy.new_tree(&mut runner).unwrap().current();
    let values: Vec<_> = (0..60).map(draw).collect();
    for tool in Tool::BOTH {
        for (planned, value) in planned(tool, &values).iter().zip(&values) {
            assert_eq!(planned, value, "{tool}: {}", json!(value));
        }
    }
}

#[test]
#[ignore = "needs tofu and terraform"]
fn aliases_text_and_own_names_mean_the_same_as_what_serde_writes() {
    let by_serde = json!({
        "enums": {
            "external": ["Point", "Point", {"Sized": {"width": 1}}],
            "internal": {"a": {"type": "path", "path": "p"}, "b": {"type": "path", "path": "p"}},
            "adjacent": [{"t": "Count", "c": 1}],
            "untagged": ["a", {"host": "h"}],
            "levels": {"LOW": "HIGH"},
            "speed": {"speed": "Fast"},
        },
        "names": ["a"],
        "wrapper": {"width": 2},
        "flat": [{"type": "none", "HIGH": null, "xa": 1}],
        "mount": {"url": "u"},
        "waits": [{"secs": 90, "nanos": 0}],
        "at": {"secs_since_epoch": 1, "nanos_since_epoch": 5},
        "tags": {"a": "b"},
    });
    let otherwise = json!({
        "enums": {
            "external": ["Dot", {"Point": {}}, {"Box": {"w": 1}}],
            "internal": {"a": {"type": "file", "path": "p"}, "b": {"path": {"path": "p"}}},
            "adjacent": [{"Count": 1}],
            "untagged": [{"Text": "a"}, {"Host": {"host": "h"}}],
            "levels": {"min": "high"},
            "speed": "Fast",
        },
        "names": [{"text": "a"}],
        "wrapper": {"width": {"width": 2}},
        "flat": [{"none": {}, "level": "high", "rest": {"xa": 1}}],
        "mount": {"Url": {"url": "u"}},
        "waits": ["1m30s"],
        "at": "1970-01-01T00:00:01.000000005Z",
        "tags": {"a": "b", "c": null},
    });
    for tool in Tool::BOTH {
        let planned = planned(tool, &[&by_serde, &otherwise]);
        assert_eq!(planned[0], planned[1]);
    }
}

#[test]
#[ignore = "needs tofu and terraform"]
fn what_no_variant_reads_fails_the_plan_with_its_path() {
    let variants = json!({
        "enums": {
            "external": ["Pont"],
            "internal": {"a": {"type": "pth"}},
            "adjacent": [{"t": "Count"}],
            "untagged": [1.5],
        },
        "secret": {"t": "hunter2", "c": "hunter2"},
    });
    let of_variants = [
        "0.input.enums.external[0] (it is none of the variants \"Point\",",
        "0.input.enums.internal.a.type (expected one of \"none\",",
        "0.input.enums.adjacent[0].t (expected",
        "0.input.enums.untagged[0] (it is none",
        "0.input.secret.t (expected",
    ];
    let keys = json!({"enums": {
        "external": [{"Sized": {"w": 1, "width": 2}}],
        "internal": {"b": {"type": "path", "pth": "p"}},
    }});
    let of_keys = [
        "0.input.enums.external[0].Sized.w",
        "0.input.enums.internal.b.pth",
    ];
    for tool in Tool::BOTH {
        let workspace = Workspace::new(tool);
        call(&workspace, &module(resource::<Shapes>()), None);
        for (wrong, expected) in [(&variants, &of_variants[..]), (&keys, &of_keys)] {
            write_inputs(&workspace, &[wrong]);
            let message = workspace.run(&["plan"]).failure();
            for part in expected {
                assert!(message.contains(part), "no {part} in {message}");
            }
            assert!(!message.contains("hunter2"), "{message}");
        }
    }
}

#[test]
#[ignore = "needs tofu and terraform"]
fn a_dynamic_value_keeps_its_type_and_its_known_parts() {
    #[derive(Schema)]
    struct Free {
        input: Dynamic,
    }
    let objects = r#"{
      a = { input = toset(["a"]) }
      b = { input = { n = 1, later = timestamp() } }
      c = {}
    }"#;
    let resource = ModuleResource::new("data", "terraform_data", Free::schema());
    for tool in Tool::BOTH {
        let workspace = Workspace::new(tool);
        call(&workspace, &module(resource.clone()), Some(objects));
        let plan = workspace.plan();
        assert_eq!(
            plan["resource_changes"][1]["change"]["after"]["input"],
            json!({"n": 1})
        );
        workspace.apply();
        let state = workspace.state();
        let ty = |index: usize| &state["resources"][0]["instances"][index]["attributes"]["input"]["type"];
        assert_eq!(*ty(0), json!(["set", "string"]));
        assert_eq!(
            *ty(1),
            json!(["object", {"later": "string", "n": "number"}])
        );
        assert_eq!(*ty(2), Value::Null);
    }
}

#[test]
#[ignore = "needs tofu and terraform"]
fn a_provider_stores_the_json_that_its_module_was_given() {
    let given = json!({
        "name": "a", "ip": "::1", "duration": "1.5s", "system_time": "2030-01-31T12:00:00Z",
        "queue": ["1s"], "pair": ["::1", "::2"], "object": "{\"a\":[1]}", "secret": "hunter2",
        "routes": {"10.0.0.0/8": "10.0.0.1"}, "utc": "2030-01-31T12:00:00Z", "level": "warn",
        "values": {"a": [1, "b"]}, "window": {"start": 1, "end": 2}, "weekdays": ["Mon"],
    });
    let mut record = json!(Record::expand(&given).unwrap());
    record["echo"] = record["values"].clone();
    let resource = ModuleResource::new("data", "everyday_record", Record::schema());
    for tool in Tool::BOTH {
        let program = env!("CARGO_BIN_EXE_terraform-provider-everyday");
        let workspace = Workspace::new(tool).with_provider(ADDRESS, program);
        let settings = json!({
            "terraform": { "required_providers": { "everyday": { "source": ADDRESS } } },
            "provider": { "everyday": { "folder": workspace.path() } },
        });
        workspace.write("settings.tf.json", settings.to_string());
        workspace.write("objects.json", json!({ "a": record }).to_string());
        call(
            &workspace,
            &Module::new(ADDRESS).resource(resource.clone()),
            None,
        );
        assert!(!workspace.apply().text().contains("hunter2"));
        let stored = std::fs::read(workspace.path().join("a.json")).unwrap();
        assert_eq!(serde_json::from_slice::<Value>(&stored).unwrap(), record);
        workspace.assert_plan_is_empty();
    }
}

#[test]
fn what_hcl_cannot_read_as_serde_does_is_refused_with_a_way_out() {
    #[derive(Schema, Serialize)]
    #[serde(untagged)]
    enum Host {
        Address(IpAddr),
        Name(String),
    }
    #[derive(Schema, Serialize)]
    #[serde(untagged)]
    enum Amount {
        Whole(i64),
        Real(f64),
    }
    #[derive(Schema, Serialize)]
    #[serde(untagged)]
    enum Limit {
        None,
        Some(u8),
    }
    #[derive(Schema, Serialize)]
    struct Maps {
        #[serde(flatten)]
        a: BTreeMap<String, u8>,
        #[serde(flatten)]
        b: BTreeMap<String, u8>,
    }
    for (resource, cause) in [
        (resource::<Host>(), "`Address` and `Name` apart"),
        (resource::<Amount>(), "1 and 1.0 are one number"),
        (resource::<Limit>(), "serde writes null"),
        (resource::<Maps>(), "takes any key"),
    ] {
        let error = module(resource.clone()).files().unwrap_err();
        assert_eq!(error.place(), "data.input");
        let message = error.to_string();
        assert!(
            message.contains(cause) && message.contains("`by_name(\"input\")`"),
            "{message}"
        );
        module(resource.by_name("input")).files().unwrap();
    }
}
