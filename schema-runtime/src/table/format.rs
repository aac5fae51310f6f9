//! What the text of a string attribute stands for.

use super::enumeration::Enumeration;
use super::field::Preset;

/// What the text of a string attribute stands for.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Format {
    /// Any text.
    Plain,
    /// A variant of an enum.
    Enum(&'static Enumeration),
    /// A Kubernetes quantity.
    Quantity,
    /// A Go duration.
    Duration,
    /// A 32-bit integer, or else any text.
    IntOrString,
    /// Bytes in base64.
    Bytes,
    /// A JSON document.
    Json,
    /// A type marked `#[schema(text)]`.
    Text(&'static TextType),
}

/// A type that is a string through `FromStr` and `Display`.
#[derive(Debug)]
pub struct TextType {
    name: &'static str,
    /// Parses and prints again, or gives `None` for text that does not parse.
    pub(crate) canonical: fn(&str) -> Option<String>,
    pub(crate) examples: &'static [Preset],
}

impl TextType {
    /// The name of the Rust type.
    pub const fn name(&self) -> &'static str {
        self.name
    }
}

#[allow(missing_docs, reason = "only generated code calls this")]
pub const fn text_type(
    name: &'static str,
    canonical: fn(&str) -> Option<String>,
    examples: &'static [Preset],
) -> TextType {
    TextType {
        name,
        canonical,
        examples,
    }
}
