//! The layer that callers see: untyped variables, whose keys it checks.

use super::adjustment::Override;
use super::checks;
use super::dynamic;
use super::inner::INNER;
use super::part::Part;
use super::typed::adapted;
use crate::hcl::syntax::{Body, Expr};

pub(super) fn variables(parts: &[Part<'_>], overrides: Body) -> Body {
    let mut file = Body::new();
    for part in parts {
        let resource = part.resource;
        let description = format!(
            "The {} resources to manage: a map from a key of your choice to an object in API \
             names. Its type is in {INNER}/variables.tf.",
            resource.resource_type
        );
        let mut body = Body::new();
        body.attribute("description", Expr::text(description))
            .attribute("type", Expr::word("any"))
            .attribute("default", Expr::object([]))
            .attribute("nullable", Expr::word(false));
        if resource.holds_secret() {
            body.attribute("sensitive", Expr::word(true));
        }
        checks::outer(&mut body, part);
        file.gap().block("variable", &[&resource.variable], body);
    }
    file.gap().append(overrides);
    file
}

pub(super) fn main(parts: &[Part<'_>], overrides: &[Override]) -> Body {
    let mut call = Body::new();
    call.attribute("source", Expr::text(format!("./{INNER}")))
        .gap();
    for part @ Part { resource, objects } in parts {
        let given = Expr::variable(&resource.variable);
        let value = match adapted(&objects.form, &Expr::word("v0"), 1) {
            Some(object) => given.each("v0", object).map("k0"),
            None => given,
        };
        call.attribute(&resource.variable, value);
        if let Some(variable) = part.dynamic_variable() {
            let values = Expr::Object(dynamic::values(&objects.form, &Expr::word("v0"), ""));
            let given = Expr::variable(&resource.variable);
            call.attribute(&variable, given.each("v0", values).map("k0"));
        }
    }
    for each in overrides {
        call.attribute(&each.variable, Expr::variable(&each.variable));
    }
    let mut file = Body::new();
    file.comment(
        "A typed variable drops unknown keys in silence. So this module checks the keys of\n\
         untyped variables, and the one below gives them their types and holds the resources.",
    );
    file.block("module", &[INNER], call);
    file
}
