//! The validators of one value. None refuses what the server accepts.

use serde_json::{Number, Value};

use super::model::{Checks, Limits, Path, Type};
use super::pattern;
use super::place::Fault;
use super::schema::Schema;
use super::unchecked::Unchecked;

/// The formats that the server checks, without their hyphens. It passes over any other.
const FORMATS: &str = "bsonobjectid cidr creditcard date duration email hexcolor hostname ipv4 \
    ipv6 isbn isbn10 isbn13 k8slongname k8sshortname mac rgbcolor ssn uri uuid uuid3 uuid4 uuid5";

/// That of the least, and that of the most.
type Keywords = [&'static str; 2];

const BOUNDS: Keywords = ["minimum", "maximum"];
const CHARACTERS: Keywords = ["minLength", "maxLength"];
const ITEMS: Keywords = ["minItems", "maxItems"];
const ENTRIES: Keywords = ["minProperties", "maxProperties"];
const OTHERS: [&str; 6] = ["enum", "pattern", "multipleOf", "not", "oneOf", "anyOf"];

pub(super) fn of(
    schema: &Schema<'_>,
    ty: &Type,
    path: &Path,
    unchecked: &mut Unchecked,
) -> Result<Checks, Fault> {
    let mut checks = Checks::default();
    let mut heeded = match ty {
        Type::Struct(_) => vec!["oneOf", "anyOf"],
        Type::JsonObject if path.0.is_empty() => vec!["oneOf", "anyOf"],
        // The branches only name the two types.
        Type::IntOrString => vec!["anyOf"],
        Type::Quantity => vec!["anyOf", "pattern"],
        _ => Vec::new(),
    };
    checks.one_of = listed(schema, ty)?;
    if checks.one_of.is_empty() {
        if let Some(range) = range(schema, ty, path, unchecked)? {
            checks.range = range;
            heeded.extend(BOUNDS);
        }
        if let Some((length, keywords)) = length(schema, ty)? {
            checks.length = length;
            heeded.extend(keywords);
        }
        if matches!(ty, Type::Text | Type::IntOrString) {
            checks.patterns = patterns(schema, ty, path, unchecked)?;
            heeded.push("pattern");
        }
    } else {
        // Other validators could only refuse a listed value.
        heeded.push("enum");
    }
    let keywords = [&BOUNDS[..], &CHARACTERS, &ITEMS, &ENTRIES, &OTHERS].concat();
    for keyword in keywords.iter().filter(|it| !heeded.contains(it)) {
        if let Some(place) = schema.all(keyword).next() {
            unchecked.leave(&place, path, &format!("`{keyword}`"));
        }
    }
    for place in schema.all("format").filter(|_| *ty == Type::Text) {
        let format = place.text()?;
        if FORMATS.split(' ').any(|it| it == format.replace('-', "")) {
            unchecked.leave(&place, path, &format!("the format `{format}`"));
        }
    }
    Ok(checks)
}

/// The values that every `enum` has and the type can hold.
fn listed(schema: &Schema<'_>, ty: &Type) -> Result<Vec<Value>, Fault> {
    let held = |value: &Value| match (ty, value) {
        (Type::Text, Value::String(_)) | (Type::Float, Value::Number(_)) => Some(value.clone()),
        (Type::Integer, _) => value.as_i64().map(Value::from),
        (Type::IntOrString, Value::String(text)) if !text.is_empty() => Some(value.clone()),
        (Type::IntOrString, Value::Number(number)) => Some(number.to_string().into()),
        _ => None,
    };
    let mut common: Option<Vec<Value>> = None;
    for layer in schema.layers.iter().filter(|it| it.get("enum").is_some()) {
        let mut values = Vec::new();
        for value in layer.items("enum")?.iter().filter_map(|it| held(it.value)) {
            if !values.contains(&value) && common.as_ref().is_none_or(|it| it.contains(&value)) {
                values.push(value);
            }
        }
        common = Some(values);
    }
    Ok(common.unwrap_or_default())
}

/// `None` unless it is a number, and some value fits.
fn range(
    schema: &Schema<'_>,
    ty: &Type,
    path: &Path,
    unchecked: &mut Unchecked,
) -> Result<Option<Limits<Number>>, Fault> {
    let mut ends = [Vec::new(), Vec::new()];
    let keywords = BOUNDS.iter().zip(["exclusiveMinimum", "exclusiveMaximum"]);
    for (found, (keyword, exclusive)) in ends.iter_mut().zip(keywords) {
        for layer in &schema.layers {
            let Some(bound) = layer.get(keyword) else {
                continue;
            };
            let is_exclusive = layer.flag(exclusive)?;
            if is_exclusive && *ty == Type::Float {
                unchecked.leave(layer, path, &format!("`{exclusive}` of a fraction"));
            }
            found.push((bound.number()?, is_exclusive));
        }
    }
    Ok(match ty {
        Type::Integer => whole_range(&ends),
        Type::Float => {
            let [least, most] =
                (ends.each_ref()).map(|it| it.iter().filter_map(|it| it.0.as_f64()));
            let limits = Limits {
                least: least.reduce(f64::max),
                most: most.reduce(f64::min),
            };
            (!limits.are_empty()).then(|| Limits {
                least: limits.least.and_then(Number::from_f64),
                most: limits.most.and_then(Number::from_f64),
            })
        }
        _ => None,
    })
}

/// Each bound has whether it is exclusive. One that the type has anyway is left out.
#[expect(clippy::cast_possible_truncation, reason = "a huge bound saturates")]
fn whole_range([lower, upper]: &[Vec<(&Number, bool)>; 2]) -> Option<Limits<Number>> {
    let (min, max) = (i64::MIN.into(), i64::MAX.into());
    let whole = |number: &Number, round: fn(f64) -> f64| {
        (number.as_i128()).unwrap_or_else(|| round(number.as_f64().unwrap_or_default()) as i128)
    };
    let least = lower.iter().map(|end| match *end {
        (bound, true) => whole(bound, f64::floor).saturating_add(1),
        (bound, false) => whole(bound, f64::ceil),
    });
    let most = upper.iter().map(|end| match *end {
        (bound, true) => whole(bound, f64::ceil).saturating_sub(1),
        (bound, false) => whole(bound, f64::floor),
    });
    let (least, most) = (least.fold(min, i128::max), most.fold(max, i128::min));
    (least <= most).then(|| Limits {
        least: Number::from_i128(least).filter(|_| least > min),
        most: Number::from_i128(most).filter(|_| most < max),
    })
}

/// With the keywords that it comes from. `None` unless the type has a length, and some value fits.
fn length(schema: &Schema<'_>, ty: &Type) -> Result<Option<(Limits<u64>, Keywords)>, Fault> {
    let keywords = match ty {
        Type::Text => CHARACTERS,
        Type::List(_) => ITEMS,
        Type::Map(_) => ENTRIES,
        _ => return Ok(None),
    };
    let [least, most] = keywords.map(|keyword| {
        let counts = schema.all(keyword).map(|it| it.count());
        counts.collect::<Result<Vec<_>, _>>()
    });
    // No object of a cluster is longer, and `usize` may not be.
    let is_real = |count: &u64| u32::try_from(*count).is_ok();
    let limits = Limits {
        least: least?
            .into_iter()
            .max()
            .filter(|&it| it > 0 && is_real(&it)),
        most: most?.into_iter().min().filter(is_real),
    };
    Ok((!limits.are_empty()).then_some((limits, keywords)))
}

fn patterns(
    schema: &Schema<'_>,
    ty: &Type,
    path: &Path,
    unchecked: &mut Unchecked,
) -> Result<Vec<String>, Fault> {
    let mut patterns = Vec::new();
    for place in schema.all("pattern") {
        let source = place.text()?;
        match pattern::from_go(source) {
            // A pattern says nothing of a number, which Terraform holds as text too.
            Ok(pattern) if *ty == Type::IntOrString => {
                patterns.push(format!("^-?[0-9]+$|{pattern}"));
            }
            Ok(pattern) => patterns.push(pattern),
            Err(reason) => {
                unchecked.leave(&place, path, &format!("the pattern {source:?} ({reason})"));
            }
        }
    }
    Ok(patterns)
}
