//! `#[schema(…)]` on a type.

use syn::{Attribute, Error, Ident, LitStr, Path, Result};

use super::{Given, Literal, Names, Nesting, Opt, apply, options};
use crate::case::Case;
use crate::errors::{Errors, suggest};

const OPTIONS: [&str; 11] = [
    "version",
    "sdk_v2_until",
    "deprecated",
    "nesting",
    "exactly_one_of",
    "at_least_one_of",
    "rule",
    "text",
    "example",
    "rename_all",
    "crate",
];

#[derive(Default)]
pub(crate) struct ContainerAttrs {
    pub(crate) names: Names,
    pub(crate) version: Option<u32>,
    pub(crate) sdk_v2_until: Option<Given<u32>>,
    pub(crate) deprecated: Option<LitStr>,
    pub(crate) nesting: Option<Nesting>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) examples: Vec<LitStr>,
    pub(crate) rename_all: Option<Case>,
    pub(crate) runtime: Option<Path>,
}

pub(crate) enum Rule {
    ExactlyOneOf(Vec<Ident>),
    AtLeastOneOf(Vec<Ident>),
    Check {
        function: Path,
        message: LitStr,
        condition: Option<LitStr>,
    },
}

impl ContainerAttrs {
    pub(crate) fn of(attrs: &[Attribute], errors: &mut Errors) -> Self {
        let mut container = Self::default();
        let may_repeat = ["exactly_one_of", "at_least_one_of", "rule", "example"];
        let options = options(attrs, "schema", errors);
        container.names = apply(&options, &may_repeat, errors, |option, _| {
            container.set(option)
        });
        container
    }

    fn set(&mut self, option: &Opt) -> Result<()> {
        match option.name.to_string().as_str() {
            "version" => self.version = Some(version(option)?),
            "sdk_v2_until" => self.sdk_v2_until = Some(option.given(version(option)?)),
            "deprecated" => self.deprecated = Some(option.text()?),
            "nesting" => self.nesting = Some(Nesting::of(option)?),
            "exactly_one_of" => self.rules.push(Rule::ExactlyOneOf(option.field_names()?)),
            "at_least_one_of" => self.rules.push(Rule::AtLeastOneOf(option.field_names()?)),
            "rule" => self.rules.push(rule(option)?),
            "text" => option.flag()?,
            "example" => self.examples.push(option.text()?),
            "rename_all" => self.rename_all = Some(case(&option.text()?)?),
            "crate" => self.runtime = Some(option.path()?),
            _ => return Err(option.unknown("of a type", &OPTIONS)),
        }
        Ok(())
    }
}

fn version(option: &Opt) -> Result<u32> {
    let form = " = 1";
    match Literal::of(option.expr(form)?) {
        Some(Literal::Int(version)) => u32::try_from(version).map_err(|_| option.misshapen(form)),
        _ => Err(option.misshapen(form)),
    }
}

fn case(name: &LitStr) -> Result<Case> {
    Case::named(&name.value()).ok_or_else(|| {
        let way_out = suggest(&name.value(), Case::NAMES.iter().map(|case| case.0));
        Error::new_spanned(name, format!("there is no such spelling; {way_out}"))
    })
}

fn rule(option: &Opt) -> Result<Rule> {
    let form = "(check = some::function, message = \"…\")";
    let (mut function, mut message, mut condition) = (None, None, None);
    let mut names = Names::default();
    for part in option.list::<Opt>(form)? {
        match part.name.to_string().as_str() {
            "check" => function = Some(part.path()?),
            "message" => message = Some(part.text()?),
            "condition" => condition = Some(part.text()?),
            _ => return Err(part.unknown("of a rule", &["check", "message", "condition"])),
        }
        names.add(&part, &[])?;
    }
    let (function, message) = function
        .zip(message)
        .ok_or_else(|| option.misshapen(form))?;
    Ok(Rule::Check {
        function,
        message,
        condition,
    })
}
