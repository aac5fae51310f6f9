//! Manifests to resource blocks.

mod applications;
mod filled_in;
mod kops;
mod kubernetes;
mod real_cluster;
mod references;
mod through_module;
mod untyped;

use kops_types::hcl::{self, Configuration, Options, Source, WarningKind};
use kops_types::manifest::{Manifest, Reader};
use schema_tests::{Application, Tool};

fn manifests(yaml: &str) -> Vec<Manifest> {
    let read = Reader::new(yaml.as_bytes()).map(|document| document?.manifest());
    read.map(|manifest| manifest.unwrap().value).collect()
}

fn convert(yaml: &str, options: Options) -> Configuration {
    hcl::convert(&manifests(yaml), options).unwrap()
}

fn sources(yaml: &str, options: Options) -> Vec<Source> {
    let read = Reader::new(yaml.as_bytes()).map(|document| Source::read(&document?, options));
    read.map(|source| source.unwrap().value).collect()
}

/// As the command converts.
pub(crate) fn convert_any(yaml: &str, options: Options) -> Configuration {
    hcl::convert_sources(&sources(yaml, options), options).unwrap()
}

/// Demands that under `--whole --no-wait` the real provider adopts the objects that kubectl makes of
/// these manifests, and makes the same ones itself. Gives the configuration that makes them.
#[track_caller]
pub(crate) fn assert_converts_whole(yaml: &str, tool: Tool) -> String {
    let options = Options::new().whole(true).no_wait(true);
    let [adopting, creating] =
        [true, false].map(|import| convert_any(yaml, options.import(import)).to_string());
    let mut application = Application::new(yaml);
    application.assert_adopted_by(tool, &adopting);
    application.assert_created_by(tool, &creating);
    creating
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
