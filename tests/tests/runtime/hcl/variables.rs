//! The text of generated variables.

use schema_runtime::{Schema, hcl};
use schema_tests::{Tool, Workspace};
use serde_json::json;

use super::samples::{Job, Service};

#[test]
fn a_service_gives_typed_and_validated_variables() {
    insta::assert_snapshot!(hcl::variables::<Service>().unwrap());
}

#[test]
fn nested_validators_and_rules_become_validations() {
    insta::assert_snapshot!(hcl::variables::<Job>().unwrap());
}

#[derive(Schema)]
#[schema(rule(check = Chart::is_pinned, message = "Pin it.", condition = r#"self.version != "any""#))]
struct Chart {
    #[schema(required, length = 1..)]
    version: String,
    #[schema(conflicts_with(source_))]
    source: Option<String>,
    #[schema(rename = "source_")]
    source_: Option<String>,
    mirror: Option<Mirror>,
}

#[derive(Schema)]
struct Mirror {
    version: Option<String>,
}

impl Chart {
    fn is_pinned(&self) -> bool {
        self.version != "any"
    }
}

#[test]
fn a_name_that_modules_reserve_gets_a_free_one_and_a_comment() {
    let text = hcl::variables::<Chart>().unwrap();
    for (name, variable) in [("version", "version_"), ("source", "source__")] {
        let comment = format!("# This is `{name}`, a name that Terraform allows no variable.");
        assert!(
            text.contains(&format!("{comment}\nvariable \"{variable}\" {{")),
            "{text}"
        );
    }
    assert!(text.contains("}\n\nvariable \"source_\" {"), "{text}");
    assert!(text.contains("    version = optional(string)"), "{text}");
}

#[test]
#[ignore = "needs OpenTofu and Terraform"]
fn a_renamed_variable_is_checked_under_its_new_name() {
    for tool in Tool::BOTH {
        let workspace = Workspace::new(tool);
        workspace.write("variables.tf", hcl::variables::<Chart>().unwrap());
        workspace.assert_formatted();
        let plan = |input: serde_json::Value| {
            workspace.write("terraform.tfvars.json", input.to_string());
            workspace.run(&["plan"])
        };
        plan(json!({"version_": "1", "source__": "a"})).success();
        for (input, expected) in [
            (json!({"version_": ""}), "`version_` must have a length"),
            (json!({"version_": "any"}), "Pin it."),
            (
                json!({"version_": "1", "source__": "a", "source_": "b"}),
                "set `source__` or `source_`",
            ),
        ] {
            let message = plan(input).failure();
            assert!(message.contains(expected), "{message}");
        }
    }
}

#[test]
fn a_condition_that_does_not_parse_is_an_error() {
    #[derive(Schema)]
    #[schema(rule(check = holds, message = "too few", condition = "length(self.zones > 1"))]
    struct Pool {
        zones: Vec<String>,
    }
    fn holds(pool: &Pool) -> bool {
        pool.zones.len() > 1
    }
    let error = hcl::variables::<Pool>().unwrap_err().to_string();
    assert!(
        error.starts_with("Pool: ") && error.ends_with("`)` is missing"),
        "{error}"
    );
}

#[test]
fn self_inside_a_string_stays_text() {
    #[derive(Schema)]
    #[schema(rule(check = holds, message = "taken", condition = r#"self.name != "self.name""#))]
    struct Host {
        #[schema(required, rename = "host_name")]
        name: String,
    }
    fn holds(host: &Host) -> bool {
        host.name != "self.name"
    }
    let text = hcl::variables::<Host>().unwrap();
    assert!(text.contains(r#"= var.host_name != "self.name""#), "{text}");
}

#[test]
fn a_rule_without_a_condition_is_noted_as_unchecked() {
    #[derive(Schema)]
    #[schema(rule(check = holds, message = "the port is even"))]
    struct Listener {
        port: u8,
    }
    fn holds(listener: &Listener) -> bool {
        listener.port.is_multiple_of(2)
    }
    let text = hcl::variables::<Listener>().unwrap();
    assert!(text.starts_with("# Not checked here, for want of a `condition`: the port is even\n"));
}
