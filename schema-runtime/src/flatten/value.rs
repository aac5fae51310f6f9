//! Writes a `Value`.

use serde_json::{Map, Value};

use super::walk::{self, Name, Output};
use super::{Lend, View};
use crate::Options;
use crate::table::field::Field;

pub(crate) fn to_map(fields: &dyn Lend, options: Options) -> Map<String, Value> {
    let mut members = Vec::new();
    walk::members(
        &mut Values {
            canonical: options.sdk_v2,
        },
        &mut members,
        fields,
    );
    map_of(members)
}

/// Up to this many, inserting members beats building the map in bulk, which sorts them first.
const FEW_MEMBERS: usize = 5;

fn map_of(members: Vec<(String, Value)>) -> Map<String, Value> {
    if members.len() > FEW_MEMBERS {
        return members.into_iter().collect();
    }
    let mut map = Map::new();
    map.extend(members);
    map
}

/// Flattens one field alone.
pub fn field_to_value(field: &Field, view: View<'_>) -> Value {
    walk::attribute(&mut Values { canonical: false }, field, &view)
}

struct Values {
    canonical: bool,
}

impl Output for Values {
    type Written = Value;
    type List = Vec<Value>;
    /// Members arrive sorted, and a map is built faster from a sorted run than key by key.
    type Object = Vec<(String, Value)>;

    fn canonical(&self) -> bool {
        self.canonical
    }

    #[inline]
    fn null(&mut self) -> Value {
        Value::Null
    }

    #[inline]
    fn bool(&mut self, value: bool) -> Value {
        value.into()
    }

    fn signed(&mut self, value: i64) -> Value {
        value.into()
    }

    fn unsigned(&mut self, value: u64) -> Value {
        value.into()
    }

    fn finite(&mut self, value: f64) -> Value {
        value.into()
    }

    #[inline]
    fn text(&mut self, text: &str) -> Value {
        text.into()
    }

    fn start_list(&mut self, len: usize) -> Vec<Value> {
        Vec::with_capacity(len)
    }

    #[inline(always)]
    fn item(&mut self, list: &mut Vec<Value>, write: impl FnOnce(&mut Self) -> Value) {
        list.push(write(self));
    }

    fn end_list(&mut self, list: Vec<Value>) -> Value {
        Value::Array(list)
    }

    fn start_object(&mut self) -> Self::Object {
        Vec::new()
    }

    fn reserve(object: &mut Self::Object, len: usize) {
        object.reserve_exact(len);
    }

    #[inline(always)]
    fn member(
        &mut self,
        object: &mut Self::Object,
        name: Name,
        write: impl FnOnce(&mut Self) -> Value,
    ) {
        self.entry(object, name.plain, write);
    }

    #[inline(always)]
    fn entry(
        &mut self,
        object: &mut Self::Object,
        key: &str,
        write: impl FnOnce(&mut Self) -> Value,
    ) {
        object.push((key.to_owned(), write(self)));
    }

    fn end_object(&mut self, object: Self::Object) -> Value {
        Value::Object(map_of(object))
    }
}
