//! Dynamic values, which pass beside the typed variable: all its objects have one type.

use super::form::Form;
use super::part::Part;
use crate::hcl::syntax::{Body, Expr, call};

impl Part<'_> {
    /// The inner layer's variable for them, if there are any.
    pub(super) fn dynamic_variable(&self) -> Option<String> {
        let has_some = !values(&self.objects.form, &Expr::null(), "").is_empty();
        has_some.then(|| format!("dynamic_in_{}", self.resource.variable))
    }
}

/// Each dynamic value within `value`, under its path. None stands in a collection.
pub(super) fn values(form: &Form, value: &Expr, path: &str) -> Body {
    let mut found = Body::new();
    match form {
        Form::Dynamic => {
            found.attribute(path, value.clone());
        }
        Form::Object(object) => {
            let value = object.reshaped(value).unwrap_or_else(|| value.clone());
            for key in &object.keys {
                // With `try` or `lookup`, one unknown part would make all of the value unknown.
                let absent = Expr::object([(&*key.name, Expr::null())]).one_line();
                let mut held = call("merge", [absent, value.clone()]).attribute(&key.name);
                if let Some(fallback) = &key.when_absent {
                    let which = held
                        .clone()
                        .equals_null()
                        .choose(Expr::word(1), Expr::word(0));
                    held = Expr::tuple([held, Expr::constant(fallback)]).index(which);
                }
                let path = [path, &key.name].join(if path.is_empty() { "" } else { "." });
                found.append(values(&key.form, &held, &path));
            }
        }
        Form::Scalar(_) | Form::Json | Form::List(_) | Form::Map(_) => {}
    }
    found
}
