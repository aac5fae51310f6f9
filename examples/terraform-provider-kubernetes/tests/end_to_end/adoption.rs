//! `hcl --import` of what a fresh cluster holds.

use kops_types::hcl::{self, Options};
use kops_types::manifest::Document;
use schema_tests::{Cluster, Workspace};
use serde_json::Value;

use crate::apply_and_settle;

const KINDS: &str = "namespaces,serviceaccounts,services,configmaps,roles,rolebindings,\
    clusterroles,clusterrolebindings,priorityclasses";

pub(crate) fn no_change_reaches_the_server(workspace: &Workspace, cluster: &Cluster) {
    let objects = || {
        let list = cluster.get(&[KINDS, "--all-namespaces"]);
        let mut objects = list["items"].as_array().unwrap().clone();
        // Without subjects, a binding is a `kubernetes_manifest`.
        objects.retain(|it| it["roleRef"].is_null() || it["subjects"].is_array());
        objects
    };
    let before = objects();
    assert!(before.len() > 100, "{}", before.len());
    let manifest = |object: &Value| {
        let document = Document::parse(object.to_string().as_bytes()).unwrap();
        document.manifest().unwrap().value
    };
    let manifests: Vec<_> = before.iter().map(manifest).collect();
    let configuration = hcl::convert(&manifests, Options::new().import(true)).unwrap();
    workspace.write("main.tf", configuration.to_string());
    let output = apply_and_settle(workspace);
    assert!(
        output.contains(&format!("{} imported, 0 added", before.len())),
        "{output}"
    );
    for (before, after) in before.iter().zip(objects()) {
        assert_eq!(*before, after);
    }
}
