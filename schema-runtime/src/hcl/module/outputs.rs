//! For each resource, an output that maps each key to the `output` attributes.

use super::inner::INNER;
use super::part::Part;
use crate::hcl::syntax::{Body, Expr, call};
use crate::table::{Attribute, Block, Type};

pub(super) fn outer(parts: &[Part<'_>]) -> Body {
    outputs(parts, |part| {
        Expr::word("module")
            .attribute(INNER)
            .attribute(&part.resource.name)
    })
}

pub(super) fn inner(parts: &[Part<'_>]) -> Body {
    outputs(parts, |part| {
        let object = object(part.resource.block(), &Expr::word("v0"), false, 1);
        part.resource.address().each("v0", object).map("k0")
    })
}

fn outputs(parts: &[Part<'_>], value: impl Fn(&Part<'_>) -> Expr) -> Body {
    let mut file = Body::new();
    for part in parts {
        let resource = part.resource;
        let description = format!("The {} resources, by key.", resource.resource_type);
        let mut body = Body::new();
        body.attribute("description", Expr::text(description))
            .attribute("value", value(part));
        if shows_secret(resource.block(), false) {
            body.attribute("sensitive", Expr::word(true));
        }
        file.gap().block("output", &[&resource.name], body);
    }
    file
}

/// The attributes that are outputs or lead to some, each with whether all of it is shown.
fn shown(block: Block, whole: bool) -> impl Iterator<Item = (Attribute, bool)> {
    let stored = block
        .attributes()
        .filter(|attribute| !attribute.is_write_only());
    let each = stored.map(move |attribute| (attribute, whole || attribute.is_output()));
    each.filter(|&(attribute, whole)| {
        whole || attribute.ty().innermost_block().is_some_and(has_output)
    })
}

fn has_output(block: Block) -> bool {
    shown(block, false).next().is_some()
}

/// The inside of a list of blocks, which is never null.
fn repeated_block(attribute: Attribute) -> Option<Block> {
    let is_list = attribute.is_block() && matches!(attribute.ty(), Type::List(_));
    attribute.ty().block().filter(|_| is_list)
}

fn shows_secret(block: Block, whole: bool) -> bool {
    shown(block, whole).any(|(attribute, whole)| match repeated_block(attribute) {
        Some(inner) => shows_secret(inner, whole),
        // Testing a value for null spreads the mark of any part to all of it.
        None => attribute.holds_secret(),
    })
}

fn object(block: Block, value: &Expr, whole: bool, depth: usize) -> Expr {
    Expr::object(shown(block, whole).map(|(attribute, whole)| {
        let value = value.clone().attribute(attribute.name());
        let value = match repeated_block(attribute) {
            Some(inner) => {
                let name = format!("v{depth}");
                value
                    .each(&name, object(inner, &Expr::word(&name), whole, depth + 1))
                    .list()
            }
            None => settled(attribute.ty(), value, whole, depth),
        };
        (attribute.name(), value)
    }))
}

/// `value` with each null collection made empty. Providers on the Go SDK store null on create and
/// an empty one on the next read, which would show as a changed output in the second plan.
fn settled(ty: Type, value: Expr, whole: bool, depth: usize) -> Expr {
    let name = format!("v{depth}");
    let (element, empty, is_map) = match ty {
        Type::Bool | Type::Dynamic | Type::Number(_) | Type::String(_) => return value,
        Type::Object(block) => {
            let object = object(block, &value, whole, depth);
            return value.equals_null().choose(Expr::null(), object);
        }
        Type::List(element) | Type::Set(element) => (element, Expr::tuple([]), false),
        Type::Map(_, element) => (element, Expr::object([]), true),
    };
    let items = call("coalesce", [value, empty]);
    let item = match element.ty() {
        Type::Bool | Type::Dynamic | Type::Number(_) | Type::String(_) => return items,
        Type::Object(block) if !element.is_option() => {
            object(block, &Expr::word(&name), whole, depth + 1)
        }
        inner @ (Type::List(_) | Type::Set(_) | Type::Map(..) | Type::Object(_)) => {
            settled(inner, Expr::word(&name), whole, depth + 1)
        }
    };
    if is_map {
        items.each(&name, item).map(&format!("k{depth}"))
    } else {
        items.each(&name, item).list()
    }
}
