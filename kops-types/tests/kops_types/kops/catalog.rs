use kops_types::catalog::{self, Entry, find};

#[test]
fn every_form_of_a_name_finds_the_type_in_any_case() {
    for name in [
        "kops_cluster",
        "KOPS_CLUSTER",
        "resources.Cluster",
        "cluster",
    ] {
        assert_eq!(find(name).unwrap().name(), "resources.Cluster");
    }
    assert_eq!(find("core.envvar").unwrap().name(), "core.EnvVar");
}

#[test]
fn every_entry_is_found_by_its_own_names() {
    for entry in catalog::structs() {
        for name in entry.resource_name().into_iter().chain([entry.name()]) {
            assert_eq!(find(name).unwrap().name(), entry.name());
        }
    }
}

#[test]
fn a_name_in_two_packages_lists_both() {
    assert_eq!(
        find("EnvVar").unwrap_err().to_string(),
        r#"several types are named "EnvVar"; write core.EnvVar or kops.EnvVar"#
    );
}

#[test]
fn a_misspelt_name_suggests_the_nearest() {
    let message = |name| find(name).unwrap_err().to_string();
    assert!(message("kops_clutser").ends_with(r#"did you mean "kops_cluster"?"#));
    assert!(message("zebra").ends_with("`kops-types list` shows all"));
    assert!(message("").starts_with(r#"no type is named """#));
}

#[test]
fn resources_and_data_sources_are_those_of_the_go_provider() {
    fn of_kops(entries: impl Iterator<Item = &'static Entry>) -> Vec<&'static str> {
        let names = entries.filter_map(Entry::resource_name);
        names
            .filter_map(|name| name.strip_prefix("kops_"))
            .collect()
    }
    assert_eq!(
        of_kops(catalog::resources()),
        ["cluster", "instance_group", "cluster_updater"]
    );
    assert_eq!(
        of_kops(catalog::data_sources()),
        ["cluster", "instance_group", "cluster_status", "kube_config"]
    );
}
