//! The Kubernetes module, with the real provider against a real API server.

use schema_tests::{Cluster, Run, Tool, Workspace, reference};
use serde_json::{Value, json};

use super::{KINDS, write_module};

/// Hands the module each file in `manifests/`, by the kind that its name starts with.
const ROOT: &str = r#"
variable "skip" {
  default = "ebs-claim"
}

locals {
  waits = {
    service                 = { waitForLoadBalancer = false }
    secret                  = { waitForServiceAccountToken = false }
    persistent_volume_claim = { waitUntilBound = false }
  }
  objects = { for kind in KINDS : kind => {
    for name in fileset("manifests", "${kind}--*.yaml") :
    trimsuffix(split("--", name)[1], ".yaml") => merge(yamldecode(file("manifests/${name}")), try(local.waits[kind], {}))
    if name != "${kind}--${var.skip}.yaml"
  } }
}

resource "terraform_data" "first" {}

module "all" {
  source     = "./module"
  depends_on = [terraform_data.first]

  cluster_role_binding    = local.objects.cluster_role_binding
  config_map              = local.objects.config_map
  namespaces              = local.objects.namespace
  persistent_volume_claim = local.objects.persistent_volume_claim
  role_binding            = local.objects.role_binding
  secret                  = local.objects.secret
  service                 = local.objects.service
  service_account         = local.objects.service_account
  storage_class           = local.objects.storage_class
}

output "all" {
  value = module.all
}
"#;

/// What the real manifests lack, and the provider would give another meaning.
const OWN_MANIFESTS: [(&str, &str); 3] = [
    (
        "secret--overlap.yaml",
        "{apiVersion: v1, kind: Secret, metadata: {name: overlap, namespace: ''},
          stringData: {both: text, empty: null}, data: {both: Ynl0ZXM=, raw: /w==}}",
    ),
    (
        "role_binding--local.yaml",
        "{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: local},
          roleRef: {kind: Role, name: reader},
          subjects: [{kind: ServiceAccount, name: app}, {kind: Group, name: staff}]}",
    ),
    (
        "service--blank.yaml",
        "{apiVersion: v1, kind: Service, metadata: {name: blank, creationTimestamp: null},
          spec: {type: NodePort, clusterIP: '', ports: [{port: 80, nodePort: 0}]}, status: {}}",
    ),
];

fn workspace(tool: Tool, cluster: &Cluster) -> Workspace {
    let workspace = Workspace::new(tool).with_cluster(cluster);
    write_module(&workspace.path().join("module"), &KINDS);
    workspace.write("main.tf", ROOT.replace("KINDS", &json!(KINDS).to_string()));
    let mut real = 0;
    for path in reference::entries("kubernetes/manifests") {
        if path
            .extension()
            .is_some_and(|extension| extension == "yaml")
        {
            let name = path.file_name().unwrap().to_str().unwrap();
            workspace.write(format!("manifests/{name}"), std::fs::read(&path).unwrap());
            real += 1;
        }
    }
    assert_eq!(real, 24);
    for (name, text) in OWN_MANIFESTS {
        workspace.write(format!("manifests/{name}"), format!("---\n{text}"));
    }
    workspace.init();
    workspace
}

fn items(run: Run) -> Vec<Value> {
    run.json()["items"].as_array().cloned().unwrap()
}

/// What the server would make of each manifest but the refused one, next to the manifest.
fn dry_run(cluster: &Cluster, workspace: &Workspace) -> Vec<(Value, Value)> {
    let apply = |mode: &str, file: &str| {
        let path = workspace.path().join(file);
        items(cluster.kubectl(&[
            "apply",
            mode,
            "--validate=false",
            "--output=json",
            "-f",
            path.to_str().unwrap(),
        ]))
    };
    let mut manifests = apply("--dry-run=client", "manifests");
    manifests.retain(|manifest| manifest["metadata"]["name"] != "ebs-claim");
    // The namespaces do not exist yet, and an object is the same in any.
    let mut moved = manifests.clone();
    for manifest in &mut moved {
        manifest["metadata"]
            .as_object_mut()
            .unwrap()
            .remove("namespace");
    }
    let list = json!({"apiVersion": "v1", "kind": "List", "items": moved});
    workspace.write("moved.json", list.to_string());
    manifests
        .into_iter()
        .zip(apply("--dry-run=server", "moved.json"))
        .collect()
}

