//! Changes to the inside of a dynamic value.

use serde_json::{Value, json};

use crate::scalar::DynamicType;
use crate::{Dynamic, Step};

/// The type and the bare value of an attribute value.
fn parts(attribute: &Value) -> (DynamicType, &Value) {
    match stated_parts(attribute) {
        (DynamicType::Open, value) => (DynamicType::of(value), value),
        stated => stated,
    }
}

/// As [`parts`], with an open type for a value that states none.
pub(super) fn stated_parts(attribute: &Value) -> (DynamicType, &Value) {
    match Dynamic::stated_type(attribute) {
        Some(ty) => (ty, &attribute["value"]),
        None => (DynamicType::Open, attribute),
    }
}

/// Puts `new` at `steps`, or with `None` takes away the member there. The steps must have been
/// found to lead somewhere.
pub(super) fn put(attribute: &mut Value, steps: &[Step], new: Option<Value>) {
    let (ty, value) = parts(attribute);
    let mut value = value.clone();
    let ty = put_inside(ty, &mut value, steps, new);
    *attribute = json!({ "type": ty.to_json(), "value": value });
}

/// Gives the type afterwards: a list or a map stays one as long as its elements are alike.
fn put_inside(
    ty: DynamicType,
    value: &mut Value,
    steps: &[Step],
    new: Option<Value>,
) -> DynamicType {
    let Some((step, rest)) = steps.split_first() else {
        *value = new.unwrap_or_default();
        return if ty.holds(value) {
            ty
        } else {
            DynamicType::of(value)
        };
    };
    let known = |inner: Option<&DynamicType>| inner.cloned().unwrap_or_default();
    let spelt_out = match step {
        Step::Index(index) => {
            let count = value.as_array().map_or(0, Vec::len);
            let mut items: Vec<_> = (0..count).map(|index| known(ty.item(index))).collect();
            items[*index] = put_inside(known(ty.item(*index)), &mut value[index], rest, new);
            DynamicType::Tuple(items)
        }
        Step::Attribute(key) | Step::Key(key) => {
            let is_removed = new.is_none() && rest.is_empty();
            let changed = put_inside(known(ty.member(key)), &mut value[key], rest, new);
            if is_removed && let Some(members) = value.as_object_mut() {
                members.retain(|name, _| name != key);
            }
            let names = value
                .as_object()
                .into_iter()
                .flat_map(|members| members.keys());
            let member = |name: &String| {
                let inner = if name == key {
                    Some(&changed)
                } else {
                    ty.member(name)
                };
                (name.clone(), known(inner))
            };
            DynamicType::Object(names.map(member).collect())
        }
    };
    match ty {
        DynamicType::List(_) | DynamicType::Set(_) | DynamicType::Map(_) if ty.holds(value) => ty,
        _ => spelt_out,
    }
}
