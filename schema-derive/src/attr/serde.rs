//! What serde's attributes say. Mistakes in them are serde's to report.

use darling::ast::NestedMeta;
use darling::util::{Flag, Ignored, Override};
use darling::{FromMeta, Result};
use syn::{Attribute, ExprPath};

use super::options::{Options, items};
use crate::case::Case;
use crate::errors::Errors;

/// Those of a type, a variant or a field.
#[derive(Default, FromMeta)]
#[darling(allow_unknown_fields)]
pub(crate) struct SerdeOptions {
    /// Whether there is a serde attribute at all.
    #[darling(skip)]
    pub(crate) any: bool,
    rename: Option<ReadName>,
    rename_all: Option<ReadName>,
    rename_all_fields: Option<ReadName>,
    #[darling(multiple)]
    pub(crate) alias: Vec<String>,
    default: Option<Override<ExprPath>>,
    pub(crate) flatten: Flag,
    pub(crate) skip: Flag,
    skip_deserializing: Flag,
    pub(crate) other: Flag,
    pub(crate) untagged: Flag,
    pub(crate) transparent: Flag,
    pub(crate) tag: Option<String>,
    pub(crate) content: Option<String>,
    with: Option<Ignored>,
    deserialize_with: Option<Ignored>,
    from: Option<Ignored>,
    try_from: Option<Ignored>,
    remote: Option<Ignored>,
}

impl Options for SerdeOptions {
    const PLACE: &str = "of serde";
}

/// Where serde takes a missing value from.
#[derive(Clone)]
pub(crate) enum SerdeDefault {
    Trait,
    Function(ExprPath),
}

impl SerdeOptions {
    pub(crate) fn read(attrs: &[Attribute]) -> Self {
        let ignored = &mut Errors::default();
        let items = items(attrs, "serde", ignored);
        Self {
            any: !items.is_empty(),
            ..Self::of_items(items, ignored).into_options()
        }
    }

    pub(crate) fn rename(&self) -> Option<String> {
        self.rename.as_ref().map(|name| name.0.clone())
    }

    pub(crate) fn rename_all(&self) -> Option<Case> {
        Case::named(&self.rename_all.as_ref()?.0)
    }

    pub(crate) fn rename_all_fields(&self) -> Option<Case> {
        Case::named(&self.rename_all_fields.as_ref()?.0)
    }

    pub(crate) fn default_value(&self) -> Option<SerdeDefault> {
        Some(match self.default.clone()? {
            Override::Inherit => SerdeDefault::Trait,
            Override::Explicit(path) => SerdeDefault::Function(path),
        })
    }

    /// Whether serde reads another type in place of this one, so that no `default` here applies.
    pub(crate) fn reads_another_type(&self) -> bool {
        self.from.is_some() || self.try_from.is_some() || self.remote.is_some()
    }

    pub(crate) fn is_never_read(&self) -> bool {
        self.skip.is_present() || self.skip_deserializing.is_present()
    }

    /// With a reader of its own, serde demands even an `Option`.
    pub(crate) fn has_own_reader(&self) -> bool {
        self.with.is_some() || self.deserialize_with.is_some()
    }
}

/// Where the two directions differ, the name that is read: manifests are input.
struct ReadName(String);

impl FromMeta for ReadName {
    fn from_string(name: &str) -> Result<Self> {
        Ok(Self(name.to_owned()))
    }

    fn from_list(items: &[NestedMeta]) -> Result<Self> {
        #[derive(FromMeta)]
        struct Directions {
            serialize: Option<String>,
            deserialize: Option<String>,
        }
        let directions = Directions::from_list(items)?;
        let name = directions.deserialize.or(directions.serialize);
        name.map(Self)
            .ok_or_else(|| darling::Error::too_few_items(1))
    }
}
