//! The API side of our structs against the server's own description of it.

use std::collections::BTreeSet;

use kops_types::catalog;
use kops_types::kubernetes::{Condition, LabelSelector, ResourceRequirements, Toleration};
use kops_types::mirror::Mirror;
use schema_runtime::Scope;
use schema_runtime::table::{Attribute, Block, Format, Type};
use schema_tests::Cluster;
use serde_json::{Value, json};

use super::{items, members};

/// Attributes of the provider that have no key in the API at that place.
const WITHOUT_KEY: [&str; 4] = [
    "AzureFileVolumeSource.secretNamespace",
    "HorizontalPodAutoscalerSpec.targetCPUUtilizationPercentage",
    "LocalObjectReference.namespace",
    "Volume.local",
];

#[test]
#[ignore = "needs the Kubernetes servers"]
fn every_key_is_one_of_the_api_with_a_fitting_type() {
    fn terraform_only<K: Mirror>(_: &str) -> &'static [&'static str] {
        K::TERRAFORM_ONLY
    }
    let cluster = Cluster::start();
    let mut faults = BTreeSet::new();
    let entries = catalog::resources().filter(|entry| entry.kind().is_some());
    for (entry, skipped) in entries.zip(for_each_kind!(terraform_only -> &'static [&'static str])) {
        let collection = entry.kind().unwrap().collection();
        let api = Api::of(&cluster, collection.api_version());
        let version = collection.api_version().rsplit('/').next();
        let id =
            json!({"group": collection.group(), "version": version, "kind": collection.kind()});
        let mut schemas = members(&api.0).iter();
        let (name, _) = schemas
            .find(|(_, it)| items(&it["x-kubernetes-group-version-kind"]).contains(&id))
            .unwrap();
        let attributes = entry.table().block(Scope::Resource).attributes();
        for attribute in attributes.filter(|it| !skipped.contains(&it.rust_name())) {
            api.check(attribute, name, &mut faults);
        }
    }
    assert_eq!(Vec::from_iter(faults), WITHOUT_KEY);

    let api = Api::of(&cluster, "apps/v1");
    api.assert_whole::<Toleration>("io.k8s.api.core.v1.Toleration");
    api.assert_whole::<ResourceRequirements>("io.k8s.api.core.v1.ResourceRequirements");
    api.assert_whole::<LabelSelector>("io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector");
    let api = Api::of(&cluster, "v1");
    api.assert_whole::<Condition>("io.k8s.apimachinery.pkg.apis.meta.v1.Condition");
}

/// The schemas of one version of a group, by name.
struct Api(Value);

impl Api {
    fn of(cluster: &Cluster, api_version: &str) -> Self {
        let root = if api_version == "v1" { "api" } else { "apis" };
        let path = format!("/openapi/v3/{root}/{api_version}");
        Self(cluster.kubectl(&["get", "--raw", &path]).json()["components"]["schemas"].take())
    }

    /// A property's schema, with its name if it has one.
    fn resolve<'a>(&'a self, property: &'a Value) -> (&'a str, &'a Value) {
        let reference = property["allOf"][0]["$ref"]
            .as_str()
            .or(property["$ref"].as_str());
        match reference.and_then(|it| it.rsplit('/').next()) {
            Some(name) => (name, &self.0[name]),
            None => ("", property),
        }
    }

    fn check(&self, attribute: Attribute, owner: &str, faults: &mut BTreeSet<String>) {
        let [key] = attribute.api_path()[..] else {
            return self.check_all(attribute.ty().block().unwrap(), owner, faults);
        };
        if !self.fits(
            attribute.ty(),
            key,
            &self.0[owner]["properties"][key],
            faults,
        ) {
            faults.insert(format!("{}.{key}", owner.rsplit('.').next().unwrap()));
        }
    }

    fn check_all(&self, block: Block, owner: &str, faults: &mut BTreeSet<String>) {
        block
            .attributes()
            .for_each(|it| self.check(it, owner, faults));
    }

    fn fits(&self, ty: Type, key: &str, property: &Value, faults: &mut BTreeSet<String>) -> bool {
        const NUMBERS_AS_TEXT: [&str; 9] = [
            "defaultMode",
            "fsGroup",
            "mode",
            "port",
            "replicas",
            "runAsGroup",
            "runAsUser",
            "tolerationSeconds",
            "ttlSecondsAfterFinished",
        ];
        let (name, schema) = self.resolve(property);
        match ty {
            Type::Bool => schema["type"] == "boolean",
            Type::Number(_) => schema["type"] == "integer",
            Type::String(Format::Quantity) => name.ends_with(".Quantity"),
            Type::String(Format::IntOrString) => name.ends_with(".IntOrString"),
            Type::String(_) if schema["type"] == "integer" => NUMBERS_AS_TEXT.contains(&key),
            Type::String(_) => schema["type"] == "string",
            Type::List(item) if item.is_only() => self.fits(item.ty(), key, property, faults),
            Type::List(item) | Type::Set(item) => {
                self.fits(item.ty(), key, &schema["items"], faults)
            }
            Type::Map(_, item) => {
                self.fits(item.ty(), key, &schema["additionalProperties"], faults)
            }
            Type::Object(block) if schema["properties"].is_object() => {
                self.check_all(block, name, faults);
                true
            }
            _ => false,
        }
    }

    fn assert_whole<T: Mirror>(&self, name: &str) {
        let block = T::schema().block(Scope::Resource);
        let mut faults = BTreeSet::new();
        self.check_all(block, name, &mut faults);
        assert_eq!(faults, BTreeSet::new());
        let count = members(&self.0[name]["properties"]).len();
        assert_eq!(block.attributes().count(), count, "{name}");
    }
}
