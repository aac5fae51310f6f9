//! The conditions that a value must meet, at every depth.

use super::member::{Member, Object};
use super::{rules, scalars};
use crate::hcl::Error;
use crate::hcl::input::{Input, Kind};
use crate::hcl::syntax::{Expr, call};

pub(super) struct Check {
    pub(super) condition: Expr,
    pub(super) message: String,
    /// A required value or a rule, which a blank object is spared.
    pub(super) is_demand: bool,
}

impl Check {
    /// Passes where `exemption` holds, without evaluating the condition.
    fn unless(self, exemption: Option<&Expr>) -> Self {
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
pub(super) struct Place {
    pub(super) value: Expr,
    /// Names the value in messages: `ports[*].protocol`. For the variables together, their type.
    pub(super) path: String,
    pub(super) may_be_null: bool,
    pub(super) is_root: bool,
    depth: usize,
}

impl Place {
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

    pub(super) fn member(&self, member: Member) -> Self {
        let name = member.attribute.name();
        // Only a variable can refuse null by itself: a type lets it into a required key.
        let refuses_null = self.is_root && member.attribute.is_required();
        Self {
            value: self.value.clone().attribute(name),
            path: if self.is_root {
                name.to_owned()
            } else {
                format!("{}.{name}", self.path)
            },
            may_be_null: !refuses_null && member.default().is_none(),
            is_root: false,
            depth: self.depth,
        }
    }

    /// The name of the iterator over this collection.
    fn iterator(&self) -> String {
        format!("v{}", self.depth + 1)
    }

    fn item(&self) -> Self {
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

pub(super) fn of_member(member: Member, place: &Place) -> Result<Vec<Check>, Error> {
    let input = Input::of(member.attribute);
    let is_unset = member.is_unset(&place.value, place.may_be_null);
    let mut checks = Vec::new();
    if let Some(is_unset) = is_unset.clone().filter(|_| member.attribute.is_required()) {
        checks.push(Check {
            is_demand: true,
            ..place.must(is_unset.negated(), "be set")
        });
    }
    let own = scalars::checks(&input, place).into_iter();
    checks.extend(own.map(|check| check.unless(is_unset.as_ref())));
    let inside = match member.held_object() {
        Some(object) if object.may_be_blank && member.attribute.is_optional() => {
            let is_blank = object.is_blank(&place.value);
            let spare = |check: Check| {
                let exemption = check.is_demand.then_some(&is_blank);
                check.unless(exemption)
            };
            of_object(object, place)?.into_iter().map(spare).collect()
        }
        Some(object) => of_object(object, place)?,
        None => of_contents(&input, place)?,
    };
    let is_null = place.may_be_null.then(|| place.value.clone().equals_null());
    checks.extend(
        inside
            .into_iter()
            .map(|check| check.unless(is_null.as_ref())),
    );
    Ok(checks)
}

fn of_object(object: Object, place: &Place) -> Result<Vec<Check>, Error> {
    let mut checks = Vec::new();
    for member in object.members() {
        checks.extend(of_member(member, &place.member(member))?);
    }
    checks.extend(
        rules::checks(object, place)?
            .into_iter()
            .map(|(_, check)| check),
    );
    Ok(checks)
}

/// The checks of what a value that is not null holds.
fn of_contents(input: &Input, place: &Place) -> Result<Vec<Check>, Error> {
    let for_each = |collection: &Expr, checks: Vec<Check>| {
        let each = |check: Check| {
            let each = collection.clone().each(&place.iterator(), check.condition);
            Check {
                condition: call("alltrue", [each.list()]),
                is_demand: false,
                ..check
            }
        };
        checks.into_iter().map(each).collect::<Vec<_>>()
    };
    Ok(match &input.kind {
        Kind::Bool | Kind::Number(_) | Kind::String(_) => Vec::new(),
        Kind::List(item) | Kind::Set(item) => for_each(&place.value, of_item(item, &place.item())?),
        Kind::Map(key, item) => {
            let each_key = Place {
                path: format!("keys({})", place.path),
                ..place.item()
            };
            let keys = call("keys", [place.value.clone()]);
            let mut checks = for_each(&keys, scalars::checks(key, &each_key));
            checks.extend(for_each(&place.value, of_item(item, &place.item())?));
            checks
        }
        Kind::Object(block) => of_object(Object::new(*block), place)?,
    })
}

fn of_item(item: &Input, place: &Place) -> Result<Vec<Check>, Error> {
    let is_null = place.value.clone().equals_null();
    let not_null = (!item.is_option).then(|| place.must(is_null.clone().negated(), "not be null"));
    let inner = scalars::checks(item, place)
        .into_iter()
        .chain(of_contents(item, place)?);
    Ok(not_null
        .into_iter()
        .chain(inner.map(|check| check.unless(Some(&is_null))))
        .collect())
}
