//! The deserializer of one value.

use std::collections::btree_map;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Visitor};
use smol_str::SmolStr;

use super::error::{Error, nearest};
use super::walk::Walk;
use crate::manifest::node::{Content, Entries, Node};
use crate::manifest::path::{Path, Step};
use crate::manifest::yaml::scalar::{self, Number};
use crate::manifest::{notes, version};

static NO_ENTRIES: Entries = Entries::new();

pub(super) struct ValueDeserializer<'a, 'n> {
    pub(super) node: &'a Node,
    pub(super) walk: &'a mut Walk<'n>,
    /// The fields of the struct that this value is in, to suggest one for a misspelt key.
    pub(super) siblings: &'static [&'static str],
}

impl<'a, 'n> ValueDeserializer<'a, 'n> {
    fn mismatch(&self, expected: &str) -> Error {
        notes::mismatch(&self.walk.path, self.node, expected).into()
    }

    fn text(self) -> Result<&'a str, Error> {
        let Walk { path, notes, .. } = self.walk;
        match &self.node.content {
            Content::Text(text) => Ok(text),
            Content::Bare(text) => {
                let message = format!(
                    "kubectl and kops refuse {} where text is expected; it is read as it is \
                     written; quote it",
                    self.node.sort()
                );
                notes.doubt(path, self.node, message);
                Ok(text)
            }
            Content::Null => {
                // The path stops at the parent: in `{password:hunter2}` the key is the secret.
                let parent = Path(path.0[..path.0.len().saturating_sub(1)].to_vec());
                let message = "an entry has no value, and is read as empty text; write \"\"";
                notes.doubt(&parent, self.node, message);
                Ok("")
            }
            _ => Err(notes::mismatch(path, self.node, "text").into()),
        }
    }

    fn number(&self, expected: &str) -> Result<Number, Error> {
        let number = match &self.node.content {
            Content::Null => Some(Number::Unsigned(0)),
            Content::Bare(text) => scalar::number(text),
            _ => None,
        };
        number.ok_or_else(|| self.mismatch(expected))
    }

    fn entries(self, fields: Option<&'static [&'static str]>) -> Result<Mapping<'a, 'n>, Error> {
        let entries = match &self.node.content {
            Content::Mapping(entries) => entries,
            Content::Null => &NO_ENTRIES,
            _ => return Err(self.mismatch("a mapping")),
        };
        Ok(Mapping::new(entries, fields, self.walk))
    }

    fn items(self) -> Result<List<'a, 'n>, Error> {
        let items = match &self.node.content {
            Content::List(items) => items.as_slice(),
            Content::Null => &[],
            _ => return Err(self.mismatch("a list")),
        };
        Ok(List::new(items, self.walk))
    }

    fn leave_out(self) {
        let fields = version::fields_beside(&self.walk.path, self.walk.notes.rules, self.siblings);
        let nearest = match self.walk.path.0.last() {
            Some(Step::Key(key)) => nearest(key, &fields),
            _ => None,
        };
        let (path, notes) = (self.walk.path.clone(), &mut *self.walk.notes);
        match nearest {
            Some(field) => notes.near_miss(path, self.node, NO_SUCH_FIELD, field),
            None => notes.unmodelled(path, self.node, NO_SUCH_FIELD),
        }
    }
}

/// Go prints `1.0` and `1e3` as integers on their way from YAML to JSON.
fn visit_number<'de, V: Visitor<'de>>(number: &Number, visitor: V) -> Result<V::Value, Error> {
    /// Above this a float no longer tells which integer was written.
    const LARGEST_EXACT: f64 = 9_007_199_254_740_991.0;
    match *number {
        Number::Signed(number) => visitor.visit_i64(number),
        Number::Unsigned(number) => visitor.visit_u64(number),
        #[expect(clippy::cast_possible_truncation, reason = "it is whole and in range")]
        Number::Float(number) if number.fract() == 0.0 && number.abs() <= LARGEST_EXACT => {
            visitor.visit_i64(number as i64)
        }
        Number::Float(number) => visitor.visit_f64(number),
    }
}

