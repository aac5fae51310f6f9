//! `Deserialize` for a resource that embeds its spec, as in Go.
//!
//! What `#[serde(flatten)]` derives reads the spec into a buffer first. That loses the place of
//! an error, and compiles the code of every struct inside a second time.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, Visitor};

/// A struct with some fields of its own, beside those of its spec.
pub(super) trait Embedding {
    /// Reads the value of `key` if that is an own field, and says whether it is.
    fn read_own<'de, A: MapAccess<'de>>(
        &mut self,
        key: &str,
        map: &mut A,
    ) -> Result<bool, A::Error>;
}

/// Implements `Deserialize` from the keys of the own fields. All other keys go to `spec`.
macro_rules! deserialize_around_spec {
    ($name:ident { $($key:literal => $field:ident),+ $(,)? }) => {
        impl $crate::kops::embedded::Embedding for $name {
            fn read_own<'de, A>(&mut self, key: &str, map: &mut A) -> Result<bool, A::Error>
            where
                A: serde::de::MapAccess<'de>,
            {
                match key {
                    $($key => self.$field = map.next_value::<Option<_>>()?.unwrap_or_default(),)+
                    _ => return Ok(false),
                }
                Ok(true)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(inner: D) -> Result<Self, D::Error> {
                let mut own = Self::default();
                let sieve = $crate::kops::embedded::Sieve { inner, own: &mut own };
                own.spec = serde::Deserialize::deserialize(sieve)?;
                Ok(own)
            }
        }
    };
}

pub(super) use deserialize_around_spec;

/// Wraps a deserializer, then its visitor, then its map, to take the own fields out on the way.
pub(super) struct Sieve<'a, Inner, Own> {
    pub(super) inner: Inner,
    pub(super) own: &'a mut Own,
}

impl<'de, D: Deserializer<'de>, Own: Embedding> Deserializer<'de> for Sieve<'_, D, Own> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.deserialize_struct("", &[], visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        let visitor = Sieve {
            inner: visitor,
            own: self.own,
        };
        self.inner.deserialize_struct(name, fields, visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

impl<'de, V: Visitor<'de>, Own: Embedding> Visitor<'de> for Sieve<'_, V, Own> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.expecting(f)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<V::Value, A::Error> {
        self.inner.visit_map(Sieve {
            inner: map,
            own: self.own,
        })
    }
}

impl<'de, A: MapAccess<'de>, Own: Embedding> MapAccess<'de> for Sieve<'_, A, Own> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        while let Some(key) = self.inner.next_key::<String>()? {
            if !self.own.read_own(&key, &mut self.inner)? {
                return seed.deserialize(key.into_deserializer()).map(Some);
            }
        }
        Ok(None)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        self.inner.next_value_seed(seed)
    }
}
