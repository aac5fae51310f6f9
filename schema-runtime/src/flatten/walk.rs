//! How views are laid out as attribute values, whatever they are written to.

use serde_json::Value;

use super::{Lend, ListView, MapView, View, json, loss};
use crate::table::field::{Field, Flags};
use crate::table::layout::Layout;

/// The key of an object's member: a field, or the `key` or `value` that only Terraform has.
#[derive(Clone, Copy)]
pub(super) struct Name {
    pub(super) plain: &'static str,
    /// `,"name":`
    pub(super) json: &'static str,
}

const KEY: Name = Name {
    plain: "key",
    json: r#","key":"#,
};
const VALUE: Name = Name {
    plain: "value",
    json: r#","value":"#,
};

/// Writes one value, for which it is told the pieces in order.
pub(super) trait Output: Sized {
    type Written;
    type List;
    type Object;

    /// Whether a struct's members are wanted in falling order of their names.
    const DESCENDING: bool = false;

    /// Whether quantities and durations take Go's spelling.
    fn canonical(&self) -> bool;

    /// Whether `resource_only` fields are left out.
    fn is_data_source(&self) -> bool {
        false
    }

    /// Is told of each value that has no form in Terraform.
    fn note_loss(&mut self) {}

    fn null(&mut self) -> Self::Written;
    fn bool(&mut self, value: bool) -> Self::Written;
    fn signed(&mut self, value: i64) -> Self::Written;
    fn unsigned(&mut self, value: u64) -> Self::Written;
    fn finite(&mut self, value: f64) -> Self::Written;
    fn text(&mut self, text: &str) -> Self::Written;

    fn start_list(&mut self, len: usize) -> Self::List;
    fn item(&mut self, list: &mut Self::List, write: impl FnOnce(&mut Self) -> Self::Written);
    fn end_list(&mut self, list: Self::List) -> Self::Written;

    fn start_object(&mut self) -> Self::Object;
    fn member(
        &mut self,
        object: &mut Self::Object,
        name: Name,
        write: impl FnOnce(&mut Self) -> Self::Written,
    );
    fn entry(
        &mut self,
        object: &mut Self::Object,
        key: &str,
        write: impl FnOnce(&mut Self) -> Self::Written,
    );
    fn end_object(&mut self, object: Self::Object) -> Self::Written;
}

pub(super) fn members<O: Output>(out: &mut O, object: &mut O::Object, fields: &dyn Lend) {
    fields.lend_fields(&mut |table, views| {
        let by_name = table.index.by_name;
        for rank in 0..by_name.len() {
            let row = by_name[if O::DESCENDING {
                by_name.len() - 1 - rank
            } else {
                rank
            }];
            let (field, view) = (&table.fields[usize::from(row)], &views[usize::from(row)]);
            if out.is_data_source() && field.flags.has(Flags::RESOURCE_ONLY) {
                continue;
            }
            let name = Name {
                plain: field.name,
                json: field.json_key,
            };
            out.member(object, name, |out| attribute(out, field, view));
        }
        if table.any.has(Flags::INLINE) {
            for (field, view) in table.fields.iter().zip(views) {
                if let (Some(_), View::Struct(inner)) = (field.inlined(), view) {
                    members(out, object, *inner);
                }
            }
        }
    });
}

#[inline(always)]
pub(super) fn attribute<O: Output>(out: &mut O, field: &Field, view: &View<'_>) -> O::Written {
    match view {
        View::Null if field.flags.has(Flags::BLOCK_LIST) => no_blocks(out),
        View::Null => out.null(),
        _ if field.flags.has(Flags::NULLABLE) => nullable(out, view),
        _ => value(out, view, field.layout),
    }
}

#[inline(never)]
fn nullable<O: Output>(out: &mut O, view: &View<'_>) -> O::Written {
    list_of_one(out, |out| {
        let mut wrapper = out.start_object();
        out.member(&mut wrapper, VALUE, |out| value(out, view, Layout::ELEMENT));
        out.end_object(wrapper)
    })
}

#[inline(always)]
pub(super) fn value<O: Output>(out: &mut O, view: &View<'_>, layout: Layout) -> O::Written {
    match *view {
        View::Null => out.null(),
        View::Bool(value) => out.bool(value),
        View::Signed(value) => out.signed(value),
        View::Unsigned(value) => out.unsigned(value),
        View::Text(text) => out.text(text),
        _ => composite(out, *view, layout),
    }
}

#[inline(never)]
fn composite<O: Output>(out: &mut O, view: View<'_>, layout: Layout) -> O::Written {
    match view {
        View::F32(value) => float(out, widen(value)),
        View::F64(value) => float(out, value),
        View::List(items) => list(out, items),
        View::Unordered(items) => list(out, &sorted(items)),
        View::Map(map) if layout.has_entries(map.value_shape()) => {
            entries(out, map, layout.entry_value())
        }
        View::Map(map) => {
            let mut object = out.start_object();
            by_key(map, out.canonical(), |key, item| {
                out.entry(&mut object, key, |out| value(out, &item, Layout::ELEMENT));
            });
            out.end_object(object)
        }
        View::Struct(fields) if layout.wraps_struct() => {
            list_of_one(out, |out| object(out, fields))
        }
        View::Struct(fields) => object(out, fields),
        View::Dynamic(dynamic) => any(out, &dynamic.to_attribute()),
        _ => match view.whole_text(out.canonical()) {
            Ok(text) => out.text(&text),
            Err(reason) => lost(out, reason),
        },
    }
}

