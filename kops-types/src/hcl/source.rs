//! What one document becomes: a typed resource, a `kubernetes_manifest` or a comment.

use std::fmt;
use std::sync::Arc;

use schema_runtime::Scope;
use serde_json::Value;

use super::draft::Draft;
use super::typed::{Provider, Typed, lacks_a_block};
use super::{Options, api, kubernetes, untyped};
use crate::kubernetes::Prerequisite;
use crate::manifest::{
    Assumption, Decoded, Document, KopsVersion, Manifest, Problem, ProblemKind, Reading,
    SshCredential,
};

/// Ends a message about something that a typed resource cannot hold.
pub(super) const WHOLE_HINT: &str = "--whole writes the object as a kubernetes_manifest";

/// Groups whose documents look like objects, and are for a tool instead of an API server.
const GROUPS_OF_TOOLS: &str = "kops kops.k8s.io kustomize.config.k8s.io";

/// One document, ready for [`convert_sources`](super::convert_sources).
///
/// ```
/// use kops_types::hcl::{self, Options, Source};
/// use kops_types::manifest::Document;
///
/// let yaml = "{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: web}}";
/// let source = Source::read(&Document::parse(yaml.as_bytes())?, Options::new())?.value;
///
/// let text = hcl::convert_sources(&[source.in_namespace("shop")], Options::new())?.to_string();
/// assert!(text.starts_with(r#"resource "kubernetes_manifest" "lease_web" {"#));
/// assert!(text.contains(r#"namespace = "shop""#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Source {
    pub(super) form: Form,
    /// The Kubernetes object as its author wrote it. Null for anything else. Beside a typed
    /// form, which holds all entries, a map may have only its first ones.
    pub(super) object: Arc<Value>,
    /// The comments above it.
    pub(super) remarks: Vec<String>,
    /// What only an untyped form holds, and is as likely a slip as something new.
    pub(super) suspects: Vec<Problem>,
    pub(super) default_namespace: Option<String>,
    /// Whether its kind lives in a namespace, if the program knows that without a definition.
    pub(super) is_namespaced: Option<bool>,
}

#[derive(Clone)]
pub(super) enum Form {
    Typed(Box<Typed>),
    Untyped(Vec<Prerequisite>),
    SshKey(SshCredential),
    LeftOut,
}

impl Source {
    /// Reads a kops manifest or any Kubernetes object, to be converted with the same `options`.
    ///
    /// The warnings are those of [`Document::manifest`], less what [`Options::whole`] keeps.
    ///
    /// # Errors
    ///
    /// As [`Document::manifest`], but [`OtherKind`](ProblemKind::OtherKind) is only for what no
    /// API server takes, such as a kustomization.
    pub fn read(document: &Document, options: Options) -> Result<Decoded<Self>, Problem> {
        if let Some(credential) = document.ssh_credential() {
            return Ok(credential?.map(|credential| Self {
                form: Form::SshKey(credential),
                ..Self::untyped(Value::Null, &[])
            }));
        }
        let mut read = Self::read_form(document, options)?;
        if matches!(read.value.form, Form::Untyped(_)) {
            let (group, kind) = api::group_and_kind(&read.value.object);
            let is_free_form = !api::is_built_in(group) || kind == api::DEFINITION_KIND;
            read.value.object = document
                .to_value_by(|keys| reading(keys, is_free_form))
                .into();
        }
        Ok(read)
    }

    fn read_form(document: &Document, options: Options) -> Result<Decoded<Self>, Problem> {
        let object = document.excerpt(|keys| match keys {
            [] | ["metadata"] => usize::MAX,
            _ => 0,
        });
        let is_for_a_server =
            document.is_manifest() && !api::lists(GROUPS_OF_TOOLS, api::group_and_kind(&object).0);
        let may_be_untyped = is_for_a_server && has_name(&object);
        let decoded = match document.manifest() {
            Ok(decoded) => decoded,
            Err(problem) if problem.kind() == ProblemKind::OtherKind => {
                if !(is_for_a_server && object["metadata"].is_object()) {
                    return Err(problem);
                }
                return Ok(document.untyped()?.map(|()| Self::untyped(object, &[])));
            }
            Err(problem) if !may_be_untyped || problem.is_mismatch() => return Err(problem),
            Err(problem) if options.whole => {
                let suspects: Vec<_> = problem.scatter().collect();
                let reasons: Vec<_> = suspects.iter().map(placeless).collect();
                let source = Self {
                    suspects,
                    ..Self::untyped(object, &reasons)
                };
                return Ok(document.untyped()?.map(|()| source));
            }
            Err(problem) => return Err(problem.and(&format!("if it is right, {WHOLE_HINT}"))),
        };

        let losses = decoded.warnings.iter().filter(|it| is_loss(it));
        let losses: Vec<_> = losses.cloned().collect();
        let object = is_for_a_server.then(|| document.excerpt(entries_wanted));
        let object = object.unwrap_or_default();
        let assumptions = decoded.assumptions.clone();
        let mut read = decoded.map(|it| Self::new(it, assumptions, object, &losses, options));
        if matches!(read.value.form, Form::Untyped(_)) {
            read.warnings.retain(|it| !is_loss(it));
        } else if may_be_untyped {
            for warning in (read.warnings.iter_mut()).filter(|it| is_loss(it)) {
                *warning = warning.clone().and(WHOLE_HINT);
            }
        }
        Ok(read)
    }

