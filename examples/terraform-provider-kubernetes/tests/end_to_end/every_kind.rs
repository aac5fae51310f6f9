//! What holds for each kind, as plain resources and through a module.

use kops_types::hcl::{self, Options, WarningKind};
use kops_types::kubernetes::{Kind, KindVisitor, visit_kinds};
use kops_types::manifest::{Document, KopsVersion, Manifest};
use kops_types::{catalog, module};
use schema_runtime::hcl::Module;
use schema_runtime::table::{Attribute, Block};
use schema_runtime::{Scope, testing};
use schema_tests::{Cluster, Comparison, Tool, Workspace};
use serde_json::{Value, json};

use crate::{apply_and_settle, planned_changes, stand_in};

/// A module of every kind would take the tools minutes.
const IN_MODULE: [&str; 11] = [
    "kubernetes_cluster_role",
    "kubernetes_cluster_role_binding",
    "kubernetes_config_map",
    "kubernetes_namespace",
    "kubernetes_persistent_volume_claim",
    "kubernetes_role",
    "kubernetes_role_binding",
    "kubernetes_secret",
    "kubernetes_service",
    "kubernetes_service_account",
    "kubernetes_storage_class",
];

fn example<K: Kind>() -> Manifest {
    let yaml = K::DESCRIPTION.example().expect("an example");
    let document = Document::parse(yaml.as_bytes()).unwrap();
    document.manifest().unwrap().value
}

#[derive(Default)]
struct Examples(Vec<Manifest>);

impl KindVisitor for Examples {
    fn visit<K: Kind>(&mut self) {
        // The server does not keep one, and its wait has no switch.
        if K::KIND != "CertificateSigningRequest" {
            self.0.push(example::<K>());
        }
    }
}

pub(crate) fn shared_module() -> Module {
    module::of(IN_MODULE.map(|name| catalog::find(name).unwrap())).unwrap()
}

pub(crate) fn example_applies_settles_and_imports(
    workspace: &Workspace,
    adopter: &Workspace,
    cluster: &Cluster,
) {
    let mut examples = Examples::default();
    visit_kinds(&mut examples);
    let convert = |import| {
        let options = Options::new().no_wait(true).import(import);
        hcl::convert(&examples.0, options).unwrap().to_string()
    };
    workspace.write("main.tf", convert(false));
    apply_and_settle(workspace);
    let stored = examples
        .0
        .iter()
        .map(|it| it.to_yaml(KopsVersion::default()).unwrap());
    workspace.write("all.yaml", stored.collect::<Vec<_>>().join("---\n"));
    let file = workspace.path().join("all.yaml");
    let live = || cluster.get(&["--filename", file.to_str().unwrap()]);
    let before = live();
    assert_eq!(before["items"].as_array().unwrap().len(), examples.0.len());

    adopter.write("main.tf", convert(true));
    let changes = planned_changes(&adopter.plan());
    assert!(
        changes.iter().all(|change| change.ends_with(" update")),
        "{changes:#?}"
    );
    workspace.destroy();
}

/// Manifests of every kind: its example and drawn ones, each also with as many of its values
/// turned to zero, and as many left out, as still converts.
#[derive(Default)]
struct Samples(Vec<(Value, Manifest)>);

impl KindVisitor for Samples {
    fn visit<K: Kind>(&mut self) {
        if !IN_MODULE.contains(&K::DESCRIPTION.short_name()) {
            return;
        }
        let drawn = testing::configurations::<K>(1, 8).into_iter();
        let drawn = drawn.map(|attributes| Manifest::new(K::expand(&attributes).unwrap()));
        let count = self.0.len();
        for manifest in drawn.chain([example::<K>()]) {
            let whole = manifest.to_value(KopsVersion::default()).unwrap();
            for edit in [Value::clone, zero, |_: &Value| Value::Null] {
                let mut object = whole.clone();
                object["metadata"]["name"] = format!("sample-{}", self.0.len()).into();
                object["metadata"]["generateName"] = "".into();
                for pointer in leaves(&whole, "") {
                    let mut edited = object.clone();
                    let leaf = edited.pointer_mut(&pointer).unwrap();
                    *leaf = edit(leaf);
                    if pointer != "/metadata/name" && converted(&edited).is_some() {
                        object = edited;
                    }
                }
                self.0
                    .extend(converted(&object).map(|manifest| (object, manifest)));
            }
        }
        assert!(self.0.len() >= count + 6, "too few samples of {}", K::KIND);
    }
}

