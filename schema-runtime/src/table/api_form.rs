//! How serde lays a type out in the API's JSON.

/// What the attributes `transparent`, `tag`, `content` and `untagged` say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "only generated code names these")]
pub enum ApiForm {
    /// A struct is an object. A variant is its name, or an object with that as its one key.
    Plain,
    /// The struct is its one field.
    Transparent,
    /// The name of the variant or the struct stands under `tag`, beside the fields.
    Tagged { tag: &'static str },
    /// The variant's name stands under `tag`, and its data under `content`.
    Adjacent {
        tag: &'static str,
        content: &'static str,
    },
    /// A variant is its data alone, or null if it has none.
    Untagged,
}

impl ApiForm {
    pub(crate) fn tag(self) -> Option<&'static str> {
        match self {
            Self::Tagged { tag } | Self::Adjacent { tag, .. } => Some(tag),
            Self::Plain | Self::Transparent | Self::Untagged => None,
        }
    }
}