/// The object without what the server allocates, and without keys that say what their absence says.
fn meaning(mut object: Value, manifest: &Value) -> Value {
    let mut remove = |parent: &str, key: &str, only: Option<Value>| {
        if let Some(Value::Object(parent)) = object.pointer_mut(parent)
            && only.is_none_or(|only| parent.get(key) == Some(&only))
        {
            parent.remove(key);
        }
    };
    for key in ["uid", "resourceVersion", "creationTimestamp", "namespace"] {
        remove("/metadata", key, None);
    }
    remove(
        "/metadata/annotations",
        "kubectl.kubernetes.io/last-applied-configuration",
        None,
    );
    remove("/metadata", "annotations", Some(json!({})));
    if manifest["spec"]["clusterIP"]
        .as_str()
        .is_none_or(str::is_empty)
    {
        remove("/spec", "clusterIP", None);
        remove("/spec", "clusterIPs", None);
    }
    remove("/spec", "healthCheckNodePort", None);
    remove("/spec/ports/0", "nodePort", None);
    remove("/spec/ports/1", "nodePort", None);
    remove("", "immutable", Some(json!(false)));
    remove("", "allowVolumeExpansion", Some(json!(false)));
    remove("", "automountServiceAccountToken", Some(json!(true)));
    object
}

fn identity(object: &Value) -> [&Value; 3] {
    [
        &object["kind"],
        &object["metadata"]["namespace"],
        &object["metadata"]["name"],
    ]
}

fn assert_outputs(outputs: &Value) {
    for kind in KINDS {
        let expected: &[&str] = match kind {
            "service" => &["metadata", "status"],
            "config_map" => &["data", "metadata"],
            _ => &["metadata"],
        };
        let objects = outputs[kind].as_object().unwrap();
        assert!(!objects.is_empty(), "{kind}");
        for object in objects.values() {
            assert_eq!(
                object.as_object().unwrap().keys().collect::<Vec<_>>(),
                expected
            );
            assert!(object["metadata"][0]["uid"].is_string(), "{object}");
        }
    }
    assert_eq!(outputs["secret"]["hcloud"]["metadata"][0]["name"], "hcloud");
    assert_eq!(
        outputs["config_map"]["amazon-vpc-cni"]["data"]["warm-ip-target"],
        "1"
    );
}

#[test]
#[ignore = "needs the reference data, both tools, the Kubernetes provider and an API server"]
fn real_manifests_apply_settle_and_mean_what_kubectl_would_make() {
    let cluster = Cluster::start();
    let resources = KINDS.map(|kind| kind.replace('_', "")).join(",");
    let stored = || items(cluster.kubectl(&["get", &resources, "-A", "--output=json"]));
    for tool in Tool::BOTH {
        let workspace = workspace(tool, &cluster);
        let mut expected = dry_run(&cluster, &workspace);
        // The server stores a null as empty, but `kubectl apply` never sends it.
        let overlap = expected
            .iter_mut()
            .find(|(_, made)| made["metadata"]["name"] == "overlap");
        overlap.unwrap().1["data"]["empty"] = json!("");
        assert_eq!(expected.len(), 23 + OWN_MANIFESTS.len());

        let refusal = workspace.run(&["plan", "-var=skip=nothing"]).failure();
        assert!(
            refusal.contains("with kubectl: ebs-claim.spec.storageClassName"),
            "{refusal}"
        );

        let applied = workspace.apply();
        assert!(
            !applied.text().contains("placeholder"),
            "a secret shows: {applied}"
        );
        workspace.assert_plan_is_empty();
        assert_outputs(&workspace.output("all"));
        let objects = stored();
        for (manifest, made) in &expected {
            let object = objects
                .iter()
                .find(|object| identity(object) == identity(manifest));
            let object = object.unwrap_or_else(|| panic!("{:?} is missing", identity(manifest)));
            assert_eq!(
                meaning(object.clone(), manifest),
                meaning(made.clone(), manifest)
            );
        }
        let state = workspace.state();
        for resource in state["resources"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|r| r["module"].is_string())
        {
            let waits_for = resource["instances"][0]["dependencies"].as_array().unwrap();
            assert!(
                waits_for.contains(&json!("terraform_data.first")),
                "{}",
                resource["type"]
            );
        }

        workspace.destroy();
        for object in stored() {
            assert!(
                expected
                    .iter()
                    .all(|(manifest, _)| identity(manifest) != identity(&object))
            );
        }
    }
}
