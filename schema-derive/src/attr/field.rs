//! `#[schema(…)]` on a field, or on a variant that holds data.

use syn::{Attribute, Error, Ident, LitStr, Path, Result};

use super::{Checks, Given, Names, Opt, Preset, apply, options};
use crate::errors::Errors;

/// Options without a value.
const FLAGS: [&str; 14] = [
    "required",
    "computed",
    "computed_only",
    "sensitive",
    "write_only",
    "force_new",
    "volatile",
    "skip",
    "inline",
    "nullable",
    "entries",
    "zero_is_unset",
    "set",
    "output",
];

const WITH_VALUES: [&str; 15] = [
    "default",
    "deprecated",
    "force_new_if",
    "rename",
    "renamed_from",
    "api_name",
    "key",
    "nesting",
    "lookup",
    "conflicts_with",
    "requires",
    "validate",
    "equivalent",
    "with",
    "example",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Nesting {
    List,
    Single,
    Attribute,
}

impl Nesting {
    pub(super) fn of(option: &Opt) -> Result<Self> {
        let name = option.text()?;
        match name.value().as_str() {
            "list" => Ok(Self::List),
            "single" => Ok(Self::Single),
            "attribute" => Ok(Self::Attribute),
            _ => Err(Error::new_spanned(
                name,
                "there is no such nesting; write \"list\", \"single\" or \"attribute\"",
            )),
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct FieldAttrs {
    pub(crate) names: Names,
    pub(crate) default: Option<Given<Preset>>,
    pub(crate) examples: Vec<Preset>,
    pub(crate) deprecated: Option<LitStr>,
    pub(crate) rename: Option<LitStr>,
    pub(crate) renamed_from: Vec<LitStr>,
    pub(crate) api_name: Option<LitStr>,
    pub(crate) nesting: Option<Given<Nesting>>,
    pub(crate) lookup_is_optional: bool,
    pub(crate) key: Vec<Ident>,
    pub(crate) conflicts_with: Vec<Ident>,
    pub(crate) requires: Vec<Ident>,
    pub(crate) checks: Checks,
    pub(crate) validate: Option<Path>,
    pub(crate) equivalent: Option<Path>,
    pub(crate) force_new_if: Option<Path>,
    pub(crate) with: Option<Path>,
}

impl FieldAttrs {
    pub(crate) fn of(attrs: &[Attribute], errors: &mut Errors) -> Self {
        let mut field = Self::default();
        let may_repeat = ["example", "renamed_from", "pattern"];
        let options = options(attrs, "schema", errors);
        field.names = apply(&options, &may_repeat, errors, |option, errors| {
            field.set(option, errors)
        });
        field
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.names.has(name)
    }

    fn set(&mut self, option: &Opt, errors: &mut Errors) -> Result<()> {
        match option.name.to_string().as_str() {
            name if FLAGS.contains(&name) => option.flag()?,
            name if Checks::OPTIONS.contains(&name) => self.checks.set(option, errors)?,
            "default" => self.default = Some(option.given(Preset::of(option.expr(" = VALUE")?))),
            "example" => self.examples.push(Preset::of(option.expr(" = VALUE")?)),
            "deprecated" => self.deprecated = Some(option.text()?),
            "rename" => self.rename = Some(option.text()?),
            "renamed_from" => self.renamed_from.push(option.text()?),
            "api_name" => self.api_name = Some(option.text()?),
            "nesting" => self.nesting = Some(option.given(Nesting::of(option)?)),
            "lookup" if option.flag().is_ok() => {}
            "lookup" => match option.list::<Ident>("").as_deref() {
                Ok([word]) if word == "optional" => self.lookup_is_optional = true,
                _ => return Err(option.misshapen("` or `lookup(optional)")),
            },
            "key" => self.key = option.field_names()?,
            "conflicts_with" => self.conflicts_with = option.field_names()?,
            "requires" => self.requires = option.field_names()?,
            "validate" => self.validate = Some(option.path()?),
            "equivalent" => self.equivalent = Some(option.path()?),
            "force_new_if" => self.force_new_if = Some(option.path()?),
            "with" => self.with = Some(option.path()?),
            "optional" => {
                return Err(Error::new_spanned(
                    &option.name,
                    "a field is optional unless it is `required`; remove this",
                ));
            }
            _ => {
                return Err(option.unknown(
                    "of a field",
                    &[&FLAGS[..], &WITH_VALUES, &Checks::OPTIONS].concat(),
                ));
            }
        }
        Ok(())
    }
}
