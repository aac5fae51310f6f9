//! A typed and validated variable for each field of a struct.

mod checks;
mod operand;
mod parameter;
mod rules;
mod scalars;
mod validators;

use super::argument::Argument;
use super::error::Error;
use super::names::{refusal_of_variable, variable_for};
use super::syntax::{Body, Expr, call};
use crate::table::Rule;
use crate::{Schema, Scope, Table};
use operand::Operand;
use parameter::{Group, Parameter};

/// The text of a `variables.tf` with one variable for each field that can be set.
///
/// Each has a type, a description, a default, and a `validation` for every validator and rule at
/// any depth, so that the tool refuses what expand would. A struct is an object, and a map is a
/// map, whatever their nesting in a resource.
///
/// ```
/// use schema_runtime::{Schema, hcl};
///
/// #[derive(Schema)]
/// struct Listener {
///     /// What the listener speaks.
///     #[schema(default = "TCP", one_of = ["TCP", "UDP"])]
///     protocol: String,
/// }
///
/// assert_eq!(
///     hcl::variables::<Listener>()?,
///     r#"variable "protocol" {
///   description = "What the listener speaks."
///   type        = string
///   default     = "TCP"
///   nullable    = false
///
///   validation {
///     condition     = contains(["TCP", "UDP"], var.protocol)
///     error_message = "`protocol` must be one of \"TCP\", \"UDP\"."
///   }
/// }
/// "#
/// );
/// # Ok::<(), hcl::Error>(())
/// ```
///
/// A field whose name modules reserve, such as `version`, becomes the variable `version_`, and a
/// comment says so.
///
/// # Errors
///
/// If a rule's `condition` does not parse or names no field.
pub fn variables<T: Schema>() -> Result<String, Error> {
    variables_of(T::schema())
}

/// Like [`variables()`], for a table that is chosen at run time.
///
/// ```
/// use schema_runtime::{Schema, hcl};
///
/// #[derive(Schema)]
/// struct Chart {
///     version: String,
/// }
///
/// assert!(hcl::variables_of(Chart::schema())?.contains(r#"variable "version_""#));
/// # Ok::<(), hcl::Error>(())
/// ```
///
/// # Errors
///
/// As [`variables()`].
pub fn variables_of(table: &'static Table) -> Result<String, Error> {
    let group = Group::new(table.block(Scope::Resource));
    let root = Operand::root(table.name());
    let mut rules = rules::checks(group, &root)?;
    let mut file = Body::new();
    for rule in group.block.rules() {
        if let Rule::Check {
            condition: None,
            message,
        } = rule
        {
            file.comment(&format!(
                "Not checked here, for want of a `condition`: {message}"
            ));
        }
    }
    for parameter in group.parameters() {
        let name = parameter.attribute.name();
        let variable = variable_for(group.block, name);
        if let Some(cause) = refusal_of_variable(&variable) {
            return Err(Error::new(format!("{}.{name}", table.name()), cause));
        }
        let mut body = declaration(parameter)?;
        let mut checks = checks::of_parameter(parameter, &root.parameter(parameter))?;
        // Each rule goes to the last variable that it names, so that no two wait for each other.
        let own = rules.extract_if(.., |(last, _)| *last == name);
        checks.extend(own.map(|(_, check)| check));
        for check in checks {
            body.validation(check.condition, Expr::text(check.message));
        }
        file.gap();
        if variable != name {
            file.comment(&format!(
                "This is `{name}`, a name that Terraform allows no variable."
            ));
        }
        file.block("variable", &[&variable], body);
    }
    Ok(file.print())
}

fn declaration(parameter: Parameter) -> Result<Body, Error> {
    let mut body = Body::new();
    let description = description(parameter);
    if !description.is_empty() {
        body.attribute("description", Expr::text(description));
    }
    body.attribute("type", constraint(parameter)?);
    let default = parameter.default();
    let is_nullable = default.is_none() && !parameter.is_demanded();
    if !parameter.is_demanded() {
        body.attribute("default", default.unwrap_or_else(Expr::null));
    }
    if !is_nullable {
        body.attribute("nullable", Expr::word(false));
    }
    if parameter.attribute.holds_secret() {
        body.attribute("sensitive", Expr::word(true));
    }
    Ok(body)
}

fn description(parameter: Parameter) -> String {
    let attribute = parameter.attribute;
    let mut sentences = vec![attribute.description().to_owned()];
    if let Some(default) = attribute.shown_default()
        && parameter.default().is_none()
    {
        sentences.push(format!("Null stands for {default}."));
    }
    sentences.extend(
        attribute
            .deprecation()
            .map(|reason| format!("Deprecated: {reason}")),
    );
    sentences.join(" ").trim().to_owned()
}

fn constraint(parameter: Parameter) -> Result<Expr, Error> {
    Argument::of(parameter.attribute).constraint(&mut |block| {
        let group = parameter.held_group().unwrap_or(Group::new(block));
        // A type takes no quoted key, and `for` at its start would begin a loop.
        let is_for = |inner: &Parameter| inner.attribute.name() == "for";
        let mut parameters: Vec<_> = group.parameters().collect();
        parameters.sort_by_key(is_for);
        if parameters.first().is_some_and(is_for) {
            let cause = "HCL has no type for an object whose only key is `for`; rename the field";
            return Err(Error::new(parameter.attribute.name(), cause));
        }
        let mut body = Body::new();
        for inner in parameters {
            let mut ty = constraint(inner)?;
            if !inner.is_demanded() {
                ty = call(
                    "optional",
                    [ty].into_iter().chain(inner.default().map(Expr::one_line)),
                );
            }
            body.comment(&description(inner))
                .attribute(inner.attribute.name(), ty);
        }
        Ok(body)
    })
}
