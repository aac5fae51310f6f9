//! Turns manifests into Terraform configuration: one `resource` block each.
//!
//! ```
//! use kops_types::hcl::{self, Options};
//! use kops_types::manifest::Document;
//!
//! let yaml = "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}";
//! let manifest = Document::parse(yaml.as_bytes())?.manifest()?.value;
//!
//! let configuration = hcl::convert(&[manifest], Options::new().import(true))?;
//! assert!(configuration.warnings().is_empty());
//! assert_eq!(
//!     configuration.to_string(),
//!     r#"resource "kubernetes_namespace_v1" "shop" {
//!   metadata {
//!     name = "shop"
//!   }
//! }
//!
//! import {
//!   to = kubernetes_namespace_v1.shop
//!   id = "shop"
//! }
//! "#
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod api;
#[cfg_attr(
    not(feature = "command"),
    allow(
        dead_code,
        unreachable_pub,
        reason = "only the command makes such a source"
    )
)]
pub(crate) mod custom;
mod directory;
mod draft;
mod edits;
mod equivalents;
mod filled_in;
mod gaps;
mod identity;
mod kops;
mod kubernetes;
mod options;
mod references;
mod source;
mod ssh_key;
mod typed;
mod untyped;
mod warning;

use std::fmt;

use schema_runtime::Value;
use schema_runtime::hcl::{Error, Resource};

use self::directory::Directory;
use self::draft::Draft;
pub use self::options::Options;
use self::source::Form;
pub use self::source::Source;
use self::typed::Provider;
pub use self::warning::{Warning, WarningKind};
use crate::manifest::{Decoded, Manifest};

/// The resources for a set of manifests, in their order. `Display` prints them as HCL.
#[derive(Clone, Debug)]
pub struct Configuration {
    parts: Vec<Part>,
    warnings: Vec<Warning>,
}

#[derive(Clone, Debug)]
enum Part {
    Resource(Box<Resource>),
    Comment(String),
}

impl Configuration {
    /// What a person should look at before applying.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}

impl fmt::Display for Configuration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, part) in self.parts.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "\n" })?;
            match part {
                Part::Resource(resource) => resource.fmt(f)?,
                Part::Comment(text) => {
                    let line = format!("# {}", text.replace(char::is_control, " "));
                    writeln!(f, "{}", line.trim_end())?;
                }
            }
        }
        Ok(())
    }
}

/// Writes a resource for each manifest.
///
/// A resource refers to the objects that it names, where those are among the manifests. Where the
/// kops provider requires a value that a manifest leaves out, it gets kops's own default.
///
/// # Errors
///
/// Only if a mirror struct has lost an attribute that this module names; no manifest causes one.
pub fn convert(manifests: &[Manifest], options: Options) -> Result<Configuration, Error> {
    let sources = manifests.iter().map(|it| Source::of(it, &[], options));
    convert_owned(sources.collect(), options)
}

/// As [`convert`], for manifests that still know what their documents left out. Where that may
/// have meant something else than what was filled in, there is a warning and a comment.
///
/// # Errors
///
/// As [`convert`].
pub fn convert_decoded(
    manifests: &[Decoded<Manifest>],
    options: Options,
) -> Result<Configuration, Error> {
    let sources = (manifests.iter()).map(|it| Source::of(&it.value, &it.assumptions, options));
    convert_owned(sources.collect(), options)
}

/// As [`convert_decoded`], for documents of any kind. This is what the command does.
///
/// # Errors
///
/// As [`convert`].
pub fn convert_sources(sources: &[Source], options: Options) -> Result<Configuration, Error> {
    convert_owned(sources.to_vec(), options)
}

/// Moves the values of each source into its resource, unless another source shares them.
pub(crate) fn convert_owned(
    mut sources: Vec<Source>,
    options: Options,
) -> Result<Configuration, Error> {
    let objects: Vec<_> = sources.iter_mut().map(Source::take_untyped).collect();
    let directory = Directory::new(&sources);
    let objects = objects.into_iter().enumerate();
    let drafts = objects.map(|(index, object)| draft(index, object, &directory, options));
    let mut drafts: Vec<_> = drafts.collect();
    references::link(&mut drafts, &directory);
    let losses = (0..sources.len()).map(|index| ssh_key::loss(index, &directory));
    let losses: Vec<_> = losses.collect();

    let (mut parts, mut warnings) = (Vec::new(), Vec::new());
    for ((draft, loss), source) in drafts.into_iter().zip(losses).zip(sources) {
        if matches!(source.form, Form::LeftOut) {
            parts.push(Part::Comment(source.remarks.concat()));
        }
        drop(source);
        if let Some(draft) = draft {
            parts.push(Part::Resource(Box::new(draft.finish(&mut warnings)?)));
        }
        parts.extend(loss.iter().map(|it| Part::Comment(it.to_string())));
        warnings.extend(loss);
    }
    Ok(Configuration { parts, warnings })
}

/// All of one resource but its references. `None` for a source that is no resource.
fn draft(
    index: usize,
    untyped_object: Value,
    directory: &Directory<'_>,
    options: Options,
) -> Option<Draft> {
    let (source, identity) = (&directory.sources[index], directory.identity(index));
    let address = directory.address(index);
    let (mut draft, import_id) = match &source.form {
        Form::LeftOut | Form::SshKey(_) => return None,
        Form::Untyped(prerequisites) => (
            untyped::draft(index, untyped_object, prerequisites, directory, options),
            untyped::import_id(&source.object, identity),
        ),
        Form::Typed(typed) => {
            let mut draft = Draft::typed(index, address.clone(), typed, &source.object);
            match &typed.provider {
                Provider::Kops(manifest) => kops::adapt(&mut draft, manifest, directory, options),
                Provider::Custom(kind) => custom::adapt(&mut draft, kind, directory),
                Provider::Kubernetes(kind) => {
                    kubernetes::adapt(&mut draft, kind, directory, options);
                }
            }
            for assumed in &typed.assumptions {
                draft.flag(WarningKind::Assumed, assumed.attribute, assumed.message);
            }
            (draft, identity.import_id())
        }
    };
    for remark in &source.remarks {
        draft.edits.heading(remark);
    }
    if let Some(first) = directory.find(identity).filter(|first| *first != address) {
        let message = format!("{first} is the same object; keep one of the two");
        draft.warn(WarningKind::Duplicate, "", message);
    }
    match import_id {
        _ if !options.import => {}
        Some(id) => draft.edits.import(id),
        None => {
            let message = "cannot be imported without its full name; add an `import` block";
            draft.warn(WarningKind::Missing, "", message);
        }
    }
    Some(draft)
}
