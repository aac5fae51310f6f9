//! What serde writes and a module could take wrongly, so that none is generated.

use serde_json::Value;

use super::form::{ApiObject, Form};
use super::scalar::Scalar;
use crate::hcl::syntax::Expr;
use crate::table::Format;
use crate::table::api_form::ApiForm;

const NULL_VARIANT: &str = "serde writes null for an untagged variant without data, and a module \
    takes null for absent; give the enum a tag";

/// The path of the first such place, and the cause with the way out.
pub(super) fn find(form: &Form, path: &str) -> Option<(String, String)> {
    let here = |cause: &str| {
        let way_out = format!(
            "or call `by_name({path:?})` to take each variant and field under its own name"
        );
        (path.to_owned(), format!("{cause}, {way_out}"))
    };
    match form {
        Form::Scalar(Scalar::String(Format::Enum(listed))) => {
            let is_nameless = listed.variants().iter().any(|it| it.api_names.is_empty());
            (is_nameless || listed.api_form == ApiForm::Untagged).then(|| here(NULL_VARIANT))
        }
        Form::Scalar(_) | Form::Json | Form::Dynamic => None,
        Form::List(items) | Form::Map(items) => find(&items.form, path),
        Form::Object(object) => of_object(object).map(|cause| here(&cause)).or_else(|| {
            object.keys.iter().find_map(|key| {
                let path = [path, &key.name].join(if path.is_empty() { "" } else { "." });
                if key.when_absent.as_ref().is_some_and(|it| !is_by_name(&key.form, it)) {
                    let cause = "`when_absent` takes each variant and field under its own name, and text for a string; write it so";
                    return Some((path, cause.to_owned()));
                }
                find(&key.form, &path)
            })
        }),
    }
}

fn of_object(object: &ApiObject) -> Option<String> {
    let layout = &object.layout;
    if layout
        .transparent
        .as_ref()
        .is_some_and(|keys| keys.len() != 1)
    {
        return Some("it is not clear which field this `transparent` struct stands for; `skip` the others in the schema".to_owned());
    }
    let mut unwrapped = (layout.choices.iter()).flat_map(|it| object.data(it.unwrapped()));
    let takes_any_key =
        layout.collectors.len() > 1 || unwrapped.any(|it| it.form.claims().is_none());
    if layout.sharers() > 1 && takes_any_key {
        return Some(
            "one of its flattened parts takes any key, also those of another; remove a `flatten`"
                .to_owned(),
        );
    }
    layout.choices.iter().find_map(|choice| {
        if choice.untagged().any(|variant| variant.is_unit) {
            return Some(NULL_VARIANT.to_owned());
        }
        let variants: Vec<_> = object.data(choice.untagged()).collect();
        variants.iter().enumerate().find_map(|(position, first)| {
            variants[position + 1..].iter().find_map(|later| {
                Some(format!(
                    "HCL cannot tell the untagged variants `{}` and `{}` apart as serde does, since {}; give the enum a tag",
                    first.name,
                    later.name,
                    first.form.confusion_with(&later.form)?
                ))
            })
        })
    })
}

/// Whether a constant leans on none of serde's layouts, which a type's default cannot undo.
fn is_by_name(form: &Form, value: &Value) -> bool {
    match (form, value) {
        (_, Value::Null) | (Form::Json | Form::Dynamic, _) => true,
        (Form::Scalar(_), _) => !value.is_object(),
        (Form::List(items), Value::Array(all)) => all.iter().all(|it| is_by_name(&items.form, it)),
        (Form::Map(items), Value::Object(all)) => {
            all.values().all(|it| is_by_name(&items.form, it))
        }
        (Form::Object(object), Value::Object(entries)) => entries.iter().all(|(name, value)| {
            let is_plain = || object.reshaped(&Expr::null()).is_none();
            object
                .key(name)
                .map_or_else(is_plain, |key| is_by_name(&key.form, value))
        }),
        (Form::List(_) | Form::Map(_) | Form::Object(_), _) => false,
    }
}
