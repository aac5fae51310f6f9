//! Modules for any derived type. The tools' own `terraform_data` stands in for a provider.

use std::collections::BTreeMap;

use schema_runtime::Schema;
use schema_runtime::hcl::{Module, ModuleResource, Reference};
use schema_tests::{Tool, Workspace};
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Schema)]
struct Data {
    #[schema(required, output, nesting = "attribute", api_name = "spec")]
    input: Spec,
    #[schema(sensitive, api_name = "password")]
    triggers_replace: Option<String>,
    #[schema(computed_only)]
    id: Option<String>,
}

#[derive(Schema, Serialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    #[schema(required)]
    display_name: String,
    region: Option<String>,
    #[serde(rename = "$ref")]
    reference: Option<String>,
    r#for: Option<u8>,
    free_form: Option<Value>,
    #[schema(nullable)]
    enabled: Option<bool>,
    rules: Vec<Rule>,
    pools: BTreeMap<String, Rule>,
    #[schema(inline)]
    placement: Placement,
    #[serde(flatten)]
    backend: Option<Backend>,
}

#[derive(Schema, Serialize)]
#[serde(rename_all = "camelCase")]
struct Rule {
    #[schema(required)]
    host_name: String,
    weight: Option<u8>,
}

#[derive(Schema, Serialize, Default)]
#[serde(rename_all = "camelCase")]
struct Placement {
    zone_name: Option<String>,
}

#[derive(Schema, Serialize)]
#[serde(rename_all = "camelCase")]
struct Backend {
    #[schema(required)]
    bucket_name: String,
}

fn data() -> ModuleResource {
    ModuleResource::new("data", "terraform_data", Data::schema())
}

fn module(resource: ModuleResource) -> Module {
    Module::new("terraform.io/builtin/terraform").resource(resource)
}

fn workspace(tool: Tool) -> Workspace {
    let resource = data()
        .expect_key("kind", "Data")
        .when_absent("spec.rules.weight", 1);
    let workspace = Workspace::new(tool);
    for (path, text) in module(resource)
        .override_variable("region", "spec.region")
        .files()
        .unwrap()
    {
        workspace.write(format!("data/{path}"), text);
    }
    workspace
}

/// Calls the module with arguments in Terraform's JSON syntax.
fn call(workspace: &Workspace, mut arguments: Value) {
    arguments["source"] = json!("./data");
    let file =
        json!({"module": {"m": arguments}, "output": {"data": {"value": "${module.m.data}"}}});
    workspace.write("main.tf.json", file.to_string());
    workspace.get();
}

#[test]
#[ignore = "needs OpenTofu and Terraform"]
fn an_object_in_api_names_becomes_the_attributes_that_flatten_gives() {
    let rule = |weight| Rule {
        host_name: "a".into(),
        weight,
    };
    let full = Spec {
        display_name: "full".into(),
        region: Some("north".into()),
        reference: Some("#/a".into()),
        r#for: Some(0),
        free_form: Some(json!({"a": [1, "b"]})),
        enabled: Some(false),
        rules: vec![rule(Some(0)), rule(Some(2))],
        pools: [("x.y".to_owned(), rule(None))].into(),
        placement: Placement {
            zone_name: Some("b".into()),
        },
        backend: Some(Backend {
            bucket_name: "c".into(),
        }),
    };
    let sparse = json!({"displayName": "", "freeForm": [true], "rules": [{"hostName": "b"}]});
    for tool in Tool::BOTH {
        let workspace = workspace(tool);
        let objects = json!({
            "full": {"kind": "Data", "id": "ignored", "spec": full, "password": "hunter2"},
            "sparse": {"spec": sparse},
        });
        call(&workspace, json!({"data": objects}));
        workspace.assert_formatted();
        let plan = workspace.plan();
        let input = |index: usize| &plan["resource_changes"][index]["change"]["after"]["input"];
        assert_eq!(*input(0), full.flatten());
        assert_eq!(input(1)["rules"], json!([{"host_name": "b", "weight": 1}]));
        assert_eq!(input(1)["free_form"], "[true]");
        assert_eq!(input(1)["backend"], Value::Null);
        let marks = &plan["resource_changes"][0]["change"]["after_sensitive"];
        assert_eq!(marks["triggers_replace"], true);
        assert_eq!(
            plan["output_changes"]["data"]["after"]["sparse"]["input"]["pools"],
            json!([])
        );

        call(&workspace, json!({"data": objects, "region": ""}));
        let plan = workspace.plan();
        assert_eq!(
            plan["resource_changes"][0]["change"]["after"]["input"]["region"],
            ""
        );
    }
}

