//! Generated resource blocks, modules and variables, for a resource with every type and attribute.

use schema_provider::__private::literal;
use schema_runtime::hcl::{self, Address, Module, ModuleResource, Resource};
use schema_runtime::table::{Block, BlockKind, Format, Type};
use schema_runtime::{__private::unchecked, Schema, Scope};
use schema_tests::{Comparison, Tool};
use serde_json::{Value, json};
use terraform_provider_lab::Specimen;

use crate::property::histories;
use crate::tools::lab_workspace;

/// What a caller writes: a module takes API names and any JSON, and a variable Terraform's.
#[derive(Clone, Copy, PartialEq)]
enum Caller {
    Module,
    Variables,
}

impl Caller {
    fn object(self, block: Block, attributes: &Value) -> Value {
        let mut object = json!({});
        for attribute in block.attributes().filter(|a| !a.is_computed_only()) {
            let path = match self {
                Self::Module => attribute.api_path(),
                Self::Variables => vec![attribute.name()],
            };
            let place = path
                .into_iter()
                .fold(&mut object, |place, key| &mut place[key]);
            *place = self.value(attribute.ty(), &attributes[attribute.name()]);
        }
        object
    }

    fn value(self, ty: Type, value: &Value) -> Value {
        let inner = |block: Block, wrapper: &Value| {
            self.value(block.attribute("value").unwrap().ty(), &wrapper["value"])
        };
        match (ty, value) {
            (Type::Object(block), Value::Object(_)) if block.kind() == BlockKind::Nullable => {
                inner(block, value)
            }
            (Type::Object(block), Value::Object(_)) => self.object(block, value),
            (Type::List(element), _) if element.is_only() => self.value(element.ty(), &value[0]),
            (Type::List(element) | Type::Set(element), Value::Array(items)) => match ty.block() {
                Some(block) if block.kind() == BlockKind::Entry => (items.iter())
                    .map(|entry| (entry["key"].as_str().unwrap(), inner(block, entry)))
                    .collect(),
                _ => items
                    .iter()
                    .map(|item| self.value(element.ty(), item))
                    .collect(),
            },
            (Type::Map(_, element), Value::Object(entries)) => (entries.iter())
                .map(|(key, item)| (key, self.value(element.ty(), item)))
                .collect(),
            (Type::String(Format::Json), Value::String(text)) if self == Self::Module => {
                serde_json::from_str(text).unwrap()
            }
            _ => value.clone(),
        }
    }
}

#[test]
#[ignore = "needs tofu and terraform"]
fn a_block_and_a_module_plan_what_the_configuration_itself_does() {
    let block = Specimen::schema().block(Scope::Resource);
    let configs = histories(25).into_iter().step_by(3).map(|[first, _]| first);
    let module = Module::new("example.test/test/lab").resource(ModuleResource::new(
        "specimen",
        "lab_specimen",
        Specimen::schema(),
    ));
    let (mut direct, mut blocks, mut objects, mut calls) =
        (json!({}), Vec::new(), json!({}), json!({}));
    for mut config in configs {
        // To a module, null is an absent key and not a JSON document.
        if let Some(json) = config
            .pointer_mut("/formats/0/json")
            .filter(|json| **json == "null")
        {
            *json = json!("[null]");
        }
        let case = config["file"].as_str().unwrap();
        direct[case] = literal(Type::Object(block), &config);
        let address = Address::new("lab_specimen", &format!("block_{case}"));
        blocks.push(Resource::new(address, &Specimen::expand(&config).unwrap()).to_string());
        objects["module"][case] = Caller::Module.object(block, &config);
        objects["variables"][case] = Caller::Variables.object(block, &config);
    }
    calls["m"] = json!({"source": "./module", "specimen": "${local.objects.module}"});
    calls["v"] = json!({"source": "./variables", "for_each": "${local.objects.variables}"});
    for attribute in block.attributes().filter(|a| !a.is_computed_only()) {
        calls["v"][attribute.name()] = format!("${{each.value.{}}}", attribute.name()).into();
    }
    let root = json!({
        "locals": {"objects": "${jsondecode(file(\"objects.json\"))}"},
        "resource": {"lab_specimen": direct},
        "module": calls,
    });
    for tool in Tool::BOTH {
        let workspace = lab_workspace(tool);
        workspace.write("main.tf.json", root.to_string());
        workspace.write("objects.json", objects.to_string());
        workspace.write("blocks.tf", blocks.join("\n"));
        workspace.write(
            "variables/variables.tf",
            hcl::variables::<Specimen>().unwrap(),
        );
        for (path, text) in module.files().unwrap() {
            workspace.write(format!("module/{path}"), text);
        }
        workspace.assert_formatted();
        workspace.get();
        let plan = workspace.plan();
        let planned = |address: String| {
            let mut changes = plan["resource_changes"].as_array().unwrap().iter();
            let change = changes.find(|change| change["address"] == address).unwrap();
            Specimen::expand_with(&change["change"]["after"], unchecked())
                .unwrap()
                .flatten()
        };
        for case in direct.as_object().unwrap().keys() {
            let expected = planned(format!("lab_specimen.{case}"));
            let in_module = format!("module.m.module.resources.lab_specimen.specimen[\"{case}\"]");
            for address in [format!("lab_specimen.block_{case}"), in_module] {
                Comparison::attributes(block).assert_agree(
                    &planned(address.clone()),
                    &expected,
                    address,
                );
            }
        }
    }
}
