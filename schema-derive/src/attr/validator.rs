//! Validators, and `each(…)` and `keys(…)` around them: how each is written, what type it needs,
//! and the constant that it becomes.

use std::slice;

use darling::ast::NestedMeta;
use darling::{Error, FromMeta, Result};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Expr, Ident, LitStr, Meta, RangeLimits};

use super::argument::{Argument, Given, expression};
use super::literal::{Literal, Preset};
use super::options::{Options, items_within};
use super::pattern;
use crate::tokens::option;

#[derive(Clone, Default)]
pub(crate) struct Checks {
    pub(crate) own: Vec<Validator>,
    pub(crate) each: Option<Given<Box<Checks>>>,
    pub(crate) keys: Option<Given<Box<Checks>>>,
    pub(crate) message: Option<Given<LitStr>>,
}

#[derive(FromMeta)]
enum Check {
    OneOf(Given<OneOf>),
    Range(Given<Bounds>),
    Length(Given<Length>),
    Pattern(Given<Pattern>),
    Each(Given<Box<Checks>>),
    Keys(Given<Box<Checks>>),
    Message(Given<LitStr>),
}

#[derive(Clone)]
pub(crate) struct Validator {
    pub(crate) name: Ident,
    /// The runtime's `Need` that the type must meet, and the same in words.
    pub(crate) need: (&'static str, &'static str),
    constant: TokenStream,
}

const TEXT: (&str, &str) = ("Text", "a string");
const NUMBER: (&str, &str) = ("Number", "a number");

impl Checks {
    /// The name of each validator, `each` and `keys` at this level.
    pub(crate) fn names(&self) -> impl Iterator<Item = &Ident> {
        let nested = self.each.iter().chain(&self.keys).map(|given| &given.name);
        self.own.iter().map(|own| &own.name).chain(nested)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.names().next().is_none() && self.message.is_none()
    }

