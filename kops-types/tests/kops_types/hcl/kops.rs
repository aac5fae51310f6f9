use kops_types::hcl::{Configuration, Options, WarningKind};
use schema_tests::{Tool, Workspace, reference};
use serde_json::json;

use super::{assert_says, convert, says, warnings};

const DEFAULT: &str = "# Required by the provider; this is kops's default.";

fn cluster(name: &str, spec: &str) -> String {
    format!(
        "--- {{apiVersion: kops.k8s.io/v1alpha2, kind: Cluster, metadata: {{name: {name}}}, spec: \
         {{cloudProvider: aws, subnets: [{{name: a, zone: a, type: Public}}], \
         etcdClusters: [{{name: main, etcdMembers: [{{name: a, instanceGroup: a}}]}}], {spec}}}}}\n"
    )
}

fn group(cluster: &str, spec: &str) -> String {
    format!(
        "--- {{apiVersion: kops.k8s.io/v1alpha2, kind: InstanceGroup, metadata: {{name: nodes, \
         labels: {{kops.k8s.io/cluster: '{cluster}'}}}}, spec: {{subnets: [a], {spec}}}}}\n"
    )
}

fn plain(yaml: &str) -> Configuration {
    convert(yaml, Options::new())
}

#[test]
fn a_group_refers_to_its_cluster_wherever_that_stands() {
    let text = plain(
        &[
            group("a.test", ""),
            cluster("a.test", ""),
            group("b.test", ""),
        ]
        .concat(),
    );
    assert_says(&text, "cluster_name = kops_cluster.a_test.name");
    assert_says(&text, r#"cluster_name = "b.test""#);
}

#[test]
fn labels_are_valid_and_unique() {
    let yaml = [
        cluster("1.test", ""),
        cluster("1_test", ""),
        group("1.test", ""),
        group("1_test", ""),
    ];
    let text = plain(&yaml.concat()).to_string();
    let headers: Vec<_> = text
        .lines()
        .filter(|line| line.starts_with("resource"))
        .collect();
    assert_eq!(
        headers,
        [
            r#"resource "kops_cluster" "_1_test" {"#,
            r#"resource "kops_cluster" "_1_test_2" {"#,
            r#"resource "kops_instance_group" "_1_test_nodes" {"#,
            r#"resource "kops_instance_group" "_1_test_nodes_2" {"#,
        ]
    );
    assert_says(&text, "cluster_name = kops_cluster._1_test_2.name");
}

#[test]
fn the_same_object_twice_is_a_warning_about_the_second() {
    let configuration = plain(&cluster("a.test", "").repeat(2));
    assert_eq!(warnings(&configuration), [(WarningKind::Duplicate, "")]);
    let warning = &configuration.warnings()[0];
    assert_eq!(warning.manifest_index(), 1);
    assert_eq!(warning.address().label(), "a_test_2");
}

#[test]
fn a_required_flag_gets_the_default_of_kops_and_a_given_one_stays() {
    let text = plain(&cluster(
        "a.test",
        "clusterAutoscaler: {skipNodesWithLocalStorage: false}",
    ));
    assert_says(
        &text,
        &format!("{DEFAULT} skip_nodes_with_system_pods = true"),
    );
    assert_says(&text, "true skip_nodes_with_local_storage = false");
    assert_eq!(warnings(&text), []);
}

#[test]
fn default_sizes_depend_on_the_role() {
    for (role, size) in [("Master", 1), ("Bastion", 1), ("Node", 2)] {
        let text = plain(&group("a.test", &format!("role: {role}")));
        assert_says(
            &text,
            &format!("{DEFAULT} min_size = {size} {DEFAULT} max_size = {size}"),
        );
    }
}

#[test]
fn a_required_field_that_is_no_option_is_written_at_zero() {
    let text = plain(&group("a.test", "role: Node"));
    assert_says(&text, r#"the same as unset. machine_type = """#);
    assert_eq!(warnings(&text), []);

    let text = plain(&group("a.test", "role: Node").replace("subnets: [a],", ""));
    assert_says(&text, "the same as unset. subnets = []");
}

#[test]
fn a_required_value_without_a_default_is_a_comment_and_a_warning() {
    let text = plain(&group(
        "a.test",
        "role: Node, manager: Karpenter, maxSize: 3",
    ));
    assert_says(&text, "# min_size: required by the provider");
    assert!(!says(&text, "min_size ="));
    assert_eq!(warnings(&text), [(WarningKind::Missing, "min_size")]);
}

#[test]
fn missing_blocks_and_names_are_warned_of() {
    let bare = plain("{apiVersion: kops.k8s.io/v1alpha2, kind: Cluster}");
    let missing = ["name", "etcd_cluster", "networking[0].subnet"];
    assert_eq!(
        warnings(&bare),
        missing.map(|path| (WarningKind::Missing, path))
    );
    assert_eq!(
        warnings(&plain(&group("", ""))),
        [
            (WarningKind::Refused, "role"),
            (WarningKind::Missing, "cluster_name")
        ]
    );
}

#[test]
fn only_the_zeros_that_go_ignores_are_marked() {
    let spec = "minSize: 0, maxSize: 1, associatePublicIp: false, maxPrice: '', \
                maxInstanceLifetime: 0s, rollingUpdate: {maxSurge: 0}, \
                kubelet: {anonymousAuth: false, readOnlyPort: 0}";
    let text = plain(&group("a.test", spec)).to_string();
    assert_says(
        &text,
        "would ignore this false. associate_public_ip = false",
    );
    assert_says(&text, r#"would ignore this "". max_price = """#);
    assert_says(&text, "would ignore this 0. read_only_port = 0");
    assert_eq!(text.matches("would ignore").count(), 3, "{text}");
}

#[test]
fn imports_use_the_ids_of_the_provider() {
    let text = convert(
        &[cluster("a.test", ""), group("a.test", "")].concat(),
        Options::new().import(true),
    );
    assert_says(&text, r#"to = kops_cluster.a_test id = "a.test""#);
    assert_says(
        &text,
        r#"to = kops_instance_group.nodes id = "a.test/nodes""#,
    );
}

#[test]
#[ignore = "needs the reference data"]
fn required_flags_get_the_defaults_read_from_kops() {
    let mut recorded = reference::json("kops/required-defaults.json");
    recorded
        .as_object_mut()
        .unwrap()
        .remove("kops.InstanceGroupSpec");
    for (name, defaults) in recorded.as_object().unwrap() {
        let spec = match name.as_str() {
            "kops.CertManagerConfig" => "certManager: {}",
            "kops.CiliumNetworkingSpec" => "networking: {cilium: {}}",
            "kops.ClusterAutoscalerConfig" => "clusterAutoscaler: {}",
            "kops.EBSCSIDriverSpec" => "cloudConfig: {awsEBSCSIDriver: {}}",
            "kops.KubeProxyConfig" => "kubeProxy: {}",
            "kops.MetricsServerConfig" => "metricsServer: {}",
            "kops.NodeTerminationHandlerSpec" => "nodeTerminationHandler: {}",
            other => panic!("say where {other} stands"),
        };
        let text = plain(&cluster("a.test", spec));
        for (attribute, default) in defaults.as_object().unwrap() {
            assert_says(&text, &format!("{DEFAULT} {attribute} = {default}"));
        }
    }
}

#[test]
#[ignore = "needs the reference data, tofu and terraform"]
fn every_real_manifest_converts_to_formatted_hcl() {
    let cases: Vec<_> = reference::entries("kops/manifests")
        .into_iter()
        .filter(|path| path.is_dir())
        .collect();
    assert_eq!(cases.len(), 40);
    let workspaces = Tool::BOTH.map(Workspace::new);
    let mut warned = Vec::new();
    for case in cases {
        let name = case.file_name().unwrap().to_string_lossy();
        for version in ["v1alpha2", "v1alpha3"] {
            let yaml = reference::text(case.join(format!("{version}.yaml")));
            let configuration = convert(&yaml, Options::new().import(true));
            warned.extend(
                warnings(&configuration)
                    .iter()
                    .map(|(_, path)| json!([name, path])),
            );
            for workspace in &workspaces {
                workspace.write(format!("{name}-{version}.tf"), configuration.to_string());
            }
        }
    }
    warned.dedup();
    assert_eq!(warned, [json!(["update-karpenter", "min_size"])]);
    workspaces.iter().for_each(Workspace::assert_formatted);
}

#[test]
fn every_secret_of_gossip_is_sensitive() {
    let gossip = "{secret: hunter2, secondary: {secret: hunter2}}";
    let spec = format!("gossipConfig: {gossip}, dnsControllerGossipConfig: {gossip}");
    let yaml = cluster("a.k8s.local", &spec);
    let configuration = plain(&yaml);
    let mut found = warnings(&configuration);
    found.retain(|(kind, path)| *kind == WarningKind::Sensitive && path.ends_with(".secret"));
    assert_eq!(found.len(), 4);
    assert!(!format!("{:?}", super::manifests(&yaml)).contains("hunter2"));
}

#[test]
fn what_kops_would_refuse_is_written_with_a_warning() {
    let text = plain(&group(
        "a.test",
        "role: node, machineType: a, minSize: 5, maxSize: 1",
    ));
    assert_says(&text, r#"role = "node""#);
    let found = text
        .warnings()
        .iter()
        .map(|warning| (warning.kind(), warning.path()));
    assert_eq!(
        found.collect::<Vec<_>>(),
        [
            (WarningKind::Refused, "role"),
            (WarningKind::Refused, "max_size")
        ]
    );
    assert!(text.warnings()[0].to_string().ends_with("use `Node`"));
}
