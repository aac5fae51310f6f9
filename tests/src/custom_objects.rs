//! Custom resources as kubectl stores them, to hold a provider to.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{Cluster, Workspace};

/// A cluster in which kubectl has made some definitions and their objects.
#[derive(Debug)]
pub struct CustomObjects {
    cluster: Cluster,
    manifests: String,
    by_kubectl: BTreeMap<String, Value>,
}

impl CustomObjects {
    /// Starts the cluster.
    #[track_caller]
    pub fn new(definitions: &str, objects: &str) -> Self {
        let cluster = Cluster::start();
        cluster.install(definitions);
        cluster.create(objects);
        let mut made = Self {
            cluster,
            manifests: objects.to_owned(),
            by_kubectl: BTreeMap::new(),
        };
        made.by_kubectl = made.stored();
        made
    }

    /// The cluster.
    pub fn cluster(&self) -> &Cluster {
        &self.cluster
    }

    /// A configuration with `import` blocks adopts each object, and changes none.
    #[track_caller]
    pub fn assert_adopted_by(&self, workspace: Workspace) {
        let workspace = workspace.with_cluster(&self.cluster);
        let count = self.by_kubectl.len();
        let (run, summary) = (
            workspace.apply(),
            "imported, 0 added, 0 changed, 0 destroyed",
        );
        assert!(run.stdout.contains(&format!(" {count} {summary}")), "{run}");
        workspace.assert_plan_is_empty();
    }

    /// Once the objects are deleted, a configuration makes the same ones and then plans nothing.
    #[track_caller]
    pub fn assert_created_by(&self, workspace: Workspace) -> Workspace {
        let deletion = ["delete", "--wait=false"];
        self.cluster
            .kubectl_on(&self.manifests, &deletion)
            .success();
        let workspace = workspace.with_cluster(&self.cluster);
        let run = workspace.apply();
        // The one warning is that of `dev_overrides`.
        assert_eq!(run.text().matches("Warning:").count(), 1, "{run}");
        let stored = self.stored();
        for (name, expected) in &self.by_kubectl {
            assert!(
                stored[name] == *expected,
                "{name} is\n{}\nand not\n{expected}",
                stored[name]
            );
        }
        workspace.assert_plan_is_empty();
        workspace
    }

    /// By kind and name, without what the server alone decides, and with each set in order.
    #[track_caller]
    fn stored(&self) -> BTreeMap<String, Value> {
        let list = (self
            .cluster
            .kubectl_on(&self.manifests, &["get", "--output=json"]))
        .json();
        let definitions = (self.cluster.kubectl(&["get", "crd", "--output=json"])).json();
        let entry = |object: &Value| {
            let mut object = object.clone();
            let schema = schema_of(&object, &definitions);
            sort_sets(&mut object, schema);
            for key in ["creationTimestamp", "resourceVersion", "uid"] {
                object["metadata"][key].take();
            }
            (
                format!("{} {}", object["kind"], object["metadata"]["name"]),
                object,
            )
        };
        list["items"]
            .as_array()
            .expect("several objects")
            .iter()
            .map(entry)
            .collect()
    }
}

fn schema_of<'a>(object: &Value, definitions: &'a Value) -> &'a Value {
    let items = |list: &'a Value| list.as_array().into_iter().flatten();
    let is_its = |spec: &Value, version: &Value| {
        let parts = [&spec["group"], &version["name"]].map(|it| it.as_str().unwrap_or_default());
        spec["names"]["kind"] == object["kind"] && object["apiVersion"] == parts.join("/")
    };
    let mut specs = items(&definitions["items"]).map(|it| &it["spec"]);
    let version = specs.find_map(|spec| items(&spec["versions"]).find(|it| is_its(spec, it)));
    &version.expect("its definition is installed")["schema"]["openAPIV3Schema"]
}

fn sort_sets(value: &mut Value, schema: &Value) {
    match value {
        Value::Array(items) if schema["x-kubernetes-list-type"] == "set" => {
            items.sort_by_key(Value::to_string);
        }
        Value::Array(items) => {
            for item in items {
                sort_sets(item, &schema["items"]);
            }
        }
        Value::Object(entries) => {
            for (key, entry) in entries {
                let declared = schema["properties"].get(key);
                sort_sets(entry, declared.unwrap_or(&schema["additionalProperties"]));
            }
        }
        _ => {}
    }
}
