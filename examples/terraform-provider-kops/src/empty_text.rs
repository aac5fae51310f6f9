//! Finds the empty strings that the Go provider dropped and this one stores.

use schema_provider::{Diagnostic, Plan, Result};
use schema_runtime::table::{Attribute, BlockKind};
use schema_runtime::{Schema, Scope, Value};

/// Warns of each optional text that the plan sets to `""`, as `try(var.image, "")` leaves it. One
/// that is stored already is meant: to kops, an empty `sshKeyName` means no key.
pub(crate) fn warn<T: Schema>(plan: &Plan<'_, T>, planned: Option<&T>) -> Result<()> {
    let found = planned.map(paths).unwrap_or_default();
    if found.is_empty() {
        return Ok(());
    }
    let stored = plan.prior()?.as_ref().map(paths).unwrap_or_default();
    for path in found.iter().filter(|path| !stored.contains(path)) {
        let detail = "The Go provider ignored an empty string here, but this one stores it, and \
                      kops then uses it in place of its default. To leave the setting to kops, \
                      write null, as in try(var.name, null).";
        let warning = Diagnostic::new(format!("`{path}` is an empty string"));
        plan.warn(warning.detail(detail).at(path));
    }
    Ok(())
}

fn paths<T: Schema>(object: &T) -> Vec<String> {
    let (object, mut found) = (object.flatten(), Vec::new());
    for attribute in T::schema().block(Scope::Resource).attributes() {
        visit(attribute, &object, attribute.name(), &mut found);
    }
    found
}

fn visit(attribute: Attribute, object: &Value, path: &str, found: &mut Vec<String>) {
    let value = &object[attribute.name()];
    if value == "" && attribute.is_option() && attribute.is_optional() {
        found.push(path.to_owned());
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
