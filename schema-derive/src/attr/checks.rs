//! Validators: `one_of`, `range`, `length`, `pattern`, and `each(…)` and `keys(…)` around them.

use syn::{Error, Expr, LitStr, RangeLimits, Result};

use super::{Given, Literal, Opt, apply};
use crate::errors::Errors;
use crate::pattern;

#[derive(Clone, Default)]
pub(crate) struct Checks {
    pub(crate) own: Vec<Given<Validator>>,
    pub(crate) each: Option<Box<Given<Checks>>>,
    pub(crate) keys: Option<Box<Given<Checks>>>,
    pub(crate) message: Option<LitStr>,
}

#[derive(Clone)]
pub(crate) enum Validator {
    OneOf(Vec<Literal>),
    Range(Bounds),
    Length(Bounds),
    Pattern { source: LitStr, portable: String },
}

#[derive(Clone)]
pub(crate) struct Bounds {
    pub(crate) min: Option<Limit>,
    pub(crate) max: Option<Limit>,
    pub(crate) includes_max: bool,
}

/// One end of a range: a literal, or a constant such as `u16::MAX`.
pub(crate) type Limit = super::Preset;

impl Checks {
    pub(crate) const OPTIONS: [&str; 7] = [
        "one_of", "range", "length", "pattern", "each", "keys", "message",
    ];

    pub(crate) fn is_empty(&self) -> bool {
        self.own.is_empty() && self.each.is_none() && self.keys.is_none()
    }

    pub(super) fn set(&mut self, option: &Opt, errors: &mut Errors) -> Result<()> {
        match option.name.to_string().as_str() {
            "one_of" => self.own.push(option.given(one_of(option)?)),
            "range" => self
                .own
                .push(option.given(Validator::Range(bounds(option, " = 1..=65535")?))),
            "length" => self
                .own
                .push(option.given(Validator::Length(length(option)?))),
            "pattern" => self.own.push(option.given(pattern(option)?)),
            "each" => self.each = Some(Self::nested(option, errors)?),
            "keys" => self.keys = Some(Self::nested(option, errors)?),
            "message" => self.message = Some(option.text()?),
            _ => return Err(option.unknown("inside `each(…)` or `keys(…)`", &Self::OPTIONS)),
        }
        Ok(())
    }

    fn nested(option: &Opt, errors: &mut Errors) -> Result<Box<Given<Self>>> {
        let mut checks = Self::default();
        apply(
            &option.list("(validator, …)")?,
            &["pattern"],
            errors,
            |option, errors| checks.set(option, errors),
        );
        Ok(Box::new(option.given(checks)))
    }
}

fn one_of(option: &Opt) -> Result<Validator> {
    let form = " = [\"a\", \"b\"]` or `one_of = [1, 2]";
    let Expr::Array(array) = option.expr(form)? else {
        return Err(option.misshapen(form));
    };
    let values: Vec<_> = array.elems.iter().filter_map(Literal::of).collect();
    let all = |kind: fn(&Literal) -> bool| {
        values.iter().filter(|value| kind(value)).count() == array.elems.len()
    };
    if values.is_empty()
        || !(all(|value| matches!(value, Literal::Text(_)))
            || all(|value| value.number().is_some()))
    {
        return Err(option.misshapen(form));
    }
    Ok(Validator::OneOf(values))
}

fn bounds(option: &Opt, form: &str) -> Result<Bounds> {
    let Expr::Range(range) = option.expr(form)? else {
        return Err(option.misshapen(form));
    };
    let bounds = Bounds {
        min: range.start.as_deref().map(Limit::of),
        max: range.end.as_deref().map(Limit::of),
        includes_max: matches!(range.limits, RangeLimits::Closed(_)),
    };
    let number = |limit: &Option<Limit>| match limit {
        Some(Limit::Literal(literal)) => literal
            .number()
            .map(Some)
            .ok_or_else(|| option.misshapen(form)),
        _ => Ok(None),
    };
    match (number(&bounds.min)?, number(&bounds.max)?) {
        _ if bounds.min.is_none() && bounds.max.is_none() => Err(option.misshapen(form)),
        (Some(min), Some(max)) if min > max || (min >= max && !bounds.includes_max) => {
            Err(Error::new_spanned(
                range,
                "this range is empty, so nothing would pass; put the lower limit first",
            ))
        }
        _ => Ok(bounds),
    }
}

fn length(option: &Opt) -> Result<Bounds> {
    let form = " = 1..=63";
    let bounds = match option.expr(form)? {
        Expr::Range(_) => bounds(option, form)?,
        exact => Bounds {
            min: Some(Limit::of(exact)),
            max: Some(Limit::of(exact)),
            includes_max: true,
        },
    };
    let counts =
        |limit: &Limit| matches!(limit, Limit::Expr(_) | Limit::Literal(Literal::Int(0..)));
    if bounds.min.iter().chain(&bounds.max).all(counts) {
        Ok(bounds)
    } else {
        Err(option.misshapen(form))
    }
}

fn pattern(option: &Opt) -> Result<Validator> {
    let source = option.text()?;
    match pattern::portable(&source.value()) {
        Ok(portable) => Ok(Validator::Pattern { source, portable }),
        Err(reason) => Err(Error::new_spanned(
            source,
            format!(
                "this pattern cannot be used: {reason}; correct it, in the syntax of the `regex` crate"
            ),
        )),
    }
}
