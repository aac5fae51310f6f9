//! What a Rust type looks like to Terraform, before any attribute has a say.

use super::Table;
use super::field::{Flags, Preset};

/// The structure of a field's type.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "only generated code names these")]
pub enum Shape {
    Bool,
    Number(NumberKind),
    String(Format),
    Option(&'static Shape),
    List(&'static Shape),
    Set(&'static Shape),
    /// Key, then value.
    Map(&'static Shape, &'static Shape),
    Struct(&'static Table),
}

impl Shape {
    #[inline]
    pub(crate) const fn is_option(&self) -> bool {
        matches!(self, Self::Option(_))
    }

    /// The shape without its `Option`.
    pub(crate) const fn present(&self) -> &Self {
        match self {
            Self::Option(inner) => inner.present(),
            other => other,
        }
    }

    #[inline]
    pub(crate) const fn is_struct(&self) -> bool {
        matches!(self.present(), Self::Struct(_))
    }

    /// Whether a field at any depth inside has one of `flags`.
    pub(crate) const fn holds(&self, flags: Flags) -> bool {
        match self.innermost_table() {
            Some(table) => table.any_inside.has(flags),
            None => false,
        }
    }

    /// The struct at the bottom of any collections.
    pub(crate) const fn innermost_table(&self) -> Option<&'static Table> {
        match self {
            Self::Struct(table) => Some(table),
            Self::Option(inner) | Self::List(inner) | Self::Set(inner) | Self::Map(_, inner) => {
                inner.innermost_table()
            }
            Self::Bool | Self::Number(_) | Self::String(_) => None,
        }
    }
}

/// The numbers that an attribute can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NumberKind {
    /// Whole numbers within the limits of the Rust type.
    #[non_exhaustive]
    Integer {
        /// The least value.
        min: i64,
        /// The greatest value.
        max: u64,
    },
    /// An `f32`.
    F32,
    /// An `f64`.
    F64,
}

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

/// An enum of unit variants.
#[derive(Debug)]
pub struct Enumeration {
    variants: &'static [Variant],
    open: bool,
    /// The variant marked `#[default]`.
    pub(crate) default: Option<usize>,
}

impl Enumeration {
    /// The listed values, in the order of their declaration.
    pub const fn variants(&self) -> &'static [Variant] {
        self.variants
    }

    /// Whether an `other` variant keeps values that are not listed.
    pub const fn is_open(&self) -> bool {
        self.open
    }
}

/// One listed value of an [`Enumeration`].
#[derive(Debug)]
pub struct Variant {
    value: &'static str,
    description: &'static str,
}

impl Variant {
    /// The text that selects the variant.
    pub const fn value(&self) -> &'static str {
        self.value
    }

    /// The variant's doc comment, or `""`.
    pub const fn description(&self) -> &'static str {
        self.description
    }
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
pub const fn enumeration(
    variants: &'static [Variant],
    open: bool,
    default: Option<usize>,
) -> Enumeration {
    Enumeration {
        variants,
        open,
        default,
    }
}

#[allow(missing_docs, reason = "only generated code calls this")]
pub const fn variant(value: &'static str, description: &'static str) -> Variant {
    Variant { value, description }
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
