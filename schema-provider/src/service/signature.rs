//! A struct's fields as the parameters of a function.

use schema_runtime::table::{Attribute, Type};

use super::typed::{FunctionCode, Served};
use crate::tree::{Node, WireField, WireType};

/// A parameter, or the result.
#[derive(Clone, Copy)]
pub(crate) struct Operand<'a> {
    pub(crate) field: &'a WireField,
    /// Where the field stands in its shape.
    pub(crate) position: usize,
    pub(crate) is_variadic: bool,
}

impl Served<FunctionCode> {
    pub(crate) fn parameters(&self) -> Vec<Operand<'_>> {
        let shape = self.shape();
        let names = shape.block.attributes().map(Attribute::name);
        let mut parameters: Vec<_> = names
            .filter_map(|name| shape.position(name))
            .map(|position| Operand {
                field: &shape.fields[position],
                position,
                is_variadic: false,
            })
            .collect();
        if let Some(last) = parameters.last_mut() {
            last.is_variadic = self.code.is_variadic;
        }
        parameters
    }

    pub(crate) fn output(&self) -> Operand<'_> {
        Operand {
            field: &self.code.output.fields[0],
            position: 0,
            is_variadic: false,
        }
    }
}

impl<'a> Operand<'a> {
    /// Whether the field is a list of what Terraform passes: of the remaining arguments, or of the
    /// one object that a block would be.
    pub(crate) fn is_listed(self) -> bool {
        matches!(self.field.attribute.ty(), Type::List(element) if self.is_variadic || element.is_only())
    }

    pub(crate) fn ty(self) -> Type {
        match self.field.attribute.ty() {
            Type::List(element) if self.is_listed() => element.ty(),
            other => other,
        }
    }

    pub(crate) fn wire_type(self) -> &'a WireType {
        let ty = &self.field.ty;
        ty.item().filter(|_| self.is_listed()).unwrap_or(ty)
    }

    pub(crate) fn allows_null(self) -> bool {
        let attribute = self.field.attribute;
        match attribute.ty() {
            Type::List(element) if self.is_variadic => element.is_option(),
            _ => !attribute.is_required() && (attribute.is_option() || attribute.is_computed()),
        }
    }

    /// What Terraform passes, out of the field's value.
    pub(crate) fn passed<'n, 'v>(self, value: &'n Node<'v>) -> &'n Node<'v> {
        if self.is_listed() {
            value.children().first().unwrap_or(&Node::Null)
        } else {
            value
        }
    }
}
