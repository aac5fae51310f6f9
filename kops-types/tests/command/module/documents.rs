//! The manual's recipe for a file of many documents.

use std::net::TcpListener;

use schema_tests::{Tool, Workspace};
use serde_json::json;

use super::write_module;

const MANUAL: &str = include_str!("../../../../docs/command.md");

const FILE: &str = "\u{feff}# A licence.
---
---
apiVersion: v1
kind: ConfigMap
metadata: {name: web, namespace: a}
data:
  page: |
    ---
    text
--- # The same name elsewhere.
{apiVersion: v1, kind: ConfigMap, metadata: {name: web}}
---
# Source: an empty template

---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: a}
spec: {ports: [{port: 80}]}
---
";

#[test]
#[ignore = "needs tofu, terraform and the Kubernetes provider"]
fn a_file_of_many_documents_plans_through_a_module() {
    let (_, recipe) = MANUAL.split_once("```hcl\n").unwrap();
    let (recipe, _) = recipe.split_once("```").unwrap();
    // Planning a new object asks nothing of the server.
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let host = format!("http://{}", server.local_addr().unwrap());
    for (tool, line_end) in Tool::BOTH.into_iter().zip(["\r\n", "\n"]) {
        let workspace = Workspace::new(tool).with_env("KUBE_HOST", &host);
        write_module(
            &workspace.path().join("modules/app"),
            &["config_map", "service"],
        );
        workspace.write("main.tf", recipe);
        workspace.write("app.yaml", FILE.replace('\n', line_end));
        workspace.init();
        let plan = workspace.plan();
        let changes = plan["resource_changes"].as_array().unwrap().iter();
        let planned = changes.map(|it| {
            json!([
                it["name"],
                it["index"],
                it["change"]["after"]["data"]["page"]
            ])
        });
        assert_eq!(
            planned.collect::<Vec<_>>(),
            [
                json!(["config_map", "a/web", "---\ntext\n"]),
                json!(["config_map", "default/web", null]),
                json!(["service", "a/web", null]),
            ]
        );

        workspace.write(
            "app.yaml",
            format!("{FILE}kind: Secret\nmetadata: {{name: a}}"),
        );
        assert!(workspace.run(&["plan"]).failure().contains("Secret"));
    }
}
