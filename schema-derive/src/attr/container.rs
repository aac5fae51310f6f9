//! `#[schema(…)]` on a type.

use darling::{Error, FromMeta, Result};
use syn::{Ident, LitStr, Meta, Path};

use super::argument::{Argument, Flag, Given, expression};
use super::choices::Nesting;

use super::literal::Literal;
use super::options::{Options, Parsed, items_within};
use crate::case::Case;
use crate::errors::suggest;

#[derive(Default, FromMeta)]
pub(crate) struct ContainerOptions {
    pub(crate) version: Option<Given<u32>>,
    pub(crate) sdk_v2_until: Option<Given<u32>>,
    pub(crate) deprecated: Option<Given<LitStr>>,
    pub(crate) nesting: Option<Given<Nesting>>,
    #[darling(multiple)]
    pub(crate) exactly_one_of: Vec<Given<Vec<Ident>>>,
    #[darling(multiple)]
    pub(crate) at_least_one_of: Vec<Given<Vec<Ident>>>,
    #[darling(multiple)]
    pub(crate) rule: Vec<Given<Check>>,
    pub(crate) text: Flag,
    #[darling(multiple)]
    pub(crate) example: Vec<Given<LitStr>>,
    pub(crate) rename_all: Option<Given<Case>>,
    pub(crate) transparent: Flag,
    pub(crate) serde: Flag,
    #[darling(rename = "crate")]
    pub(crate) runtime: Option<Given<Path>>,
}

pub(crate) enum Rule<'a> {
    ExactlyOneOf(&'a [Ident]),
    AtLeastOneOf(&'a [Ident]),
    Check(&'a Check),
}

impl Parsed<ContainerOptions> {
    /// The rules of all three kinds, in the order in which they are written.
    pub(crate) fn rules(&self) -> Vec<Rule<'_>> {
        let mut exactly_one = self.exactly_one_of.iter().peekable();
        let mut at_least_one = self.at_least_one_of.iter().peekable();
        let mut checks = self.rule.iter().peekable();
        let rule = |name: &Ident| {
            (exactly_one.next_if(|given| given.name == *name))
                .map(|given| Rule::ExactlyOneOf(&given.value))
                .or_else(|| {
                    let given = at_least_one.next_if(|given| given.name == *name)?;
                    Some(Rule::AtLeastOneOf(&given.value))
                })
                .or_else(|| Some(Rule::Check(&checks.next_if(|c| c.name == *name)?.value)))
        };
        self.names.iter().filter_map(rule).collect()
    }
}

/// `rule(…)`
pub(crate) struct Check {
    pub(crate) function: Path,
    pub(crate) message: LitStr,
    pub(crate) condition: Option<LitStr>,
}

#[derive(Default, FromMeta)]
struct CheckOptions {
    check: Option<Given<Path>>,
    message: Option<Given<LitStr>>,
    condition: Option<Given<LitStr>>,
}

impl Options for CheckOptions {
    const PLACE: &str = "of a rule";
}

impl Argument for Check {
    const FORM: &str = "(check = some::function, message = \"…\")";

    fn read(meta: &Meta) -> Result<Option<Self>> {
        let options = CheckOptions::nested(items_within(meta, Self::FORM)?)?;
        let demanded = options.check.clone().zip(options.message.clone());
        Ok(demanded.map(|(check, message)| Self {
            function: check.value,
            message: message.value,
            condition: options.condition.clone().map(|given| given.value),
        }))
    }
}

/// A schema version.
impl Argument for u32 {
    const FORM: &str = " = 1";

    fn read(meta: &Meta) -> Result<Option<Self>> {
        Ok(match expression(meta).as_ref().and_then(Literal::of) {
            Some(Literal::Int(version)) => version.try_into().ok(),
            _ => None,
        })
    }
}

impl Argument for Case {
    const FORM: &str = LitStr::FORM;

    fn read(meta: &Meta) -> Result<Option<Self>> {
        let named = |name: LitStr| {
            Self::named(&name.value()).ok_or_else(|| {
                let way_out = suggest(&name.value(), &Self::NAMES.map(|case| case.0));
                Error::custom(format!("there is no such spelling; {way_out}")).with_span(&name)
            })
        };
        LitStr::read(meta)?.map(named).transpose()
    }
}
