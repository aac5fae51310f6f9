//! A mirror struct with its description.

use super::{Description, Object};
use crate::mirror::Mirror;

/// A kind of object: a [`#[mirror(object)]`](macro@crate::mirror) struct and its [`Description`].
///
/// A kind of your own can be read and converted like those of this crate:
///
/// ```
/// use kops_types::kubernetes::{Collection, Description, Kind, Metadata};
/// use kops_types::manifest::Document;
/// use kops_types::{hcl, mirror};
///
/// /// A copy of a volume.
/// #[mirror(object)]
/// struct Backup {
///     #[schema(computed_only)]
///     #[serde(skip)]
///     id: Option<String>,
///     #[schema(required)]
///     metadata: Metadata,
///     keep_days: Option<u32>,
/// }
///
/// impl Kind for Backup {
///     const DESCRIPTION: Description = Description::new(
///         Collection::namespaced("example.com/v1", "Backup", "backups"),
///         &["example_backup"],
///     );
/// }
///
/// let yaml = "{apiVersion: example.com/v1, kind: Backup, metadata: {name: db}, keepDays: 7}";
/// let manifest = Document::parse(yaml.as_bytes())?.manifest_of::<Backup>()?.value;
/// assert_eq!(manifest.get::<Backup>().unwrap().keep_days, Some(7));
///
/// let text = hcl::convert(&[manifest], hcl::Options::new())?.to_string();
/// assert!(text.starts_with(r#"resource "example_backup" "db" {"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Kind: Object + Mirror {
    /// All that tells it from other kinds.
    const DESCRIPTION: Description;
}

/// Something to do for each kind; see [`visit_kinds`](super::visit_kinds).
pub trait KindVisitor {
    /// Does it for `K`.
    fn visit<K: Kind>(&mut self);
}
