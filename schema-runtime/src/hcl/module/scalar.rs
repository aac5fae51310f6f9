//! What is a string, a number or a bool in Terraform, and what serde writes for it.

use crate::hcl::syntax::{Expr, Operator, call};
use crate::table::format::ApiText;
use crate::table::{Enumeration, Format, NumberKind};

#[derive(Clone, Copy)]
pub(super) enum Scalar {
    Bool,
    Number(NumberKind),
    String(Format),
}

/// The calendar repeats after 400 years, which have so many seconds.
const ERA: u64 = 12_622_780_800;

impl Scalar {
    pub(super) fn type_name(self) -> &'static str {
        match self {
            Self::Bool => "bool",
            Self::Number(_) => "number",
            Self::String(_) => "string",
        }
    }

    /// The keys of the object that serde may write for it; none if it writes no object.
    pub(super) fn object_keys(self) -> Vec<&'static str> {
        match self {
            Self::String(Format::Enum(listed)) => {
                Vec::from_iter(listed.api_form.tag().or(listed.other_api_name))
            }
            Self::String(format) => match format.syntax().map(|syntax| syntax.api) {
                Some(ApiText::Seconds) => vec!["secs", "nanos"],
                Some(ApiText::SecondsSinceEpoch) => vec!["secs_since_epoch", "nanos_since_epoch"],
                Some(ApiText::Same) | None => Vec::new(),
            },
            Self::Bool | Self::Number(_) => Vec::new(),
        }
    }

    /// The text for serde's `object`. It fails for any other value.
    pub(super) fn text_of(self, object: &Expr) -> Option<Expr> {
        let keys = self.object_keys();
        let has_no_others = call("length", [object.clone()]).equals(Expr::word(keys.len()));
        let part = |key| object.clone().attribute(key);
        let (seconds, nanos) = match keys[..] {
            [key] => return Some(part(key).provided(has_no_others)),
            [seconds, nanos] => (part(seconds), part(nanos)),
            _ => return None,
        };
        let unless_whole = |pattern, whole| {
            let fraction = call("format", [Expr::text(pattern), nanos.clone()]);
            (nanos.clone().equals(Expr::word(0))).choose(Expr::text(whole), fraction)
        };
        let text = match self {
            Self::String(format) if format.syntax()?.api == ApiText::Seconds => call(
                "format",
                [Expr::text("%ds%s"), seconds, unless_whole("%dns", "")],
            ),
            _ => call(
                "replace",
                [
                    instant(seconds),
                    Expr::text("Z"),
                    unless_whole(".%09dZ", "Z"),
                ],
            ),
        };
        let is_fraction = nanos.binary(Operator::Below, Expr::word(1_000_000_000));
        Some(text.provided(has_no_others.and(is_fraction)))
    }
}

/// `timeadd` adds at most 292 years, so it starts from the nearest multiple of 400.
fn instant(seconds: Expr) -> Expr {
    let rounded = seconds.clone().binary(Operator::Plus, Expr::word(ERA / 2));
    let eras = call("floor", [rounded.binary(Operator::Over, Expr::word(ERA))]);
    let times = |factor: u64| eras.clone().binary(Operator::Times, Expr::word(factor));
    let year = Expr::word(1970).binary(Operator::Plus, times(400));
    let start = call("format", [Expr::text("%d-01-01T00:00:00Z"), year]);
    let rest = seconds.binary(Operator::Minus, times(ERA));
    call(
        "timeadd",
        [start, call("format", [Expr::text("%ds"), rest])],
    )
}

/// All that serde reads for the listed variants.
pub(super) fn api_names(listed: &Enumeration) -> impl Iterator<Item = &'static str> + use<> {
    (listed.variants().iter()).flat_map(|variant| variant.api_names.iter().copied())
}

/// `text`, which is not null, as Terraform spells it; `None` if it reads all of serde's names.
pub(super) fn respelt(format: Format, text: &Expr) -> Option<Expr> {
    let Format::Enum(listed) = format else {
        return None;
    };
    let mut table = Vec::new();
    for (position, variant) in listed.variants().iter().enumerate() {
        let foreign = (variant.api_names.iter()).filter(|it| listed.select(it) != Some(position));
        table.extend(foreign.map(|&name| (name, Expr::text(variant.value()))));
    }
    let is_needed = !table.is_empty();
    is_needed.then(|| {
        call(
            "lookup",
            [Expr::object(table).one_line(), text.clone(), text.clone()],
        )
    })
}
