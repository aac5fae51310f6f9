//! `resource` blocks for values.

use std::collections::BTreeMap;

use schema_runtime::Schema;
use schema_runtime::hcl::{Address, Addresses, Module, ModuleResource, Resource};
use schema_tests::{Tool, Workspace};
use serde_json::{Value, json};

#[derive(Schema, Default)]
struct Pod {
    #[schema(computed_only)]
    id: Option<String>,
    #[schema(required)]
    name: String,
    r#type: String,
    run_as_user: Option<i64>,
    #[schema(default = true)]
    restart: bool,
    workers: Workers,
    args: Option<Vec<String>>,
    files: BTreeMap<String, String>,
    #[schema(sensitive)]
    token: Option<String>,
    #[schema(nesting = "attribute")]
    owner: Option<Owner>,
    #[schema(nullable)]
    privileged: Option<bool>,
    #[schema(entries)]
    limits: BTreeMap<String, u8>,
    volume: Vec<Volume>,
    tls: Tls,
}

#[derive(Schema)]
struct Workers(u8);

impl Default for Workers {
    fn default() -> Self {
        Self(4)
    }
}

#[derive(Schema, Default)]
struct Owner {
    name: Option<String>,
    #[schema(sensitive)]
    password: Option<String>,
}

#[derive(Schema, Default)]
struct Volume {
    name: String,
    empty_dir: Option<EmptyDir>,
}

#[derive(Schema, Default)]
struct EmptyDir {}

#[derive(Schema, Default)]
struct Tls {
    #[schema(required)]
    enabled: Option<bool>,
}

fn pod(attributes: &Value) -> Resource {
    Resource::new(
        Address::new("pod", "web"),
        &Pod::expand(attributes).unwrap(),
    )
}

fn full_pod() -> Resource {
    let mut resource = pod(&json!({
        "name": "web",
        "type": "${job}",
        "run_as_user": -1,
        "restart": false,
        "args": ["--listen=0.0.0.0:8080", "--log-level=debug", "--config=/etc/web/a-long-name.yaml", "--verbose"],
        "files": {
            "for": "a key that would start a loop",
            "run.sh": "#!/bin/sh\n\n  echo \"${HOME}\"\nEOT\n",
            "no-final-break": "one\ntwo",
            "indented": "  one\n  two\n",
            "windows": "one\r\ntwo\r\n",
        },
        "token": "hunter2",
        "owner": {"password": "swordfish"},
        "privileged": false,
        "limits": [{"key": "cpu", "value": 0}],
        "volume": [{"name": "cache", "empty_dir": {}}, {}],
    }));
    resource.heading("From pod.yaml").import("default/web");
    resource.depends_on(&Address::new("namespace", "shop"));
    resource.comment("volume[1]", "Unused.").unwrap();
    resource
}

#[test]
fn a_value_is_written_as_a_person_would() {
    insta::assert_snapshot!(full_pod());
}

#[test]
#[ignore = "needs OpenTofu and Terraform"]
fn a_resource_block_is_formatted() {
    for tool in Tool::BOTH {
        let workspace = Workspace::new(tool);
        workspace.write("main.tf", full_pod().to_string());
        workspace.assert_formatted();
    }
}

#[test]
fn what_is_unset_or_computed_only_is_left_out() {
    let value = Pod {
        id: Some("7".into()),
        restart: true,
        ..Pod::default()
    };
    let text = Resource::new(Address::new("pod", "web"), &value).to_string();
    assert_eq!(text, "resource \"pod\" \"web\" {\n  name = \"\"\n}\n");
}

#[test]
fn an_explicit_zero_and_an_empty_block_are_written() {
    let attributes =
        json!({"name": "a", "run_as_user": 0, "args": [], "volume": {"empty_dir": {}}});
    let text = pod(&attributes).to_string();
    for line in [
        "  run_as_user = 0\n",
        "  args        = []\n",
        "    empty_dir {}\n",
    ] {
        assert!(text.contains(line), "{text}");
    }
}

#[test]
fn a_zero_is_written_where_the_default_of_its_type_is_another() {
    assert!(
        pod(&json!({"name": "a", "workers": 0}))
            .to_string()
            .contains("workers = 0")
    );
}

#[test]
fn labels_are_valid_and_unique() {
    let mut addresses = Addresses::new();
    let names = [
        "a.example.com",
        "a_example_com_2",
        "a:example:com",
        "",
        "9",
        "-x",
        "\u{e9}",
    ];
    let labels = names.map(|name| addresses.unique("pod", name).label().to_owned());
    let expected = [
        "a_example_com",
        "a_example_com_2",
        "a_example_com_3",
        "_",
        "_9",
        "_-x",
        "__2",
    ];
    assert_eq!(labels, expected);
}

