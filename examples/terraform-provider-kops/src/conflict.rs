//! Finds where an update would overwrite what someone else wrote after the plan.

use schema_runtime::table::{Attribute, Block};
use schema_runtime::{Schema, Scope, Value};

/// The path of a value that `stored` and `planned` have each changed from `prior`, differently.
pub(crate) fn find<T: Schema>(prior: &T, stored: &T, planned: &T) -> Option<String> {
    let block = T::schema().block(Scope::Resource);
    in_block(
        block,
        &prior.flatten(),
        &stored.flatten(),
        &planned.flatten(),
    )
}

fn in_block(block: Block, prior: &Value, stored: &Value, planned: &Value) -> Option<String> {
    block.attributes().find_map(|attribute| {
        let name = attribute.name();
        let rest = in_attribute(attribute, &prior[name], &stored[name], &planned[name])?;
        Some(format!("{name}{rest}"))
    })
}

fn in_attribute(
    attribute: Attribute,
    prior: &Value,
    stored: &Value,
    planned: &Value,
) -> Option<String> {
    let unset = attribute.unset_value();
    let is_blank = |value: &Value| {
        value.is_null()
            || attribute.same(value, &unset)
            || (!attribute.is_option() && is_zero(value))
    };
    let same = |left, right| attribute.same(left, right) || (is_blank(left) && is_blank(right));
    // The state need not hold what the user leaves to kops, so its absence tells nothing.
    let was_unseen = attribute.is_computed() && is_blank(prior);
    if was_unseen || same(prior, planned) || same(prior, stored) || same(stored, planned) {
        return None;
    }
    let length = |value: &Value| value.as_array().map_or(0, Vec::len);
    match (attribute.ty().block(), planned.as_object()) {
        (Some(block), _) if length(prior) == length(stored) || length(prior) == 0 => {
            (0..length(stored)).find_map(|index| {
                let rest = in_block(block, &prior[index], &stored[index], &planned[index])?;
                Some(format!("[{index}].{rest}"))
            })
        }
        (None, Some(entries)) => {
            let keys = entries
                .keys()
                .chain(prior.as_object().into_iter().flat_map(|old| old.keys()));
            let mut versions = keys.map(|key| (&prior[key], &stored[key], &planned[key]));
            versions
                .any(|(a, b, c)| a != b && a != c && b != c)
                .then(String::new)
        }
        _ => Some(String::new()),
    }
}

fn is_zero(value: &Value) -> bool {
    value == "" || *value == false || *value == 0
}
