//! Whole applications, as `kops-types hcl` writes them.

use kops_types::hcl::{self, Configuration, Options, Source, WarningKind};
use kops_types::manifest::Reader;
use schema_tests::{Application, Tool, reference};

use super::differential::DEFINITION;
use crate::stand_in;

/// Objects of the kinds that the applications define.
const CUSTOM: &str = "
{apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: {name: own}, spec: {selfSigned: {}}}
---
{apiVersion: example.com/v1, kind: Widget, metadata: {name: a, namespace: default}, spec: {port: 80}}";

fn convert(yaml: &str) -> Configuration {
    let options = Options::new().whole(true).no_wait(true);
    let sources =
        Reader::new(yaml.as_bytes()).map(|it| Source::read(&it.unwrap(), options).unwrap().value);
    hcl::convert_sources(&sources.collect::<Vec<_>>(), options).unwrap()
}

#[test]
#[ignore = "needs the reference data, tofu, the provider mirror and the Kubernetes servers"]
fn real_applications_apply_in_one_run_with_their_definitions_and_objects() {
    let mut files = reference::entries("bundles");
    files.retain(|path| path.extension().is_some_and(|it| it == "yaml"));
    let mut texts: Vec<_> = files.iter().map(reference::text).collect();
    texts.extend([DEFINITION, CUSTOM].map(str::to_owned));
    let is_served = |document: &&str| {
        (convert(document).warnings().iter()).all(|it| it.kind() != WarningKind::Removed)
    };
    let documents = texts
        .iter()
        .flat_map(|text| text.split("\n---"))
        .filter(is_served);
    let yaml = documents.collect::<Vec<_>>().join("\n---\n");

    let mut application = Application::new(&yaml);
    assert!(application.objects().len() > 100);
    application.assert_created_in_one_run(stand_in(Tool::OpenTofu), &convert(&yaml).to_string());
}
