//! A condition, and the value that it is about.

use super::parameter::Parameter;
use crate::hcl::names::variable_for;
use crate::hcl::syntax::Expr;

pub(super) struct Check {
    pub(super) condition: Expr,
    pub(super) message: String,
    /// A required value or a rule, which a blank object is spared.
    pub(super) is_demand: bool,
}

impl Check {
    /// Passes where `exemption` holds, without evaluating the condition.
    pub(super) fn unless(self, exemption: Option<&Expr>) -> Self {
        let Some(exemption) = exemption else {
            return self;
        };
        Self {
            condition: exemption.clone().choose(Expr::word(true), self.condition),
            ..self
        }
    }
}

/// A value within a variable.
pub(super) struct Operand {
    pub(super) value: Expr,
    /// Names the value in messages: `ports[*].protocol`. For the variables together, their type.
    pub(super) path: String,
    pub(super) may_be_null: bool,
    pub(super) is_root: bool,
    pub(super) depth: usize,
}

impl Operand {
    pub(super) fn root(name: &str) -> Self {
        let (value, path) = (Expr::word("var"), name.to_owned());
        Self {
            value,
            path,
            may_be_null: false,
            is_root: true,
            depth: 0,
        }
    }

    pub(super) fn parameter(&self, parameter: Parameter) -> Self {
        let name = parameter.attribute.name();
        let (value, path) = if self.is_root {
            let variable = variable_for(parameter.group.block, name);
            (Expr::variable(&variable), variable)
        } else {
            (
                self.value.clone().attribute(name),
                format!("{}.{name}", self.path),
            )
        };
        // Only a variable can refuse null by itself: a type lets it into a required key.
        let refuses_null = self.is_root && parameter.attribute.is_required();
        Self {
            value: parameter.without_skipped(value),
            path,
            may_be_null: !refuses_null && parameter.default().is_none(),
            is_root: false,
            depth: self.depth,
        }
    }

    /// The name of the iterator over this collection.
    pub(super) fn iterator(&self) -> String {
        format!("v{}", self.depth + 1)
    }

    pub(super) fn item(&self) -> Self {
        Self {
            value: Expr::word(self.iterator()),
            path: format!("{}[*]", self.path),
            may_be_null: true,
            is_root: false,
            depth: self.depth + 1,
        }
    }

    /// A check whose message says what the value "must …".
    pub(super) fn must(&self, condition: Expr, demand: impl std::fmt::Display) -> Check {
        Check {
            condition,
            message: format!("`{}` must {demand}.", self.path),
            is_demand: false,
        }
    }
}
