//! Msgpack to a tree.
//!
//! A type drives the reader, so bytes cannot nest deeper than it does.

use std::borrow::Cow;

use rmp::Marker;
use schema_runtime::__private::DynamicType;
use schema_runtime::{Path, Step};

use super::addressing::in_words;
use super::{Node, WireShape, WireType, json};
use crate::protocol::DynamicValue;
use crate::{Diagnostic, Result};

/// How many items a header may reserve before any has been read.
const RESERVE_LIMIT: usize = 1024;

/// Reads a resource from whichever encoding is present. Neither is null.
pub(crate) fn dynamic<'a>(shape: &WireShape, value: &'a DynamicValue) -> Result<Node<'a>> {
    if !value.msgpack.is_empty() {
        msgpack(shape, &value.msgpack)
    } else if value.json.is_empty() {
        Ok(Node::Null)
    } else {
        json::read(shape, json::parse(&value.json)?)
    }
}

pub(crate) fn msgpack<'a>(shape: &WireShape, bytes: &'a [u8]) -> Result<Node<'a>> {
    let mut decoder = Decoder { rest: bytes };
    let root = decoder.token().and_then(|token| match token {
        Token::Value(node @ (Node::Null | Node::Unknown)) => Ok(node),
        Token::Map(length) => decoder.object(shape, length),
        _ => Err(Fault::new("expected an object")),
    });
    finish(&decoder, root)
}

/// A value that stands alone, as a function's argument does.
pub(crate) fn lone<'a>(ty: &WireType, value: &'a DynamicValue) -> Result<Node<'a>> {
    // OpenTofu sends no bytes for null.
    if value.msgpack.is_empty() && value.json.is_empty() {
        return Ok(Node::Null);
    }
    let mut decoder = Decoder {
        rest: &value.msgpack,
    };
    let root = decoder.value(ty);
    finish(&decoder, root)
}

fn finish<'a>(decoder: &Decoder<'a>, root: Result<Node<'a>, Fault>) -> Result<Node<'a>> {
    let root = root.and_then(|node| match decoder.rest {
        [] => Ok(node),
        _ => Err(Fault::new("bytes follow the value")),
    });
    root.map_err(|fault| {
        Diagnostic::new("Malformed value from Terraform").detail(format!(
            "{}: {}",
            in_words(&fault.path),
            fault.cause
        ))
    })
}

struct Fault {
    cause: String,
    path: Path,
}

impl Fault {
    fn new(cause: impl Into<String>) -> Self {
        Self {
            cause: cause.into(),
            path: Path::default(),
        }
    }

    fn under(mut self, step: Step) -> Self {
        self.path.prepend(step);
        self
    }
}

enum Token<'a> {
    Value(Node<'a>),
    Array(usize),
    Map(usize),
    Bytes(&'a [u8]),
}

struct Decoder<'a> {
    rest: &'a [u8],
}

