//! Any text comes back from the tools as it was written, and stays out of the code around it.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use schema_runtime::Schema;
use schema_runtime::hcl::{self, Addresses, Resource};
use schema_tests::{Tool, Workspace};
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

/// The resource that both tools have built in.
#[derive(Schema)]
struct TerraformData {
    input: BTreeMap<String, String>,
    triggers_replace: Vec<String>,
}

const FRAGMENTS: &[&str] = &[
    "${",
    "%{",
    "$${",
    "%%{",
    "$",
    "%",
    "{",
    "}",
    "~}",
    "${~",
    "${var.x}",
    "%{ if true }",
    "\"",
    "\\",
    "\\n",
    "\\u0041",
    "\n",
    "\n",
    "\n",
    "\n",
    "\n\n",
    "\r\n",
    " ",
    "  ",
    "\t",
    "EOT",
    "EOT2",
    "\nEOT\n",
    "<<EOT",
    "for",
    "null",
    "true",
    "in",
    "a",
    "a.b",
    "-",
    "1",
    "#",
    "//",
    "/*",
    "*/",
    "=",
    "\u{301}",
    "e\u{301}",
    "\u{a0}",
    "\u{3000}",
    "\u{200d}",
    "\u{fe0f}",
    "\u{1f1e9}",
    "\u{600}",
    "\u{915}\u{94d}\u{937}",
    "\u{65e5}\u{672c}",
    "\u{5d0}",
    "\u{1f468}\u{200d}\u{1f469}",
];

fn text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        20 => select(FRAGMENTS).prop_map(str::to_owned),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..9).prop_map(|pieces| pieces.concat())
}

fn nfc(text: &str) -> String {
    text.nfc().collect()
}

#[test]
#[ignore = "needs OpenTofu and Terraform"]
fn the_tools_read_back_any_string_key_label_and_comment() {
    let entries = prop::collection::vec((text(), text()), 100);
    let cases = (text(), text(), entries, prop::collection::vec(text(), 50));
    let (mut runner, mut addresses) = (TestRunner::deterministic(), Addresses::new());
    let (mut file, mut expected) = (Vec::new(), BTreeMap::new());
    for _ in 0..60 {
        let (name, comment, entries, list) = cases.new_tree(&mut runner).unwrap().current();
        // Keys that are equal under NFC are one key to the tools.
        let entries: BTreeMap<_, _> = entries.into_iter().map(|e| (nfc(&e.0), e)).collect();
        let data = TerraformData {
            input: entries.into_values().collect(),
            triggers_replace: list,
        };
        let address = addresses.unique("terraform_data", &name);
        let input: Value = data
            .input
            .iter()
            .map(|(key, text)| (nfc(key), nfc(text)))
            .collect();
        let list: Value = data.triggers_replace.iter().map(|text| nfc(text)).collect();
        expected.insert(address.to_string(), (input, list));
        let mut resource = Resource::new(address, &data);
        resource.heading(&name).comment("input", &comment).unwrap();
        file.push(resource.to_string());
    }
    let file = file.join("\n");
    for opening in [" = <<-EOT\n", " = <<EOT\n", "<<-EOT2\n", "chomp(<<-EOT\n"] {
        assert!(
            file.contains(opening),
            "no case is written with {opening:?}"
        );
    }
    for tool in Tool::BOTH {
        let workspace = Workspace::new(tool);
        workspace.write("main.tf", &file);
        let plan = workspace.plan();
        let changes = plan["resource_changes"].as_array().unwrap();
        assert_eq!(changes.len(), expected.len());
        for change in changes {
            let (input, list) = &expected[change["address"].as_str().unwrap()];
            let after = &change["change"]["after"];
            for (key, text) in input.as_object().unwrap() {
                assert_eq!(
                    after["input"][key], *text,
                    "under {tool:?}, at the key {key:?}"
                );
            }
            for (index, text) in list.as_array().unwrap().iter().enumerate() {
                assert_eq!(after["triggers_replace"][index], *text, "under {tool:?}");
            }
            assert_eq!((&after["input"], &after["triggers_replace"]), (input, list));
        }
        workspace.assert_formatted();
    }
}

#[derive(Schema)]
#[doc = "*/ }\r} \u{2028}resource \"terraform_data\" \"intruder\" {"]
struct Documented {
    #[doc = "Ends ${here} %{ if } \"quoted\" \\\nEOT\n}\routput \"intruder\" { value = 1 }\u{85}/*"]
    #[schema(output, default = "${not.a.reference}\nEOT\n", one_of = ["${not.a.reference}\nEOT\n"])]
    input: String,
}

#[test]
#[ignore = "needs OpenTofu and Terraform"]
fn a_doc_comment_stays_a_comment_or_a_description() {
    let resource = hcl::ModuleResource::new("data", "terraform_data", Documented::schema());
    let module = hcl::Module::new("terraform.io/builtin/terraform").resource(resource);
    let attribute = Documented::schema()
        .block(schema_runtime::Scope::Resource)
        .attribute("input");
    for tool in Tool::BOTH {
        let workspace = Workspace::new(tool);
        for (path, text) in module.files().unwrap() {
            workspace.write(format!("data/{path}"), text);
        }
        workspace.write("variables.tf", hcl::variables::<Documented>().unwrap());
        let call = json!({"source": "./data", "data": {"a": {"input": "${var.input}"}}});
        workspace.write(
            "main.tf.json",
            json!({"module": {"data": call}}).to_string(),
        );
        workspace.get();
        workspace.assert_formatted();
        let plan = workspace.plan();
        assert!(!plan["planned_values"].to_string().contains("intruder"));
        let variable = &plan["configuration"]["root_module"]["variables"]["input"];
        assert_eq!(variable["description"], attribute.unwrap().description());
        let after = &plan["resource_changes"][0]["change"]["after"];
        assert_eq!(after["input"], "${not.a.reference}\nEOT\n");
    }
}
