//! From the server's JSON to the struct that Terraform stores.

use schema_provider::{Context, Diagnostic, Result};
use schema_runtime::table::Block;
use schema_runtime::{Options, Schema, Scope};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::api::Api;
use crate::internal_keys::{TEMPLATES, is_internal};
use crate::served::Served;
use crate::{body, custom, internal_keys, ownership};

/// The state of a resource, given its plan or its prior state.
pub(crate) fn managed<S: Served>(
    context: &Context<Api>,
    mut object: Value,
    known: &S::State,
) -> Result<S::State> {
    let api = context.provider();
    let mut expected = body::whole::<S>(known);
    if S::description().is_custom() {
        custom::hide_additions(&mut object, &expected, S::State::schema());
    } else {
        for metadata in std::iter::once("/metadata").chain(TEMPLATES) {
            internal_keys::remove(&mut object, &expected, metadata, |map, key| {
                is_internal(key) || api.ignores(map, key)
            });
        }
        ownership::hide_added_items(&mut object, &expected);
        keep_classless(&mut object, &expected);
    }
    let found = stored::<S>(context, object, known)?;
    // The API's form has one way to say what a configuration can say in several, as with an empty
    // block. What the known value turns into is therefore no drift.
    match plain::<S>(&mut expected, known) {
        Ok(echo) if echo != *known => {
            let (mut attributes, block) =
                (found.flatten(), S::State::schema().block(Scope::Resource));
            respell(block, &mut attributes, &echo.flatten(), &known.flatten());
            Ok(S::State::expand_with(
                &attributes,
                Options::new().unchecked(true),
            )?)
        }
        _ => Ok(found),
    }
}

/// The state of an imported object, of which only the name was known.
pub(crate) fn imported<S: Served>(
    context: &Context<Api>,
    mut object: Value,
    stub: &S::State,
) -> Result<S::State> {
    let api = context.provider();
    internal_keys::remove(&mut object, &json!({}), "/metadata", |map, key| {
        is_internal(key) || api.ignores(map, key)
    });
    // In a template, the internal keys are mostly the author's, as a default container is.
    for metadata in TEMPLATES {
        internal_keys::remove(&mut object, &json!({}), metadata, |map, key| {
            api.ignores(map, key)
        });
    }
    stored::<S>(context, object, stub)
}

/// As [`plain`], for an object from the server. No user can mend what a controller writes, so the
/// status of a custom resource must not stop a plan or a destroy.
pub(crate) fn stored<S: Served>(
    context: &Context<Api>,
    mut object: Value,
    known: &S::State,
) -> Result<S::State> {
    let whole = plain::<S>(&mut object, known);
    if whole.is_ok() || !S::description().is_custom() || object.get("status").is_none() {
        return whole;
    }
    object["status"].take();
    let rest = plain::<S>(&mut object, known)?;
    let detail = "It does not fit this provider's schema, so it is null in state. Build the \
                  provider anew for the installed definition.";
    let warning = Diagnostic::new("The object's status cannot be read").detail(detail);
    context.warn(warning.at("status"));
    Ok(rest)
}

/// All that the struct can hold of the object.
pub(crate) fn plain<S: Served>(object: &mut Value, known: &S::State) -> Result<S::State> {
    // A struct that takes any key would take these too.
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|key, _| key != "apiVersion" && key != "kind");
    }
    let found =
        S::State::deserialize(&*object).or_else(|_| S::State::deserialize(&without_nulls(object)));
    let mut found = found.map_err(|error| {
        let detail = format!(
            "The server holds a value that this provider does not know: {error}. Change it with \
             `kubectl`, or pass `-refresh=false` to replace or destroy the object."
        );
        S::location(known).failure("read", detail)
    })?;
    S::complete(&mut found, known);
    Ok(found)
}

/// `hashicorp/kubernetes` does not send a claim's empty class, so that one which it made may have
/// any. As drift, that would replace the claim and lose its data.
fn keep_classless(found: &mut Value, expected: &Value) {
    const CLASS: &str = "storageClassName";
    match found {
        Value::Object(fields) if expected[CLASS] == "" && expected["resources"].is_object() => {
            fields.insert(CLASS.to_owned(), "".into());
        }
        Value::Object(fields) => {
            for (key, inner) in fields {
                keep_classless(inner, &expected[key]);
            }
        }
        Value::Array(items) => {
            for (position, inner) in items.iter_mut().enumerate() {
                keep_classless(inner, &expected[position]);
            }
        }
        _ => {}
    }
}

/// Go writes some empty lists as null.
fn without_nulls(value: &Value) -> Value {
    match value {
        Value::Object(fields) => (fields.iter().filter(|(_, inner)| !inner.is_null()))
            .map(|(key, inner)| (key, without_nulls(inner)))
            .collect(),
        Value::Array(items) => items.iter().map(without_nulls).collect(),
        _ => value.clone(),
    }
}

/// Takes the known value wherever the found one is its echo.
fn respell(block: Block, found: &mut Value, echo: &Value, known: &Value) {
    for attribute in block.attributes() {
        let name = attribute.name();
        let (echo, known) = (&echo[name], &known[name]);
        let Some(found) = found.get_mut(name).filter(|_| echo != known) else {
            continue;
        };
        let is_left_to_server =
            attribute.is_computed() && !attribute.is_block() && attribute.same(known, &Value::Null);
        match (attribute.ty().block(), found, echo, known) {
            (Some(inner), Value::Array(found), Value::Array(echo), Value::Array(known))
                if found.len() == echo.len() && echo.len() == known.len() =>
            {
                for (found, (echo, known)) in found.iter_mut().zip(echo.iter().zip(known)) {
                    respell(inner, found, echo, known);
                }
            }
            (Some(inner), found @ Value::Object(_), Value::Object(_), Value::Object(_)) => {
                respell(inner, found, echo, known);
            }
            (_, found, ..) if !is_left_to_server && attribute.same(found, echo) => {
                found.clone_from(known)
            }
            _ => {}
        }
    }
}
