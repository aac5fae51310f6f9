//! Every attribute matters: each is set alone, in the least value that can hold it.

use serde_json::Value;

use super::draw::{Drawer, may_refuse_zero};
use super::failure::{Failure, Unreached};
use super::laws::comes_back;
use super::request::{Aim, Extent, Wish};
use super::scalar;
use super::shrink::shrunk;
use super::structure::{along, declared, innermost, is_plain, lone_struct};
use super::subject::Subject;
use super::valid::{GaveUp, draw_valid};
use crate::table::{Attribute, Block, Format, Type};
use crate::{ExpandError, Problem};

pub(super) fn every_attribute_matters(
    subject: &Subject,
    drawer: &mut Drawer,
) -> Result<(), Failure> {
    let mut walk = Walk {
        subject,
        drawer,
        path: Vec::new(),
        unreached: Vec::new(),
    };
    match walk.probe(Wish::Empty)? {
        Ok(()) => walk.block(subject.block)?,
        Err(refusal) => walk.give_up(refusal),
    }
    if walk.unreached.is_empty() {
        Ok(())
    } else {
        Err(Failure::Unreached(walk.unreached))
    }
}

struct Walk<'a> {
    subject: &'a Subject,
    drawer: &'a mut Drawer,
    path: Vec<Attribute>,
    unreached: Vec<Unreached>,
}

impl Walk<'_> {
    fn block(&mut self, block: Block) -> Result<(), Failure> {
        for attribute in declared(block).attributes() {
            self.path.push(attribute);
            self.attribute(attribute)?;
            self.left_unset(attribute)?;
            self.path.pop();
        }
        Ok(())
    }

    fn attribute(&mut self, attribute: Attribute) -> Result<(), Failure> {
        let examples = attribute.examples();
        for example in &examples {
            if let Err(refusal) = self.probe(Wish::Exactly(example))? {
                self.give_up(refusal);
                return Ok(());
            }
        }
        let ty = attribute.ty();
        let bottom = innermost(ty);
        let mut is_reached = !examples.is_empty();
        // Rules and the user's own code are free to refuse any of these.
        for value in listed_values(attribute, bottom) {
            is_reached |= self.probe(Wish::Exactly(&value))?.is_ok();
        }
        let may_be_empty = !attribute.unset_is_empty_list() && scalar::zero(ty).is_none();
        let must_count = attribute.is_required() || attribute.zero_is_unset();
        if (may_be_empty && !must_count) || (lone_struct(ty).is_some() && attribute.is_option()) {
            self.probe(Wish::Empty)?.ok();
        }
        if scalar::zero(bottom).is_some() && !attribute.zero_is_unset() {
            is_reached |= self.probe(Wish::Zero)?.is_ok() && matches!(bottom, Type::Bool);
        }
        match (self.probe(Wish::NonZero)?, bottom) {
            (Err(refusal), _) if !is_reached => self.give_up(refusal),
            (_, Type::Object(inner)) => self.block(inner)?,
            _ => {}
        }
        Ok(())
    }

    /// A plain field holds its `Default` when unset, and flatten writes that out.
    fn left_unset(&mut self, attribute: Attribute) -> Result<(), Failure> {
        let is_providers =
            self.path.iter().any(|outer| outer.is_computed_only()) || attribute.is_computed();
        if is_providers || !is_plain(attribute) || !may_refuse_zero(attribute) {
            return Ok(());
        }
        let aim = Aim {
            path: &self.path,
            wish: Wish::Unset,
        };
        let given = draw_valid(self.subject, self.drawer, Extent::Least, aim).ok();
        let instance = given.and_then(|given| (self.subject.expand)(&given).ok());
        let error = instance.and_then(|instance| (self.subject.expand)(&instance.to_value()).err());
        let is_own = |problem: &&Problem| {
            let (attributes, _) = along(self.subject.ty(), problem.path().steps());
            let fields = attributes.iter().filter(|found| found.field().is_some());
            fields
                .map(|found| found.name())
                .eq(self.path.iter().map(|own| own.name()))
        };
        match error.iter().flat_map(ExpandError::problems).find(is_own) {
            Some(problem) => Err(Failure::UnsetIsRefused(problem.to_string())),
            None => Ok(()),
        }
    }

    /// The outer error is a value that did not come back; the inner, that none was accepted.
    fn probe(&mut self, wish: Wish<'_>) -> Result<Result<(), GaveUp>, Failure> {
        let aim = Aim {
            path: &self.path,
            wish,
        };
        let given = match draw_valid(self.subject, self.drawer, Extent::Least, aim) {
            Ok(given) => given,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let check = |given: &Value| comes_back(self.subject, given).map(drop);
        check(&given)
            .map(Ok)
            .map_err(|breach| shrunk(given, breach, &check))
    }

    fn give_up(&mut self, refusal: GaveUp) {
        let is_shown_by_example = (0..self.path.len().saturating_sub(1)).any(|depth| {
            (self.path[depth].examples().iter())
                .any(|example| sets(example, &self.path[depth + 1..]))
        });
        if !is_shown_by_example {
            let names: Vec<_> = self.path.iter().map(|attribute| attribute.name()).collect();
            self.unreached.push(Unreached {
                path: names.join("."),
                refusal,
            });
        }
    }
}

/// Each variant of an enum, as far as the field allows it.
fn listed_values(attribute: Attribute, bottom: Type) -> Vec<Value> {
    match bottom {
        Type::String(Format::Enum(listed))
            if matches!(attribute.ty(), Type::String(_)) && !attribute.zero_is_unset() =>
        {
            (listed.variants().iter())
                .map(|variant| variant.value().into())
                .filter(|value| scalar::passes(attribute.validators(), value))
                .collect()
        }
        _ => Vec::new(),
    }
}

/// Whether an example of a struct, or of a collection of them, sets the field at `path`.
fn sets(example: &Value, path: &[Attribute]) -> bool {
    match (example, path) {
        (Value::Array(items), _) => items.iter().any(|item| sets(item, path)),
        (_, []) => !example.is_null(),
        (Value::Object(members), [first, rest @ ..]) => match members.get(first.name()) {
            Some(member) => sets(member, rest),
            None => members.values().any(|member| sets(member, path)),
        },
        _ => false,
    }
}
