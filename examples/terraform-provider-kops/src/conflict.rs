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
    // The state cannot hold a block that the user leaves to kops, so its absence tells nothing.
    let was_unseen = attribute.is_computed() && attribute.is_block() && is_blank(prior);
    if was_unseen || same(prior, planned) || same(prior, stored) || same(stored, planned) {
        return None;
    }
    match (attribute.ty().block(), planned.as_object()) {
        (Some(block), _) => in_list(block, prior, stored, planned),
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

/// An item is known by its name, as in an update. Items without one must all keep their places.
fn in_list(block: Block, prior: &Value, stored: &Value, planned: &Value) -> Option<String> {
    let [old, theirs, ours] = [prior, stored, planned].map(|list| {
        let items = list.as_array().into_iter().flatten();
        let names = items.map(|item| item["name"].as_str().filter(|name| !name.is_empty()));
        names.collect::<Vec<_>>()
    });
    let are_named = theirs.iter().chain(&ours).all(Option::is_some);
    let keep_places = ours.len() == old.len() || ours.is_empty();
    if !old.is_empty() && (old != theirs || !(are_named || keep_places)) {
        return Some(String::new());
    }
    theirs.iter().enumerate().find_map(|(index, name)| {
        let place = if are_named {
            ours.iter().position(|other| other == name)
        } else {
            Some(index)
        };
        let planned = place.map_or(&Value::Null, |place| &planned[place]);
        let rest = in_block(block, &prior[index], &stored[index], planned)?;
        Some(format!("[{index}].{rest}"))
    })
}

fn is_zero(value: &Value) -> bool {
    value == "" || *value == false || *value == 0
}

#[cfg(test)]
mod tests {
    use kops_types::kops::InstanceGroup;
    use schema_runtime::{Options, Schema};
    use serde_json::{Value, json};

    fn find(sides: [Value; 3]) -> Option<String> {
        let partial = Options::new().partial(true);
        let [prior, stored, planned] =
            sides.map(|side| InstanceGroup::expand_with(&side, partial).unwrap());
        super::find(&prior, &stored, &planned)
    }

    #[test]
    fn a_computed_value_that_both_set_is_a_conflict() {
        let sides = [json!({}), json!({"image": "b"}), json!({"image": "a"})];
        assert_eq!(find(sides).as_deref(), Some("image"));
    }

    #[test]
    fn an_item_that_moves_is_followed_by_its_name() {
        let files = |items: &[[&str; 2]]| {
            let items = items
                .iter()
                .map(|it| json!({"name": it[0], "content": it[1]}));
            json!({"file_assets": items.collect::<Value>()})
        };
        let planning = |planned| find([files(&[["a", "x"]]), files(&[["a", "z"]]), files(planned)]);
        assert_eq!(
            planning(&[["new", "x"], ["a", "y"]]).as_deref(),
            Some("file_assets[0].content")
        );
        assert_eq!(planning(&[["new", "y"], ["a", "x"]]), None);
    }
}