fn any<O: Output>(out: &mut O, value: &Value) -> O::Written {
    match value {
        Value::Null => out.null(),
        Value::Bool(value) => out.bool(*value),
        Value::String(text) => out.text(text),
        Value::Number(number) => match (number.as_i64(), number.as_u64(), number.as_f64()) {
            (Some(signed), ..) => out.signed(signed),
            (_, Some(unsigned), _) => out.unsigned(unsigned),
            (.., Some(float)) => out.finite(float),
            _ => lost(out, "a number in it is too large"),
        },
        Value::Array(items) => {
            let mut list = out.start_list(items.len());
            for item in items {
                out.item(&mut list, |out| any(out, item));
            }
            out.end_list(list)
        }
        Value::Object(members) => {
            let mut object = out.start_object();
            for (key, member) in members {
                out.entry(&mut object, key, |out| any(out, member));
            }
            out.end_object(object)
        }
    }
}

#[cold]
fn lost<O: Output>(out: &mut O, reason: &str) -> O::Written {
    out.note_loss();
    let mut marker = out.start_object();
    out.entry(&mut marker, loss::MARKER, |out| {
        list_of_one(out, |out| out.text(reason))
    });
    out.end_object(marker)
}

pub(super) fn object<O: Output>(out: &mut O, fields: &dyn Lend) -> O::Written {
    let mut object = out.start_object();
    members(out, &mut object, fields);
    out.end_object(object)
}

fn list<O: Output>(out: &mut O, items: &dyn ListView) -> O::Written {
    let count = items.count();
    let mut list = out.start_list(count);
    if count > 0 {
        items.each(&mut |item| out.item(&mut list, |out| value(out, &item, Layout::ELEMENT)));
    }
    out.end_list(list)
}

fn entries<O: Output>(out: &mut O, map: &dyn MapView, layout: Layout) -> O::Written {
    let mut list = out.start_list(map.count());
    by_key(map, out.canonical(), |key, item| {
        out.item(&mut list, |out| {
            let mut entry = out.start_object();
            out.member(&mut entry, KEY, |out| out.text(key));
            out.member(&mut entry, VALUE, |out| match item {
                View::Null if layout.is_block_list(map.value_shape()) => no_blocks(out),
                _ => value(out, &item, layout),
            });
            out.end_object(entry)
        });
    });
    out.end_list(list)
}

#[inline(always)]
fn no_blocks<O: Output>(out: &mut O) -> O::Written {
    let list = out.start_list(0);
    out.end_list(list)
}

fn list_of_one<O: Output>(out: &mut O, write: impl FnOnce(&mut O) -> O::Written) -> O::Written {
    let mut list = out.start_list(1);
    out.item(&mut list, write);
    out.end_list(list)
}

/// JSON has no number for these, and null would lose them.
fn float<O: Output>(out: &mut O, value: f64) -> O::Written {
    if value.is_finite() {
        out.finite(value)
    } else {
        out.text(&value.to_string())
    }
}

/// The `f64` that reads like `value`: `0.1`, not `0.10000000149011612`.
#[allow(clippy::cast_possible_truncation, reason = "it checks the way back")]
fn widen(value: f32) -> f64 {
    let shortest = value.to_string().parse::<f64>().ok();
    shortest
        .filter(|wide| (*wide as f32).to_bits() == value.to_bits())
        .unwrap_or(value.into())
}

fn by_key<'a>(map: &'a dyn MapView, canonical: bool, mut visit: impl FnMut(&str, View<'a>)) {
    if map.is_sorted() {
        return map.each(&mut |key, item| visit(&key.text(canonical), item));
    }
    let mut entries = Vec::with_capacity(map.count());
    map.each(&mut |key, item| {
        entries.push(match key.whole_text(canonical) {
            Ok(key) => (key, item),
            Err(reason) => (loss::MARKER.into(), View::Lost(reason)),
        });
    });
    entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    for (key, item) in entries {
        visit(&key, item);
    }
}

/// Items of a hashed set: numbers by value, and everything else by its JSON text.
fn sorted(items: &dyn ListView) -> Sorted<'_> {
    let mut views = Vec::with_capacity(items.count());
    items.each(&mut |item| views.push(item));
    views.sort_by_cached_key(|view| match *view {
        View::Signed(value) => (i128::from(value), Vec::new()),
        View::Unsigned(value) => (i128::from(value), Vec::new()),
        _ => (0, json::element_to_json(view)),
    });
    Sorted(views)
}

struct Sorted<'a>(Vec<View<'a>>);

impl ListView for Sorted<'_> {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn each<'a>(&'a self, visit: &mut dyn FnMut(View<'a>)) {
        self.0.iter().copied().for_each(visit);
    }
}