/// Defines methods that all do what one other does.
macro_rules! forward {
    ($target:ident: $($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            self.$target(visitor)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for ValueDeserializer<'_, '_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match &self.node.content {
            Content::Null => visitor.visit_unit(),
            Content::Text(text) => visitor.visit_str(text),
            Content::Bare(_) => match self.node.as_bool() {
                Some(flag) => visitor.visit_bool(flag),
                None => self.deserialize_f64(visitor),
            },
            Content::List(_) => visitor.visit_seq(self.items()?),
            Content::Mapping(_) if self.walk.notes.keeps_nulls => {
                visitor.visit_map(self.entries(None)?)
            }
            Content::Mapping(_) => {
                self.walk.buffered = true;
                visitor.visit_map(self.entries(Some(&[]))?)
            }
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.node.as_bool() {
            Some(flag) => visitor.visit_bool(flag),
            None if self.node.is_null() => visitor.visit_bool(false),
            None => Err(self.mismatch("true or false, without quotes")),
        }
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visit_number(&self.number("a number, without quotes")?, visitor)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_str(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.node.is_null() {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(self.entries(None)?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_map(self.entries(Some(fields))?)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        if self
            .node
            .entries()
            .is_some_and(|entries| entries.len() == 1)
        {
            visitor.visit_enum(de::value::MapAccessDeserializer::new(self.entries(None)?))
        } else {
            visitor.visit_enum(StrDeserializer::new(self.text()?))
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.leave_out();
        visitor.visit_unit()
    }

    forward!(deserialize_f64: deserialize_f32
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    forward!(deserialize_str: deserialize_string deserialize_char deserialize_identifier);
    serde::forward_to_deserialize_any!(bytes byte_buf unit unit_struct tuple tuple_struct);
}

pub(super) const NO_SUCH_FIELD: &str = "the type has no such field";

impl Walk<'_> {
    fn descend<'de, S: DeserializeSeed<'de>>(
        &mut self,
        step: Step,
        node: &Node,
        siblings: &'static [&'static str],
        seed: S,
    ) -> Result<S::Value, Error> {
        let outer = self.enter(step, node);
        let walk = &mut *self;
        match seed.deserialize(ValueDeserializer {
            node,
            walk,
            siblings,
        }) {
            Ok(value) => {
                self.leave(outer);
                Ok(value)
            }
            Err(error) => Err(error.place(&self.path, node).into()),
        }
    }
}

struct List<'a, 'n> {
    items: std::iter::Enumerate<std::slice::Iter<'a, Node>>,
    walk: &'a mut Walk<'n>,
}

impl<'a, 'n> List<'a, 'n> {
    fn new(items: &'a [Node], walk: &'a mut Walk<'n>) -> Self {
        let items = items.iter().enumerate();
        Self { items, walk }
    }
}

impl<'de> de::SeqAccess<'de> for List<'_, '_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        match self.items.next() {
            Some((index, node)) => self
                .walk
                .descend(Step::Index(index), node, &[], seed)
                .map(Some),
            None => Ok(None),
        }
    }
}

struct Mapping<'a, 'n> {
    entries: btree_map::Iter<'a, SmolStr, Node>,
    current: Option<(&'a SmolStr, &'a Node)>,
    /// `Some` for a struct, in which a null field is an absent one.
    fields: Option<&'static [&'static str]>,
    walk: &'a mut Walk<'n>,
}

impl<'a, 'n> Mapping<'a, 'n> {
    fn new(
        entries: &'a Entries,
        fields: Option<&'static [&'static str]>,
        walk: &'a mut Walk<'n>,
    ) -> Self {
        Self {
            entries: entries.iter(),
            current: None,
            fields,
            walk,
        }
    }

    fn advance(&mut self) -> Option<&'a str> {
        let is_struct = self.fields.is_some();
        self.current = self
            .entries
            .find(|(_, node)| !(is_struct && node.is_null()));
        self.current.map(|(key, _)| &**key)
    }

    fn current(&self) -> Result<(Step, &'a Node), Error> {
        let current = self
            .current
            .map(|(key, node)| (Step::Key(key.clone()), node));
        current.ok_or_else(|| de::Error::custom("a value was asked for before its key"))
    }
}

impl<'de> de::MapAccess<'de> for Mapping<'_, '_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        match self.advance() {
            Some(key) => seed.deserialize(Key { key, mapping: self }).map(Some),
            None => Ok(None),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        let (step, node) = self.current()?;
        self.walk
            .descend(step, node, self.fields.unwrap_or_default(), seed)
    }
}

struct Key<'k, 'a, 'n> {
    key: &'a str,
    mapping: &'k mut Mapping<'a, 'n>,
}

impl<'de> de::Deserializer<'de> for Key<'_, '_, '_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_str(self.key)
    }

    /// A map whose keys are read as identifiers is a struct with `#[serde(flatten)]`.
    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.mapping.fields.is_none() {
            self.mapping.fields = Some(&[]);
            self.mapping.walk.buffered = true;
        }
        visitor.visit_str(self.key)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum ignored_any
    }
}
