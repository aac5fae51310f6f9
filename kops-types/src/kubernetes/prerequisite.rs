//! One object's need of another.

/// An object that must exist first, in any version of its API.
///
/// Where it is among the manifests, HCL refers to it at an attribute, or else depends on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub(crate) struct Prerequisite {
    pub(crate) group: &'static str,
    pub(crate) kind: &'static str,
    pub(crate) name: String,
    pub(crate) namespace: Option<String>,
    pub(crate) attribute: Option<String>,
}

impl Prerequisite {
    /// An object that is cluster-wide, or in the namespace of the one that needs it.
    pub(crate) fn new(group: &'static str, kind: &'static str, name: &str) -> Self {
        Self {
            group,
            kind,
            name: name.to_owned(),
            namespace: None,
            attribute: None,
        }
    }

    /// Looks for it in another namespace.
    pub(crate) fn in_namespace(mut self, namespace: &str) -> Self {
        self.namespace = Some(namespace.to_owned());
        self
    }

    /// Names the attribute that holds its name, such as `subject[1].name`.
    pub(crate) fn at(mut self, attribute: impl Into<String>) -> Self {
        self.attribute = Some(attribute.into());
        self
    }

    pub(crate) fn without_attribute(mut self) -> Self {
        self.attribute = None;
        self
    }
}
