//! A kops state store as input.

use std::process::Command;

use schema_tests::Run;
use tempfile::TempDir;

use crate::kops::{cluster, group};
use crate::{PROGRAM, assert_says, folder_of, run};

/// Each holds what would be converted, and show a secret, if it were read.
const OTHER_FILES: [&str; 12] = [
    "addons/bootstrap-channel.yaml",
    "addons/hcloud.addons.k8s.io/k8s-1.22.yaml",
    "backups/etcd/main/control/etcd-cluster-spec",
    "cluster-completed.spec",
    "clusteraddons/default",
    "igconfig/node/nodes/nodeupconfig.yaml",
    "instancegroup/.DS_Store",
    "kops-version.txt",
    "manifests/etcd/main-a.yaml",
    "pki/private/kubernetes-ca/keyset.yaml",
    "pki/ssh/public/admin/0a1b",
    "secrets/dockerconfig",
];
const SECRET: &str =
    "{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {a: hunter2}}";

fn cluster_folder(folder: &str, specs: &[(&str, String)]) -> Vec<(String, String)> {
    let others = OTHER_FILES.map(|file| (file, SECRET.to_owned()));
    let files = specs.iter().cloned().chain(others);
    let files = files.map(|(file, text)| (format!("{folder}/{file}"), text));
    files.collect()
}

fn store() -> TempDir {
    let first = [
        ("config", cluster("a.io")),
        ("instancegroup/nodes", group("nodes", "")),
        ("instancegroup/spot.large", group("spot.large", "stale.io")),
    ];
    let second = [
        ("config", cluster("")),
        ("instancegroup/nodes", group("nodes", "")),
    ];
    folder_of(
        &[
            cluster_folder("store/a.io", &first),
            cluster_folder("store/b.io", &second),
        ]
        .concat(),
    )
}

fn import(root: &TempDir, from: &str, arguments: &[&str]) -> Run {
    let mut command = Command::new(PROGRAM);
    command.args(["hcl", "--import"]).args(arguments);
    let run = Run::of(command.current_dir(root.path().join(from)));
    assert!(!run.text().contains("hunter2"), "{run}");
    run
}

fn ids(run: &Run) -> Vec<&str> {
    let ids = run
        .stdout
        .lines()
        .filter_map(|it| it.strip_prefix("  id = "));
    ids.map(|id| id.trim_matches('"')).collect()
}

#[test]
fn a_store_or_any_part_of_it_gives_its_specs_and_nothing_else() {
    let all = [
        "a.io",
        "a.io/nodes",
        "a.io/spot.large",
        "b.io",
        "b.io/nodes",
    ];
    let root = store();
    for (from, arguments, expected) in [
        ("", &["store"][..], &all[..]),
        ("", &["store", "--recursive"], &all),
        ("", &["-R", "."], &all),
        ("", &["store/a.io/"], &all[..3]),
        ("store/b.io", &["."], &all[3..]),
        ("", &["store/a.io/instancegroup"], &all[1..3]),
        ("store/b.io", &["config", "instancegroup/nodes"], &all[3..]),
        ("store/a.io/instancegroup", &["spot.large"], &all[2..3]),
    ] {
        let run = import(&root, from, &[arguments, &["--strict"]].concat()).success();
        assert_eq!((&*ids(&run), &*run.stderr), (expected, ""), "{run}");
    }
    assert_says(&import(&root, "", &["."]).stderr, "add --recursive");
}

#[test]
fn a_copy_under_another_name_keeps_its_cluster() {
    let specs = [
        ("config", cluster("a.io")),
        ("instancegroup/x", group("x", "")),
    ];
    let root = folder_of(&cluster_folder("backup", &specs));
    assert_eq!(ids(&import(&root, "", &["backup"])), ["a.io", "a.io/x"]);
}

#[test]
fn a_cluster_whose_spec_is_broken_or_gone_is_reported_and_keeps_its_secrets() {
    let nodes = ("instancegroup/x", group("x", ""));
    for (specs, message, code) in [
        (vec![("config", "a: [".into()), nodes.clone()], "config:", 1),
        (
            vec![("config", String::new()), nodes.clone()],
            "the file is empty",
            0,
        ),
        (vec![nodes.clone()], "the cluster's spec is missing", 0),
        (
            vec![
                ("config", cluster("a.io")),
                nodes,
                ("own.yaml", SECRET.into()),
            ],
            "own.yaml: left out",
            0,
        ),
    ] {
        let root = folder_of(&cluster_folder("a.io", &specs));
        let run = import(&root, "", &["-R", "."]);
        assert_says(&run.stderr, message);
        assert_eq!((run.code, ids(&run).pop()), (Some(code), Some("a.io/x")));
        import(&root, "", &["--strict", "."]).failure();
    }
}

#[test]
fn a_folder_that_only_shares_names_with_a_store_is_none() {
    let root = folder_of(&[
        ("config", "[core]".into()),
        ("cluster.yaml", cluster("a.io")),
        ("instancegroup/README", "Groups.".into()),
        ("instancegroup/x.yaml", group("x", "")),
    ]);
    assert_eq!(
        ids(&import(&root, "", &["-R", "--strict", "."])),
        ["a.io", "a.io/x"]
    );
}

#[test]
fn a_bucket_is_to_be_copied_first() {
    let run = run(&["hcl", "s3://bucket/a.io"], "");
    assert_says(&run.failure(), "copy it here first");
}

#[test]
fn neither_a_version_file_nor_the_name_config_changes_what_is_read() {
    let root = folder_of(&[
        ("team/kops-version.txt", "1.36.2".into()),
        ("team/cluster.yaml", cluster("a.io")),
        ("config", [cluster("b.io"), cluster("c.io")].join("\n---\n")),
    ]);
    assert_eq!(ids(&import(&root, "", &["team"])), ["a.io"]);
    assert_eq!(ids(&import(&root, "", &["config"])), ["b.io", "c.io"]);
}
