//! The Gateway API's definitions and objects.

use schema_tests::{CustomObjects, Tool, reference};
use tempfile::TempDir;

use super::built::Built;

#[test]
#[ignore = "needs the reference data, OpenTofu, Terraform and an API server"]
fn real_definitions_give_a_provider_that_stores_what_kubectl_does() {
    let provider = Built::new("gateway", &reference::path("crds/definitions"));
    let all = |folder| {
        let files = reference::entries(folder).into_iter();
        files
            .map(reference::text)
            .collect::<Vec<_>>()
            .join("\n---\n")
    };
    let objects = all("crds/objects");
    let [new, adopting] = [&["hcl"][..], &["hcl", "--import"]].map(|call| {
        let run = provider.run(call, &objects).success();
        assert_eq!(run.stderr, "");
        run.stdout
    });
    assert_eq!(new.matches("resource \"gateway_").count(), 84);

    let offline = provider.workspace(Tool::Terraform, &new);
    offline.assert_formatted();
    offline.run(&["plan"]).success();
    let wrong = |port, protocol| {
        let listener = format!("{{ name = \"a\", port = {port}, protocol = \"{protocol}\" }}");
        let spec = format!("{{ gateway_class_name = \"a\", listeners = [{listener}] }}");
        let block = "resource \"gateway_gateway\" \"a\" {\n metadata { name = \"a\" }\n spec =";
        let workspace = provider.workspace(Tool::OpenTofu, &format!("{block} {spec}\n}}"));
        workspace.run(&["validate"]).failure()
    };
    assert!(wrong(70000, "HTTP").contains("spec.listeners[0].port"));
    assert!(wrong(80, "no such").contains("spec.listeners[0].protocol"));

    let docs = TempDir::new().unwrap();
    provider
        .run(&["docs", "--out", docs.path().to_str().unwrap()], "")
        .success();
    assert!(docs.path().join("resources/http_route.md").is_file());

    let stored = CustomObjects::new(&all("crds/definitions"), &objects);
    stored.assert_adopted_by(provider.workspace(Tool::Terraform, &adopting));
    stored.assert_created_by(provider.workspace(Tool::OpenTofu, &new));
}