    /// A comment in the place of a document that cannot be converted.
    pub fn left_out(reason: impl fmt::Display) -> Self {
        Self {
            form: Form::LeftOut,
            remarks: vec![reason.to_string()],
            ..Self::untyped(Value::Null, &[])
        }
    }

    /// Gives the object this namespace, if its kind has one and it names none.
    #[must_use]
    pub fn in_namespace(mut self, namespace: &str) -> Self {
        self.default_namespace = Some(namespace.to_owned());
        self
    }

    pub(super) fn of(manifest: &Manifest, assumptions: &[Assumption], options: Options) -> Self {
        let object = (manifest.description())
            .and_then(|_| manifest.to_value(KopsVersion::default()).ok())
            .unwrap_or_default();
        Self::new(manifest.clone(), assumptions.to_vec(), object, &[], options)
    }

    fn new(
        manifest: Manifest,
        assumptions: Vec<Assumption>,
        object: Value,
        losses: &[Problem],
        options: Options,
    ) -> Self {
        let (typed, object) = (Typed::new(manifest, assumptions), Arc::new(object));
        if let Provider::Kubernetes(kind) = typed.provider
            && (options.whole
                || lacks_a_block(typed.table.block(Scope::Resource), &typed.attributes))
            && let mut trial = Draft::trial(&typed, &object)
            && trial.may_be_untyped
        {
            kubernetes::fit(&mut trial, kind, options);
            let mut reasons: Vec<_> = losses.iter().map(as_reason).collect();
            reasons.append(&mut trial.shortfalls);
            if trial.lacks_blocks || (options.whole && !reasons.is_empty()) {
                let prerequisites = (kind.prerequisites)(&trial.attributes());
                let near_misses = losses.iter().filter(|it| it.is_near_miss);
                return Self {
                    form: Form::Untyped(prerequisites),
                    suspects: near_misses.cloned().collect(),
                    ..Self::untyped(object, &reasons)
                };
            }
        }
        let left_out = losses.iter();
        Self {
            form: Form::Typed(Box::new(typed)),
            remarks: left_out.map(placeless).collect(),
            ..Self::untyped(object, &[])
        }
    }

    /// `reasons` say why the typed resource of its kind will not do.
    pub(super) fn untyped(object: impl Into<Arc<Value>>, reasons: &[String]) -> Self {
        let heading = "The typed resource cannot hold this object whole.".to_owned();
        let heading = (!reasons.is_empty()).then_some(heading);
        Self {
            form: Form::Untyped(Vec::new()),
            object: object.into(),
            remarks: heading.into_iter().chain(reasons.to_vec()).collect(),
            suspects: Vec::new(),
            default_namespace: None,
            is_namespaced: None,
        }
    }

    /// Takes the object of an untyped form, and leaves all that other resources ask of it. Null
    /// for another form.
    pub(super) fn take_untyped(&mut self) -> Value {
        if !matches!(self.form, Form::Untyped(_)) {
            return Value::Null;
        }
        let rest = Arc::new(untyped::without_schemas(&self.object));
        Arc::unwrap_or_clone(std::mem::replace(&mut self.object, rest))
    }

    /// The namespace that the object itself names.
    pub(super) fn stated_namespace(&self) -> Option<&str> {
        let namespace = self.object["metadata"]["namespace"].as_str();
        namespace.filter(|namespace| !namespace.is_empty())
    }
}

/// Of a map of text, a typed resource asks only whether it is empty.
fn entries_wanted(keys: &[&str]) -> usize {
    // A struct may have such a key too.
    const MORE_THAN_A_STRUCT_HAS: usize = 1000;
    match keys.last() {
        Some(key) if api::lists(api::TEXT_MAPS, key) => MORE_THAN_A_STRUCT_HAS,
        _ => usize::MAX,
    }
}

/// How a `kubernetes_manifest` takes the unquoted scalar that these keys lead to.
fn reading(keys: &[&str], is_free_form: bool) -> Reading {
    match keys {
        ["metadata", "annotations" | "labels", _] => Reading::AsWritten,
        _ if is_free_form => Reading::AsKubectl,
        [.., map, _] if api::lists(api::TEXT_MAPS, map) => Reading::AsWritten,
        _ => Reading::Lossless,
    }
}

/// A `kubernetes_manifest` is sent by its name, so a prefix will not do.
pub(super) fn has_name(object: &Value) -> bool {
    let name = &object["metadata"]["name"];
    !name.is_null() && name != ""
}

fn is_loss(warning: &Problem) -> bool {
    matches!(warning.kind(), ProblemKind::Unmodelled | ProblemKind::Unfit)
}

/// Without the file and the line, which a comment would outlive.
fn placeless(problem: &Problem) -> String {
    format!("{}: {}", problem.path(), problem.message())
}

/// For an object of which nothing is left out after all.
fn as_reason(loss: &Problem) -> String {
    format!("{}: {}", loss.path(), loss.cause())
}

/// The object stays out, since it may be a secret.
impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source")
            .field("kind", &self.object["kind"])
            .finish_non_exhaustive()
    }
}
