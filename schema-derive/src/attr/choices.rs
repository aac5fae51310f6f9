//! Options whose value is one of a few words.

use darling::{Error, Result};
use syn::{LitStr, Meta};

use super::argument::{Argument, has_only_word};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Nesting {
    List,
    Single,
    Attribute,
}

impl Argument for Nesting {
    const FORM: &str = LitStr::FORM;

    fn read(meta: &Meta) -> Result<Option<Self>> {
        let named = |name: LitStr| match name.value().as_str() {
            "list" => Ok(Self::List),
            "single" => Ok(Self::Single),
            "attribute" => Ok(Self::Attribute),
            _ => Err(Error::custom(
                "there is no such nesting; write \"list\", \"single\" or \"attribute\"",
            )
            .with_span(&name)),
        };
        LitStr::read(meta)?.map(named).transpose()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lookup {
    Required,
    Optional,
}

impl Argument for Lookup {
    const FORM: &str = "` or `lookup(optional)";

    fn read(meta: &Meta) -> Result<Option<Self>> {
        let optional = has_only_word(meta, "optional").then_some(Self::Optional);
        Ok(<()>::read(meta)?.map(|()| Self::Required).or(optional))
    }
}

/// How far `force_new` reaches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Replacement {
    Own,
    Deep,
    OnceSet,
}

impl Argument for Replacement {
    const FORM: &str = "`, `force_new(deep)` or `force_new(once_set)";

    fn read(meta: &Meta) -> Result<Option<Self>> {
        let deep = has_only_word(meta, "deep").then_some(Self::Deep);
        let once_set = has_only_word(meta, "once_set").then_some(Self::OnceSet);
        Ok(<()>::read(meta)?.map(|()| Self::Own).or(deep).or(once_set))
    }
}