    /// `outer` is the `message` of the enclosing validators.
    pub(crate) fn constant(&self, outer: Option<&LitStr>) -> TokenStream {
        let message = self.message.as_ref().map(|given| &given.value).or(outer);
        let own = self.own.iter().map(|own| &own.constant);
        let [each, keys] = [&self.each, &self.keys]
            .map(|inner| option(inner.as_ref().map(|inner| inner.value.constant(message))));
        let message = option(message);
        quote!(const { &__rt::Checks { own: &[#(#own),*], each: #each, keys: #keys, message: #message } })
    }

    /// Gives whether the check is the first of its kind, or may repeat.
    fn add(&mut self, check: Check) -> bool {
        let may_repeat = matches!(check, Check::Pattern(_));
        let (name, need, constant) = match check {
            Check::Each(inner) => return self.each.replace(inner).is_none(),
            Check::Keys(inner) => return self.keys.replace(inner).is_none(),
            Check::Message(text) => return self.message.replace(text).is_none(),
            Check::OneOf(Given { name, value }) => {
                let OneOf(values) = value;
                let is_text = matches!(values[0], Literal::Text(_));
                let need = if is_text { TEXT } else { NUMBER };
                (name, need, quote!(one_of(&[#(#values),*])))
            }
            Check::Range(Given { name, value }) => {
                let [min, max] =
                    [&value.min, &value.max].map(|end| option(end.as_ref().map(number)));
                let includes_max = value.includes_max;
                (name, NUMBER, quote!(range(#min, #max, #includes_max)))
            }
            Check::Length(Given { name, value }) => {
                let Length(bounds) = value;
                let min = bounds.min.as_ref().map_or_else(|| quote!(0), count);
                let less = (!bounds.includes_max).then(|| quote!(-1));
                let max = option(bounds.max.as_ref().map(count).map(|max| quote!(#max #less)));
                let need = ("Length", "a string or a collection that can grow");
                (name, need, quote!(length(#min, #max)))
            }
            Check::Pattern(Given { name, value }) => {
                let Pattern { source, portable } = value;
                let constant = quote!(pattern(#source, #portable, || {
                    static COMPILED: __rt::PatternCache = __rt::PatternCache::new();
                    &COMPILED
                }));
                (name, TEXT, constant)
            }
        };
        let is_first = self.own.iter().all(|own| own.name != name);
        self.own.push(Validator {
            name,
            need,
            constant: quote!(__rt::validator::#constant),
        });
        is_first || may_repeat
    }
}

/// By hand, since validators run in the order in which they are written.
impl FromMeta for Checks {
    fn from_list(items: &[NestedMeta]) -> Result<Self> {
        let mut checks = Self::default();
        for item in items {
            if !checks.add(Check::from_list(slice::from_ref(item))?) {
                return Err(Error::duplicate_field("validator"));
            }
        }
        Ok(checks)
    }
}

impl Options for Checks {
    const PLACE: &str = "inside `each(…)` or `keys(…)`";
}

impl Argument for Box<Checks> {
    const FORM: &str = "(validator, …)";

    fn read(meta: &Meta) -> Result<Option<Self>> {
        let checks = Checks::nested(items_within(meta, Self::FORM)?)?;
        Ok(Some(Self::new(checks.into_options())))
    }
}

struct OneOf(Vec<Literal>);

impl Argument for OneOf {
    const FORM: &str = " = [\"a\", \"b\"]` or `one_of = [1, 2]";

    fn read(meta: &Meta) -> Result<Option<Self>> {
        let Some(Expr::Array(array)) = expression(meta) else {
            return Ok(None);
        };
        let values: Option<Vec<_>> = array.elems.iter().map(Literal::of).collect();
        let are_alike = |values: &Vec<Literal>| {
            values.iter().all(|value| matches!(value, Literal::Text(_)))
                || values.iter().all(|value| value.number().is_some())
        };
        let values = values.filter(|values| !values.is_empty());
        Ok(values.filter(are_alike).map(Self))
    }
}

/// Each end is a literal, or a constant such as `u16::MAX`.
struct Bounds {
    min: Option<Preset>,
    max: Option<Preset>,
    includes_max: bool,
}

impl Argument for Bounds {
    const FORM: &str = " = 1..=65535";

    fn read(meta: &Meta) -> Result<Option<Self>> {
        let Some(Expr::Range(range)) = expression(meta) else {
            return Ok(None);
        };
        let bounds = Self {
            min: range.start.as_deref().map(Preset::of),
            max: range.end.as_deref().map(Preset::of),
            includes_max: matches!(range.limits, RangeLimits::Closed(_)),
        };
        let [min, max] = [&bounds.min, &bounds.max].map(|end| match end {
            Some(Preset::Literal(literal)) => Some(literal.number()),
            _ => None,
        });
        match (min, max) {
            (Some(None), _) | (_, Some(None)) => Ok(None),
            (Some(Some(min)), Some(Some(max)))
                if min > max || (min >= max && !bounds.includes_max) =>
            {
                let message =
                    "this range is empty, so nothing would pass; put the lower limit first";
                Err(Error::custom(message).with_span(&range))
            }
            _ => Ok((bounds.min.is_some() || bounds.max.is_some()).then_some(bounds)),
        }
    }
}

struct Length(Bounds);

impl Argument for Length {
    const FORM: &str = " = 1..=63";

    fn read(meta: &Meta) -> Result<Option<Self>> {
        let bounds = match expression(meta) {
            Some(Expr::Range(_)) | None => Bounds::read(meta)?,
            Some(exact) => Some(Bounds {
                min: Some(Preset::of(&exact)),
                max: Some(Preset::of(&exact)),
                includes_max: true,
            }),
        };
        let counts =
            |end: &Preset| matches!(end, Preset::Expr(_) | Preset::Literal(Literal::Int(0..)));
        let all_count = |bounds: &Bounds| bounds.min.iter().chain(&bounds.max).all(counts);
        Ok(bounds.filter(all_count).map(Self))
    }
}

struct Pattern {
    source: LitStr,
    portable: String,
}

impl Argument for Pattern {
    const FORM: &str = LitStr::FORM;

    fn read(meta: &Meta) -> Result<Option<Self>> {
        let rewritten = |source: LitStr| {
            match pattern::portable(&source.value()) {
            Ok(portable) => Ok(Self { source, portable }),
            Err(reason) => Err(Error::custom(format!(
                "this pattern cannot be used: {reason}; correct it, in the syntax of the `regex` crate"
            ))
            .with_span(&source)),
        }
        };
        LitStr::read(meta)?.map(rewritten).transpose()
    }
}

fn number(end: &Preset) -> TokenStream {
    match end {
        Preset::Literal(literal) => literal.to_token_stream(),
        Preset::Expr(expr) => quote!({
            #[allow(clippy::pedantic, clippy::unnecessary_cast, trivial_numeric_casts)]
            let __limit = __rt::Literal::from_casts((#expr) as i128, (#expr) as f64);
            __limit
        }),
    }
}

fn count(end: &Preset) -> TokenStream {
    match end {
        Preset::Literal(Literal::Int(count)) => {
            proc_macro2::Literal::i128_unsuffixed(*count).into_token_stream()
        }
        Preset::Literal(other) => other.to_token_stream(),
        Preset::Expr(expr) => quote!((#expr)),
    }
}
