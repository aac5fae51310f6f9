//! Where serde's JSON departs from an object with one key for each field or variant.

use crate::table::api_form::ApiForm;

/// The departures of one object, and of all that is flattened into it. The default has none.
#[derive(Default)]
pub(super) struct Layout {
    /// Another key that serde reads, and the key that it stands for.
    pub(super) aliases: Vec<(&'static str, &'static str)>,
    pub(super) choices: Vec<Choice>,
    pub(super) switches: Vec<Switch>,
    /// The keys of flattened maps, which hold what no other key names.
    pub(super) collectors: Vec<&'static str>,
    /// If the struct is `transparent`, the keys that may be what it stands for.
    pub(super) transparent: Option<Vec<&'static str>>,
}

/// An enum whose variants hold data. Each is a key of the object.
pub(super) struct Choice {
    pub(super) form: ApiForm,
    pub(super) variants: Vec<ApiVariant>,
    pub(super) is_flattened: bool,
}

pub(super) struct ApiVariant {
    pub(super) key: &'static str,
    pub(super) aliases: &'static [&'static str],
    pub(super) is_unit: bool,
    pub(super) is_untagged: bool,
}

/// A flattened enum of unit variants: the name of one is a key that holds null.
pub(super) struct Switch {
    pub(super) key: &'static str,
    pub(super) names: Vec<&'static str>,
}

impl ApiVariant {
    pub(super) fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.key].into_iter().chain(self.aliases.iter().copied())
    }
}

impl Choice {
    pub(super) fn tag(&self) -> Option<&'static str> {
        self.form.tag()
    }

    /// The keys that serde adds.
    pub(super) fn markers(&self) -> Vec<&'static str> {
        match self.form {
            ApiForm::Adjacent { tag, content } => vec![tag, content],
            _ => Vec::from_iter(self.tag()),
        }
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &'static str> {
        self.variants.iter().map(|variant| variant.key)
    }

    pub(super) fn named(&self) -> impl Iterator<Item = &ApiVariant> {
        self.variants.iter().filter(|variant| !variant.is_untagged)
    }

    pub(super) fn untagged(&self) -> impl Iterator<Item = &ApiVariant> {
        self.variants.iter().filter(|variant| variant.is_untagged)
    }

    /// The variants whose data stands in the object itself, under no key.
    pub(super) fn unwrapped(&self) -> impl Iterator<Item = &ApiVariant> {
        let is_tagged = matches!(self.form, ApiForm::Tagged { .. });
        (self.variants.iter()).filter(move |variant| is_tagged || variant.is_untagged)
    }

    /// Whether the bare name of a variant is a value.
    pub(super) fn takes_names(&self) -> bool {
        self.form == ApiForm::Plain && !self.is_flattened && self.named().any(|it| it.is_unit)
    }
}

impl Layout {
    /// The key that stands for a `transparent` struct.
    pub(super) fn only_key(&self) -> Option<&'static str> {
        self.transparent.as_ref()?.first().copied()
    }

    /// What serde's JSON has in the place of `key`, if anything.
    pub(super) fn written<'a>(&self, key: &'a str) -> Option<&'a str> {
        if self.only_key() == Some(key) || self.collectors.contains(&key) {
            return None;
        }
        match self
            .choices
            .iter()
            .find(|it| it.keys().any(|own| own == key))
        {
            Some(choice) if choice.unwrapped().any(|variant| variant.key == key) => None,
            Some(Choice {
                form: ApiForm::Adjacent { content, .. },
                ..
            }) => Some(content),
            _ => Some(key),
        }
    }

    /// How many flattened parts lay keys into the object that are not its own.
    pub(super) fn sharers(&self) -> usize {
        let choices = self.choices.iter();
        self.collectors.len() + choices.filter(|it| it.unwrapped().next().is_some()).count()
    }
}
