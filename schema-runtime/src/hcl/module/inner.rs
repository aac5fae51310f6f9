//! The layer that holds the resources, behind typed variables.

use super::typed::constraint;
use super::writer::Writer;
use super::{Module, Part, checks};
use crate::hcl::syntax::{Body, Expr, call};

pub(super) fn variables(parts: &[Part<'_>], overrides: Body) -> Body {
    let mut file = Body::new();
    for part in parts {
        let resource = part.resource;
        let description = format!(
            "The {} resources to manage, by key.",
            resource.resource_type
        );
        let mut body = Body::new();
        body.attribute("description", Expr::text(description))
            .attribute("type", call("map", [constraint(&part.objects.form)]))
            .attribute("nullable", Expr::word(false));
        if resource.holds_secret() {
            body.attribute("sensitive", Expr::word(true));
        }
        checks::inner(&mut body, part);
        file.gap().block("variable", &[&resource.variable], body);
    }
    file.gap().append(overrides);
    file
}

pub(super) fn main(module: &Module, parts: &[Part<'_>]) -> Body {
    let mut file = Body::new();
    for part in parts {
        let resource = part.resource;
        let mut objects = Expr::variable(&resource.variable);
        let keys = call("toset", [call("keys", [objects.clone()])]);
        if resource.holds_secret() {
            let mut locals = Body::new();
            locals.comment(
                "The variable is sensitive as a whole, which would hide every attribute in plans\n\
                 and outputs. The resource marks the secret ones again.",
            );
            locals.attribute(&resource.variable, objects.unmarked());
            file.gap().block("locals", &[], locals);
            objects = Expr::word("local").attribute(&resource.variable);
        }

        let mut body = Body::new();
        if resource.resource_type.split('_').next() != Some(module.provider()) {
            body.attribute("provider", Expr::word(module.provider()));
        }
        body.attribute("for_each", keys.unmarked()).gap();
        let object = objects.index(Expr::word("each").attribute("key"));
        body.append(Writer::new(part, &module.overrides).resource(object));
        let others = resource
            .dependencies
            .iter()
            .filter_map(|name| module.find(name));
        let others: Vec<_> = others.map(super::ModuleResource::address).collect();
        if !others.is_empty() {
            body.gap().attribute("depends_on", Expr::Tuple(others));
        }
        file.gap().comment(resource.table.description());
        file.block("resource", &[&resource.resource_type, &resource.name], body);
    }
    file
}
