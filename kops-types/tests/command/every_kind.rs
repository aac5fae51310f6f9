//! Each subcommand on each Kubernetes kind.

use kops_types::catalog;
use kops_types::kubernetes::Description;
use schema_tests::{Tool, Workspace};

use crate::{output, run};

fn kinds() -> impl Iterator<Item = &'static Description> {
    catalog::resources().filter_map(catalog::Entry::kind)
}

#[test]
fn an_example_converts_and_comes_back_and_its_kind_has_variables_and_a_page() {
    assert!(kinds().count() > 30);
    for kind in kinds() {
        let (name, example) = (kind.resource_name(), kind.example().unwrap());
        let attributes = output(&["flatten"], &example);
        let manifest = run(&["expand", name], &attributes).success().stdout;
        assert!(manifest.contains(kind.collection().kind()), "{manifest}");
        // The first pass fills in defaults.
        let again = run(&["expand", name], output(&["flatten"], &manifest));
        assert_eq!(again.success().stdout, manifest);

        let text = run(&["hcl"], &example).success().stdout;
        assert!(text.starts_with(&format!("resource \"{name}\"")), "{text}");
        assert!(output(&["variables", name], "").contains("variable \"metadata\""));
        assert!(output(&["docs", name], "").contains("`metadata`"), "{name}");
    }
}

#[test]
#[ignore = "needs tofu and the provider mirror"]
fn the_provider_finds_a_module_of_all_kinds_valid() {
    let workspace = Workspace::new(Tool::OpenTofu);
    let folder = workspace.path();
    let names: Vec<_> = kinds().map(Description::resource_name).collect();
    let call = [&["module", "--out", folder.to_str().unwrap()], &names[..]].concat();
    output(&call, "");
    workspace.assert_formatted();
    workspace.init();
    workspace.run(&["validate"]).success();
}
