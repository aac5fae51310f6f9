//! From serde's JSON to an object with one key for each field or variant.
//!
//! Each step changes one level, and passes on what it cannot read for the checks to report. So a
//! value that names its variants and fields already goes through as it is. No step uses `? :` on
//! values, since that would convert both sides to one type.

use super::fit::Kind;
use super::form::{ApiItems, ApiKey, ApiObject, Form};
use super::layout::{ApiVariant, Choice, Switch};
use super::scalar::{Scalar, api_names};
use crate::hcl::formats::whole_number;
use crate::hcl::syntax::{Expr, For, Operator, call};
use crate::table::api_form::ApiForm;
use crate::table::{Format, NumberKind};

const GIVEN: &str = "given";
const NAME: &str = "name";

fn given() -> Expr {
    Expr::word(GIVEN)
}

/// Whether `text` is one of `names`.
fn is_among<'a>(text: Expr, names: impl IntoIterator<Item = &'a str>) -> Expr {
    let mut names: Vec<_> = names.into_iter().collect();
    names.sort_unstable();
    names.dedup();
    match names[..] {
        [only] => text.equals(Expr::text(only)),
        _ => call(
            "contains",
            [Expr::tuple(names.into_iter().map(Expr::text)), text],
        )
        .one_line(),
    }
}

fn name_is<'a>(names: impl IntoIterator<Item = &'a str>) -> Expr {
    is_among(Expr::word(NAME), names)
}

fn each_name(result: Expr) -> For {
    call("keys", [given()]).each(NAME, result)
}

/// The keys of the given object that pass `filter`.
fn names(filter: Expr) -> Expr {
    each_name(Expr::word(NAME)).only_if(filter).list()
}

/// The part of the given object whose keys pass `filter`.
fn part(filter: Expr) -> Expr {
    let each = each_name(given().index(Expr::word(NAME))).only_if(filter);
    For {
        result_key: Some(Expr::word(NAME)),
        ..each
    }
    .list()
}

/// The given object with `key = value` in place of the keys that pass `filter`.
fn replaced(filter: Expr, key: &str, value: Expr) -> Expr {
    call(
        "merge",
        [part(filter.negated()), Expr::object([(key, value)])],
    )
}

fn count(collection: Expr) -> Expr {
    call("length", [collection])
}

fn is_object(value: Expr) -> Expr {
    call("can", [call("keys", [value])])
}

fn is_set(value: Expr) -> Expr {
    value.equals_null().negated()
}

fn has_only<'a>(known: impl IntoIterator<Item = &'a str>) -> Expr {
    count(names(name_is(known).negated())).equals(Expr::word(0))
}

fn is_filled() -> Expr {
    count(given()).binary(Operator::Above, Expr::word(0))
}

fn unless_it_fails(condition: Expr) -> Expr {
    call("try", [condition, Expr::word(false)])
}

impl ApiObject {
    /// `value` with one key for each field or variant; `None` if that is all that serde writes.
    pub(super) fn reshaped(&self, value: &Expr) -> Option<Expr> {
        let layout = &self.layout;
        let mut steps = vec![Vec::from_iter(self.only_key().map(|key| self.wrapped(key)))];
        steps.push(Vec::from_iter(self.unaliased()));
        steps.extend(layout.switches.iter().map(|it| vec![switched(it)]));
        steps.extend(layout.choices.iter().map(|it| self.chosen(it)));
        let collectors = layout.collectors.iter().filter_map(|name| self.key(name));
        steps.extend(collectors.map(|key| vec![self.collected(key)]));
        steps.retain(|attempts| !attempts.is_empty());
        let take = |value: Expr, attempts: Vec<Expr>| {
            value.bind(GIVEN, call("try", attempts.into_iter().chain([given()])))
        };
        (!steps.is_empty()).then(|| steps.into_iter().fold(value.clone(), take))
    }

    /// It fails where a key stands under two of its names.
    fn unaliased(&self) -> Option<Expr> {
        let aliases = &self.layout.aliases;
        let table = Expr::object(aliases.iter().map(|&(alias, key)| (alias, Expr::text(key))));
        let name = Expr::word(NAME);
        let renamed = For {
            result_key: Some(call("lookup", [table, name.clone(), name.clone()])),
            ..each_name(given().index(name))
        };
        (!aliases.is_empty()).then(|| renamed.list())
    }

    fn wrapped(&self, only: &ApiKey) -> Expr {
        let mut is_by_name = is_object(given());
        if only.form.takes(Kind::Object) {
            is_by_name = has_only(self.known_keys());
            if !matches!(&only.form, Form::Object(it) if it.keys.iter().any(ApiKey::is_required)) {
                is_by_name = is_by_name.and(is_filled());
            }
            let may_be_inside = (only.form.claims()).is_none_or(|it| it.contains(&&*only.name));
            if may_be_inside && !matches!(only.form, Form::Json | Form::Dynamic) {
                is_by_name = is_by_name.and(is_object(given().attribute(&only.name)));
            }
            is_by_name = unless_it_fails(is_by_name);
        }
        Expr::object([(&*only.name, given())]).provided(is_set(given()).and(is_by_name.negated()))
    }

