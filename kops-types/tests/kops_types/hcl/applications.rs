//! Whole applications, through the real provider, against a real API server.

use kops_types::hcl::{Options, WarningKind};
use kops_types::manifest::Reader;
use schema_tests::{Tool, reference};

use super::{assert_converts_whole, convert_any};

/// What install manifests hold, and a typed resource or a `kubernetes_manifest` would trip over.
pub(super) const HABITS: &str = include_str!("habits.yaml");

pub(super) fn bundles() -> Vec<String> {
    let mut files = reference::entries("bundles");
    files.retain(|path| path.extension().is_some_and(|it| it == "yaml"));
    assert_eq!(files.len(), 7);
    files.iter().map(reference::text).collect()
}

/// The documents in versions that the server still has.
pub(super) fn still_served(yaml: &str) -> String {
    let documents = yaml.split("\n---").filter(|document| {
        let configuration = convert_any(document, Options::new().whole(true));
        let mut warnings = configuration.warnings().iter();
        warnings.all(|warning| warning.kind() != WarningKind::Removed)
    });
    documents.collect::<Vec<_>>().join("\n---")
}

#[test]
#[ignore = "needs the reference data"]
fn every_object_is_written_and_nine_in_ten_are_typed() {
    let (mut objects, mut typed, mut aside) = (0, 0, 0);
    for yaml in bundles() {
        let text = convert_any(&yaml, Options::new().whole(true)).to_string();
        let count = |start: &str| text.lines().filter(|it| it.starts_with(start)).count();
        let documents = Reader::new(yaml.as_bytes()).count();
        assert_eq!(count("resource "), documents);
        objects += documents;
        typed += documents - count(r#"resource "kubernetes_manifest""#);
        aside += count(r#"resource "kubernetes_manifest" "custom_resource_definition_"#);
    }
    println!("{typed} of {} objects are typed", objects - aside);
    assert!(typed * 10 >= (objects - aside) * 9);
}

#[test]
#[ignore = "needs the reference data, tofu, the provider mirror and the Kubernetes servers"]
fn real_applications_are_adopted_and_created() {
    let yaml = bundles().join("\n---\n");
    assert_converts_whole(&still_served(&yaml), Tool::OpenTofu);
}

#[test]
#[ignore = "needs terraform, the provider mirror and the Kubernetes servers"]
fn the_habits_of_real_manifests_survive() {
    assert_converts_whole(HABITS, Tool::Terraform);
}
