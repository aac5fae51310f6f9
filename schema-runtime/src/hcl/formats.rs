//! What each string [`Format`] and each integer type demands, in HCL's terms.

use super::syntax::{Expr, Operator, call};
use crate::table::format::{Family, Syntax};
use crate::table::{Format, Variant};

const QUANTITY: &str =
    r"^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$";
const ZERO_QUANTITY: &str = "^([+-]?(0+[.]?0*|[.]0+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?)?$";
const ZERO_DURATION: &str = "^([+-]?(0|((0+[.]?0*|[.]0+)([nu\u{b5}\u{3bc}m]?s|m|h))+))?$";
const BASE64: &str = "^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$";

#[derive(Default)]
pub(super) struct TextRules {
    /// Matches each spelling of zero, where there are more than `""`.
    zero: Option<&'static str>,
    syntax: Option<&'static Syntax>,
    /// Expand takes `""` for unset in an optional attribute.
    pub(super) empty_is_unset: bool,
    /// A module takes any value, and passes on its JSON.
    pub(super) is_json: bool,
}

impl TextRules {
    pub(super) fn of(format: Format) -> Self {
        let numeric = |zero| Self {
            zero: Some(zero),
            empty_is_unset: true,
            ..Self::default()
        };
        match format {
            Format::Plain | Format::Enum(_) | Format::Bytes => Self::default(),
            Format::Text(_) => Self {
                syntax: format.syntax(),
                ..Self::default()
            },
            Format::Quantity => numeric(ZERO_QUANTITY),
            Format::Duration => numeric(ZERO_DURATION),
            Format::IntOrString => numeric("^0?$"),
            Format::Json | Format::JsonObject => Self {
                is_json: true,
                ..Self::default()
            },
        }
    }

    pub(super) fn is_zero(&self, value: Expr) -> Expr {
        let is_empty = value.clone().equals(Expr::text(""));
        match (
            self.zero,
            self.syntax.and_then(|syntax| spells_zero(syntax, &value)),
        ) {
            (Some(pattern), _) => value.matches(pattern),
            (None, Some(is_zero)) => is_empty.or(is_zero),
            (None, None) => is_empty,
        }
    }
}

fn spells_zero(syntax: &Syntax, value: &Expr) -> Option<Expr> {
    let zero = Expr::text(syntax.zero.filter(|zero| !zero.is_empty())?);
    let is_zero = match (syntax.zeros, syntax.family) {
        (Some(pattern), _) => value.clone().matches(pattern),
        (None, Family::Instant) => {
            let strict = call("upper", [replace(value, " ", "T")]);
            let is_same = call("timecmp", [strict, zero]).equals(Expr::word(0));
            call("try", [is_same, Expr::word(false)])
        }
        (None, _) => return Some(value.clone().equals(zero)),
    };
    Some(follows(syntax, value).into_iter().fold(is_zero, Expr::and))
}

fn replace(value: &Expr, old: &str, new: &str) -> Expr {
    call("replace", [value.clone(), Expr::text(old), Expr::text(new)])
}

/// `timeadd` reads a duration with Go's own parser.
fn as_duration(value: Expr) -> Expr {
    call("timeadd", [Expr::text("2000-01-01T00:00:00Z"), value])
}

/// The pattern, and a function for what no pattern of a readable size can tell.
fn follows(syntax: &Syntax, value: &Expr) -> Option<Expr> {
    let format = |pattern, part| call("format", [Expr::text(pattern), part]);
    let attempt = match syntax.family {
        Family::Other => None,
        Family::Duration => Some(as_duration(value.clone())),
        Family::Date | Family::Instant => {
            let day = call("substr", [value.clone(), Expr::word(0), Expr::word(10)]);
            Some(call(
                "timeadd",
                [format("%sT00:00:00Z", day), Expr::text("0s")],
            ))
        }
        Family::Ipv6 => {
            // The pattern is exact for IPv4, so such an address gives way to a sound one.
            let address = replace(
                &replace(value, r"/^[0-9]+[.].*/", "::"),
                r"/^\[|[]%/].*/",
                "",
            );
            Some(call("cidrhost", [format("%s/0", address), Expr::word(0)]))
        }
    };
    let matches = value.clone().matches(syntax.pattern?);
    Some(
        attempt
            .into_iter()
            .fold(matches, |all, it| all.and(call("can", [it]))),
    )
}

/// Whether a number is one that an integer type has.
pub(super) fn whole_number(value: &Expr, min: i64, max: u64, skips_zero: bool) -> Expr {
    let is_within =
        is_whole(value, skips_zero).and(value.clone().binary(Operator::AtLeast, Expr::word(min)));
    is_within.and(value.clone().binary(Operator::AtMost, Expr::word(max)))
}

pub(super) fn is_whole(value: &Expr, skips_zero: bool) -> Expr {
    let is_whole = call("floor", [value.clone()]).equals(value.clone());
    let is_not_zero = skips_zero.then(|| value.clone().equals(Expr::word(0)).negated());
    is_not_zero.into_iter().fold(is_whole, Expr::and)
}

/// The condition that `value` is in the format, and the end of the sentence "it must …". `None`
/// where any text is, or only Rust can tell.
pub(super) fn demand(format: Format, value: Expr) -> Option<(Expr, String)> {
    let can = |attempt| call("can", [attempt]);
    let (condition, demand) = match format {
        Format::Plain | Format::IntOrString => return None,
        Format::Text(_) => {
            let syntax = format.syntax()?;
            let demand = format!("be {}, such as {:?}", syntax.noun, syntax.samples[0]);
            return Some((follows(syntax, &value)?, demand));
        }
        Format::Enum(listed) if listed.is_open() => return None,
        Format::Enum(listed) => {
            let values = listed.variants().iter().map(Variant::value);
            let quoted: Vec<_> = values.clone().map(|value| format!("{value:?}")).collect();
            let aliases = listed.variants().iter().flat_map(Variant::aliases);
            let values = values.chain(aliases.copied());
            let condition = call("contains", [Expr::tuple(values.map(Expr::text)), value]);
            return Some((condition, format!("be one of {}", quoted.join(", "))));
        }
        Format::Quantity => (
            value.matches(QUANTITY),
            "be a quantity, such as 500m or 2Gi",
        ),
        Format::Duration => (
            can(as_duration(value)),
            "be a duration, such as 90s or 1h30m",
        ),
        Format::Bytes => {
            // `base64decode` would refuse bytes that are not UTF-8.
            let joined = replace(&value, r"/[\r\n]/", "");
            (joined.matches(BASE64), "be base64")
        }
        Format::Json => (can(call("jsondecode", [value])), "be JSON"),
        Format::JsonObject => (
            can(call("keys", [call("jsondecode", [value])])),
            "be a JSON object",
        ),
    };
    Some((condition, demand.to_owned()))
}
