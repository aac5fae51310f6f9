//! The schema that Terraform is given.
//!
//! `providers schema -json` gives the table's JSON form back from it. Going through that form here
//! would take a third of the time of a small plan.

use std::collections::BTreeMap;

use schema_runtime::table::{self, Type};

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
    let table = served.table;
    Schema {
        version: table.version().into(),
        block: block(
            table.block(served.scope),
            table.description(),
            table.deprecation(),
        ),
    }
}

fn block(table: table::Block, description: &str, deprecation: Option<&str>) -> Block {
    let (blocks, attributes): (Vec<_>, _) = by_name(table).partition(|it| it.is_block());
    Block {
        attributes: attributes.into_iter().map(attribute).collect(),
        nested: blocks.into_iter().filter_map(nested_block).collect(),
        description: description.to_owned(),
        description_kind: description_kind(description),
        deprecated: deprecation.is_some(),
    }
}

fn nested_block(table: table::Attribute) -> Option<NestedBlock> {
    let ty = table.ty();
    let most = match ty {
        Type::Object(_) => table.is_required().then_some(1),
        _ => table.max_items(),
    };
    Some(NestedBlock {
        type_name: table.name().to_owned(),
        block: block(ty.block()?, table.description(), table.deprecation()),
        nesting: nesting(ty),
        min_items: table.min_items().try_into().unwrap_or(0),
        max_items: most.and_then(|most| most.try_into().ok()).unwrap_or(0),
    })
}

fn attribute(table: table::Attribute) -> Attribute {
    let ty = table.ty();
    let nested = ty.block().filter(|_| table.is_nested_attribute());
    // A plain type has no inner flags, so a secret anywhere inside hides all of it.
    let hides_secret = nested.is_none() && table.holds_secret() && !table.is_write_only();
    Attribute {
        name: table.name().to_owned(),
        type_json: nested.map_or_else(|| type_json(ty), |_| Vec::new()),
        nested_type: nested.map(|inner| Object {
            attributes: by_name(inner).map(attribute).collect(),
            nesting: nesting(ty),
        }),
        description: table.description().to_owned(),
        description_kind: description_kind(table.description()),
        required: table.is_required(),
        optional: table.is_optional(),
        computed: table.is_computed(),
        sensitive: table.is_sensitive() || hides_secret,
        deprecated: table.deprecation().is_some(),
        write_only: table.is_write_only(),
    }
}

fn by_name(table: table::Block) -> impl Iterator<Item = table::Attribute> {
    let mut attributes: Vec<_> = table.attributes().collect();
    attributes.sort_unstable_by_key(|it| it.name());
    attributes.into_iter()
}

fn description_kind(description: &str) -> i32 {
    if description.is_empty() {
        schema::PLAIN
    } else {
        schema::MARKDOWN
    }
}

fn nesting(ty: Type) -> i32 {
    match ty {
        Type::List(_) => schema::LIST,
        Type::Set(_) => schema::SET,
        Type::Map(..) => schema::MAP,
        _ => schema::SINGLE,
    }
}
