//! Pins every table: a changed schema breaks stored state and configurations.

use std::fmt::Write;

use kops_types::catalog::{self, Entry};
use schema_runtime::Scope;
use schema_runtime::table::{Attribute, BlockKind, Type};

use super::kops_entries;

#[test]
fn tables_are_unchanged() {
    let mut text = String::new();
    for entry in kops_entries() {
        let table = entry.table();
        write!(text, "{}", entry.name()).unwrap();
        if let Some(sdk) = table.sdk_v2_until() {
            write!(text, " version {}, SDK until {sdk}", table.version()).unwrap();
        }
        text.push('\n');
        for attribute in table.block(Scope::Resource).attributes() {
            writeln!(text, "  {}", describe(attribute)).unwrap();
        }
    }
    insta::assert_snapshot!("tables", text);
}

#[test]
fn data_source_arguments_are_unchanged() {
    let arguments = |entry: &Entry| {
        let attributes = entry.table().block(Scope::DataSource).attributes();
        let settable = attributes.filter(|attribute| !attribute.is_computed_only());
        let names: Vec<_> = settable.map(describe).collect();
        format!("{}: {}", entry.resource_name().unwrap(), names.join("; "))
    };
    let of_kops = catalog::data_sources().filter(|entry| !entry.name().starts_with("kubernetes."));
    let lines: Vec<_> = of_kops.map(arguments).collect();
    insta::assert_snapshot!("data_source_arguments", lines.join("\n"));
}

/// One line: the name, the API name where it is no plain camel case of that, the type, the flags.
fn describe(attribute: Attribute) -> String {
    let (name, api_name) = (attribute.name(), attribute.api_name());
    let mut line = name.to_owned();
    if api_name != camel_case(name) {
        write!(line, " ({api_name})").unwrap();
    }
    let option = if attribute.is_option() { "?" } else { "" };
    write!(line, ": {}{option}", type_name(attribute.ty())).unwrap();
    for (is_set, flag) in [
        (attribute.is_required(), "required"),
        (
            attribute.is_computed() && attribute.is_optional(),
            "computed",
        ),
        (attribute.is_computed_only(), "computed_only"),
        (attribute.is_force_new(), "force_new"),
        (attribute.is_sensitive(), "sensitive"),
        (attribute.is_volatile(), "volatile"),
        (attribute.is_output(), "output"),
    ] {
        if is_set {
            write!(line, " {flag}").unwrap();
        }
    }
    line
}

/// Names a struct instead of listing it, since each has an entry of its own.
fn type_name(ty: Type) -> String {
    let Some(block) = ty.block() else {
        return ty.to_string();
    };
    let value = || type_name(block.attribute("value").unwrap().ty());
    match (block.kind(), ty) {
        (BlockKind::Nullable, _) => format!("nullable({})", value()),
        (BlockKind::Entry, _) => format!("entries({})", value()),
        (_, Type::List(element)) if element.is_only() => block.table().unwrap().name().to_owned(),
        _ => ty
            .to_string()
            .replace("object", block.table().unwrap().name()),
    }
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |camel, word| {
        camel + &word[..1].to_uppercase() + &word[1..]
    })
}
