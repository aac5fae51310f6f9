//! kops manifests as teams keep them.

use crate::{assert_says, json_lines, output, run};

pub(crate) fn cluster(name: &str) -> String {
    format!(
        "apiVersion: kops.k8s.io/v1alpha2\nkind: Cluster\nmetadata: {{name: '{name}'}}\nspec:\n  \
         cloudProvider: aws\n  authorization: {{rbac: {{}}}}\n  \
         etcdClusters: [{{name: main, etcdMembers: [{{name: a, instanceGroup: m}}]}}]\n  \
         subnets: [{{name: a, zone: eu-west-1a, type: Public}}]\n"
    )
}

/// An empty `cluster` gives no label.
fn metadata(name: &str, cluster: &str) -> String {
    match cluster {
        "" => format!("{{name: {name}}}"),
        _ => format!("{{name: {name}, labels: {{kops.k8s.io/cluster: {cluster}}}}}"),
    }
}

pub(crate) fn group(name: &str, cluster: &str) -> String {
    format!(
        "apiVersion: kops.k8s.io/v1alpha2\nkind: InstanceGroup\nmetadata: {}\n\
         spec: {{role: Node, machineType: t3.medium, minSize: 1, maxSize: 1, subnets: [a]}}\n",
        metadata(name, cluster)
    )
}

fn credential(cluster: &str, key: &str) -> String {
    format!(
        "apiVersion: kops.k8s.io/v1alpha2\nkind: SSHCredential\nmetadata: {}\n\
         spec: {{publicKey: \"{key}\\n\"}}\n",
        metadata("admin", cluster)
    )
}

#[test]
fn a_group_that_names_no_cluster_gets_the_given_one_or_the_only_one() {
    let owners = |flags: &[&str], documents: &[String]| -> Vec<String> {
        let lines = json_lines(&output(
            &[&["flatten"], flags].concat(),
            documents.join("---\n"),
        ));
        let names = lines.iter().filter_map(|it| it["cluster_name"].as_str());
        names.map(String::from).collect()
    };
    let mut documents = vec![group("x", ""), cluster("a"), group("z", "b")];
    assert_eq!(owners(&[], &documents), ["a", "b"]);
    assert_eq!(owners(&["--cluster", "c"], &documents), ["c", "b"]);

    let converted = output(&["hcl", "--import"], documents.join("---\n"));
    assert_says(&converted, "= kops_cluster.a.name");
    assert_says(&converted, r#"id = "a/x""#);

    documents.push(cluster("b"));
    assert_eq!(owners(&[], &documents), ["", "b"]);
    assert_says(&run(&["hcl"], documents.join("---\n")).stderr, "--cluster");
    assert_eq!(run(&["hcl", "--cluster", "a/b"], "").code, Some(2));
}

#[test]
fn strict_passes_the_keys_that_kops_ignores_and_no_others() {
    for (line, code) in [
        ("topology: {masters: private, nodes: private}", 0),
        ("masterInternalName: api.internal.a", 0),
        ("networking: {calico: {majorVersion: v3}}", 0),
        ("project: of-another-cloud", 0),
        ("novel: 1", 1),
        ("controlPlaneKubelet: {maxPods: 1}", 1),
    ] {
        for subcommand in ["hcl", "flatten"] {
            let run = run(
                &[subcommand, "--strict"],
                format!("{}  {line}", cluster("a")),
            );
            assert_eq!(run.code, Some(code), "{run}");
            assert_says(&run.stderr, "left out");
            assert_eq!(run.stdout.contains("eu-west-1a"), code == 0);
        }
    }
}

#[test]
fn an_ssh_credential_becomes_the_key_of_its_cluster() {
    for documents in [
        vec![credential("", "ssh-ed25519 A"), cluster("a")],
        vec![cluster("b"), cluster("a"), credential("a", "ssh-ed25519 A")],
        vec![
            cluster("a"),
            credential("a", "ssh-ed25519 A"),
            credential("a", "ssh-ed25519 A"),
        ],
    ] {
        let run = run(&["hcl", "--strict"], documents.join("---\n")).success();
        let text = run.text();
        let (before, own) = text.split_once(r#""kops_cluster" "a""#).unwrap();
        assert_says(own, r#"admin_ssh_key = "ssh-ed25519 A""#);
        assert!(
            !before.contains("ssh") && !text.contains("left out"),
            "{run}"
        );
    }
}

#[test]
fn an_ssh_credential_that_no_cluster_takes_is_reported() {
    for (documents, cause) in [
        (
            vec![cluster("a"), credential("b", "K1")],
            "its cluster is not in the input",
        ),
        (
            vec![cluster("a"), credential("a", "K2"), credential("a", "K1")],
            "takes one key",
        ),
    ] {
        let input = documents.join("---\n");
        let lenient = run(&["hcl"], &input).success();
        assert_says(&lenient.stderr, cause);
        assert_says(&lenient.stdout, cause);
        assert!(!lenient.text().contains("K1"));
        run(&["hcl", "--strict"], input).failure();
    }
    assert_says(
        &run(&["hcl"], credential("a", "")).failure(),
        "no `publicKey`",
    );
}
