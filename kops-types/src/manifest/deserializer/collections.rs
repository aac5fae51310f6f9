//! Access to the items of a list and the entries of a mapping.

use std::collections::btree_map;
use std::sync::Arc;

use serde::de::{self, DeserializeSeed, Visitor};

use super::{Error, Walk};
use crate::manifest::node::{Entries, Node};
use crate::manifest::path::Step;

pub(super) struct List<'a, 'n> {
    items: std::iter::Enumerate<std::slice::Iter<'a, Node>>,
    walk: &'a mut Walk<'n>,
}

impl<'a, 'n> List<'a, 'n> {
    pub(super) fn new(items: &'a [Node], walk: &'a mut Walk<'n>) -> Self {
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

pub(super) struct Mapping<'a, 'n> {
    entries: btree_map::Iter<'a, Arc<str>, Node>,
    current: Option<(&'a Arc<str>, &'a Node)>,
    /// `Some` for a struct, in which a null field is an absent one.
    fields: Option<&'static [&'static str]>,
    walk: &'a mut Walk<'n>,
}

impl<'a, 'n> Mapping<'a, 'n> {
    pub(super) fn new(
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
