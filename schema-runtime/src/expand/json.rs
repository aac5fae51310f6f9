//! JSON text as [`Input`], through `serde_json`'s parser.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{Entries, EntryStream, ExpandError, Input, ItemStream, Items, Number, ProblemKind};

const MAX_BYTES: usize = 64 << 20;

/// Under `serde_json`'s `arbitrary_precision` a number owns its text, and one that is no integer
/// arrives as an object with [`NUMBER_KEY`].
pub(super) const NUMBERS_ARE_TEXT: bool = std::mem::needs_drop::<serde_json::Number>();
const NUMBER_KEY: &str = "$serde_json::private::Number";

pub(crate) fn parse(text: &[u8], visit: &mut dyn FnMut(&mut Input<'_>)) -> Result<(), ExpandError> {
    if text.len() > MAX_BYTES {
        let message = "the document is longer than the limit of 64 MiB; split it";
        return Err(ExpandError::at_root(ProblemKind::Limit, message.into()));
    }
    // Checking once here spares the parser a check for every string.
    let text = str::from_utf8(text).map_err(|error| {
        let message = format!(
            "byte {} is not UTF-8; save the document as UTF-8",
            error.valid_up_to()
        );
        ExpandError::at_root(ProblemKind::Syntax, message)
    })?;
    let mut parser =
        serde_json::Deserializer::from_str(text.strip_prefix('\u{feff}').unwrap_or(text));
    Forward(visit)
        .deserialize(&mut parser)
        .and_then(|()| parser.end())
        .map_err(|error| {
            let (kind, message) = explain(&error);
            ExpandError::at_root(kind, message)
        })
}

/// `serde_json`'s syntax errors give a position and never quote the text.
pub(crate) fn explain(error: &serde_json::Error) -> (ProblemKind, String) {
    if error.to_string().starts_with("recursion limit") {
        let (line, column) = (error.line(), error.column());
        let message = format!(
            "nesting passes the limit of 127 levels at line {line} column {column}; flatten it"
        );
        (ProblemKind::Limit, message)
    } else {
        (
            ProblemKind::Syntax,
            format!("{error}; correct the JSON there"),
        )
    }
}

/// Hands the next value to a closure.
struct Forward<F>(F);

/// Reads past a value. Unlike serde's `IgnoredAny`, it stays under the parser's nesting limit.
fn skip(_: &mut Input<'_>) {}

impl<'de, F: FnOnce(&mut Input<'_>)> DeserializeSeed<'de> for Forward<F> {
    type Value = ();

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<F: FnOnce(&mut Input<'_>)> Forward<F> {
    #[inline]
    #[allow(clippy::unnecessary_wraps, reason = "it ends the visitor's methods")]
    fn give<E>(self, mut input: Input<'_>) -> Result<(), E> {
        (self.0)(&mut input);
        Ok(())
    }
}

impl<'de, F: FnOnce(&mut Input<'_>)> Visitor<'de> for Forward<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.give(Input::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<(), E> {
        self.give(Input::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<(), E> {
        self.give(Input::Number(Number::Signed(value)))
    }

    fn visit_u64<E>(self, value: u64) -> Result<(), E> {
        self.give(Input::Number(Number::Unsigned(value)))
    }

    fn visit_f64<E>(self, value: f64) -> Result<(), E> {
        // JSON has no infinity, so one stands for digits that overflowed.
        self.give(Input::Number(if value.is_finite() {
            Number::Float(value)
        } else {
            Number::TooLarge
        }))
    }

    #[allow(
        clippy::cast_precision_loss,
        reason = "as without `arbitrary_precision`"
    )]
    fn visit_i128<E>(self, value: i128) -> Result<(), E> {
        self.give(Input::Number(Number::Float(value as f64)))
    }

    #[allow(
        clippy::cast_precision_loss,
        reason = "as without `arbitrary_precision`"
    )]
    fn visit_u128<E>(self, value: u128) -> Result<(), E> {
        self.give(Input::Number(Number::Float(value as f64)))
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        self.give(Input::Text(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, access: A) -> Result<(), A::Error> {
        let mut list = List {
            access,
            outcome: None,
        };
        (self.0)(&mut Input::List(Items::Stream(&mut list)));
        list.outcome.take().unwrap_or_else(|| list.read(&mut skip))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<(), A::Error> {
        let mut unescaped = String::new();
        let first = access.next_key_seed(KeySeed(&mut unescaped))?;
        if first.is_none() {
            return self.give(Input::Object(Entries::None));
        }
        if NUMBERS_ARE_TEXT && first.is_some_and(|key| key.unwrap_or(&unescaped) == NUMBER_KEY) {
            let digits: serde_json::Value = access.next_value()?;
            let value = digits.as_str().and_then(|digits| digits.parse().ok());
            return self.visit_f64(value.ok_or_else(|| de::Error::custom("invalid number"))?);
        }
        let mut object = Object {
            access,
            first,
            unescaped,
            outcome: None,
        };
        (self.0)(&mut Input::Object(Entries::Stream(&mut object)));
        object
            .outcome
            .take()
            .unwrap_or_else(|| object.read(&mut |_, _| {}))
    }
}

struct List<A, E> {
    access: A,
    /// Set once the items have been read.
    outcome: Option<Result<(), E>>,
}

impl<'de, A: SeqAccess<'de>> List<A, A::Error> {
    fn read(&mut self, visit: &mut dyn FnMut(&mut Input<'_>)) -> Result<(), A::Error> {
        while self
            .access
            .next_element_seed(Forward(&mut *visit))?
            .is_some()
        {}
        Ok(())
    }
}

impl<'de, A: SeqAccess<'de>> ItemStream for List<A, A::Error> {
    fn each(&mut self, visit: &mut dyn FnMut(&mut Input<'_>)) {
        self.outcome = Some(self.read(visit));
    }
}

/// A key as it stands in the text, or `None` for one with escapes, which is in a buffer.
type Key<'de> = Option<&'de str>;

struct Object<'de, A: MapAccess<'de>> {
    access: A,
    first: Option<Key<'de>>,
    unescaped: String,
    /// Set once the entries have been read.
    outcome: Option<Result<(), A::Error>>,
}

impl<'de, A: MapAccess<'de>> Object<'de, A> {
    fn read(&mut self, visit: &mut dyn FnMut(&str, &mut Input<'_>)) -> Result<(), A::Error> {
        let mut next = self.first;
        while let Some(key) = next {
            let key = key.unwrap_or(&self.unescaped);
            self.access.next_value_seed(Forward(keyed(key, visit)))?;
            next = self.access.next_key_seed(KeySeed(&mut self.unescaped))?;
        }
        Ok(())
    }
}

/// A function of its own, so that the closure's type does not grow with each level of nesting.
fn keyed<'a>(
    key: &'a str,
    visit: &'a mut dyn FnMut(&str, &mut Input<'_>),
) -> impl FnOnce(&mut Input<'_>) + 'a {
    move |value| visit(key, value)
}

impl<'de, A: MapAccess<'de>> EntryStream for Object<'de, A> {
    fn each(&mut self, visit: &mut dyn FnMut(&str, &mut Input<'_>)) {
        self.outcome = Some(self.read(visit));
    }
}

struct KeySeed<'a>(&'a mut String);

impl<'de> DeserializeSeed<'de> for KeySeed<'_> {
    type Value = Key<'de>;

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Key<'de>, D::Error> {
        parser.deserialize_str(self)
    }
}

impl<'de> Visitor<'de> for KeySeed<'_> {
    type Value = Key<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_borrowed_str<E>(self, key: &'de str) -> Result<Key<'de>, E> {
        Ok(Some(key))
    }

    fn visit_str<E>(self, key: &str) -> Result<Key<'de>, E> {
        key.clone_into(self.0);
        Ok(None)
    }
}
