//! A typed and validated variable for each field of a struct.

mod checks;
mod member;
mod rules;
mod scalars;

use super::Error;
use super::input::{Input, refusal_of_variable, validation};
use super::syntax::{Body, Expr, call};
use crate::compile_checks::{Root, check_root};
use crate::table::Rule;
use crate::{Schema, Scope, Table};
use checks::{Check, Place};
use member::{Member, Object};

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
/// A field whose name modules reserve, such as `version`, fails the build.
///
/// # Errors
///
/// If a rule's `condition` does not parse or names no field.
pub fn variables<T: Schema>() -> Result<String, Error> {
    const { check_root(T::SCHEMA_TABLE, Root::Variables) };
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
/// let error = hcl::variables_of(Chart::schema()).unwrap_err();
/// assert_eq!(error.place(), "Chart.version");
/// ```
///
/// # Errors
///
/// Also if a field has a name that modules reserve.
pub fn variables_of(table: &'static Table) -> Result<String, Error> {
    let object = Object::new(table.block(Scope::Resource));
    let root = Place::root(table.name());
    let mut rules = rules::checks(object, &root)?;
    let mut file = Body::new();
    for rule in object.block.rules() {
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
    for member in object.members() {
        let name = member.attribute.name();
        if let Some(cause) = refusal_of_variable(name) {
            return Err(Error::new(format!("{}.{name}", table.name()), cause));
        }
        let mut body = declaration(member)?;
        let mut checks = checks::of_member(member, &root.member(member))?;
        // Each rule goes to the last variable that it names, so that no two wait for each other.
        let own = rules.extract_if(.., |(last, _)| *last == name);
        checks.extend(own.map(|(_, check)| check));
        for Check {
            condition, message, ..
        } in checks
        {
            body.gap().block(
                "validation",
                &[],
                validation(condition, Expr::text(message)),
            );
        }
        file.gap().block("variable", &[name], body);
    }
    Ok(file.print())
}

fn declaration(member: Member) -> Result<Body, Error> {
    let mut body = Body::new();
    let description = description(member);
    if !description.is_empty() {
        body.attribute("description", Expr::text(description));
    }
    body.attribute("type", constraint(member)?);
    let default = member.default();
    let is_nullable = default.is_none() && !member.is_demanded();
    if !member.is_demanded() {
        body.attribute("default", default.unwrap_or_else(Expr::null));
    }
    if !is_nullable {
        body.attribute("nullable", Expr::word(false));
    }
    if member.attribute.holds_secret() {
        body.attribute("sensitive", Expr::word(true));
    }
    Ok(body)
}

fn description(member: Member) -> String {
    let attribute = member.attribute;
    let mut sentences = vec![attribute.description().to_owned()];
    if let Some(default) = attribute.default_value()
        && member.default().is_none()
        && !attribute.holds_secret()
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

fn constraint(member: Member) -> Result<Expr, Error> {
    Input::of(member.attribute).constraint(&mut |block| {
        let object = member.held_object().unwrap_or(Object::new(block));
        // A type takes no quoted key, and `for` at its start would begin a loop.
        let is_for = |inner: &Member| inner.attribute.name() == "for";
        let mut members: Vec<_> = object.members().collect();
        members.sort_by_key(is_for);
        if members.first().is_some_and(is_for) {
            let cause = "HCL has no type for an object whose only key is `for`; rename the field";
            return Err(Error::new(member.attribute.name(), cause));
        }
        let mut body = Body::new();
        for inner in members {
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
