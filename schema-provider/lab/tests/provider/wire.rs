//! Protobuf and msgpack as Terraform writes and reads them, sharing no code with the server.

use schema_provider::__private::children;
pub(crate) use schema_provider::__private::{UNKNOWN, conform, holds_unknown};
use schema_runtime::table::{Block, Type};
use serde_json::{Value, json};

/// A protobuf message, by field number.
#[derive(Clone, Default)]
pub(crate) struct Message(pub(crate) Vec<u8>);

impl Message {
    pub(crate) fn with_number(mut self, tag: usize, number: usize) -> Self {
        prost::encode_length_delimiter(tag << 3, &mut self.0).unwrap();
        prost::encode_length_delimiter(number, &mut self.0).unwrap();
        self
    }

    pub(crate) fn with(mut self, tag: usize, bytes: impl AsRef<[u8]>) -> Self {
        prost::encode_length_delimiter(tag << 3 | 2, &mut self.0).unwrap();
        prost::encode_length_delimiter(bytes.as_ref().len(), &mut self.0).unwrap();
        self.0.extend(bytes.as_ref());
        self
    }

    pub(crate) fn with_value(self, tag: usize, block: Block, value: &Value) -> Self {
        let mut bytes = Vec::new();
        rmpv::encode::write_value(&mut bytes, &to_msgpack(&conform(block, value))).unwrap();
        self.with(tag, Self::default().with(1, bytes))
    }

    /// Each occurrence of a field. A number is given as its digits.
    pub(crate) fn all(&self, tag: usize) -> Vec<Self> {
        let (mut rest, mut found) = (self.0.as_slice(), Vec::new());
        while !rest.is_empty() {
            let key = prost::decode_length_delimiter(&mut rest).unwrap();
            let number = prost::decode_length_delimiter(&mut rest).unwrap();
            let bytes = match key & 7 {
                0 => number.to_string().into_bytes(),
                _ => rest.split_off(..number).unwrap().to_vec(),
            };
            found.extend((key >> 3 == tag).then_some(Self(bytes)));
        }
        found
    }

    pub(crate) fn get(&self, tag: usize) -> Self {
        self.all(tag).pop().unwrap_or_default()
    }

    pub(crate) fn text(self) -> String {
        String::from_utf8(self.0).unwrap()
    }

    pub(crate) fn value(&self, block: Block) -> Value {
        match self.get(1).0.as_slice() {
            [] => Value::Null,
            mut bytes => {
                let value = from_msgpack(rmpv::decode::read_value(&mut bytes).unwrap());
                assert_complete(Type::Object(block), &value);
                conform(block, &value)
            }
        }
    }

    pub(crate) fn path(&self) -> String {
        let step = |step: Self| match (step.all(1).pop(), step.all(2).pop()) {
            (Some(name), _) => format!(".{}", name.text()),
            (_, Some(key)) => format!("[{:?}]", key.text()),
            _ => format!("[{}]", step.get(3).text()),
        };
        self.all(1)
            .into_iter()
            .map(step)
            .collect::<String>()
            .trim_start_matches('.')
            .to_owned()
    }
}

impl AsRef<[u8]> for Message {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// Terraform refuses an object that lacks an attribute, and a null in place of no blocks.
fn assert_complete(ty: Type, value: &Value) {
    match (ty, value) {
        (Type::Object(block), Value::Object(members)) => {
            for attribute in block.attributes() {
                let member = members.get(attribute.name()).expect("every attribute");
                let is_list_of_blocks =
                    attribute.is_block() && attribute.unset_value() == json!([]);
                assert!(
                    !(is_list_of_blocks && member.is_null()),
                    "{} is null",
                    attribute.name()
                );
                assert_complete(attribute.ty(), member);
            }
        }
        (Type::List(element) | Type::Set(element) | Type::Map(_, element), _) => {
            for child in children(value) {
                assert_complete(element.ty(), child);
            }
        }
        _ => {}
    }
}

fn to_msgpack(value: &Value) -> rmpv::Value {
    match value {
        Value::Null => rmpv::Value::Nil,
        Value::Bool(value) => (*value).into(),
        Value::Number(number) => number
            .as_i64()
            .map_or_else(|| number.to_string().into(), Into::into),
        Value::String(text) if text == UNKNOWN => rmpv::Value::Ext(0, vec![0]),
        Value::String(text) => text.as_str().into(),
        Value::Array(items) => items.iter().map(to_msgpack).collect(),
        Value::Object(members) => rmpv::Value::Map(
            members
                .iter()
                .map(|(key, item)| (key.as_str().into(), to_msgpack(item)))
                .collect(),
        ),
    }
}

fn from_msgpack(value: rmpv::Value) -> Value {
    match value {
        rmpv::Value::Nil => Value::Null,
        rmpv::Value::Boolean(value) => value.into(),
        rmpv::Value::Integer(integer) => integer.to_string().parse().unwrap(),
        rmpv::Value::F64(float) => float.into(),
        rmpv::Value::String(text) => text.into_str().unwrap().into(),
        rmpv::Value::Array(items) => items.into_iter().map(from_msgpack).collect(),
        rmpv::Value::Map(members) => members
            .into_iter()
            .map(|(key, item)| (key.as_str().unwrap().to_owned(), from_msgpack(item)))
            .collect(),
        rmpv::Value::Ext(..) => UNKNOWN.into(),
        other => panic!("Terraform cannot read {other}"),
    }
}
