//! The text by which a provider knows an object.

use std::fmt;

/// `OWNER/NAME`, where the owner is a namespace or a kops cluster, or the name alone.
///
/// ```
/// use kops_types::ImportId;
///
/// let id = ImportId::parse("shop/web", true).unwrap();
/// assert_eq!((id.owner(), id.name()), (Some("shop"), "web"));
/// assert_eq!(id.to_string(), "shop/web");
/// assert_eq!(ImportId::parse("web", true), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImportId<'a> {
    owner: Option<&'a str>,
    name: &'a str,
}

impl<'a> ImportId<'a> {
    /// The id of these parts, as they are.
    pub fn new(owner: Option<&'a str>, name: &'a str) -> Self {
        Self { owner, name }
    }

    /// `None` unless the text has just the parts that are expected, none of them empty.
    pub fn parse(text: &'a str, has_owner: bool) -> Option<Self> {
        let id = match text.split_once('/') {
            Some((owner, name)) => Self::new(Some(owner), name),
            None => Self::new(None, text),
        };
        (id.owner.is_some() == has_owner && id.is_whole() && !id.name.contains('/')).then_some(id)
    }

    /// The namespace or the cluster.
    pub fn owner(self) -> Option<&'a str> {
        self.owner
    }

    /// The object's own name.
    pub fn name(self) -> &'a str {
        self.name
    }

    pub(crate) fn is_whole(self) -> bool {
        self.owner != Some("") && !self.name.is_empty()
    }
}

impl fmt::Display for ImportId<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(owner) = self.owner {
            write!(f, "{owner}/")?;
        }
        f.write_str(self.name)
    }
}
