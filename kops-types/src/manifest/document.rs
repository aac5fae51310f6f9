//! One parsed document, and the ways to give it a type.

use std::fmt;
use std::sync::Arc;

use schema_runtime::Schema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::kinds::{CODECS, Codec};
use super::node::Node;
use super::notes::{Assumption, Notes};
use super::path::{Path, Step};
use super::untyped::Reading;
use super::yaml::scalar;
use super::{Manifest, Problem, attributes, errors, header, rewrite, untyped};
use crate::kubernetes::Kind;

/// A YAML or JSON document that parsed, and still knows the line of each value.
#[derive(Clone)]
pub struct Document {
    pub(super) root: Node,
    file: Option<Arc<str>>,
}

/// A value read from a [`Document`], and what did not carry over exactly.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Decoded<T> {
    /// The value.
    pub value: T,
    /// Keys that were left out and values that could be read in two ways, in the file's order.
    pub warnings: Vec<Problem>,
    pub(crate) assumptions: Vec<Assumption>,
}

impl<T> Decoded<T> {
    /// Converts the value and keeps the warnings.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Decoded<U> {
        Decoded {
            value: convert(self.value),
            warnings: self.warnings,
            assumptions: self.assumptions,
        }
    }
}

impl Document {
    pub(super) fn new(root: Node, file: Option<Arc<str>>) -> Self {
        Self { root, file }
    }

    /// The line on which the document starts, counted from 1.
    pub fn line(&self) -> usize {
        self.root.line
    }

