//! Judges a configuration by the objects that it leaves on a real API server.

use serde_json::Value;

use crate::{Cluster, Tool, Workspace, stored};

const DEFINITION: &str = "CustomResourceDefinition";

/// Manifests, and a cluster in which kubectl has applied them.
///
/// A configuration passes when the real provider applies it, every value that kubectl stored is
/// then there with nothing that changes its meaning, and the next plan is empty.
#[derive(Debug)]
pub struct Application {
    manifests: String,
    expected: Vec<Value>,
    /// Until a configuration has touched it.
    cluster: Option<Cluster>,
}

impl Application {
    /// Applies YAML documents with kubectl. They must hold each namespace that they use, but for
    /// those that every cluster has.
    #[track_caller]
    pub fn new(manifests: &str) -> Self {
        let cluster = Cluster::start();
        if cluster.kubectl_on(manifests, &["apply"]).code != Some(0) {
            // An object came before its namespace or definition, or is too large for an annotation.
            cluster.kubectl(&["wait", "--for=condition=Established", "crd", "--all"]);
            let again = ["apply", "--server-side", "--force-conflicts"];
            cluster.kubectl_on(manifests, &again).success();
        }
        Self {
            manifests: manifests.to_owned(),
            expected: objects(&cluster, manifests),
            cluster: Some(cluster),
        }
    }

    /// The objects as kubectl made them.
    pub fn objects(&self) -> &[Value] {
        &self.expected
    }

    /// Demands that a configuration with `import` blocks takes over kubectl's objects, and makes
    /// none of them anew. Gives the plan. It must come before any other check.
    #[track_caller]
    pub fn assert_adopted_by(&mut self, tool: Tool, configuration: &str) -> Value {
        let cluster = self.cluster.take().expect("kubectl's own cluster");
        let workspace = prepare(Workspace::new(tool), &cluster, configuration);
        let plan = workspace.plan();
        let changes = plan["resource_changes"].as_array().expect("some changes");
        assert_eq!(changes.len(), self.expected.len());
        let is_adopted = |change: &Value| {
            let action = &change["actions"][0];
            change["importing"].is_object() && (action == "no-op" || action == "update")
        };
        let others: Vec<_> = (changes.iter().filter(|it| !is_adopted(&it["change"])))
            .map(|it| format!("{}: {}", it["address"], it["change"]["replace_paths"]))
            .collect();
        assert!(others.is_empty(), "not adopted:\n{}", others.join("\n"));
        workspace.run(&["apply", "saved.tfplan"]).success();
        self.assert_settled(&workspace, &cluster);
        plan
    }

    /// Demands that a configuration makes the same objects in an empty cluster.
    #[track_caller]
    pub fn assert_created_by(&mut self, tool: Tool, configuration: &str) {
        self.assert_created_in(Workspace::new(tool), configuration);
    }

    /// As [`assert_created_by`](Self::assert_created_by), in a workspace that has other files.
    #[track_caller]
    pub fn assert_created_in(&mut self, workspace: Workspace, configuration: &str) {
        let cluster = self.empty_cluster();
        let workspace = prepare(workspace, &cluster, configuration);
        if self.has_custom_resources() {
            let labels = configuration.lines().filter_map(|line| {
                let label = line.strip_prefix(r#"resource "kubernetes_manifest" ""#)?;
                let label = label.split('"').next()?;
                (label.starts_with("custom_resource_definition_")).then_some(label)
            });
            let targets: Vec<_> = labels
                .map(|label| format!("-target=kubernetes_manifest.{label}"))
                .collect();
            let mut call = vec!["apply", "-auto-approve"];
            call.extend(targets.iter().map(String::as_str));
            workspace.run(&call).success();
        }
        workspace.apply();
        self.assert_settled(&workspace, &cluster);
    }

    /// As [`assert_created_in`](Self::assert_created_in), with a provider that needs no earlier run
    /// for the definitions.
    #[track_caller]
    pub fn assert_created_in_one_run(&mut self, workspace: Workspace, configuration: &str) {
        let cluster = self.empty_cluster();
        let workspace = prepare(workspace, &cluster, configuration);
        workspace.apply();
        self.assert_settled(&workspace, &cluster);
    }

    fn empty_cluster(&mut self) -> Cluster {
        self.cluster = None;
        let mut cluster = Cluster::start();
        let mut kinds = self.expected.iter().map(|object| &object["kind"]);
        if kinds.any(|kind| kind == "PersistentVolume" || kind == "ResourceQuota") {
            cluster.run_volumes_and_quotas();
        }
        cluster
    }

    fn has_custom_resources(&self) -> bool {
        let objects = || self.expected.iter();
        let mut definitions = objects().filter(|object| object["kind"] == DEFINITION);
        definitions.any(|it| objects().any(|object| object["kind"] == it["spec"]["names"]["kind"]))
    }

    #[track_caller]
    fn assert_settled(&self, workspace: &Workspace, cluster: &Cluster) {
        let actual = objects(cluster, &self.manifests);
        let mut faults = stored::differences(&actual, &self.expected, &self.manifests);
        let plan = workspace.run(&["plan", "-detailed-exitcode"]);
        if plan.code != Some(0) {
            let plan = plan.to_string();
            let lines = plan
                .lines()
                .filter(|line| !line.contains("Refreshing state"));
            faults.push("the second plan is not empty".to_owned());
            faults.extend(lines.map(str::to_owned));
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}

#[track_caller]
fn prepare(workspace: Workspace, cluster: &Cluster, configuration: &str) -> Workspace {
    let workspace = workspace.with_cluster(cluster);
    workspace.write("main.tf", configuration);
    workspace.assert_formatted();
    workspace.init();
    workspace
}

#[track_caller]
fn objects(cluster: &Cluster, manifests: &str) -> Vec<Value> {
    let found = (cluster.kubectl_on(manifests, &["get", "--output=json"])).json();
    match found["items"].as_array() {
        Some(items) => items.clone(),
        None => vec![found],
    }
}
