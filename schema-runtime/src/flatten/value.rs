//! Writes a `Value`.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::walk::{self, Name, Output};
use super::{FlattenError, Lend, View};
use crate::table::Type;
use crate::table::field::Field;
use crate::{Options, Scope, Table};

pub(crate) fn to_map(fields: &dyn Lend, options: Options) -> Map<String, Value> {
    let mut members = Map::new();
    walk::members(&mut Values::new(options), &mut members, fields);
    members
}

/// Fails where [`to_map`] would write a marker.
pub(crate) fn to_whole_value(
    fields: &dyn Lend,
    table: &'static Table,
) -> Result<Value, FlattenError> {
    let mut out = Values::new(Options::new());
    let value = walk::object(&mut out, fields);
    let root = Type::Object(table.block(Scope::Resource));
    let loss = out.has_loss.then(|| FlattenError::find(root, &value, None));
    loss.flatten().map_or(Ok(value), Err)
}

/// Flattens one field alone.
pub fn field_to_value(field: &Field, view: View<'_>) -> Value {
    walk::attribute(&mut Values::new(Options::new()), field, &view)
}

struct Values {
    options: Options,
    has_loss: bool,
}

impl Values {
    fn new(options: Options) -> Self {
        let has_loss = false;
        Self { options, has_loss }
    }
}

impl Output for Values {
    type Written = Value;
    type List = Vec<Value>;
    type Object = Map<String, Value>;

    /// A B-tree searches each node from the front, so a new first key takes one comparison. Under
    /// `preserve_order` the map is no B-tree, and shows the order in which it was filled.
    const DESCENDING: bool = size_of::<Self::Object>() == size_of::<BTreeMap<String, Value>>();

    fn canonical(&self) -> bool {
        self.options.sdk_v2
    }

    #[inline]
    fn is_data_source(&self) -> bool {
        self.options.scope == Scope::DataSource
    }

    fn note_loss(&mut self) {
        self.has_loss = true;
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
        Value::String(text.to_owned())
    }

    #[inline]
    fn start_list(&mut self, len: usize) -> Vec<Value> {
        Vec::with_capacity(len)
    }

    #[inline(always)]
    fn item(&mut self, list: &mut Vec<Value>, write: impl FnOnce(&mut Self) -> Value) {
        list.push(write(self));
    }

    #[inline]
    fn end_list(&mut self, list: Vec<Value>) -> Value {
        Value::Array(list)
    }

    fn start_object(&mut self) -> Self::Object {
        Map::new()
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
        object.insert(key.to_owned(), write(self));
    }

    fn end_object(&mut self, object: Self::Object) -> Value {
        Value::Object(object)
    }
}
