//! `kops-types hcl`

use std::fmt::Display;
use std::mem::ManuallyDrop;

use crate::hcl::{self, Options, Source, WarningKind};
use crate::manifest::{Document, ProblemKind};

use super::CustomKind;
use super::console::{Console, Failure};
use super::input::{self, Files};

const EXAMPLES: &str = "\
Examples:
  kops-types hcl cluster.yaml > main.tf
  kops get all -o yaml | kops-types hcl --import
  kops-types hcl --import store/prod.example.com
  kops-types hcl --whole --namespace shop --recursive manifests/";

/// Turn manifests into Terraform resource blocks
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(flatten)]
    files: Files,

    /// Add an import block for each resource, to adopt the objects that exist
    #[arg(long)]
    import: bool,

    /// Turn off the Kubernetes provider's waits, such as for a rollout or a load balancer
    #[arg(long)]
    no_wait: bool,

    /// Write a kubernetes_manifest where a typed resource cannot hold an object whole
    #[arg(long)]
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    whole: bool,

    /// The namespace of Kubernetes objects that name none
    #[arg(long, short, value_name = "NAME", value_parser = parse_namespace)]
    namespace: Option<String>,
}

impl Arguments {
    pub(crate) fn run(self, kinds: &[CustomKind], console: &mut Console) -> Result<(), Failure> {
        let options = Options::new().import(self.import).no_wait(self.no_wait);
        let options = options.whole(self.whole);
        let (mut sources, mut places) = (Vec::new(), Vec::new());
        self.files.for_each_attempt(console, |console, attempt| {
            places.push(attempt.as_ref().map(input::place).unwrap_or_default());
            sources.push(match attempt {
                Ok(document) => self.read(&document, kinds, options, console),
                Err(message) => {
                    console.error(&message);
                    left_out(message)
                }
            });
            Ok(())
        })?;

        let mut spare = console.strict.then(|| sources.clone());
        let mut configuration = hcl::convert_owned(sources, options).map_err(Failure::input)?;
        let mut is_any_refused = false;
        for warning in configuration.warnings() {
            let message = format!("{}: {warning}", places[warning.manifest_index()]);
            if warning.kind() != WarningKind::Inexpressible {
                console.advise(message);
            } else if !console.tolerate([&message])
                && let Some(sources) = &mut spare
            {
                sources[warning.manifest_index()] = refused(&places[warning.manifest_index()]);
                is_any_refused = true;
            }
        }
        // Converting again leaves no reference to a resource that was refused.
        if let Some(sources) = spare.filter(|_| is_any_refused) {
            configuration = hcl::convert_owned(sources, options).map_err(Failure::input)?;
        }
        // The process ends next, which frees it faster.
        console.print(&*ManuallyDrop::new(configuration))
    }

    fn read(
        &self,
        document: &Document,
        kinds: &[CustomKind],
        options: Options,
        console: &mut Console,
    ) -> Source {
        let mut named = kinds.iter().filter(|kind| kind.names(document));
        let result = match (named.clone().find(|kind| kind.fits(document)), named.next()) {
            (Some(kind), _) => kind.read(document),
            (None, Some(kind)) => {
                let place = input::place(document);
                console.advise(format_args!("{place}: {}", kind.mismatch()));
                kind.read_untyped(document, options)
            }
            (None, None) => Source::read(document, options),
        };
        let problem = result.as_ref().err().cloned();
        match (input::accept(console, result), &self.namespace, problem) {
            (Some(read), Some(namespace), _) => read.value.in_namespace(namespace),
            (Some(read), None, _) => read.value,
            (None, _, Some(problem)) if problem.kind() == ProblemKind::OtherKind => {
                Source::left_out(problem)
            }
            (None, _, Some(problem)) => left_out(problem),
            (None, _, None) => refused(&input::place(document)),
        }
    }
}

fn left_out(error: impl Display) -> Source {
    Source::left_out(format_args!("A document is left out: {error}"))
}

fn refused(place: &str) -> Source {
    left_out(format_args!("{place}: --strict refuses it"))
}

fn parse_namespace(name: &str) -> Result<String, &'static str> {
    let is_allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    let is_label = (1..=63).contains(&name.len()) && name.bytes().all(is_allowed);
    (is_label && name.trim_matches('-') == name)
        .then(|| name.to_owned())
        .ok_or("a namespace is up to 63 lower-case letters, digits and `-`, with no `-` at an end")
}