    fn collected(&self, map: &ApiKey) -> Expr {
        let mut known = self.known_keys();
        known.retain(|name| *name != map.name);
        let is_entry = || name_is(known.iter().copied()).negated();
        let own = given().attribute(&map.name);
        let is_by_name = names(is_entry())
            .equals(Expr::tuple([Expr::text(&map.name)]))
            .and(own.clone().equals_null().or(is_object(own)));
        let mut applies = unless_it_fails(is_by_name).negated();
        if !map.is_required() {
            applies = has_only(known.iter().copied()).negated().and(applies);
        }
        replaced(is_entry(), &map.name, part(is_entry())).provided(applies)
    }

    /// One attempt for each way in which serde writes a variant, in the order in which it reads.
    fn chosen(&self, choice: &Choice) -> Vec<Expr> {
        let named = choice.named().flat_map(|variant| match choice.form {
            ApiForm::Tagged { tag } => Vec::from_iter(self.tagged(choice, variant, tag)),
            ApiForm::Adjacent { tag, content } => vec![adjacent(choice, variant, tag, content)],
            ApiForm::Plain | ApiForm::Transparent | ApiForm::Untagged => external(choice, variant),
        });
        let untagged = self
            .data(choice.untagged())
            .filter_map(|key| self.untagged(choice, key));
        named.chain(untagged).collect()
    }

    /// Whether a key belongs to `data`, which stands in this object. Those that name variants do,
    /// so that a stray one is reported there.
    fn belongs_to(&self, choice: &Choice, data: &ApiKey) -> Expr {
        if let Some(claims) = data.form.claims().filter(|_| self.layout.sharers() > 1) {
            return name_is(
                claims
                    .into_iter()
                    .chain(choice.keys().map(|key| -> &str { key })),
            );
        }
        let mut others = self.declared_keys();
        others.retain(|name| choice.keys().all(|key| key != *name));
        for other in self
            .layout
            .choices
            .iter()
            .filter(|it| !std::ptr::eq(*it, choice))
        {
            others.extend(other.markers());
            others.extend(other.variants.iter().flat_map(|variant| variant.aliases));
        }
        name_is(others).negated()
    }

    fn tagged(&self, choice: &Choice, variant: &ApiVariant, tag: &str) -> Option<Expr> {
        let data = self
            .key(variant.key)
            .filter(|key| key.form.takes(Kind::Object))?;
        let belongs = self.belongs_to(choice, data);
        let inside = part(name_is([tag]).negated().and(belongs.clone()));
        let reshaped = replaced(name_is([tag]).or(belongs), variant.key, inside);
        Some(reshaped.provided(is_among(given().attribute(tag), variant.names())))
    }

    fn untagged(&self, choice: &Choice, data: &ApiKey) -> Option<Expr> {
        let takes_objects = data.form.takes(Kind::Object);
        let mut applies = is_set(given()).and(fits(&data.form, &given()));
        if takes_objects && (data.form.claims().is_none() || choice.form == ApiForm::Plain) {
            let is_by_name = has_only(choice.keys()).and(is_filled());
            applies = applies.and(unless_it_fails(is_by_name).negated());
        }
        // Which variant it is tells nothing of a secret inside it.
        let applies = applies.unmarked();
        if !choice.is_flattened {
            return Some(Expr::object([(&*data.name, given())]).provided(applies));
        }
        let belongs = self.belongs_to(choice, data);
        let reshaped = replaced(belongs.clone(), &data.name, part(belongs.clone()));
        takes_objects.then(|| reshaped.provided(part(belongs).bind(GIVEN, applies)))
    }
}

fn switched(switch: &Switch) -> Expr {
    let is_variant = || name_is(switch.names.iter().copied());
    let chosen = call("one", [names(is_variant())]);
    let is_alone = name_is(switch.names.iter().copied().chain([switch.key]));
    let applies = (given().index(chosen.clone()).equals_null())
        .and(count(names(is_alone)).equals(Expr::word(1)));
    replaced(is_variant(), switch.key, chosen).provided(applies)
}

fn external(choice: &Choice, variant: &ApiVariant) -> Vec<Expr> {
    let mut attempts = Vec::new();
    if variant.is_unit && !choice.is_flattened {
        let unit = Expr::object([(variant.key, Expr::object([]))]);
        attempts.push(unit.provided(is_among(given(), variant.names())));
    }
    let present = names(name_is(choice.variants.iter().flat_map(ApiVariant::names)));
    for name in variant.names().skip(usize::from(!variant.is_unit)) {
        let mut applies = present.clone().equals(Expr::tuple([Expr::text(name)]));
        let mut data = given().attribute(name);
        if variant.is_unit {
            (applies, data) = (applies.and(data.equals_null()), Expr::object([]));
        }
        attempts.push(replaced(name_is([name]), variant.key, data).provided(applies));
    }
    attempts
}

