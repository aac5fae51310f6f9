//! The checks that kops makes without a cloud.

use kops_types::kops::{Cluster, InstanceGroup, Violation};
use kops_types::manifest::{Manifest, Reader};
use schema_runtime::{Options, Schema, testing};
use schema_tests::reference;
use serde_json::{Value, json};

/// `base` with each `PATH=JSON` of `changes`, which `; ` separates.
fn changed<T: Schema>(mut base: Value, changes: &str) -> T {
    for (path, value) in changes
        .split("; ")
        .filter_map(|change| change.split_once('='))
    {
        let mut place = &mut base;
        for name in path.split('.') {
            place = &mut place[name];
        }
        *place = serde_json::from_str(value).unwrap_or_else(|_| value.into());
    }
    T::expand_with(&base, Options::new().partial(true)).unwrap()
}

fn group(changes: &str) -> Vec<Violation> {
    let base = json!({"name": "g", "role": "Node", "min_size": 1, "max_size": 1, "subnets": ["a"]});
    changed::<InstanceGroup>(base, changes).violations()
}

fn cluster(changes: &str) -> Vec<Violation> {
    let base = json!({
        "name": "a.test",
        "cloud_provider": {"aws": {}},
        "etcd_cluster": {"name": "main", "member": {"name": "a", "instance_group": "a"}},
        "networking": {"subnet": {"name": "a", "type": "Public"}},
    });
    changed::<Cluster>(base, changes).violations()
}

/// Each row is `CHANGES => END OF THE ONE PATH THAT IS REFUSED`, or `CHANGES` that pass.
#[track_caller]
fn assert_rows(check: fn(&str) -> Vec<Violation>, is_retired: bool, rows: &str) {
    let mut wrong = Vec::new();
    for row in rows.lines().map(str::trim).filter(|row| !row.is_empty()) {
        let (changes, path) = row.split_once(" => ").unzip();
        let found = check(changes.unwrap_or(row));
        let is_right = match (path, &found[..]) {
            (Some(path), [only]) => only.path().ends_with(path) && only.is_retired() == is_retired,
            (path, found) => path.is_none() && found.is_empty(),
        };
        wrong.extend((!is_right).then(|| format!("{row}\n    {found:?}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_rule_of_a_group_refuses_its_fault_and_passes_its_neighbour() {
    assert_rows(group, false, include_str!("checks/groups.txt"));
}

#[test]
fn each_rule_of_a_cluster_refuses_its_fault_and_passes_its_neighbour() {
    assert_rows(cluster, false, include_str!("checks/clusters.txt"));
}

#[test]
fn what_earlier_releases_accept_is_marked() {
    assert_rows(cluster, true, include_str!("checks/retired.txt"));
}

#[test]
fn a_near_miss_names_the_role_that_was_meant() {
    for (role, meant) in [
        ("Master", "ControlPlane"),
        ("control-plane", "ControlPlane"),
        ("node", "Node"),
        ("Nodes", "Node"),
    ] {
        let message = group(&format!("role={role}"))[0].to_string();
        assert!(message.ends_with(&format!("; use `{meant}`")), "{message}");
    }
}

/// A misspelt name in a rule fails an assertion, once its block is there.
#[test]
fn every_rule_reads_an_attribute_that_exists() {
    let drawn = testing::configurations::<Cluster>(1, 32);
    let clusters = drawn
        .iter()
        .flat_map(|drawn| Cluster::expand(drawn).unwrap().violations());
    assert!(clusters.count() > 32);
}

#[test]
#[ignore = "needs the reference data"]
fn no_manifest_of_kops_is_refused() {
    let (mut count, mut refused) = (0, Vec::new());
    for case in reference::entries("kops/manifests")
        .iter()
        .filter(|path| path.is_dir())
    {
        for file in ["v1alpha2.yaml", "v1alpha3.yaml"].map(|name| case.join(name)) {
            for document in Reader::new(reference::text(&file).as_bytes()) {
                let found = match document.unwrap().manifest().unwrap().value {
                    Manifest::Cluster(cluster) => cluster.violations(),
                    Manifest::InstanceGroup(group) => group.violations(),
                    other => panic!("{other:?}"),
                };
                refused.extend(
                    found
                        .iter()
                        .map(|found| format!("{}: {found}", file.display())),
                );
                count += 1;
            }
        }
    }
    assert!(count > 80 && refused.is_empty(), "{}", refused.join("\n"));
}
