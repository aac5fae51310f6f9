//! Finds the empty strings that the Go provider dropped and this one stores.

use schema_provider::Diagnostic;
use schema_runtime::table::{Attribute, BlockKind};
use schema_runtime::{Schema, Scope, Value};

/// A warning for each optional text that is set to `""`, as `try(var.image, "")` leaves it.
pub(crate) fn warnings<T: Schema>(config: &T) -> Vec<Diagnostic> {
    let (config, mut found) = (config.flatten(), Vec::new());
    for attribute in T::schema().block(Scope::Resource).attributes() {
        visit(attribute, &config, attribute.name(), &mut found);
    }
    found
}

fn visit(attribute: Attribute, object: &Value, path: &str, found: &mut Vec<Diagnostic>) {
    let value = &object[attribute.name()];
    if value == "" && attribute.is_option() && attribute.is_optional() {
        let detail = "The Go provider ignored an empty string here, but this one stores it, and \
                      kops then uses it in place of its default. To leave the setting to kops, \
                      write null, as in try(var.name, null).";
        let warning = Diagnostic::new(format!("`{path}` is an empty string"));
        found.push(warning.detail(detail).at(path));
    }
    // The Go provider kept a zero in a `nullable` wrapper.
    let block = attribute.ty().block();
    let Some(block) = block.filter(|block| block.kind() != BlockKind::Nullable) else {
        return;
    };
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        for inner in block.attributes() {
            visit(
                inner,
                item,
                &format!("{path}[{index}].{}", inner.name()),
                found,
            );
        }
    }
}
