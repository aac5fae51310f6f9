//! The sections "Signature" and "Arguments" of a function.

use std::fmt::{self, Formatter};

use super::{facts, markdown, schema};
use crate::table::{Attribute, Type};

#[derive(Clone, Debug)]
pub(super) struct Signature {
    pub(super) provider: String,
    /// Each with the type of its argument.
    pub(super) parameters: Vec<(Attribute, Type)>,
    pub(super) is_variadic: bool,
    pub(super) output: Type,
}

impl Signature {
    pub(super) fn write(&self, name: &str, f: &mut Formatter<'_>) -> fmt::Result {
        let is_rest = |index: usize| self.is_variadic && index + 1 == self.parameters.len();
        let parameters = self.parameters.iter().enumerate();
        let listed: Vec<_> = (parameters.clone())
            .map(|(index, (attribute, ty))| {
                let dots = if is_rest(index) { "..." } else { "" };
                format!("{} {dots}{}", attribute.name(), constraint(*ty))
            })
            .collect();
        let signature = format!("{name}({}) {}", listed.join(", "), constraint(self.output));
        writeln!(
            f,
            "\n## Signature\n\n{}",
            markdown::code_block("text", &signature)
        )?;
        if !listed.is_empty() {
            writeln!(f, "\n## Arguments\n")?;
        }
        for (index, (attribute, ty)) in parameters {
            let variadic = if is_rest(index) { "Variadic, " } else { "" };
            let label = format!("{variadic}{}", facts::type_name(*ty));
            schema::write_item(*attribute, "1.", &label, "", f)?;
        }
        Ok(())
    }
}

/// The type as a variable would declare it.
fn constraint(ty: Type) -> String {
    match ty {
        Type::List(element) => format!("list({})", constraint(element.ty())),
        Type::Set(element) => format!("set({})", constraint(element.ty())),
        Type::Map(_, element) => format!("map({})", constraint(element.ty())),
        Type::Object(block) => {
            let member = |attribute: Attribute| {
                format!("{} = {}", attribute.name(), constraint(attribute.ty()))
            };
            let members: Vec<_> = block.attributes().map(member).collect();
            format!("object({{ {} }})", members.join(", "))
        }
        scalar => scalar.to_json().as_str().unwrap_or("any").to_owned(),
    }
}
