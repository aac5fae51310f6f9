//! What a struct may say, and still not be served.

use schema_runtime::__private::unchecked;
use schema_runtime::table::{Attribute, Block, Type};
use schema_runtime::{ExpandError, ProblemKind, Scope};

use super::typed::{EphemeralCode, FunctionCode, IdentityCode, Served};
use crate::tree::{Node, WireField, WireShape, WireType, input};

pub(crate) fn in_state<Code>(served: &Served<Code>) -> Vec<String> {
    [withheld(served), misplaced_variables(served)].concat()
}

pub(crate) fn in_ephemeral_resource(served: &Served<EphemeralCode>) -> Vec<String> {
    let cause = "is `write_only`, but nothing here is stored; mark it `sensitive`";
    let write_only = anywhere(served.shape().block, Attribute::is_write_only, cause);
    [write_only, misplaced_variables(served)].concat()
}

pub(crate) fn in_function(served: &Served<FunctionCode>) -> Vec<String> {
    let mut mistakes = misplaced_variables(served);
    let last = served.shape().block.attributes().last();
    let is_list = |last: Attribute| matches!(last.ty(), Type::List(element) if !element.is_only());
    if served.code.is_variadic && !last.is_some_and(is_list) {
        mistakes.push("`VARIADIC` is set, so the last field must be a list".into());
    }
    mistakes
}

pub(crate) fn in_identity(served: &Served<IdentityCode>) -> Vec<String> {
    fn is_scalar(ty: Type) -> bool {
        matches!(ty, Type::Bool | Type::Number(_) | Type::String(_))
    }
    let is_unfit = |attribute: Attribute| match attribute.ty() {
        Type::List(element) => !is_scalar(element.ty()),
        other => !is_scalar(other),
    };
    let block = served.shape().block;
    [
        anywhere(block, is_unfit, "is neither a scalar nor a list of them"),
        anywhere(
            block,
            Attribute::holds_secret,
            "is a secret, but Terraform shows identities",
        ),
        misplaced_variables(served),
    ]
    .concat()
}

fn misplaced_variables<Code>(served: &Served<Code>) -> Vec<String> {
    let cause = "has `env`, which only the provider's own configuration can use; \
                 move the setting there";
    anywhere(
        served.shape().block,
        |attribute| !attribute.env().is_empty(),
        cause,
    )
}

/// The cause, after the path of each attribute that is wrong.
fn anywhere(block: Block, is_wrong: fn(Attribute) -> bool, cause: &str) -> Vec<String> {
    fn paths(block: Block, is_wrong: fn(Attribute) -> bool) -> Vec<String> {
        let mut found = Vec::new();
        for attribute in block.attributes() {
            if is_wrong(attribute) {
                found.push(attribute.name().to_owned());
            } else if let Some(inner) = attribute.ty().block() {
                let inside = paths(inner, is_wrong).into_iter();
                found.extend(inside.map(|path| format!("{}.{path}", attribute.name())));
            }
        }
        found
    }
    let found = paths(block, is_wrong).into_iter();
    found.map(|path| format!("`{path}` {cause}")).collect()
}

/// The fields for which Terraform never sends a value, and Rust must have one.
fn withheld<Code>(served: &Served<Code>) -> Vec<String> {
    let shape = served.shape();
    let probe = fullest(shape);
    let mut refusal = None;
    input::lend_object(shape, &probe, &mut |input| {
        refusal = (served.check)(input, unchecked().scope(served.scope));
    });
    let cause = if served.scope == Scope::DataSource {
        "is no `lookup`, so `read` gets no value for it"
    } else {
        "is `write_only`, so state has no value for it"
    };
    let problems = refusal.iter().flat_map(ExpandError::problems);
    let missing = problems.filter(|problem| matches!(problem.kind(), ProblemKind::Missing));
    let describe = |path| {
        format!(
            "`{path}` {cause}, and its type has no zero; make it an `Option<T>`, which can stay `required`"
        )
    };
    missing.map(|problem| describe(problem.path())).collect()
}

/// An object with one of every block, in which all that Terraform may send is unknown. Whatever
/// expand misses in it, it would always miss.
fn fullest(shape: &WireShape) -> Node<'static> {
    let value = |field: &WireField| {
        if field.attribute.is_write_only() || field.attribute.is_computed_only() {
            return field.unset();
        }
        let Some(inner) = field.shape() else {
            return Node::Unknown;
        };
        let object = fullest(inner);
        match field.ty {
            WireType::Object(_) => object,
            WireType::Map(_) => Node::map(vec![("*".into(), object)]),
            _ => Node::List(vec![object]),
        }
    };
    Node::Object(shape.fields.iter().map(value).collect())
}
