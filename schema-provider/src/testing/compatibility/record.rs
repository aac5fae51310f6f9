//! All that a user can come to rely on in a provider's schemas, as JSON.

use std::collections::HashMap;

use schema_runtime::Scope;
use schema_runtime::table::{
    Attribute, Block, BlockKind, Element, Format, NumberKind, Rule, Type, Validator,
};
use serde_json::{Map, Value, json};

use crate::service::Service;
use crate::service::signature::Operand;
use crate::service::typed::Served;

const FORMAT: u64 = 1;

/// The key of a struct's rules, which no attribute can have.
pub(super) const RULES: &str = "(rules)";

pub(super) fn is_readable(record: &Value) -> bool {
    record["format"] == FORMAT && record["structs"].is_object()
}

pub(super) fn of(service: &Service) -> Value {
    let mut structs = Structs::default();
    let mut record = json!({ "format": FORMAT, "provider": structs.root(&service.provider) });
    for (name, served) in &service.resources {
        let mut root = structs.root(served);
        if let Some(identity) = &served.code.identity {
            root["identity"] = structs.root(identity);
        }
        record["resources"][name] = root;
    }
    for (name, served) in &service.data_sources {
        record["data_sources"][name] = structs.root(served);
    }
    for (name, served) in &service.ephemeral_resources {
        record["ephemeral_resources"][name] = structs.root(served);
    }
    for (name, served) in &service.functions {
        let parameters = served.parameters().into_iter();
        let parameters: Vec<_> = parameters
            .map(|parameter| structs.parameter(parameter))
            .collect();
        let result = structs.value(served.output().ty(), &[], true);
        record["functions"][name] = json!({ "parameters": parameters, "result": result });
    }
    record["structs"] = structs.by_name.into();
    record
}

/// Sorted under any feature of `serde_json`, with a line for each attribute.
pub(super) fn print(record: &Value) -> String {
    fn nested(value: &Value, levels: usize, indent: &str) -> String {
        let Some(members) = value
            .as_object()
            .filter(|members| levels > 0 && !members.is_empty())
        else {
            return value.to_string();
        };
        let line = |(key, member): (&String, _)| {
            let levels = match key.as_str() {
                "provider" if indent.is_empty() => 0,
                "structs" if indent.is_empty() => 2,
                _ => levels - 1,
            };
            format!(
                "{indent}  {}: {}",
                json!(key),
                nested(member, levels, &format!("{indent}  "))
            )
        };
        let lines: Vec<_> = members.iter().map(line).collect();
        format!("{{\n{}\n{indent}}}", lines.join(",\n"))
    }
    let mut record = record.clone();
    record.sort_all_objects();
    nested(&record, 2, "") + "\n"
}

/// Each distinct struct once, under its Rust name, which takes a number if it is in use.
#[derive(Default)]
struct Structs {
    by_name: Map<String, Value>,
    names: HashMap<Value, String>,
}

impl Structs {
    fn root<Code>(&mut self, served: &Served<Code>) -> Value {
        sparse(json!({
            "struct": self.name(served.shape().block),
            "version": Some(served.table.version()).filter(|version| *version > 0),
            "sdk_v2_until": served.table.sdk_v2_until(),
        }))
    }

    fn name(&mut self, block: Block) -> String {
        let attributes = block.attributes();
        let mut body: Map<_, _> = attributes
            .map(|attribute| (attribute.name().to_owned(), self.attribute(attribute)))
            .collect();
        let rules: Vec<_> = block.rules().map(rule).collect();
        if !rules.is_empty() {
            body.insert(RULES.to_owned(), rules.into());
        }
        let body = Value::from(body);
        if let Some(name) = self.names.get(&body) {
            return name.clone();
        }
        let base = match block.table() {
            Some(table) => table.name(),
            None if block.kind() == BlockKind::Entry => "(entry)",
            None => "(nullable)",
        };
        let (mut name, mut number) = (base.to_owned(), 1);
        while self.by_name.contains_key(&name) {
            number += 1;
            name = format!("{base}#{number}");
        }
        self.by_name.insert(name.clone(), body.clone());
        self.names.insert(body, name.clone());
        name
    }

    fn attribute(&mut self, attribute: Attribute) -> Value {
        let is_output = attribute.is_computed_only();
        let mut record = self.value(attribute.ty(), attribute.validators(), is_output);
        let is = [
            (
                "required",
                attribute.is_required() && attribute.env().is_empty(),
            ),
            (
                "demanded",
                attribute.is_required() && !attribute.env().is_empty(),
            ),
            ("read_only", is_output),
            ("computed", attribute.is_computed() && !is_output),
            ("block", attribute.is_block()),
            ("sensitive", attribute.is_sensitive()),
            ("write_only", attribute.is_write_only()),
            ("force_new", attribute.is_force_new()),
            ("force_new_if", attribute.has_force_new_if()),
            ("checked", attribute.has_custom_check() && !is_output),
            ("equivalent", attribute.has_equivalent()),
            ("zero_is_unset", attribute.zero_is_unset()),
            ("skip_nulls", attribute.skips_nulls()),
        ];
        let is: Vec<_> = is
            .into_iter()
            .filter(|flag| flag.1)
            .map(|flag| flag.0)
            .collect();
        record["is"] = is.join(" ").into();
        let default = attribute
            .shown_default()
            .unwrap_or_else(|| attribute.default_value().map(|_| "(not recorded)").into());
        record["env"] = attribute.env().into();
        record["renamed_from"] = attribute.renamed_from().into();
        let mut record = sparse(record);
        if !default.is_null() {
            record["default"] = default;
        }
        record
    }

