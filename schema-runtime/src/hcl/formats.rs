//! What each string [`Format`] demands, in HCL's terms. No other file here tells formats apart.

use super::syntax::{Expr, call};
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
            Format::Plain | Format::Enum(_) | Format::Bytes | Format::Text(_) => Self::default(),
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
        match self.zero {
            Some(pattern) => value.matches(pattern),
            None => value.equals(Expr::text("")),
        }
    }
}

/// The condition that `value` is in the format, and the end of the sentence "it must …". `None`
/// where any text is, or only Rust can tell.
pub(super) fn demand(format: Format, value: Expr) -> Option<(Expr, String)> {
    let can = |attempt| call("can", [attempt]);
    let (condition, demand) = match format {
        Format::Plain | Format::IntOrString | Format::Text(_) => return None,
        Format::Enum(listed) if listed.is_open() => return None,
        Format::Enum(listed) => {
            let values = listed.variants().iter().map(Variant::value);
            let quoted: Vec<_> = values.clone().map(|value| format!("{value:?}")).collect();
            let condition = call("contains", [Expr::tuple(values.map(Expr::text)), value]);
            return Some((condition, format!("be one of {}", quoted.join(", "))));
        }
        Format::Quantity => (
            value.matches(QUANTITY),
            "be a quantity, such as 500m or 2Gi",
        ),
        Format::Duration => {
            // `timeadd` reads a duration with Go's own parser.
            let sum = call("timeadd", [Expr::text("2000-01-01T00:00:00Z"), value]);
            (can(sum), "be a duration, such as 90s or 1h30m")
        }
        Format::Bytes => {
            // `base64decode` would refuse bytes that are not UTF-8.
            let joined = call("replace", [value, Expr::text(r"/[\r\n]/"), Expr::text("")]);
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
