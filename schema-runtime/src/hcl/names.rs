//! The names that HCL refuses, and those that Terraform keeps for itself.

use super::error::Error;
use super::syntax::is_identifier;
use crate::compile_checks::RESERVED_IN_RESOURCES;
use crate::table::{Attribute, Block};
use crate::{Scope, Table};

pub(super) const NO_IDENTIFIER: &str = "this is no name in HCL; use letters, digits, `_` and `-`";

/// What a `module` block takes for its own, so that no variable can be named after it.
const RESERVED_VARIABLES: [&str; 10] = [
    "_",
    "count",
    "depends_on",
    "for_each",
    "lifecycle",
    "locals",
    "provider",
    "providers",
    "source",
    "version",
];

/// Refuses a table with an attribute that Terraform would take for its own, such as `count`.
pub(super) fn check_resource(table: &'static Table) -> Result<(), Error> {
    let mut names = table
        .block(Scope::Resource)
        .attributes()
        .map(Attribute::name);
    match names.find(|name| RESERVED_IN_RESOURCES.contains(name)) {
        Some(name) => Err(Error::new(
            format!("{}.{name}", table.name()),
            "a resource cannot have an attribute of this name; rename it",
        )),
        None => Ok(()),
    }
}

/// Why a module cannot have a variable of this name, if it cannot.
pub(super) fn refusal_of_variable(name: &str) -> Option<&'static str> {
    if RESERVED_VARIABLES.contains(&name) {
        Some("a module cannot have a variable of this name; rename it")
    } else if is_identifier(name) {
        None
    } else {
        Some(NO_IDENTIFIER)
    }
}

/// The variable for the attribute of `block` called `name`: that, with `_` added if it is reserved.
pub(super) fn variable_for(block: Block, name: &str) -> String {
    let mut variable = name.to_owned();
    let is_taken = |variable: &str| variable != name && block.attribute(variable).is_some();
    while RESERVED_VARIABLES.contains(&variable.as_str()) || is_taken(&variable) {
        variable.push('_');
    }
    variable
}