fn adjacent(choice: &Choice, variant: &ApiVariant, tag: &str, content: &str) -> Expr {
    let mut data = given().attribute(content);
    let has_content = is_set(call("try", [data.clone(), Expr::null()]));
    let strays = choice.keys().filter(|key| ![tag, content].contains(key));
    let applies = is_among(given().attribute(tag), variant.names())
        .and(if variant.is_unit {
            has_content.negated()
        } else {
            has_content
        })
        .and(count(names(name_is(strays))).equals(Expr::word(0)));
    if variant.is_unit {
        data = Expr::object([]);
    }
    replaced(name_is([tag, content]), variant.key, data).provided(applies)
}

/// Whether serde reads `value`, which is not null, as `form`. It may fail in place of being false.
fn fits(form: &Form, value: &Expr) -> Expr {
    let each_fits = |items: &ApiItems| {
        let fits = fits_or_is_null(&items.form, &Expr::word("item"), items.may_be_null);
        call("alltrue", [value.clone().each("item", fits).list()])
    };
    match form {
        Form::Json | Form::Dynamic => Expr::word(true),
        Form::Scalar(scalar) => fits_scalar(*scalar, value),
        Form::List(items) => {
            let is_list = call("can", [count(call("flatten", [value.clone()]))]);
            let has_length = items
                .length
                .map(|it| count(value.clone()).equals(Expr::word(it)));
            has_length
                .into_iter()
                .fold(is_list, Expr::and)
                .and(each_fits(items))
        }
        Form::Map(items) => {
            let keys_fit = items
                .key
                .filter(|key| matches!(key, Scalar::String(Format::Enum(_))));
            let keys_fit = keys_fit.map(|key| {
                let each =
                    call("keys", [value.clone()]).each(NAME, fits_scalar(key, &Expr::word(NAME)));
                call("alltrue", [each.list()])
            });
            keys_fit
                .into_iter()
                .fold(is_object(value.clone()), Expr::and)
                .and(each_fits(items))
        }
        Form::Object(object) => {
            let held = |key: &ApiKey| call("try", [given().attribute(&key.name), Expr::null()]);
            let each = object.keys.iter().map(|key| {
                held(key).bind(
                    GIVEN,
                    fits_or_is_null(&key.form, &given(), !key.serde_demands),
                )
            });
            let has_variant = object.own_choice().map(|choice| {
                let set = object
                    .data(choice.variants.iter())
                    .map(|key| is_set(held(key)));
                call("anytrue", [Expr::tuple(set)])
            });
            let all = [has_only(object.declared_keys())]
                .into_iter()
                .chain(has_variant)
                .chain(each);
            let value = object.reshaped(value).unwrap_or_else(|| value.clone());
            value.bind(GIVEN, call("alltrue", [Expr::tuple(all)]))
        }
    }
}

fn fits_or_is_null(form: &Form, value: &Expr, may_be_null: bool) -> Expr {
    let may_be_null = may_be_null || matches!(form, Form::Json | Form::Dynamic);
    (value.clone().equals_null()).choose(Expr::word(may_be_null), fits(form, value))
}

fn fits_scalar(scalar: Scalar, value: &Expr) -> Expr {
    // `==` converts nothing, so only a value of that type equals its conversion.
    let is = |conversion| call(conversion, [value.clone()]).equals(value.clone());
    let is_number = |kind| match kind {
        NumberKind::Integer {
            min,
            max,
            skips_zero,
        } => is("tonumber").and(whole_number(value, min, max, skips_zero)),
        NumberKind::F32 | NumberKind::F64 => is("tonumber"),
    };
    let is_text_or = |kind| is("tostring").choose(Expr::word(true), is_number(kind));
    match scalar {
        Scalar::Bool => is("tobool"),
        Scalar::Number(kind) => is_number(kind),
        Scalar::String(Format::Quantity) => is_text_or(NumberKind::F64),
        Scalar::String(Format::IntOrString) => is_text_or(NumberKind::Integer {
            min: i32::MIN.into(),
            max: i32::MAX.unsigned_abs().into(),
            skips_zero: false,
        }),
        Scalar::String(Format::Enum(listed)) => {
            let is_name = |text: Expr| {
                if listed.is_open() && listed.other_api_name.is_none() {
                    call("tostring", [text.clone()]).equals(text)
                } else {
                    is_among(text, api_names(listed))
                }
            };
            match (scalar.text_of(value), listed.api_form.tag()) {
                (Some(text), Some(_)) => is_name(text),
                (Some(other), None) => call("can", [other]).or(is_name(value.clone())),
                (None, _) => is_name(value.clone()),
            }
        }
        Scalar::String(_) => match scalar.text_of(value) {
            Some(text) => call("can", [text]),
            None => is("tostring"),
        },
    }
}
