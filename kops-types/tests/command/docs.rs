//! `kops-types docs`

use kops_types::catalog;
use schema_runtime::Scope;
use schema_runtime::table::Block;
use schema_tests::markdown::assert_anchors_work;

use crate::{output, run};

fn nested_blocks(block: Block) -> usize {
    let nested = block
        .attributes()
        .filter_map(|attribute| attribute.ty().block());
    nested.map(|block| 1 + nested_blocks(block)).sum()
}

#[test]
fn page_of_every_resource_and_data_source_links_each_block_to_its_own_section() {
    let resources = catalog::resources().map(|entry| (entry, Scope::Resource, None, "Resource"));
    let data_sources = catalog::data_sources().map(|entry| {
        (
            entry,
            Scope::DataSource,
            Some("--data-source"),
            "Data Source",
        )
    });
    for (entry, scope, flag, kind) in resources.chain(data_sources) {
        let name = entry.resource_name().unwrap();
        let arguments: Vec<_> = ["docs", name].into_iter().chain(flag).collect();
        let page = output(&arguments, "");
        assert!(page.contains(&format!("\n# {name} ({kind})\n")), "{name}");
        assert_eq!(
            assert_anchors_work(&page),
            nested_blocks(entry.table().block(scope)),
            "{name}"
        );
    }
}

#[test]
fn page_shows_defaults_allowed_values_and_what_forces_replacement() {
    let page = output(&["docs", "kubernetes_service"], "");
    let line = |name: &str| {
        let start = format!("- `{name}` ");
        page.lines().find(|line| line.starts_with(&start)).unwrap()
    };
    assert!(line("session_affinity").contains("Defaults to `\"None\"`."));
    assert!(line("session_affinity").contains("`\"ClientIP\"`"));
    assert!(line("namespace").ends_with("Changing it replaces the resource."));
}

#[test]
fn configuration_of_the_provider_gets_the_front_page() {
    assert!(output(&["docs", "config.Provider"], "").contains("\n# kops Provider\n"));
}

#[test]
fn resource_without_a_data_source_is_a_wrong_call() {
    let run = run(&["docs", "kops_cluster_updater", "--data-source"], "");
    assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""));
}
