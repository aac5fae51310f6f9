//! Manifests to resource blocks.

mod kops;
mod kubernetes;
mod real_cluster;

use kops_types::hcl::{self, Configuration, Options, WarningKind};
use kops_types::manifest::{Manifest, Reader};

fn manifests(yaml: &str) -> Vec<Manifest> {
    let read = Reader::new(yaml.as_bytes()).map(|document| document?.manifest());
    read.map(|manifest| manifest.unwrap().value).collect()
}

fn convert(yaml: &str, options: Options) -> Configuration {
    hcl::convert(&manifests(yaml), options).unwrap()
}

fn warnings(configuration: &Configuration) -> Vec<(WarningKind, &str)> {
    let warnings = configuration.warnings().iter();
    warnings
        .map(|warning| (warning.kind(), warning.path()))
        .collect()
}

/// Whether the text holds this piece, however either is spaced.
fn says(text: &impl ToString, piece: &str) -> bool {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    words(&text.to_string()).contains(&words(piece))
}

#[track_caller]
fn assert_says(text: &impl ToString, piece: &str) {
    assert!(says(text, piece), "no `{piece}` in\n{}", text.to_string());
}