impl<'a> Decoder<'a> {
    fn value(&mut self, ty: &WireType) -> Result<Node<'a>, Fault> {
        let token = match self.token()? {
            Token::Value(node @ (Node::Null | Node::Unknown)) => return Ok(node),
            token => token,
        };
        let misfit = || Err(Fault::new(format!("expected {}", ty.description())));
        match ty {
            WireType::Bool => match token {
                Token::Value(node @ Node::Bool(_)) => Ok(node),
                _ => misfit(),
            },
            WireType::Number => match token {
                Token::Value(node @ Node::Integer(_)) => Ok(node),
                Token::Value(Node::Float(float)) if !float.is_nan() => Ok(Node::Float(float)),
                Token::Value(Node::Text(digits)) => Node::number(digits).map_or_else(misfit, Ok),
                _ => misfit(),
            },
            WireType::Text => match token {
                Token::Value(node @ Node::Text(_)) => Ok(node),
                _ => misfit(),
            },
            WireType::List(item) | WireType::Set(item) => match token {
                Token::Array(length) => self.list(item, length),
                _ => misfit(),
            },
            WireType::Map(item) => match token {
                Token::Map(length) => self.map(length, |decoder, _| decoder.value(item)),
                _ => misfit(),
            },
            WireType::Dynamic => match token {
                Token::Array(2) => self.typed_value(),
                _ => misfit(),
            },
            WireType::Object(shape) => match token {
                Token::Map(length) => self.object(shape, length),
                _ => misfit(),
            },
        }
    }

    fn typed_value(&mut self) -> Result<Node<'a>, Fault> {
        let ty = match self.token()? {
            Token::Bytes(json) => serde_json::from_slice(json).ok(),
            _ => None,
        };
        let ty = (ty.as_ref().and_then(DynamicType::from_json))
            .ok_or_else(|| Fault::new("expected a type that nests at most 63 levels"))?;
        let value = self.value_of(&ty)?;
        Ok(match ty {
            DynamicType::Open => value,
            ty => Node::Dynamic(Box::new((ty, value))),
        })
    }

    /// A part of a dynamic value. Paths end at the attribute, since its keys may be sensitive.
    fn value_of(&mut self, ty: &DynamicType) -> Result<Node<'a>, Fault> {
        let misfit = || Fault::new("expected a value of the type that stands beside it");
        match ty {
            DynamicType::Bool => return self.value(&WireType::Bool),
            DynamicType::Number => return self.value(&WireType::Number),
            DynamicType::String => return self.value(&WireType::Text),
            _ => {}
        }
        match self.token()? {
            Token::Value(node @ (Node::Null | Node::Unknown)) => Ok(node),
            Token::Array(length) if ty.takes_items(length) => {
                let items =
                    (0..length).map(|index| self.value_of(ty.item(index).ok_or_else(misfit)?));
                items.collect::<Result<_, _>>().map(Node::List)
            }
            Token::Map(length) if ty.takes_members(length) => self.map(length, |decoder, key| {
                decoder.value_of(ty.member(key).ok_or_else(misfit)?)
            }),
            _ => Err(misfit()),
        }
    }

    fn list(&mut self, item: &WireType, length: usize) -> Result<Node<'a>, Fault> {
        let mut items = Vec::with_capacity(length.min(RESERVE_LIMIT));
        for index in 0..length {
            items.push(
                self.value(item)
                    .map_err(|fault| fault.under(Step::Index(index)))?,
            );
        }
        Ok(Node::List(items))
    }

    fn map(
        &mut self,
        length: usize,
        value: impl Fn(&mut Self, &str) -> Result<Node<'a>, Fault>,
    ) -> Result<Node<'a>, Fault> {
        let mut entries = Vec::with_capacity(length.min(RESERVE_LIMIT));
        for _ in 0..length {
            let key = self.key()?;
            let value = value(self, &key)?;
            entries.push((key, value));
        }
        let map = Node::map(entries);
        if map.keys().windows(2).any(|pair| pair[0] == pair[1]) {
            return Err(Fault::new("a key is repeated"));
        }
        Ok(map)
    }

    fn object(&mut self, shape: &WireShape, length: usize) -> Result<Node<'a>, Fault> {
        let fields = &shape.fields;
        if length != fields.len() {
            let expected = fields.len();
            return Err(Fault::new(format!(
                "expected {expected} attributes, found {length}"
            )));
        }
        let mut values = vec![Node::Null; length];
        // Allocated only for a sender that does not sort, as Terraform does.
        let mut seen: Option<Vec<bool>> = None;
        for next in 0..length {
            let name = self.key()?;
            let position = if seen.is_none() && fields[next].name == name {
                next
            } else {
                let seen = seen.get_or_insert_with(|| (0..length).map(|at| at < next).collect());
                let position = shape.position(&name).filter(|&position| !seen[position]);
                let position =
                    position.ok_or_else(|| Fault::new("an attribute is unknown or repeated"))?;
                seen[position] = true;
                position
            };
            let field = &fields[position];
            let value = self.value(&field.ty);
            values[position] = value.map_err(|fault| fault.under(field.step()))?;
        }
        Ok(Node::Object(values))
    }

    fn key(&mut self) -> Result<Cow<'a, str>, Fault> {
        match self.token()? {
            Token::Value(Node::Text(key)) => Ok(key),
            _ => Err(Fault::new("expected a string as a key")),
        }
    }

    fn token(&mut self) -> Result<Token<'a>, Fault> {
        let [marker] = self.array()?;
        let node = match Marker::from_u8(marker) {
            Marker::Null => Node::Null,
            Marker::True => Node::Bool(true),
            Marker::False => Node::Bool(false),
            Marker::FixPos(small) => Node::Integer(small.into()),
            Marker::FixNeg(small) => Node::Integer(small.into()),
            Marker::U8 => Node::Integer(u8::from_be_bytes(self.array()?).into()),
            Marker::U16 => Node::Integer(u16::from_be_bytes(self.array()?).into()),
            Marker::U32 => Node::Integer(u32::from_be_bytes(self.array()?).into()),
            Marker::U64 => Node::Integer(u64::from_be_bytes(self.array()?).into()),
            Marker::I8 => Node::Integer(i8::from_be_bytes(self.array()?).into()),
            Marker::I16 => Node::Integer(i16::from_be_bytes(self.array()?).into()),
            Marker::I32 => Node::Integer(i32::from_be_bytes(self.array()?).into()),
            Marker::I64 => Node::Integer(i64::from_be_bytes(self.array()?).into()),
            Marker::F32 => Node::Float(f32::from_be_bytes(self.array()?).into()),
            Marker::F64 => Node::Float(f64::from_be_bytes(self.array()?)),
            Marker::FixStr(length) => self.text(length.into())?,
            Marker::Str8 => self.length(1).and_then(|length| self.text(length))?,
            Marker::Str16 => self.length(2).and_then(|length| self.text(length))?,
            Marker::Str32 => self.length(4).and_then(|length| self.text(length))?,
            Marker::FixExt1 => self.extension(1)?,
            Marker::FixExt2 => self.extension(2)?,
            Marker::FixExt4 => self.extension(4)?,
            Marker::FixExt8 => self.extension(8)?,
            Marker::FixExt16 => self.extension(16)?,
            Marker::Ext8 => self.length(1).and_then(|length| self.extension(length))?,
            Marker::Ext16 => self.length(2).and_then(|length| self.extension(length))?,
            Marker::Ext32 => self.length(4).and_then(|length| self.extension(length))?,
            Marker::FixArray(length) => return Ok(Token::Array(length.into())),
            Marker::Array16 => return self.length(2).map(Token::Array),
            Marker::Array32 => return self.length(4).map(Token::Array),
            Marker::FixMap(length) => return Ok(Token::Map(length.into())),
            Marker::Map16 => return self.length(2).map(Token::Map),
            Marker::Map32 => return self.length(4).map(Token::Map),
            Marker::Bin8 => return self.bytes(1),
            Marker::Bin16 => return self.bytes(2),
            Marker::Bin32 => return self.bytes(4),
            Marker::Reserved => {
                return Err(Fault::new("found a msgpack type that no attribute has"));
            }
        };
        Ok(Token::Value(node))
    }

    /// A length of `width` bytes. Each item takes a byte at least, which bounds it.
    fn length(&mut self, width: usize) -> Result<usize, Fault> {
        let digits = self.take(width)?.iter();
        let length = digits.fold(0, |length, &digit| length << 8 | usize::from(digit));
        match self.rest.len() {
            limit if length > limit => Err(Fault::new(format!(
                "a header claims a length of {length}, but the limit is the {limit} bytes that follow it"
            ))),
            _ => Ok(length),
        }
    }

    fn bytes(&mut self, width: usize) -> Result<Token<'a>, Fault> {
        let length = self.length(width)?;
        self.take(length).map(Token::Bytes)
    }

    fn text(&mut self, length: usize) -> Result<Node<'a>, Fault> {
        let text =
            str::from_utf8(self.take(length)?).map_err(|_| Fault::new("text is not UTF-8"))?;
        Ok(Node::Text(text.into()))
    }

    /// Every extension is an unknown. What it may say of the eventual value is not needed.
    fn extension(&mut self, length: usize) -> Result<Node<'a>, Fault> {
        self.take(length + 1).map(|_| Node::Unknown)
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8], Fault> {
        self.rest.split_off(..length).ok_or_else(ends_early)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        let (bytes, rest) = self.rest.split_first_chunk().ok_or_else(ends_early)?;
        self.rest = rest;
        Ok(*bytes)
    }
}

fn ends_early() -> Fault {
    Fault::new("the bytes end early")
}
