//! The layer that holds the resources, behind typed variables.

use super::adjustment::Override;
use super::checks;
use super::part::Part;
use super::renaming::Renaming;
use super::typed::constraint;
use super::writer::ForEachWriter;
use crate::hcl::error::Error;
use crate::hcl::syntax::{Body, Expr, For, call};

/// The folder of this layer, and its name in resource addresses.
pub(super) const INNER: &str = "resources";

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
        if let Some(variable) = part.dynamic_variable() {
            let description = format!(
                "The values of any type in `{}`, by key and path. There, `true` stands for each.",
                resource.variable
            );
            let mut body = Body::new();
            body.attribute("description", Expr::text(description))
                .attribute("type", Expr::word("any"));
            if resource.holds_secret() {
                body.attribute("sensitive", Expr::word(true));
            }
            file.gap().block("variable", &[&variable], body);
        }
    }
    file.gap().append(overrides);
    file
}

pub(super) fn main(
    provider: &str,
    parts: &[Part<'_>],
    overrides: &[Override],
) -> Result<Body, Error> {
    let mut file = Body::new();
    for part in parts {
        let resource = part.resource;
        let mut objects = Expr::variable(&resource.variable);
        let mut locals = Body::new();
        let keys = format!("keys_of_{}", resource.name);
        let each_key = call("keys", [objects.clone()]).unmarked();
        let each_key = For {
            result_key: Some(Expr::word("key")),
            ..each_key.each("key", Expr::word("key"))
        };
        locals
            .comment(
                "The tools evaluate `for_each` again for every object, and sort a set each time.",
            )
            .attribute(&keys, each_key.list());
        if resource.holds_secret() {
            let unmarked = format!("unmarked_{}", resource.name);
            locals.gap().comment(
                "The variable is sensitive as a whole, which would hide every attribute in plans\n\
                 and outputs. The resource marks the secret ones again.",
            );
            locals.attribute(&unmarked, objects.unmarked());
            objects = Expr::local(&unmarked);
        }
        if let Some(name) = part.dynamic_variable() {
            let values = Expr::variable(&name);
            let is_marked = resource.holds_secret();
            locals.attribute(&name, if is_marked { values.unmarked() } else { values });
        }
        let renamings = Renaming::all(part, parts, overrides)?;
        for Renaming { local, table, .. } in &renamings {
            locals
                .gap()
                .comment("From the name that an object was given to the one that it gets.")
                .attribute(local, table.clone());
        }
        file.gap().block("locals", &[], locals);

        let mut body = Body::new();
        if resource.resource_type.split('_').next() != Some(provider) {
            body.attribute("provider", Expr::word(provider));
        }
        body.attribute("for_each", Expr::local(&keys)).gap();
        let object = objects.index(Expr::word("each").attribute("key"));
        body.append(ForEachWriter::new(part, overrides, &renamings).resource(object));
        let others = resource
            .dependencies
            .iter()
            .filter_map(|name| parts.iter().find(|other| other.resource.name == *name));
        let others: Vec<_> = others.map(|other| other.resource.address()).collect();
        if !others.is_empty() {
            body.gap().attribute("depends_on", Expr::Tuple(others));
        }
        file.gap().comment(resource.table.description());
        file.block("resource", &[&resource.resource_type, &resource.name], body);
    }
    Ok(file)
}
