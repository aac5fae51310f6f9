//! An author's changes to a plan, held to what Terraform accepts.

use std::mem;

use schema_runtime::{Path, Step};
use serde_json::Value;

use super::replacement::is_forced_by_edit;
use crate::tree::{Node, WireField, WireShape, WireType, dynamic, json};
use crate::{Diagnostic, Result};

pub(crate) struct Edit {
    pub(crate) path: String,
    pub(crate) action: Action,
}

pub(crate) enum Action {
    Set(Value),
    SetUnknown,
    Replace,
}

/// Makes the edits, and gives the paths that force replacement.
pub(crate) fn adjust(
    shape: &WireShape,
    planned: &mut Node<'_>,
    config: &Node<'_>,
    prior: &Node<'_>,
    edits: &[Edit],
) -> Result<Vec<Path>> {
    let mut replacements = Vec::new();
    for Edit { path: text, action } in edits {
        let refuse = |cause: &str| {
            Diagnostic::new("The provider adjusted the plan wrongly")
                .detail(format!("{text}: {cause}. This is a fault in the provider."))
        };
        let path = Path::parse(text).map_err(|_| refuse("this is no attribute path"))?;
        let path = shape.spell_out(&path);
        let attribute = shape.addressable(&path);
        let opens_dynamic = matches!(action, Action::SetUnknown) && is_dynamic(shape, &attribute);
        if path.steps().is_empty() || (attribute != path && !opens_dynamic) {
            return Err(refuse("the schema has no such attribute outside a set"));
        }
        let value = match action {
            Action::Set(value) => Some(value),
            Action::SetUnknown => None,
            Action::Replace => {
                replacements.push(path);
                continue;
            }
        };
        let replaces = set(shape, planned, config, prior, path.steps(), value)
            .map_err(|cause| refuse(&cause))?;
        if replaces && !prior.is_null() {
            replacements.push(path);
        }
    }
    Ok(replacements)
}

fn is_dynamic(shape: &WireShape, path: &Path) -> bool {
    let (mut shape, mut ty) = (Some(shape), None);
    for step in path.steps() {
        if let Step::Attribute(name) = step {
            let field = shape.and_then(|shape| shape.fields.get(shape.position(name)?));
            (shape, ty) = (field.and_then(WireField::shape), field.map(|it| &it.ty));
        }
    }
    matches!(ty, Some(WireType::Dynamic))
}

/// Sets a computed attribute, unless the user did, or the block around it is absent or unknown.
/// Says whether that forces replacement.
fn set(
    shape: &WireShape,
    planned: &mut Node<'_>,
    config: &Node<'_>,
    prior: &Node<'_>,
    steps: &[Step],
    value: Option<&Value>,
) -> Result<bool, String> {
    const NOT_COMPUTED: &str = "only a whole computed attribute without a default can be set";

    let [Step::Attribute(name), rest @ ..] = steps else {
        return Err(NOT_COMPUTED.into());
    };
    let position = shape.position(name).ok_or(NOT_COMPUTED)?;
    let field = &shape.fields[position];
    let config = config.children().get(position).unwrap_or(&Node::Null);
    let Some(planned) = planned.children_mut().get_mut(position) else {
        return Ok(false);
    };
    let prior = prior.children().get(position).unwrap_or(&Node::Null);
    let (index, rest) = match rest {
        [] if !field.is_open || field.is_block => return Err(NOT_COMPUTED.into()),
        [] => {
            let node = value.map_or(Ok(Node::Unknown), |value| {
                json::read_field(field, value.clone())
            });
            let node = node.map_err(|_| format!("the value is not {}", field.ty.description()))?;
            if !config.is_null() {
                return Ok(false);
            }
            // A value that the plan inherited has followed its element, which `prior` has not.
            let inherited = mem::replace(planned, node);
            let before = if inherited.holds_unknown() {
                prior
            } else {
                &inherited
            };
            return Ok(is_forced_by_edit(field, before, planned));
        }
        _ if field.is_open && matches!(field.ty, WireType::Dynamic) => {
            if config.is_null() {
                dynamic::forget(planned, rest);
            }
            return Ok(false);
        }
        [Step::Index(index), rest @ ..] => (Some(*index), rest),
        [Step::Key(key), rest @ ..] => (planned.position_of_key(key), rest),
        _ => (Some(0), rest),
    };
    let inner = field.shape().ok_or(NOT_COMPUTED)?;
    let config = index
        .and_then(|index| config.elements().get(index))
        .unwrap_or(&Node::Null);
    let prior = match steps.get(1) {
        Some(Step::Key(key)) => prior.position_of_key(key),
        _ => index,
    }
    .and_then(|index| prior.elements().get(index))
    .unwrap_or(&Node::Null);
    match index.and_then(|index| planned.elements_mut().get_mut(index)) {
        Some(element) => set(inner, element, config, prior, rest, value),
        None => Ok(false),
    }
}