fn zero(value: &Value) -> Value {
    match value {
        Value::Bool(_) => false.into(),
        Value::Number(_) => 0.into(),
        _ => "".into(),
    }
}

/// The JSON pointers of all strings, numbers and bools.
fn leaves(value: &Value, at: &str) -> Vec<String> {
    let below = |key: &str, inner| {
        let step = key.replace('~', "~0").replace('/', "~1");
        leaves(inner, &format!("{at}/{step}"))
    };
    match value {
        Value::Object(entries) => entries
            .iter()
            .flat_map(|(key, inner)| below(key, inner))
            .collect(),
        Value::Array(items) => (items.iter().enumerate())
            .flat_map(|(index, inner)| below(&index.to_string(), inner))
            .collect(),
        _ => vec![at.to_owned()],
    }
}

/// The manifest, if it is valid and converts with nothing lost.
fn converted(object: &Value) -> Option<Manifest> {
    let document = Document::parse(object.to_string().as_bytes()).ok()?;
    let decoded = document
        .manifest()
        .ok()
        .filter(|it| it.warnings.is_empty())?;
    let (manifest, options) = (decoded.value, schema_runtime::Options::new());
    Manifest::expand_with(
        manifest.resource_type(),
        &manifest.flatten_with(options),
        options,
    )?
    .ok()?;
    let configuration = hcl::convert(std::slice::from_ref(&manifest), Options::new()).unwrap();
    let mut warnings = configuration.warnings().iter();
    warnings
        .all(|it| it.kind() == WarningKind::Sensitive)
        .then_some(manifest)
}

#[test]
#[ignore = "needs tofu"]
fn hcl_and_the_module_plan_the_same_attributes() {
    let mut samples = Samples::default();
    visit_kinds(&mut samples);
    let (objects, manifests): (Vec<_>, Vec<_>) = samples.0.into_iter().unzip();
    let mut arguments = json!({});
    for (object, manifest) in objects.iter().zip(&manifests) {
        let variable = match manifest.resource_type().trim_start_matches("kubernetes_") {
            "namespace" => "namespaces",
            other => other,
        };
        arguments[variable][object["metadata"]["name"].as_str().unwrap()] = object.clone();
    }
    let mut call = json!({"source": "./objects"});
    for variable in arguments.as_object().unwrap().keys() {
        call[variable] = format!(r#"${{jsondecode(file("arguments.json")).{variable}}}"#).into();
    }

    // A plan that only creates calls no server.
    let workspace = stand_in(Tool::OpenTofu).with_env("KUBE_HOST", "http://127.0.0.1:0");
    for (file, content) in shared_module().files().unwrap() {
        workspace.write(format!("objects/{file}"), content);
    }
    workspace.write("arguments.json", arguments.to_string());
    workspace.write(
        "call.tf.json",
        json!({"module": {"objects": call}}).to_string(),
    );
    workspace.write(
        "main.tf",
        hcl::convert(&manifests, Options::new())
            .unwrap()
            .to_string(),
    );
    workspace.get();

    let plan = workspace.plan();
    let changes = plan["resource_changes"].as_array().unwrap();
    for (object, manifest) in objects.iter().zip(&manifests) {
        let afters = changes.iter().map(|change| &change["change"]["after"]);
        let planned: Vec<_> = afters
            .filter(|after| after["metadata"][0]["name"] == object["metadata"]["name"])
            .collect();
        assert_eq!(planned.len(), 2, "{object}");
        let block = manifest.schema().block(Scope::Resource);
        let [a, b] = [planned[0], planned[1]].map(|after| without_plain_zeros(block, after));
        Comparison::attributes(block).assert_agree(&a, &b, object);
    }
}

/// `hcl` does not write the zero of a field that can hold no null and has no default.
fn without_plain_zeros(block: Block, attributes: &Value) -> Value {
    let member = |attribute: Attribute| {
        let value = &attributes[attribute.name()];
        let is_plain = !attribute.is_option() && attribute.default_value().is_none();
        let kept = match (attribute.ty().block(), value) {
            (Some(inner), Value::Array(items)) => items
                .iter()
                .map(|item| without_plain_zeros(inner, item))
                .collect(),
            _ if is_plain && *value == zero(value) => Value::Null,
            _ => value.clone(),
        };
        (attribute.name(), kept)
    };
    block.attributes().map(member).collect()
}
