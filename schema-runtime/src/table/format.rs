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
    /// A JSON document that is an object.
    JsonObject,
    /// A type that is parsed from text and printed again: an address, a time, or one marked `text`.
    Text(&'static TextType),
}

impl Format {
    /// The format in a word or two.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Plain | Self::Enum(_) | Self::Text(_) => "string",
            Self::Quantity => "quantity",
            Self::Duration => "duration",
            Self::IntOrString => "integer or string",
            Self::Bytes => "base64",
            Self::Json => "JSON",
            Self::JsonObject => "JSON object",
        }
    }

    /// What the text is, to complete "it is …", and examples of it.
    pub(crate) fn description(self) -> Option<(&'static str, &'static [&'static str])> {
        Some(match self {
            Self::Plain | Self::Enum(_) => return None,
            Self::Quantity => ("a quantity", &["500m", "1Gi"]),
            Self::Duration => ("a duration", &["90s", "1h30m"]),
            Self::IntOrString => ("a whole number or text", &[]),
            Self::Bytes => ("base64 text", &[]),
            Self::Json => ("a JSON document", &[]),
            Self::JsonObject => ("a JSON object", &[]),
            Self::Text(text) => {
                let syntax = text.syntax.filter(|syntax| !syntax.noun.is_empty())?;
                (syntax.noun, &syntax.samples[..1])
            }
        })
    }

    /// Whether the zero is an amount, so that `""` is no value and stands for unset.
    pub(crate) const fn has_no_empty_value(self) -> bool {
        matches!(self, Self::Quantity | Self::Duration | Self::IntOrString)
    }

    pub(crate) const fn syntax(self) -> Option<&'static Syntax> {
        match self {
            Self::Text(text) => text.syntax,
            _ => None,
        }
    }
}

/// A type that is a string through `FromStr` and `Display`.
#[derive(Debug)]
pub struct TextType {
    name: &'static str,
    /// Parses and prints again, or gives `None` for text that does not parse.
    pub(crate) canonical: fn(&str) -> Option<String>,
    pub(crate) examples: &'static [Preset],
    /// Known for the types that this crate supports itself.
    pub(crate) syntax: Option<&'static Syntax>,
}

impl TextType {
    pub(crate) const fn known(
        name: &'static str,
        canonical: fn(&str) -> Option<String>,
        syntax: &'static Syntax,
    ) -> Self {
        Self {
            syntax: Some(syntax),
            ..text_type(name, canonical, &[])
        }
    }

    /// Whether `text` spells the type's zero.
    pub(crate) fn is_zero(&self, text: &str) -> bool {
        let zero = self.syntax.and_then(|syntax| syntax.zero);
        zero.is_some() && (self.canonical)(text).as_deref() == zero
    }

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
        syntax: None,
    }
}

/// What is known of a format's text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Syntax {
    /// Completes "it is …". Empty where any text will do.
    pub(crate) noun: &'static str,
    /// The example that users see, and then other values, some in unusual spellings.
    pub(crate) samples: &'static [&'static str],
    /// Matches all good text and little else, in the syntax that Rust and Go read alike.
    pub(crate) pattern: Option<&'static str>,
    /// The canonical text of what stands in for a missing value: the `Default`, if there is one.
    pub(crate) zero: Option<&'static str>,
    /// Matches every spelling of `zero` and no other good text, where there are several.
    pub(crate) zeros: Option<&'static str>,
    pub(crate) family: Family,
    pub(crate) is_secret: bool,
    pub(crate) api: ApiText,
}

/// What a text holds that its pattern cannot check in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Other,
    /// It may start with an IPv6 address, bare or in brackets.
    Ipv6,
    /// It starts with a day of the calendar.
    #[cfg_attr(not(any(feature = "chrono", feature = "jiff")), allow(dead_code))]
    Date,
    /// It is a time in RFC 3339.
    Instant,
    Duration,
}

/// What serde writes for a type that is a string in Terraform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ApiText {
    Same,
    /// `{ "secs": …, "nanos": … }`
    Seconds,
    /// `{ "secs_since_epoch": …, "nanos_since_epoch": … }`
    SecondsSinceEpoch,
}

impl Syntax {
    pub(crate) const fn new(noun: &'static str, samples: &'static [&'static str]) -> Self {
        assert!(!samples.is_empty());
        Self {
            noun,
            samples,
            pattern: None,
            zero: None,
            zeros: None,
            family: Family::Other,
            is_secret: false,
            api: ApiText::Same,
        }
    }

    pub(crate) const fn pattern(mut self, pattern: &'static str) -> Self {
        self.pattern = Some(pattern);
        self
    }

    pub(crate) const fn zero(mut self, zero: &'static str) -> Self {
        self.zero = Some(zero);
        self
    }

    pub(crate) const fn zeros(mut self, pattern: &'static str) -> Self {
        self.zeros = Some(pattern);
        self
    }

    pub(crate) const fn family(mut self, family: Family) -> Self {
        self.family = family;
        self
    }

    #[cfg(feature = "secrecy")]
    pub(crate) const fn secret(mut self) -> Self {
        self.is_secret = true;
        self
    }

    pub(crate) const fn api(mut self, api: ApiText) -> Self {
        self.api = api;
        self
    }
}
