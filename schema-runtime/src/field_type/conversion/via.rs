//! `via = TYPE`: two types with one serde form.

use std::any::type_name;
use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Converter, Innermost, MeantFor, read_mirror};
use crate::expand::{Context, Input, Missed, Place};
use crate::field_type::FieldType;

#[diagnostic::on_unimplemented(
    message = "`{Self}` has no serde form",
    label = "`via` needs `Serialize` and `Deserialize` on both types",
    note = "derive both, or convert the field with `with = MODULE`"
)]
pub trait SerdeForm: Sized {
    fn to_json(&self) -> serde_json::Result<Value>;
    fn from_json(json: &Value) -> serde_json::Result<Self>;
}

#[diagnostic::do_not_recommend]
impl<T: Serialize + DeserializeOwned> SerdeForm for T {
    fn to_json(&self) -> serde_json::Result<Value> {
        serde_json::to_value(self)
    }

    fn from_json(json: &Value) -> serde_json::Result<Self> {
        T::deserialize(json)
    }
}

pub fn via<M, T>(_: Innermost<T>) -> Via<M, T> {
    Via(PhantomData)
}

pub struct Via<M, T>(PhantomData<(M, T)>);

impl<M, T> MeantFor for Via<M, T> {
    type Item = T;
}

impl<M: FieldType + SerdeForm, T: SerdeForm> Converter for Via<M, T> {
    type Mirror = M;

    fn read(
        &self,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<T, Missed> {
        read_mirror(input, place, context, |mirror: M| cross(&mirror))
    }

    fn mirror(&self, item: &T) -> Result<M, String> {
        cross(item)
    }
}

/// serde drops what a type has no field for, so the value is brought back to see that it is whole.
fn cross<A: SerdeForm, B: SerdeForm>(value: &A) -> Result<B, String> {
    let name = type_name::<B>();
    let refused = |error| format!("`{name}` cannot hold it: {error}");
    let before = value.to_json().map_err(refused)?;
    let crossed = B::from_json(&before).map_err(refused)?;
    let back = crossed.to_json().and_then(|json| A::from_json(&json));
    let after = back.and_then(|back| back.to_json()).map_err(refused)?;
    // A value that fits hardly any field makes a difference only where there is one.
    let has_field = |pointer: &str| {
        let mut probe = before.clone();
        if let Some(value) = probe.pointer_mut(pointer) {
            *value = json!([[{ "": [false] }]]);
        }
        B::from_json(&probe).is_err()
    };
    match first_loss(&before, &after, "", &has_field) {
        None => Ok(crossed),
        Some(pointer) if pointer.is_empty() => Err(format!("`{name}` cannot hold it exactly")),
        Some(pointer) => Err(format!("`{name}` cannot hold its part `{pointer}`")),
    }
}

/// The JSON pointer of the first value in `before` that `after` lacks.
fn first_loss(
    before: &Value,
    after: &Value,
    pointer: &str,
    has_field: &dyn Fn(&str) -> bool,
) -> Option<String> {
    let inside = |key: &str, before, after| {
        let pointer = format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"));
        first_loss(before, after, &pointer, has_field)
    };
    let is_kept = match (before, after) {
        _ if before == after => true,
        (Value::Null, _) => true,
        (Value::Object(members), Value::Object(_)) => {
            return (members.iter()).find_map(|(key, member)| inside(key, member, &after[key]));
        }
        // One of the types may keep its items in another order.
        (Value::Array(items), Value::Array(others)) if items.len() == others.len() => {
            return (items.iter().zip(others).enumerate()).find_map(|(index, (item, other))| {
                let against = |other| inside(&index.to_string(), item, other);
                against(other).filter(|_| others.iter().all(|other| against(other).is_some()))
            });
        }
        (Value::Number(a), Value::Number(b)) => {
            a.is_f64() != b.is_f64() && a.as_f64() == b.as_f64()
        }
        // Go's types, and their mirrors, leave a zero out.
        (_, Value::Null) => {
            let zeros = [json!(false), json!(0), json!(""), json!([]), json!({})];
            zeros.contains(before) && has_field(pointer)
        }
        _ => false,
    };
    (!is_kept).then(|| pointer.to_owned())
}