    fn parameter(&mut self, parameter: Operand<'_>) -> Value {
        let attribute = parameter.field.attribute;
        let mut record = self.attribute(attribute);
        let is = [
            ("required", !parameter.allows_null()),
            ("variadic", parameter.is_variadic),
            ("checked", attribute.has_custom_check()),
        ];
        let is: Vec<_> = is
            .into_iter()
            .filter(|flag| flag.1)
            .map(|flag| flag.0)
            .collect();
        record["is"] = is.join(" ").into();
        record
    }

    fn value(&mut self, ty: Type, validators: &[Validator], is_output: bool) -> Value {
        let mut record = match ty {
            Type::Number(NumberKind::Integer {
                min,
                max,
                skips_zero,
                ..
            }) => {
                json!({ "type": "number", "whole": integer_name(min, max), "nonzero": (skips_zero || min > 0).then_some(true) })
            }
            Type::Number(NumberKind::F32) => json!({ "type": "number", "float": "f32" }),
            Type::String(format) => text(format),
            Type::List(element) if element.is_only() => {
                let mut record = self.value(element.ty(), &[], is_output);
                record["type"] = "list of one".into();
                record
            }
            Type::List(element) => {
                json!({ "type": "list", "each": self.element(element, is_output) })
            }
            Type::Set(element) => {
                json!({ "type": "set", "each": self.element(element, is_output) })
            }
            Type::Map(key, element) => json!({
                "type": "map",
                "keys": Some(self.element(key, is_output)).filter(|key| *key != json!({ "type": "string" })),
                "each": self.element(element, is_output),
            }),
            Type::Object(block) => {
                // Only types count in an output, so a data source can share the resource's structs.
                let declared = block.table().map(|table| table.block(Scope::Resource));
                let is_alike =
                    |other: &Block| is_output && Type::Object(*other).to_json() == ty.to_json();
                json!({ "type": "object", "struct": self.name(declared.filter(is_alike).unwrap_or(block)) })
            }
            other => json!({ "type": other.to_json() }),
        };
        for validator in validators.iter().filter(|_| !is_output) {
            match validator {
                Validator::OneOf(allowed) => record["one_of"] = allowed.values().collect(),
                Validator::Range(range) => {
                    record["min"] = range.min().into();
                    record[if range.includes_max() { "max" } else { "below" }] = range.max().into();
                }
                Validator::Length(length) => {
                    record["min_length"] = Some(length.min()).filter(|min| *min > 0).into();
                    record["max_length"] = length.max().into();
                }
                other => {
                    let mut demands = record["must"].as_array().cloned().unwrap_or_default();
                    demands.push(demand(other).into());
                    record["must"] = demands.into();
                }
            }
        }
        sparse(record)
    }

    fn element(&mut self, element: Element, is_output: bool) -> Value {
        let mut record = self.value(element.ty(), element.validators(), is_output);
        if element.is_option() {
            record["nullable"] = true.into();
        }
        record
    }
}

/// Records compare this text, so it cannot follow the wording of messages.
fn demand(validator: &Validator) -> String {
    match validator {
        Validator::Pattern(pattern) => format!("match the pattern {}", pattern.as_str()),
        other => other.to_string(),
    }
}

/// `i64` or `u8`, which reads better than their limits.
fn integer_name(min: i64, max: u64) -> String {
    let bits = u64::BITS - max.leading_zeros();
    if min < 0 {
        format!("i{}", bits + 1)
    } else {
        format!("u{bits}")
    }
}

/// The least and the greatest value of a number's record, if it is whole.
pub(super) fn integer_limits(record: &Value) -> [Value; 2] {
    let limits = || {
        let (sign, bits) = record["whole"].as_str()?.split_at_checked(1)?;
        let unused = u64::BITS.checked_sub(bits.parse().ok()?)?;
        Some(match sign {
            "i" => [
                i64::MIN.checked_shr(unused)?.into(),
                i64::MAX.checked_shr(unused)?.into(),
            ],
            _ => [0.into(), u64::MAX.checked_shr(unused)?.into()],
        })
    };
    limits().unwrap_or_default()
}

fn text(format: Format) -> Value {
    let format = match format {
        Format::Plain => return json!({ "type": "string" }),
        Format::Enum(listed) if listed.is_open() => return json!({ "type": "string" }),
        Format::Enum(listed) => {
            let spellings = listed.variants().iter().flat_map(|variant| {
                [variant.value()]
                    .into_iter()
                    .chain(variant.aliases().iter().copied())
            });
            return json!({ "type": "string", "enum": spellings.collect::<Vec<_>>() });
        }
        Format::Quantity => "quantity",
        Format::Duration => "duration",
        Format::IntOrString => "number or text",
        Format::Bytes => "base64",
        Format::Json => "JSON",
        Format::JsonObject => "a JSON object",
        Format::Text(text) => text.name(),
        _ => "other",
    };
    json!({ "type": "string", "format": format })
}

fn rule(rule: Rule) -> Value {
    match rule {
        Rule::ExactlyOneOf(names) => json!({ "exactly_one_of": names }),
        Rule::AtLeastOneOf(names) => json!({ "at_least_one_of": names }),
        Rule::Conflicts(a, b) => json!({ "conflict": [a.min(b), a.max(b)] }),
        Rule::Requires(a, b) => json!({ "requires": [a, b] }),
        other => json!({ "check": other.to_string() }),
    }
}

fn sparse(mut record: Value) -> Value {
    if let Value::Object(members) = &mut record {
        members.retain(|_, value| !(value.is_null() || *value == "" || *value == json!([])));
    }
    record
}
