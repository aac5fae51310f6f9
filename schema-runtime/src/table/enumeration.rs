//! Enums of unit variants, which are strings.

use super::api_form::ApiForm;

/// An enum of unit variants.
#[derive(Debug)]
pub struct Enumeration {
    variants: &'static [Variant],
    open: bool,
    /// The variant that every unlisted text selects.
    fallback: Option<usize>,
    /// The variant marked `#[default]`.
    pub(crate) default: Option<usize>,
    pub(crate) api_form: ApiForm,
    /// The key under which serde writes the text of the `other` variant, unless that is untagged.
    pub(crate) other_api_name: Option<&'static str>,
}

impl Enumeration {
    /// The listed values, in the order of their declaration.
    pub const fn variants(&self) -> &'static [Variant] {
        self.variants
    }

    /// Whether an `other` variant takes values that are not listed.
    pub const fn is_open(&self) -> bool {
        self.open
    }

    /// The position of the listed variant that `text` selects.
    pub(crate) fn select(&self, text: &str) -> Option<usize> {
        let variants = || self.variants.iter();
        (variants().position(|variant| variant.value == text))
            .or_else(|| variants().position(|variant| variant.aliases.contains(&text)))
            .or(self.fallback)
    }
}

/// One listed value of an [`Enumeration`].
#[derive(Debug)]
pub struct Variant {
    value: &'static str,
    description: &'static str,
    aliases: &'static [&'static str],
    /// What serde calls it, and then its aliases there. Empty if it is `untagged`.
    pub(crate) api_names: &'static [&'static str],
}

impl Variant {
    /// The text that selects the variant.
    pub const fn value(&self) -> &'static str {
        self.value
    }

    /// Other texts that select it.
    pub const fn aliases(&self) -> &'static [&'static str] {
        self.aliases
    }

    /// The variant's doc comment, or `""`.
    pub const fn description(&self) -> &'static str {
        self.description
    }
}

#[allow(missing_docs, reason = "only generated code calls this")]
pub const fn variant(
    value: &'static str,
    description: &'static str,
    aliases: &'static [&'static str],
    api_names: &'static [&'static str],
) -> Variant {
    Variant {
        value,
        description,
        aliases,
        api_names,
    }
}

/// Builds an [`Enumeration`] in generated code.
#[derive(Debug)]
#[must_use]
pub struct EnumerationBuilder(Enumeration);

#[allow(missing_docs, reason = "only generated code calls these")]
impl EnumerationBuilder {
    pub const fn new(variants: &'static [Variant]) -> Self {
        Self(Enumeration {
            variants,
            open: false,
            fallback: None,
            default: None,
            api_form: ApiForm::Plain,
            other_api_name: None,
        })
    }

    pub const fn open(mut self) -> Self {
        self.0.open = true;
        self
    }

    pub const fn other_api_name(mut self, name: &'static str) -> Self {
        self.0.other_api_name = Some(name);
        self
    }

    pub const fn fallback(mut self, position: usize) -> Self {
        self.0.fallback = Some(position);
        self.open()
    }

    pub const fn default(mut self, position: usize) -> Self {
        self.0.default = Some(position);
        self
    }

    pub const fn api_form(mut self, form: ApiForm) -> Self {
        self.0.api_form = form;
        self
    }

    pub const fn build(self) -> Enumeration {
        self.0
    }
}
