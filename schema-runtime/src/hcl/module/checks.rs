//! Validations that fail the plan with the path of each offending key.

use serde_json::Value;

use super::adjustment::Accepted;
use super::form::{ApiItems, ApiKey, ApiObject, Form};
use super::layout::ApiVariant;
use super::part::Part;
use super::typed::typed_key;
use crate::hcl::syntax::{Body, Expr, Operator, Piece, call};

/// A value that a check has reached, and the path that names it to the caller.
#[derive(Clone)]
struct Cursor {
    value: Expr,
    path: Vec<Piece>,
    depth: usize,
    /// Map keys are part of a secret, and stay out of the path.
    secret: bool,
    layer: Layer,
}

#[derive(Clone, Copy, PartialEq)]
enum Layer {
    /// The value is as the caller wrote it, so any step may fail.
    Outer,
    /// Every key exists, and may be null.
    Inner,
}

/// What a check looks at. It gives expressions for lists of paths.
#[derive(Clone, Copy)]
enum Stop<'a> {
    Object(&'a ApiObject),
    Key(&'a ApiKey),
    Item(&'a ApiItems),
}

type Finder<'a> = &'a dyn Fn(Stop<'_>, &Cursor) -> Vec<Expr>;

impl Cursor {
    fn then(&self, value: Expr, pieces: impl IntoIterator<Item = Piece>) -> Self {
        let path = self.path.iter().cloned().chain(pieces).collect();
        Self {
            value,
            path,
            ..*self
        }
    }

    fn key(&self, name: &str) -> Self {
        let value = match self.layer {
            Layer::Outer => self.value.clone().attribute(name),
            Layer::Inner => self.value.clone().attribute(&typed_key(name)),
        };
        self.then(value, [Piece::Text(format!(".{name}"))])
    }

    /// The path of the key that the iterator `key` names.
    fn path_of_key(&self) -> Expr {
        let step = [Piece::Text(".".to_owned()), Piece::Value(Expr::word("key"))];
        Expr::Template(self.path.iter().cloned().chain(step).collect())
    }

    /// This path where `condition` holds, else none.
    fn offends_if(&self, condition: Expr) -> Expr {
        condition.choose(
            Expr::tuple([Expr::Template(self.path.clone())]),
            Expr::tuple([]),
        )
    }

    fn visit(&self, form: &Form, check: Finder<'_>) -> Vec<Expr> {
        match form {
            Form::Scalar(_) | Form::Json | Form::Dynamic => Vec::new(),
            Form::List(items) => self.items(items, false, check).into_iter().collect(),
            Form::Map(items) => self.items(items, true, check).into_iter().collect(),
            Form::Object(object) => {
                let objects = match self.layer {
                    Layer::Inner => self.value.clone().splat(),
                    Layer::Outer => {
                        let given = call("try", [self.value.clone(), Expr::null()]);
                        match object.reshaped(&given) {
                            Some(reshaped) => Expr::tuple([reshaped]),
                            None => return self.keys(object, check),
                        }
                    }
                };
                let name = format!("v{}", self.depth);
                let inner = Self {
                    depth: self.depth + 1,
                    ..self.then(Expr::word(&name), [])
                };
                let each = |lists| objects.each(&name, lists).list();
                together(inner.keys(object, check))
                    .map(each)
                    .into_iter()
                    .collect()
            }
        }
    }

    fn keys(&self, object: &ApiObject, check: Finder<'_>) -> Vec<Expr> {
        let mut lists = check(Stop::Object(object), self);
        for key in &object.keys {
            let written = object.layout.written(&key.name);
            let step = written.map(|name| Piece::Text(format!(".{name}")));
            let cursor = Self {
                secret: key.secret,
                ..self.then(self.key(&key.name).value, step)
            };
            lists.extend(check(Stop::Key(key), &cursor));
            lists.extend(cursor.visit(&key.form, check));
        }
        lists
    }

    fn items(&self, items: &ApiItems, is_map: bool, check: Finder<'_>) -> Option<Expr> {
        let (key, name) = (format!("k{}", self.depth), format!("v{}", self.depth));
        let text = |text: &str| Piece::Text(text.to_owned());
        let step = match (self.depth, is_map) {
            (0, _) => vec![Piece::Value(Expr::word(&key))],
            (_, true) if self.secret => vec![text("[*]")],
            (_, true) => vec![text("."), Piece::Value(Expr::word(&key))],
            (_, false) => vec![text("["), Piece::Value(Expr::word(&key)), text("]")],
        };
        let item = Self {
            depth: self.depth + 1,
            ..self.then(Expr::word(&name), step)
        };
        let mut lists = check(Stop::Item(items), &item);
        lists.extend(item.visit(&items.form, check));
        let lists = together(lists)?;
        let each = |collection: Expr| collection.each(&name, lists).keyed(&key).list();
        let empty = if is_map {
            Expr::object([])
        } else {
            Expr::tuple([])
        };
        Some(match self.layer {
            _ if self.depth == 0 => each(self.value.clone()),
            Layer::Outer if is_map => call("try", [each(self.value.clone()), Expr::tuple([])]),
            // The splat gives indexes to a set too.
            Layer::Outer => call("try", [each(self.value.clone().splat()), Expr::tuple([])]),
            Layer::Inner => each(call("coalesce", [self.value.clone(), empty])),
        })
    }
}

fn together(mut lists: Vec<Expr>) -> Option<Expr> {
    if lists.len() > 1 {
        Some(Expr::Tuple(lists))
    } else {
        lists.pop()
    }
}

/// Adds a validation that fails if `check` finds any path in the variable of `part`.
fn add(body: &mut Body, part: &Part<'_>, layer: Layer, heading: &str, check: Finder<'_>) {
    let variable = &part.resource.variable;
    let value = Expr::variable(variable);
    let root = Cursor {
        value,
        path: Vec::new(),
        depth: 0,
        secret: false,
        layer,
    };
    let Some(lists) = root.items(&part.objects, true, check) else {
        return;
    };
    let paths = call("flatten", [lists]);
    let condition = call("length", [paths.clone()]).equals(Expr::word(0));
    // The expression is repeated, since a local that reads the variable would be a cycle.
    let lines = call("concat", [Expr::tuple([Expr::text(heading)]), paths]);
    let message = call("join", [Expr::text("\n  "), lines]);
    // OpenTofu withholds a message that comes from a sensitive value. This one has only keys.
    let message = message.unmarked();
    body.validation(condition, message);
}

/// The validations of the untyped variable.
pub(super) fn outer(body: &mut Body, part: &Part<'_>) {
    let variable = &part.resource.variable;
    // This comes first since OpenTofu reports one check, and a wrong tag makes its data unknown.
    let heading = format!("These values in `{variable}` select no variant. Correct them:");
    add(body, part, Layer::Outer, &heading, &unread_variants);
    let heading = format!("These keys in `{variable}` are unknown. Correct or remove them:");
    add(body, part, Layer::Outer, &heading, &unknown_keys);
    let heading = format!("These keys in `{variable}` hold a value that the module cannot honour:");
    add(body, part, Layer::Outer, &heading, &unexpected_values);
    for (ty, conversion) in [("number", "tonumber"), ("bool", "tobool")] {
        let heading = format!("These keys in `{variable}` need a {ty}:");
        add(body, part, Layer::Outer, &heading, &|stop, cursor| {
            inconvertible(stop, cursor, ty, conversion)
        });
    }
}

/// The validations of the typed variable.
pub(super) fn inner(body: &mut Body, part: &Part<'_>) {
    let variable = &part.resource.variable;
    let heading = format!("These keys in `{variable}` are null. Give each a value:");
    add(body, part, Layer::Inner, &heading, &nulls);
    let mut reasons: Vec<_> = part.resource.reasons().collect();
    reasons.sort_unstable();
    reasons.dedup();
    for reason in reasons {
        add(body, part, Layer::Inner, reason, &|stop, cursor| {
            refused(stop, cursor, reason)
        });
    }
}

fn unknown_keys(stop: Stop<'_>, cursor: &Cursor) -> Vec<Expr> {
    let Stop::Object(object) = stop else {
        return Vec::new();
    };
    let mut known = object.known_keys();
    known.sort_unstable();
    known.dedup();
    let known = Expr::tuple(known.into_iter().map(Expr::text));
    let is_known = call("contains", [known, Expr::word("key")]).one_line();
    let given = call(
        "try",
        [call("keys", [cursor.value.clone()]), Expr::tuple([])],
    );
    vec![
        given
            .each("key", cursor.path_of_key())
            .only_if(is_known.negated())
            .list(),
    ]
}

fn unexpected_values(stop: Stop<'_>, cursor: &Cursor) -> Vec<Expr> {
    let Stop::Object(object) = stop else {
        return Vec::new();
    };
    // JSON text is equal whether the caller's value is a tuple or a list.
    let encoded = |value: &Value| call("jsonencode", [Expr::constant(value).one_line()]);
    let differs = |allowed: Vec<Expr>, given| {
        let given = call("jsonencode", [given]);
        call("contains", [Expr::Tuple(allowed), given]).negated()
    };
    let check = |(name, accepted): &(String, Accepted)| {
        let cursor = cursor.key(name);
        match accepted {
            Accepted::Anything => None,
            Accepted::Only(expected) => {
                let given = call("try", [cursor.value.clone(), Expr::null()]);
                let allowed = vec![Expr::text("null"), encoded(expected)];
                let hint = [Piece::Text(format!(" (expected {expected})"))];
                let hinted = cursor.then(Expr::null(), hint);
                Some(hinted.offends_if(differs(allowed, given)))
            }
            Accepted::Elements(expected) => {
                let given = call("try", [cursor.value.clone().splat(), Expr::tuple([])]);
                let allowed = expected.iter().map(encoded).collect();
                let expected: Vec<_> = expected.iter().map(Value::to_string).collect();
                let step = [
                    Piece::Text("[".to_owned()),
                    Piece::Value(Expr::word("index")),
                    Piece::Text(format!("] (expected one of {})", expected.join(", "))),
                ];
                let path = Expr::Template(cursor.then(Expr::null(), step).path);
                let each = given.each("element", path).keyed("index");
                Some(each.only_if(differs(allowed, Expr::word("element"))).list())
            }
        }
    };
    object.ignored.iter().filter_map(check).collect()
}

/// Reshaping takes away the tag or the name of a variant that it can read.
fn unread_variants(stop: Stop<'_>, cursor: &Cursor) -> Vec<Expr> {
    let Stop::Object(object) = stop else {
        return Vec::new();
    };
    let hinted = |cursor: &Cursor, hint| cursor.then(Expr::null(), [Piece::Text(hint)]);
    let listed = |variants: &mut dyn Iterator<Item = &ApiVariant>| {
        let names = variants.map(|variant| format!("{:?}", variant.key));
        names.collect::<Vec<_>>().join(", ")
    };
    let mut lists = Vec::new();
    for choice in &object.layout.choices {
        if let Some(tag) = choice.tag().filter(|tag| object.key(tag).is_none()) {
            let cursor = cursor.key(tag);
            let hint = format!(
                " (expected one of {}, with its data)",
                listed(&mut choice.named())
            );
            let given = call("try", [cursor.value.clone(), Expr::null()]);
            lists.push(hinted(&cursor, hint).offends_if(given.equals_null().negated()));
        }
        if choice.takes_names() || (!choice.is_flattened && choice.untagged().next().is_some()) {
            let hint = format!(
                " (it is none of the variants {})",
                listed(&mut choice.variants.iter())
            );
            let is_object = call("can", [call("keys", [cursor.value.clone()])]);
            let is_read = cursor.value.clone().equals_null().or(is_object);
            lists.push(hinted(cursor, hint).offends_if(is_read.negated()));
        }
    }
    lists
}

/// The tools name the path of a value that has the wrong structure, but not of text that is no
/// number or bool.
fn inconvertible(stop: Stop<'_>, cursor: &Cursor, ty: &str, conversion: &'static str) -> Vec<Expr> {
    let has_type = |form: &Form| matches!(form, Form::Scalar(scalar) if scalar.type_name() == ty);
    let fails = |value| call("can", [call(conversion, [value])]).negated();
    match stop {
        Stop::Item(items) if has_type(&items.form) => {
            vec![cursor.offends_if(fails(cursor.value.clone()))]
        }
        Stop::Object(object) if object.keys.iter().any(|key| has_type(&key.form)) => {
            let keys = object.keys.iter().filter(|key| has_type(&key.form));
            let keys = Expr::tuple(keys.map(|key| Expr::text(&key.name)));
            let value = call(
                "try",
                [cursor.value.clone().index(Expr::word("key")), Expr::null()],
            );
            vec![
                keys.each("key", cursor.path_of_key())
                    .only_if(fails(value))
                    .list(),
            ]
        }
        _ => Vec::new(),
    }
}

/// A type lets null through, even for a required key or as an item.
fn nulls(stop: Stop<'_>, cursor: &Cursor) -> Vec<Expr> {
    let refused = match stop {
        Stop::Object(_) => false,
        Stop::Key(key) => key.is_required(),
        Stop::Item(items) => !items.may_be_null,
    };
    Vec::from_iter(refused.then(|| cursor.offends_if(cursor.value.clone().equals_null())))
}

fn refused(stop: Stop<'_>, cursor: &Cursor, reason: &str) -> Vec<Expr> {
    let key = match stop {
        Stop::Key(key) => key,
        Stop::Object(object) => return refused_by_condition(object, cursor, reason),
        Stop::Item(_) => return Vec::new(),
    };
    let values = key.refused.iter().filter(|(_, given)| given == reason);
    let is = |value| {
        cursor
            .value
            .clone()
            .binary(Operator::Equal, Expr::constant(value))
    };
    values
        .map(|(value, _)| cursor.offends_if(is(value)))
        .collect()
}

fn refused_by_condition(object: &ApiObject, cursor: &Cursor, reason: &str) -> Vec<Expr> {
    let mut lists = Vec::new();
    for key in &object.keys {
        for (condition, _) in key.refused_if.iter().filter(|(_, given)| given == reason) {
            let path = Expr::Template(cursor.key(&key.name).path);
            let each = cursor.value.clone().splat().each("it", path);
            lists.push(each.only_if(Expr::word(condition)).list());
        }
    }
    lists
}