#[test]
fn a_supplied_value_brings_its_block_along() {
    let mut resource = pod(&json!({"name": "a"}));
    resource.set("tls.enabled", json!(false)).unwrap();
    resource.comment("tls[0].enabled", "The default.").unwrap();
    resource.comment("token", "Ask the operator.").unwrap();
    resource
        .refer("name", &Address::new("app", "shop"), "metadata[0].name")
        .unwrap();
    insta::assert_snapshot!(resource, @r#"
    resource "pod" "web" {
      name = app.shop.metadata[0].name
      # Ask the operator.

      tls {
        # The default.
        enabled = false
      }
    }
    "#);
}

#[test]
fn a_path_that_leads_nowhere_is_an_error() {
    let mut resource = full_pod();
    for (path, cause) in [
        ("nmae", "`nmae` is no attribute that can be set"),
        ("id", "`id` is no attribute that can be set"),
        ("volume[2].name", "the value has no `volume[2]`"),
        ("name.first", "`name` has no attributes; end the path there"),
        ("name[0]", "`name` takes no index"),
        (
            "volume[",
            "this is no path; write one as `spec[0].port[1].name`",
        ),
    ] {
        let error = resource.set(path, json!("x")).unwrap_err();
        assert_eq!(error.to_string(), format!("{path}: {cause}"));
    }
    assert_eq!(resource.to_string(), full_pod().to_string());
}

#[test]
fn a_call_that_writes_no_value_adds_no_block() {
    let mut resource = pod(&json!({"name": "a"}));
    let before = resource.to_string();
    resource.set("owner.nmae", json!("b")).unwrap_err();
    resource.set("privileged.value", json!([])).unwrap_err();
    let other = Address::new("app", "shop");
    resource.refer("privileged[0]", &other, "id").unwrap_err();
    resource.set("owner.name", json!(null)).unwrap();
    assert_eq!(resource.to_string(), before);

    resource.comment("tls.enabled", "Not yet.").unwrap();
    let text = resource.to_string();
    assert!(
        text.contains("  # Not yet.\n") && !text.contains("tls"),
        "{text}"
    );

    resource.refer("tls.enabled", &other, "tls").unwrap();
    let block = "  tls {\n    # Not yet.\n    enabled = app.shop.tls\n  }\n";
    assert!(resource.to_string().contains(block), "{resource}");
}

#[test]
fn attributes_that_could_not_be_written_are_refused() {
    let error = |attributes| {
        let address = Address::new("pod", "web");
        Resource::from_attributes(address, Pod::schema(), attributes)
            .unwrap_err()
            .to_string()
    };
    let unknown = error(json!({"volume": [{"nmae": "a"}]}));
    assert_eq!(
        unknown,
        "pod.web.volume[0].nmae: there is no such attribute"
    );
    assert_eq!(
        error(json!({"volume": "a"})),
        "pod.web.volume: expected a list"
    );
}

#[test]
fn only_written_secrets_are_reported_and_debug_shows_none() {
    let mut resource = full_pod();
    assert_eq!(resource.sensitive_paths(), ["token", "owner.password"]);
    assert!(!format!("{resource:?}").contains("hunter2"));
    resource
        .refer("token", &Address::new("vault", "web"), "token")
        .unwrap();
    assert_eq!(resource.sensitive_paths(), ["owner.password"]);
}

#[test]
fn a_name_that_terraform_reserves_is_refused_at_the_root_alone() {
    #[derive(Schema)]
    struct Batch {
        for_each: u8,
    }
    #[derive(Schema)]
    struct Queue {
        batch: Option<Batch>,
    }
    let address = || Address::new("queue", "a");
    let refusal = "Batch.for_each: a resource cannot have an attribute of this name; rename it";
    let block = Resource::from_attributes(address(), Batch::schema(), json!({}));
    assert_eq!(block.unwrap_err().to_string(), refusal);
    let module =
        Module::new("example/queue").resource(ModuleResource::new("a", "queue", Batch::schema()));
    assert_eq!(module.files().unwrap_err().to_string(), refusal);

    let nested = Queue::expand(&json!({"batch": {"for_each": 2}}));
    assert!(
        Resource::new(address(), &nested.unwrap())
            .to_string()
            .contains("    for_each = 2\n")
    );
}
