//! The schema that Terraform is given.
//!
//! It is made from the table's JSON form, so that `providers schema -json` gives that form back.

use std::collections::BTreeMap;

use schema_runtime::table::{self, Type};
use serde_json::Value;

use super::registry::Service;
use super::signature::Operand;
use super::typed::{FunctionCode, Served};
use crate::protocol::schema::{
    self, Attribute, Block, Function, FunctionsResponse, IdentitiesResponse, IdentityAttribute,
    IdentitySchema, NamedFunction, NamedIdentity, NamedSchema, NestedBlock, Object, Parameter,
    Return, Schema, SchemaResponse, ServerCapabilities,
};

pub(super) fn provider(service: &Service) -> SchemaResponse {
    let mut provider = root(&service.provider);
    relax_variables(service.provider.shape().block, &mut provider.block);
    SchemaResponse {
        provider,
        functions: functions(service).functions,
        ephemeral_resources: all(&service.ephemeral_resources),
        resources: all(&service.resources),
        data_sources: all(&service.data_sources),
        capabilities: ServerCapabilities {
            get_provider_schema_optional: true,
            move_resource_state: true,
        },
    }
}

/// What the environment may supply, the configuration need not.
fn relax_variables(table: table::Block, served: &mut Block) {
    fn relax(table: table::Block, attributes: &mut [Attribute]) {
        for served in attributes {
            let Some(attribute) = table.attribute(&served.name) else {
                continue;
            };
            if served.required && !attribute.env().is_empty() {
                (served.required, served.optional) = (false, true);
            }
            if let (Some(inner), Some(nested)) = (attribute.ty().block(), &mut served.nested_type) {
                relax(inner, &mut nested.attributes);
            }
        }
    }
    relax(table, &mut served.attributes);
    for nested in &mut served.nested {
        let attribute = table.attribute(&nested.type_name);
        if let Some(inner) = attribute.and_then(|attribute| attribute.ty().block()) {
            relax_variables(inner, &mut nested.block);
        }
    }
}

pub(super) fn functions(service: &Service) -> FunctionsResponse {
    let named = |(name, served): (&String, _)| NamedFunction {
        name: name.clone(),
        function: function(served),
    };
    FunctionsResponse {
        functions: service.functions.iter().map(named).collect(),
    }
}

fn function(served: &Served<FunctionCode>) -> Function {
    let parameter = |operand: Operand<'_>| Parameter {
        name: operand.field.name.to_owned(),
        type_json: type_json(operand.ty()),
        allow_null_value: operand.allows_null(),
        description: operand.field.attribute.description().to_owned(),
        description_kind: schema::MARKDOWN,
    };
    let mut parameters: Vec<_> = served.parameters().into_iter().map(parameter).collect();
    let description = served.table.description();
    let summary = description.split("\n\n").next().unwrap_or_default();
    Function {
        variadic_parameter: parameters.pop_if(|_| served.code.is_variadic),
        parameters,
        output: Return {
            type_json: type_json(served.output().ty()),
        },
        summary: summary.replace('\n', " "),
        description: description.to_owned(),
        description_kind: schema::MARKDOWN,
        deprecation_message: served.table.deprecation().unwrap_or_default().to_owned(),
    }
}

pub(super) fn identities(service: &Service) -> IdentitiesResponse {
    let attribute = |attribute: table::Attribute| IdentityAttribute {
        name: attribute.name().to_owned(),
        type_json: type_json(attribute.ty()),
        required_for_import: attribute.is_required(),
        optional_for_import: !attribute.is_required(),
        description: attribute.description().to_owned(),
    };
    let identities = service.resources.iter().filter_map(|(name, resource)| {
        let served = resource.code.identity.as_ref()?;
        let schema = IdentitySchema {
            version: served.table.version().into(),
            attributes: served.shape().block.attributes().map(attribute).collect(),
        };
        Some(NamedIdentity {
            name: name.clone(),
            schema,
        })
    });
    IdentitiesResponse {
        identities: identities.collect(),
    }
}

fn type_json(ty: Type) -> Vec<u8> {
    ty.to_json().to_string().into_bytes()
}

fn all<Code>(served: &BTreeMap<String, Served<Code>>) -> Vec<NamedSchema> {
    served
        .iter()
        .map(|(name, served)| NamedSchema {
            name: name.clone(),
            schema: root(served),
        })
        .collect()
}

fn root<Code>(served: &Served<Code>) -> Schema {
    Schema {
        version: served.table.version().into(),
        block: block(&served.table.to_json(served.scope)["block"]),
    }
}

fn block(json: &Value) -> Block {
    Block {
        attributes: members(&json["attributes"], attribute),
        nested: members(&json["block_types"], nested_block),
        description: description(json),
        description_kind: description_kind(json),
        deprecated: json["deprecated"] == true,
    }
}

fn nested_block(name: &str, json: &Value) -> NestedBlock {
    NestedBlock {
        type_name: name.to_owned(),
        block: block(&json["block"]),
        nesting: nesting(json),
        min_items: json["min_items"].as_i64().unwrap_or(0),
        max_items: json["max_items"].as_i64().unwrap_or(0),
    }
}

fn attribute(name: &str, json: &Value) -> Attribute {
    Attribute {
        name: name.to_owned(),
        type_json: json
            .get("type")
            .map(Value::to_string)
            .unwrap_or_default()
            .into_bytes(),
        nested_type: json.get("nested_type").map(|nested| Object {
            attributes: members(&nested["attributes"], attribute),
            nesting: nesting(nested),
        }),
        description: description(json),
        description_kind: description_kind(json),
        required: json["required"] == true,
        optional: json["optional"] == true,
        computed: json["computed"] == true,
        sensitive: json["sensitive"] == true,
        deprecated: json["deprecated"] == true,
        write_only: json["write_only"] == true,
    }
}

fn members<T>(json: &Value, convert: fn(&str, &Value) -> T) -> Vec<T> {
    let members = json.as_object().into_iter().flatten();
    members
        .map(|(name, member)| convert(name, member))
        .collect()
}

fn description(json: &Value) -> String {
    json["description"].as_str().unwrap_or_default().to_owned()
}

fn description_kind(json: &Value) -> i32 {
    if json["description_kind"] == "markdown" {
        schema::MARKDOWN
    } else {
        schema::PLAIN
    }
}

fn nesting(json: &Value) -> i32 {
    match json["nesting_mode"].as_str() {
        Some("list") => schema::LIST,
        Some("set") => schema::SET,
        Some("map") => schema::MAP,
        _ => schema::SINGLE,
    }
}
