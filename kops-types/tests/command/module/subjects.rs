//! Whom a binding names after the module has moved its objects.

use schema_tests::{Tool, Workspace};
use serde_json::{Value, json};

use super::write_module;

const CALLS: &str = r#"
resource "terraform_data" "later" {
  input = "later"
}

locals {
  accounts = {
    web       = { metadata = { name = "web", namespace = "prod" } }
    again     = { metadata = { name = "web", namespace = "prod" } }
    bare      = { metadata = { name = "bare" } }
    blank     = { metadata = { name = "blank", namespace = "" } }
    generated = { metadata = { generateName = "web-", namespace = "prod" } }
  }
  bindings = { all = {
    metadata = { name = "all", namespace = "prod" }
    roleRef  = { kind = "ClusterRole", name = "edit" }
    subjects = jsondecode(file("subjects.json"))
  } }
}

module "moved" {
  source               = "./module"
  namespace            = "staging"
  service_account      = local.accounts
  role_binding         = local.bindings
  cluster_role_binding = local.bindings
}

module "marked" {
  source               = "./module"
  namespace            = "staging"
  service_account      = sensitive(local.accounts)
  cluster_role_binding = local.bindings
}

module "kept" {
  source          = "./module"
  service_account = merge(local.accounts, { late = { metadata = { name = terraform_data.later.output } } })
  role_binding    = local.bindings
}
"#;

/// Each subject as `KIND NAME NAMESPACE`, before and after the move.
const SUBJECTS: [(&str, &str); 10] = [
    ("ServiceAccount web prod", "ServiceAccount web staging"),
    ("ServiceAccount bare default", "ServiceAccount bare staging"),
    (
        "ServiceAccount blank default",
        "ServiceAccount blank staging",
    ),
    (
        "User system:serviceaccount:prod:web ",
        "User system:serviceaccount:staging:web ",
    ),
    ("ServiceAccount web ", "ServiceAccount web "),
    ("ServiceAccount web test", "ServiceAccount web test"),
    ("ServiceAccount other prod", "ServiceAccount other prod"),
    ("User web prod", "User web prod"),
    (
        "User system:serviceaccount:prod:other ",
        "User system:serviceaccount:prod:other ",
    ),
    (
        "Group system:serviceaccounts:prod ",
        "Group system:serviceaccounts:prod ",
    ),
];

fn subjects(plan: &Value, module: &str, kind: &str) -> Vec<String> {
    let address = format!("module.{module}.module.resources.kubernetes_{kind}_v1.{kind}[\"all\"]");
    let mut changes = plan["resource_changes"].as_array().unwrap().iter();
    let binding = changes.find(|change| change["address"] == address).unwrap();
    let words = |subject: &Value| {
        ["kind", "name", "namespace"].map(|key| subject[key].as_str().unwrap().to_owned())
    };
    let subjects = binding["change"]["after"]["subject"].as_array().unwrap();
    subjects.iter().map(|each| words(each).join(" ")).collect()
}

#[test]
#[ignore = "needs both tools and the Kubernetes provider"]
fn a_subject_follows_an_account_that_the_module_moves_and_no_other() {
    let (before, after) = (SUBJECTS.map(|pair| pair.0), SUBJECTS.map(|pair| pair.1));
    let given = before.map(|subject| {
        let words = ["kind", "name", "namespace"]
            .into_iter()
            .zip(subject.split_whitespace());
        words.collect::<Value>()
    });
    for tool in Tool::BOTH {
        let workspace = Workspace::new(tool);
        let kinds = ["service_account", "role_binding", "cluster_role_binding"];
        write_module(&workspace.path().join("module"), &kinds);
        workspace.write("main.tf", CALLS);
        workspace.write("subjects.json", json!(given).to_string());
        workspace.assert_formatted();
        workspace.init();
        let plan = workspace.plan();
        assert_eq!(subjects(&plan, "moved", "role_binding"), after);
        assert_eq!(subjects(&plan, "moved", "cluster_role_binding"), after);
        assert_eq!(subjects(&plan, "marked", "cluster_role_binding"), after);
        assert_eq!(subjects(&plan, "kept", "role_binding"), before);
    }
}
