//! What the provider would change in silence.

use schema_tests::{Tool, Workspace};

use super::write_module;
use crate::run;

const POD: &str =
    "template: {metadata: {labels: {a: a}}, spec: {containers: [{name: a, image: a}]}}";

/// A kind, the rest of a manifest, the path that is at fault, and an edit that mends it.
const CASES: [(&str, &str, &str, [&str; 2]); 7] = [
    (
        "job",
        "apiVersion: batch/v1, kind: Job, spec: {parallelism: 5, POD}",
        "spec.completions",
        ["parallelism", "completions"],
    ),
    (
        "job",
        "apiVersion: batch/v1, kind: Job, spec: {completions: 5, completionMode: Indexed, POD}",
        "spec.backoffLimitPerIndex",
        ["Indexed", "NonIndexed"],
    ),
    (
        "pod",
        "apiVersion: v1, kind: Pod, spec: {containers: [{name: a, image: a}], \
         volumes: [{name: a, cephfs: {monitors: [a]}}]}",
        "spec.volumes[0].cephfs",
        ["cephfs: {monitors: [a]}", "emptyDir: {}"],
    ),
    (
        "stateful_set",
        "apiVersion: apps/v1, kind: StatefulSet, spec: {minReadySeconds: 5, serviceName: a, \
         selector: {matchLabels: {a: a}}, POD}",
        "spec.minReadySeconds",
        ["minReadySeconds", "replicas"],
    ),
    (
        "endpoint_slice_v1",
        "apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, addressType: IPv4, \
         endpoints: [{addresses: [10.0.0.1]}], ports: [{port: 53, appProtocol: a, protocol: UDP}]",
        "ports[0].protocol",
        ["UDP", "TCP"],
    ),
    (
        "horizontal_pod_autoscaler",
        "apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: {minReplicas: 0, \
         maxReplicas: 2, scaleTargetRef: {kind: Deployment, name: a}}",
        "spec.minReplicas",
        ["minReplicas: 0", "minReplicas: 1"],
    ),
    (
        "validating_admission_policy_v1",
        "apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, spec: \
         {failurePolicy: Fail, auditAnnotations: [], validations: [{expression: 'true', \
         message: a, reason: Invalid}], matchConstraints: {resourceRules: [{apiGroups: [a], \
         apiVersions: [a], operations: [CREATE], resources: [a]}]}}",
        "spec.validations[0].reason",
        [", reason: Invalid", ""],
    ),
];

#[test]
#[ignore = "needs OpenTofu and the Kubernetes provider"]
fn a_module_refuses_what_hcl_warns_of_and_takes_it_once_it_is_mended() {
    for (kind, rest, path, [wrong, right]) in CASES {
        let manifest = format!("{{metadata: {{name: a}}, {}}}", rest.replace("POD", POD));
        let refusal = run(&["hcl", "--strict", "-"], &manifest).failure();
        assert!(refusal.contains("the provider"), "{refusal}");

        let workspace = Workspace::new(Tool::OpenTofu);
        write_module(&workspace.path().join("module"), &[kind]);
        let call = format!("{kind} = {{ a = yamldecode(file(\"a.yaml\")) }}");
        let call = format!("module \"m\" {{\nsource = \"./module\"\n{call}\n}}\n");
        workspace.write("main.tf", call);
        workspace.write("a.yaml", &manifest);
        workspace.init();
        let message = workspace.run(&["plan"]).failure();
        assert!(message.contains(&format!("a.{path}")), "{message}");

        workspace.write("a.yaml", manifest.replace(wrong, right));
        workspace.run(&["plan"]).success();
    }
}