    /// In a document of attribute values, the line of this one or of the nearest around it.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(crate) fn line_of(&self, attribute: &schema_runtime::Path) -> usize {
        let steps = attribute.steps().iter().map_while(|step| match step {
            schema_runtime::Step::Index(index) => Some(Step::Index(*index)),
            schema_runtime::Step::Attribute(key) | schema_runtime::Step::Key(key) => {
                Some(Step::Key(key.as_str().into()))
            }
            _ => None,
        });
        let (_, node) = self.root.locate(&Path::default(), &Path(steps.collect()));
        node.line
    }

    /// The line of the value that these keys and indexes lead to, or of the nearest around it.
    #[cfg(feature = "cli")]
    pub(crate) fn line_at(&self, steps: &[String]) -> usize {
        let mut node = &self.root;
        for step in steps {
            let item = || node.child(&Step::Index(step.parse().ok()?));
            let Some(inner) = node.child(&Step::Key(step.as_str().into())).or_else(item) else {
                break;
            };
            node = inner;
        }
        node.line
    }

    /// The scalar under keys that are joined with dots.
    pub(crate) fn text_at(&self, keys: &str) -> Option<&str> {
        self.root.get(keys)?.as_text()
    }

    /// The name given to [`Reader::file`](super::Reader::file).
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// Whether the document states an `apiVersion` and a `kind`.
    pub fn is_manifest(&self) -> bool {
        self.root.get("apiVersion").is_some() && self.root.get("kind").is_some()
    }

    /// Reads the document as the kind that it states. A kops cluster gets the defaults that kops
    /// fills in.
    ///
    /// # Errors
    ///
    /// If a value does not fit its field, or with [`OtherKind`](super::ProblemKind::OtherKind) if
    /// the kind has no mirror struct. Required values may be missing.
    pub fn manifest(&self) -> Result<Decoded<Manifest>, Problem> {
        match header::kustomization(&self.root, self.file()) {
            Some(problem) => Err(problem.in_file(self.file.as_ref())),
            None => self.decode(|root, notes| header::read(root, CODECS, notes)),
        }
    }

    /// As [`manifest`](Self::manifest), for the one kind `K`, which may be of your own.
    ///
    /// # Errors
    ///
    /// As [`manifest`](Self::manifest).
    pub fn manifest_of<K: Kind>(&self) -> Result<Decoded<Manifest>, Problem> {
        self.decode(|root, notes| header::read(root, &[Codec::of::<K>()], notes))
    }

    /// Reads the document as the API JSON of any derived struct.
    ///
    /// ```
    /// use kops_types::kops::ClusterAutoscalerConfig;
    /// use kops_types::manifest::Document;
    ///
    /// let decoded = Document::parse(b"enabled: no")?.deserialize::<ClusterAutoscalerConfig>()?;
    /// assert_eq!(decoded.value.enabled, Some(false));
    /// # Ok::<(), kops_types::manifest::Problem>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a value does not fit its field. Required values may be missing.
    pub fn deserialize<T>(&self) -> Result<Decoded<T>, Problem>
    where
        T: Schema + Serialize + DeserializeOwned,
    {
        self.decode(|root, notes| attributes::read(root, &Path::default(), notes))
    }

    /// The document as JSON, with no type. A decimal whose last zero a number would lose, such
    /// as `1.30`, stays text.
    pub fn to_value(&self) -> Value {
        self.root.to_value()
    }

    /// As [`Self::to_value`], where `reading` is told the keys that lead to each unquoted scalar.
    pub(crate) fn to_value_by(&self, reading: impl Fn(&[&str]) -> Reading) -> Value {
        let bare = |keys: &[&str], text: &str| reading(keys).of(text);
        self.root.to_value_by(&mut Vec::new(), &bare)
    }

    /// As [`Self::to_value`], where `most` is told the keys that lead to each mapping, and says how
    /// many of its entries are wanted.
    pub(crate) fn excerpt(&self, most: impl Fn(&[&str]) -> usize) -> Value {
        let bare = |_: &[&str], text: &str| scalar::value(text);
        self.root.to_excerpt(&mut Vec::new(), &bare, &most)
    }

    /// Checks what every object has, for one that is used as JSON, and notes what may be misread.
    pub(crate) fn untyped(&self) -> Result<Decoded<()>, Problem> {
        self.decode(untyped::check)
    }

    /// The YAML that replaces this document when its object becomes `manifest`: in the same API
    /// version, and with every key that the types do not hold still in its place.
    ///
    /// A key inside an item of a list follows that item by its `name`, and goes when the item does.
    ///
    /// ```
    /// use kops_types::manifest::{Document, Manifest};
    ///
    /// let stored = Document::parse(
    ///     b"{apiVersion: kops.k8s.io/v1alpha2, kind: InstanceGroup, spec: {minSize: 1, novel: 7}}",
    /// )?;
    /// let Manifest::InstanceGroup(mut group) = stored.manifest()?.value else { panic!() };
    /// group.spec.min_size = Some(3);
    ///
    /// let yaml = stored.rewrite(&Manifest::InstanceGroup(group))?;
    /// assert!(yaml.ends_with("spec:\n  minSize: 3\n  novel: 7\n"));
    /// # Ok::<(), kops_types::manifest::Problem>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`manifest`](Self::manifest) and [`Manifest::to_yaml`], and where such a key has no
    /// place left, as when its block is gone. The problem names the key.
    pub fn rewrite(&self, manifest: &Manifest) -> Result<String, Problem> {
        rewrite::over(&self.root, manifest).map_err(|problem| problem.in_file(self.file.as_ref()))
    }

    pub(super) fn decode<T>(
        &self,
        read: impl Fn(&Node, &mut Notes) -> Result<T, Problem>,
    ) -> Result<Decoded<T>, Problem> {
        let in_file = |problem: Problem| problem.in_file(self.file.as_ref());
        let mut notes = Notes::default();
        let value = read(&self.root, &mut notes);
        let value = value.map_err(|first| in_file(errors::all(&self.root, first, read)))?;
        notes.warnings.sort_by_key(Problem::line);
        notes.sum_up_doubts(&self.root);
        let warnings = notes.warnings.into_iter().map(in_file).collect();
        Ok(Decoded {
            value,
            warnings,
            assumptions: notes.assumptions,
        })
    }
}

/// The content stays out, since it may be a secret.
impl fmt::Debug for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Document")
            .field("file", &self.file)
            .field("line", &self.line())
            .finish_non_exhaustive()
    }
}