#[test]
#[ignore = "needs OpenTofu and Terraform"]
fn a_wrong_object_fails_the_plan_with_its_paths() {
    let misspelt = json!({"a": {"pasword": "hunter2", "spec": {
        "displayName": "a", "zoneName": "b", "placement": {"zone": "b"},
        "rules": [{"hostName": "a"}, {"hostname": "a"}], "pools": {"x": {"wait": 1}},
    }}});
    let nulls = json!({"a": null, "b": {"spec": {"displayName": null, "rules": [null]}}});
    let cases = [
        (
            misspelt,
            "a.pasword a.spec.zoneName a.spec.rules[1].hostname a.spec.pools.x.wait a.spec.placement.zone",
        ),
        (json!({"a": {"kind": "Date"}}), "a.kind (expected \"Data\")"),
        (
            nulls,
            "Give each a value: a b.spec.displayName b.spec.rules[0]",
        ),
        (json!({"a": {"spec": {}}}), "\"displayName\" is required"),
        (
            json!({"a": {"spec": {"rules": [{"weight": "heavy"}]}}}),
            "need a number: a.spec.rules[0].weight",
        ),
        (
            json!({"a": {"spec": {"displayName": "a", "rules": "a"}}}),
            "list of object required",
        ),
    ];
    for tool in Tool::BOTH {
        let workspace = workspace(tool);
        for (objects, expected) in &cases {
            workspace.write("objects.json", objects.to_string());
            call(
                &workspace,
                json!({"data": "${jsondecode(file(\"objects.json\"))}"}),
            );
            let message = workspace.run(&["plan"]).failure();
            assert!(message.contains(expected), "{message}");
            assert!(!message.contains("hunter2"), "{message}");
        }
    }
}

#[derive(Schema)]
struct Deployment {
    /// What to run.
    #[schema(required)]
    spec: Outer,
    #[schema(sensitive)]
    credentials: BTreeMap<String, Rule>,
}

#[derive(Schema)]
struct Outer {
    #[schema(nullable)]
    paused: Option<bool>,
    #[schema(length = ..=2, force_new)]
    spec: Vec<Inner>,
}

#[derive(Schema)]
struct Inner {
    /// The address
    /// that it got.
    #[schema(computed, output)]
    address: Option<String>,
    #[schema(default = 1, deprecated = "use a pool")]
    replicas: u8,
}

#[test]
fn nested_blocks_become_dynamic_blocks_with_numbered_iterators() {
    let resource = ModuleResource::new("app", "cloud_deployment", Deployment::schema());
    let files = Module::new("example/cloud")
        .resource(resource)
        .files()
        .unwrap();
    let names = [
        "resources/main.tf",
        "resources/outputs.tf",
        "resources/variables.tf",
    ];
    insta::assert_snapshot!(names.map(|name| files[name].as_str()).join("\n"));
}

#[test]
fn an_authors_mistakes_are_errors() {
    let other = || ModuleResource::new("other", "terraform_data", Data::schema());
    let referring =
        |key, text| module(data().reference("spec.rules", Reference::to("data").key(key, text)));
    let cases = [
        (
            module(data().when_absent("spec.display_name", "")),
            "data.spec.display_name: no attribute reads",
        ),
        (
            module(data().ignore_key("spec.region")),
            "data.spec.region: an attribute reads this key",
        ),
        (
            module(data().refuse("spec.rules", 1, "no")),
            "data.spec.rules: this is no string",
        ),
        (
            module(data().variable("source")),
            "source: a module cannot have a variable",
        ),
        (
            module(data().depends_on("other")),
            "data: it depends on `other`, which is not in",
        ),
        (
            module(data().depends_on("other")).resource(other().depends_on("data")),
            "data: it depends on itself",
        ),
        (
            module(data()).resource(data()),
            "data: two resources have this name",
        ),
        (
            module(data()).override_variable("data", "spec.region"),
            "data: two variables have",
        ),
        (
            module(data()).override_variable("zone", "spec.zone"),
            "zone: no resource has a string",
        ),
        (
            module(data().reference("spec.rules", Reference::to("other"))),
            "data.spec.rules: it refers to `other`, which is not in",
        ),
        (
            referring("weight", "{spec.region}"),
            "data.spec.rules: it has no string `weight`",
        ),
        (
            referring("hostName", "{spec.region"),
            "data.spec.rules: \"{spec.region\" lacks a `}`",
        ),
        (
            referring("hostName", "{spec.rules.hostName}"),
            "data.spec.rules: `spec.rules.hostName` of `data` is no string",
        ),
        (
            referring("hostName", "{password}"),
            "data.spec.rules: `password` of `data` is no string",
        ),
        (
            module(data().yields_to("spec.region", "zone")),
            "data.spec.region: what it yields to is no key",
        ),
        (
            module(ModuleResource::new("a\" {", "b", Data::schema())),
            "\"a\\\" {\": this is no name",
        ),
    ];
    for (module, expected) in cases {
        let error = module.files().unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}
