//! When two attribute values mean the same: the one home of that question, for `flatten_over`,
//! the planner and the round-trip checks.

mod dynamic;
mod overlay;
mod pairing;
mod scalar;
mod unset;

use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::Value;

use crate::table::{Attribute, Block, Element, Type};
use pairing::Identity;
pub use pairing::Pairing;

impl Attribute {
    /// Whether two values of this attribute mean the same.
    ///
    /// They do where they differ only in spelling (`1Gi` and `1024Mi`, text under NFC, the keys of
    /// JSON), in an order without meaning, in how they say "unset", or where the field's
    /// `equivalent` function says so.
    pub fn same(self, a: &Value, b: &Value) -> bool {
        if a == b {
            return true;
        }
        let (a, b) = (&*self.without_skipped(a), &*self.without_skipped(b));
        match (self.means_unset(a), self.means_unset(b)) {
            (true, true) => true,
            _ if self.reads_as_unset(a) || self.reads_as_unset(b) => false,
            _ => self.same_when_set(a, b) || self.same_to_author(a, b),
        }
    }

    /// Whether changing this attribute from `old` to `new` replaces the resource.
    ///
    /// This is its own `force_new` or `force_new_if`; attributes inside it answer for themselves.
    pub fn forces_replacement(self, old: &Value, new: &Value) -> bool {
        if !(self.is_force_new() || self.has_force_new_if()) || self.same(old, new) {
            return false;
        }
        if self.replaces_once_set() {
            let unset = self.unset_value();
            return [old, new].iter().all(|it| !it.is_null() && **it != unset);
        }
        if let Some((field, decide)) = self
            .field()
            .and_then(|field| Some((field, field.extras.force_new_if?)))
        {
            return decide(field, old, new).unwrap_or(false);
        }
        let holds_structs = (self.is_block() || self.replaces_inside())
            && self
                .ty()
                .block()
                .is_some_and(|block| block.table().is_some());
        let count = |value: &Value| match (self.ty(), value) {
            (Type::Map(..), Value::Object(entries)) => entries.len(),
            _ => items(value).len(),
        };
        !holds_structs || count(old) != count(new)
    }

    /// Whether the field has an `equivalent` function.
    #[doc(hidden)]
    pub fn has_equivalent(self) -> bool {
        self.field()
            .is_some_and(|field| field.extras.equivalent.is_some())
    }

    /// Feeds `hasher` so that values which are the [same](Attribute::same) hash alike.
    #[doc(hidden)]
    pub fn hash_meaning(self, value: &Value, hasher: &mut DefaultHasher) {
        let value = &*self.without_skipped(value);
        if !self.has_equivalent() && !self.means_unset(value) {
            let normal = self.normalize(value);
            hash(
                self.ty(),
                self.key().next().is_some(),
                normal.as_ref().unwrap_or(value),
                hasher,
            );
        }
    }

    fn same_when_set(self, a: &Value, b: &Value) -> bool {
        match self.ty() {
            Type::List(element) if self.key().next().is_some() => {
                let (a, b) = (items(a), items(b));
                a.len() == b.len()
                    && pairing::pair(&Identity::Whole(element), a, b)
                        .iter()
                        .all(Option::is_some)
            }
            ty => same(ty, a, b),
        }
    }

    /// What the field's `equivalent` function or its conversion says.
    fn same_to_author(self, a: &Value, b: &Value) -> bool {
        let Some(field) = self.field() else {
            return false;
        };
        field
            .extras
            .equivalent
            .is_some_and(|equivalent| equivalent(field, a, b) == Some(true))
            || self.normalize(a).is_some_and(|a| {
                self.normalize(b)
                    .is_some_and(|b| self.same_when_set(&a, &b))
            })
    }

    fn normalize(self, value: &Value) -> Option<Value> {
        let field = self.field()?;
        field.extras.normalize?(field, value)
    }
}

impl Block {
    /// Whether two objects of this block mean the [same](Attribute::same) in every attribute.
    pub fn same(self, a: &Value, b: &Value) -> bool {
        self.attributes()
            .all(|attribute| attribute.same(&a[attribute.name()], &b[attribute.name()]))
    }
}

/// The items of a list, where a bare block counts as one.
fn items(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        _ => std::slice::from_ref(value),
    }
}

fn same(ty: Type, a: &Value, b: &Value) -> bool {
    match ty {
        _ if a.is_null() || b.is_null() => a == b,
        Type::Bool => a == b,
        Type::Dynamic => dynamic::same(a, b),
        Type::Number(kind) => {
            a == b || scalar::number(kind, a).is_some_and(|a| Some(a) == scalar::number(kind, b))
        }
        Type::String(format) => match (a, b) {
            (Value::String(a), Value::String(b)) => {
                a == b || scalar::text(format, a) == scalar::text(format, b)
            }
            _ => false,
        },
        Type::List(element) => {
            let (a, b) = (items(a), items(b));
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same_element(element, a, b))
        }
        Type::Set(element) => pairing::same_sets(element, items(a), items(b)),
        Type::Map(key, element) => match (a, b) {
            (Value::Object(a), Value::Object(b)) => {
                let mut keys = pairing::Keys::new(key, b);
                a.len() == b.len()
                    && a.iter().all(|(key, a)| {
                        keys.find(key)
                            .is_some_and(|(_, b)| same_element(element, a, b))
                    })
            }
            _ => false,
        },
        Type::Object(block) => block.same(a, b),
    }
}

fn same_element(element: Element, a: &Value, b: &Value) -> bool {
    match element.ty() {
        // A null block is present and empty.
        Type::Object(block) if !element.is_option() => block.same(a, b),
        ty => same(ty, a, b),
    }
}

fn hash(ty: Type, unordered: bool, value: &Value, hasher: &mut DefaultHasher) {
    match (ty, value) {
        (Type::Bool, Value::Bool(value)) => value.hash(hasher),
        (Type::Number(kind), _) => scalar::number(kind, value).hash(hasher),
        (Type::String(format), Value::String(text)) => scalar::text(format, text).hash(hasher),
        (Type::List(element), _) if !unordered => {
            for item in items(value) {
                hash(element.ty(), false, item, hasher);
            }
        }
        (Type::List(element) | Type::Set(element), _) => {
            hash_unordered(
                items(value)
                    .iter()
                    .map(|item| Identity::Whole(element).hash(item)),
                hasher,
            );
        }
        (Type::Map(key, element), Value::Object(entries)) => {
            let hashes = entries.iter().map(|(name, item)| {
                let mut entry = DefaultHasher::new();
                scalar::key(key, name).hash(&mut entry);
                hash(element.ty(), false, item, &mut entry);
                entry.finish()
            });
            hash_unordered(hashes, hasher);
        }
        (Type::Object(block), _) => {
            for attribute in block.attributes() {
                attribute.hash_meaning(&value[attribute.name()], hasher);
                hasher.write_u8(0);
            }
        }
        _ => {}
    }
}

fn hash_unordered(hashes: impl Iterator<Item = u64>, hasher: &mut DefaultHasher) {
    let mut hashes: Vec<_> = hashes.collect();
    hashes.sort_unstable();
    hashes.dedup();
    hashes.hash(hasher);
}
