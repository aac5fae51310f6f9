//! When two dynamic values mean the same.
//!
//! An API keeps the value and not Terraform's type, so that counts only where it says that order
//! has no meaning.

use std::collections::HashSet;

use serde_json::Value;

use super::scalar::json;
use crate::Dynamic;
use crate::scalar::DynamicType;

/// Whether it is a null that has a type.
pub(super) fn is_typed_null(attribute: &Value) -> bool {
    attribute["value"].is_null() && Dynamic::stated_type(attribute).is_some()
}

pub(super) fn same(a: &Value, b: &Value) -> bool {
    let [a, b] = [a, b].map(|attribute| Dynamic::from_attribute(attribute.clone()));
    a.zip(b)
        .is_some_and(|(a, b)| same_part(a.value(), b.value(), [Some(&a.ty), Some(&b.ty)]))
}

fn same_part(a: &Value, b: &Value, types: [Option<&DynamicType>; 2]) -> bool {
    let is_set = |ty: Option<&DynamicType>| matches!(ty, Some(DynamicType::Set(_)));
    match (a, b) {
        (Value::Array(a), Value::Array(b)) if types.into_iter().any(is_set) => {
            let meanings =
                |items: &[Value]| items.iter().cloned().map(json).collect::<HashSet<_>>();
            a.len() == b.len() && meanings(a) == meanings(b)
        }
        (Value::Array(a), Value::Array(b)) if a.len() == b.len() => (a.iter().zip(b).enumerate())
            .all(|(index, (a, b))| same_part(a, b, types.map(|ty| ty?.item(index)))),
        (Value::Object(a), Value::Object(b))
            if a.len() == b.len() && a.keys().all(|key| b.contains_key(key)) =>
        {
            (a.iter()).all(|(key, a)| same_part(a, &b[key], types.map(|ty| ty?.member(key))))
        }
        _ => json(a.clone()) == json(b.clone()),
    }
}
