//! Finds the fields for which Terraform never sends a value, and Rust must have one.

use schema_runtime::__private::unchecked;
use schema_runtime::{ExpandError, ProblemKind, Scope};

use super::typed::Served;
use crate::tree::{Node, WireField, WireShape, WireType, input};

/// What would keep the author's code from ever being given its struct.
pub(crate) fn mistakes<Code>(served: &Served<Code>) -> Vec<String> {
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
