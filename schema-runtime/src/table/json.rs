//! A table in the format of `terraform providers schema -json`.

use serde_json::{Map, Value, json};

use super::{Attribute, Block, Scope, Table, Type};

impl Table {
    /// The table as one entry of `terraform providers schema -json`: `version` and `block`.
    pub fn to_json(&'static self, scope: Scope) -> Value {
        let block = block(self.block(scope), self.description, self.deprecation());
        json!({ "version": self.version(), "block": block })
    }
}

impl Type {
    /// The type in Terraform's JSON notation, such as `["list", "string"]`.
    pub fn to_json(self) -> Value {
        match self {
            Self::Bool => json!("bool"),
            Self::Dynamic => json!("dynamic"),
            Self::Number(_) => json!("number"),
            Self::String(_) => json!("string"),
            Self::List(element) => json!(["list", element.ty().to_json()]),
            Self::Set(element) => json!(["set", element.ty().to_json()]),
            Self::Map(_, element) => json!(["map", element.ty().to_json()]),
            Self::Object(block) => {
                json!(["object", by_name(block.attributes(), |a| a.ty().to_json())])
            }
        }
    }
}

fn by_name(
    attributes: impl Iterator<Item = Attribute>,
    describe: fn(Attribute) -> Value,
) -> Map<String, Value> {
    attributes
        .map(|attribute| (attribute.name().to_owned(), describe(attribute)))
        .collect()
}

/// An object without its false, zero and empty members, which Terraform leaves out.
fn sparse(mut object: Value) -> Value {
    if let Value::Object(members) = &mut object {
        members.retain(|_, value| {
            !(value.is_null()
                || *value == false
                || *value == 0
                || *value == ""
                || *value == json!({}))
        });
    }
    object
}

fn block(block: Block, description: &str, deprecation: Option<&str>) -> Value {
    sparse(json!({
        "attributes": by_name(block.attributes().filter(|a| !a.is_block()), attribute),
        "block_types": by_name(block.attributes().filter(|a| a.is_block()), block_type),
        "description": description,
        "description_kind": description_kind(description),
        "deprecated": deprecation.is_some(),
    }))
}

fn block_type(attribute: Attribute) -> Value {
    let ty = attribute.ty();
    let single_required = attribute.is_required().then_some(1);
    sparse(json!({
        "nesting_mode": nesting_mode(ty),
        "block": ty.block().map(|inner| block(inner, attribute.description(), attribute.deprecation())),
        "min_items": attribute.min_items(),
        "max_items": if matches!(ty, Type::Object(_)) { single_required } else { attribute.max_items() },
    }))
}

fn attribute(attribute: Attribute) -> Value {
    let ty = attribute.ty();
    let nested = ty.block().filter(|_| attribute.is_nested_attribute()).map(|inner| {
        json!({ "attributes": by_name(inner.attributes(), self::attribute), "nesting_mode": nesting_mode(ty) })
    });
    // A plain type has no inner flags, so a secret anywhere inside hides all of it.
    let hides_inner_secret =
        nested.is_none() && attribute.holds_secret() && !attribute.is_write_only();
    sparse(json!({
        "type": nested.is_none().then(|| ty.to_json()),
        "nested_type": nested,
        "description": attribute.description(),
        "description_kind": description_kind(attribute.description()),
        "deprecated": attribute.deprecation().is_some(),
        "required": attribute.is_required(),
        "optional": attribute.is_optional(),
        "computed": attribute.is_computed(),
        "sensitive": attribute.is_sensitive() || hides_inner_secret,
        "write_only": attribute.is_write_only(),
    }))
}

fn description_kind(description: &str) -> &'static str {
    if description.is_empty() {
        "plain"
    } else {
        "markdown"
    }
}

fn nesting_mode(ty: Type) -> &'static str {
    match ty {
        Type::List(_) => "list",
        Type::Set(_) => "set",
        Type::Map(..) => "map",
        _ => "single",
    }
}
