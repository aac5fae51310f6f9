//! The one type that the inner layer gives a resource's objects, and the way into it.

use std::fmt::Write;

use serde_json::Value;

use super::form::{ApiItems, ApiKey, ApiObject, Form};
use crate::hcl::syntax::{Body, Expr, call, is_identifier};

/// The name of an API key in a type, where only identifiers can stand: `$ref` is `_24_ref`.
pub(super) fn typed_key(name: &str) -> String {
    if is_identifier(name) && name != "for" {
        return name.to_owned();
    }
    let mut key = String::from("_");
    for c in name.chars() {
        if c.is_ascii_alphanumeric() {
            key.push(c);
        } else {
            let _ = write!(key, "{:x}_", u32::from(c));
        }
    }
    key
}

pub(super) fn constraint(form: &Form) -> Expr {
    match form {
        Form::Scalar(scalar) => Expr::word(scalar.type_name()),
        // It only tells that there is a value.
        Form::Dynamic => Expr::word("bool"),
        Form::Json => Expr::word("string"),
        Form::List(items) => call("list", [constraint(&items.form)]),
        Form::Map(items) => call("map", [constraint(&items.form)]),
        Form::Object(object) => {
            let mut body = Body::new();
            for key in &object.keys {
                body.attribute(&typed_key(&key.name), key_constraint(key));
            }
            Expr::ObjectType(body)
        }
    }
}

fn key_constraint(key: &ApiKey) -> Expr {
    let ty = constraint(&key.form);
    if key.is_required() {
        return ty;
    }
    let default = match &key.when_absent {
        Some(value) => Some(Expr::constant(&typed_value(&key.form, value)).one_line()),
        None => key.is_group.then(|| Expr::object([])),
    };
    call("optional", [ty].into_iter().chain(default))
}

/// Does to a constant what [`adapted`] does to a caller's value.
fn typed_value(form: &Form, value: &Value) -> Value {
    match (form, value) {
        (_, Value::Null) => Value::Null,
        (Form::Dynamic, _) => true.into(),
        (Form::Json, _) => value.to_string().into(),
        (Form::List(items), Value::Array(values)) => values
            .iter()
            .map(|value| typed_value(&items.form, value))
            .collect(),
        (Form::Map(items), Value::Object(entries)) => entries
            .iter()
            .map(|(k, value)| (k.clone(), typed_value(&items.form, value)))
            .collect(),
        (Form::Object(object), Value::Object(entries)) => {
            let entry = |key: &ApiKey| {
                Some((
                    typed_key(&key.name),
                    typed_value(&key.form, entries.get(&key.name)?),
                ))
            };
            object.keys.iter().filter_map(entry).collect()
        }
        (Form::Scalar(_) | Form::List(_) | Form::Map(_) | Form::Object(_), _) => value.clone(),
    }
}

/// `value` with what no type can hold made to fit: serde's layouts are undone, free-form parts
/// become JSON text, and keys that are no identifiers get their [`typed_key`].
/// `None` if it fits as it is.
pub(super) fn adapted(form: &Form, value: &Expr, depth: usize) -> Option<Expr> {
    let (key, item) = (format!("k{depth}"), format!("v{depth}"));
    let unless_null = |then| value.clone().equals_null().choose(Expr::null(), then);
    let each = |items: &ApiItems| {
        let inner = match items.form {
            Form::Json if !items.may_be_null => call("jsonencode", [Expr::word(&item)]),
            _ => adapted(&items.form, &Expr::word(&item), depth + 1)?,
        };
        Some(value.clone().each(&item, inner))
    };
    Some(match form {
        Form::Scalar(scalar) => call("try", [scalar.text_of(value)?, value.clone()]),
        Form::Dynamic => unless_null(Expr::word(true)),
        Form::Json => unless_null(call("jsonencode", [value.clone()])),
        Form::List(items) => unless_null(each(items)?.list()),
        Form::Map(items) => unless_null(each(items)?.map(&key)),
        Form::Object(object) => match object.reshaped(value) {
            Some(reshaped) => match with_adapted_keys(object, &Expr::word(&item), depth + 1) {
                Some(inner) => reshaped.bind(&item, inner),
                None => reshaped,
            },
            None => with_adapted_keys(object, value, depth)?,
        },
    })
}

fn with_adapted_keys(object: &ApiObject, value: &Expr, depth: usize) -> Option<Expr> {
    let mut changes = Body::new();
    for key in &object.keys {
        let (given, name) = (value.clone().attribute(&key.name), typed_key(&key.name));
        let fitted = adapted(&key.form, &given, depth);
        if fitted.is_some() || name != key.name {
            // A value of the wrong shape goes on as it is, for the type to refuse.
            let attempts = fitted.into_iter().chain([given, Expr::null()]);
            changes.attribute(&name, call("try", attempts));
        }
    }
    (!changes.is_empty()).then(|| {
        let merged = call("merge", [value.clone(), Expr::Object(changes)]);
        value.clone().equals_null().choose(Expr::null(), merged)
    })
}
