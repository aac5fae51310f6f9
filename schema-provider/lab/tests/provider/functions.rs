//! Functions, in this process and under the real tools.

use schema_provider::testing::json;
use schema_provider::{Function, Result};
use schema_runtime::Schema;
use schema_tests::Tool;

use crate::harness::lab;
use crate::tools::lab_workspace;

#[test]
fn arguments_and_results_are_typed() {
    let (harness, _folder) = lab();
    let call = |name, arguments: serde_json::Value| {
        harness
            .function(name, arguments.as_array().unwrap().clone())
            .unwrap()
    };
    assert_eq!(call("pad", json!(["7", 3, null])), "007");
    assert_eq!(call("pad", json!(["7", 2, "-"])), "-7");
    assert_eq!(call("sum", json!([0])), 0);
    assert_eq!(
        call("wrap", json!([[1, "a"]]))["value"],
        json!({ "inside": [1, "a"] })
    );
    assert_eq!(call("sum", json!([-1, 2, 3])), 4);
    assert_eq!(
        call("swap", json!([{ "left": "a", "right": "" }])),
        json!({ "left": "", "right": "a" })
    );
    assert_eq!(
        call("swap", json!([{ "left": "", "right": "" }])),
        json!({ "left": "", "right": "" })
    );
}

#[test]
fn an_error_is_at_its_argument_and_a_panic_is_an_error() {
    let (harness, _folder) = lab();
    let cases = [
        ("pad", json!(["7", 21, null]), "width: width: "),
        ("pad", json!(["777", 2, null]), "text: It is too long"),
        (
            "pad",
            json!([null, 2, null]),
            "text: The argument must not be null",
        ),
        ("pad", json!(["7", 2, ""]), "The provider panicked"),
        (
            "pad",
            json!(["7"]),
            "The function was given the wrong number",
        ),
        ("sum", json!([1, 2, 101]), "rest: rest[1]: "),
    ];
    for (name, arguments, start) in cases {
        let error = harness
            .function(name, arguments.as_array().unwrap().clone())
            .unwrap_err();
        assert!(error.to_string().starts_with(start), "{error}");
    }
}

#[test]
fn a_variadic_function_without_a_list_stops_the_server() {
    #[derive(Schema)]
    struct Odd {
        last: String,
    }
    impl Function for Odd {
        type Output = Option<String>;

        const VARIADIC: bool = true;

        fn call(self) -> Result<Option<String>> {
            Ok(Some(self.last))
        }
    }
    let server = terraform_provider_lab::server().function::<Odd>("odd");
    assert!(schema_provider::__private::mistakes(&server)[0].contains("must be a list"));
}

#[test]
#[ignore = "needs tofu and terraform"]
fn functions_run_under_the_real_tools() {
    for tool in Tool::BOTH {
        let workspace = lab_workspace(tool);
        let output = |value: &str| {
            workspace.write(
                "main.tf",
                format!("output \"o\" {{\n value = {value}\n}}\n"),
            )
        };
        output(
            r#"[provider::lab::pad("7", 3, null), provider::lab::sum(1, 2, 3), provider::lab::swap({ left = "a", right = 1 }), provider::lab::wrap([1, { a = "b" }])]"#,
        );
        workspace.apply();
        assert_eq!(
            workspace.output("o"),
            json!(["007", 6, { "left": "1", "right": "a" }, { "inside": [1, { "a": "b" }] }])
        );
        output(r#"provider::lab::pad("7", 21, null)"#);
        let report = workspace.run(&["plan"]).failure();
        assert!(
            report.contains(r#"Invalid value for "width" parameter"#),
            "{report}"
        );
        let schema = workspace.run(&["providers", "schema", "-json"]).json();
        let pad = &schema["provider_schemas"]["example.test/test/lab"]["functions"]["pad"];
        assert_eq!(pad["summary"], "Fills a text up.");
        assert_eq!(pad["parameters"][0]["description"], "What to fill.");
    }
}
