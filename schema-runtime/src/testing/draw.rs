//! Attribute values that the table allows. An unset attribute has no key.

use serde_json::{Map, Value, json};

use super::compare::{clearly_differ, is_zero};
use super::members::{Constraints, Member};
use super::random::Random;
use super::request::{Aim, Author, Extent, Wish};
use super::scalar;
use super::structure::{declared, is_opaque, is_plain, lone_struct};
use crate::table::field::Preset;
use crate::table::{Attribute, Block, BlockKind, Element, Format, Type, Validator};

/// Draws that may repeat an earlier element, before a collection is given up.
const REPEATS: usize = 100;

pub(super) struct Drawer {
    pub(super) random: Random,
    pub(super) extent: Extent,
    author: Author,
    in_computed_only: bool,
}

/// The field whose value is being drawn.
struct Owner {
    attribute: Attribute,
    /// Its examples of one scalar.
    examples: Vec<Value>,
}

impl Drawer {
    pub(super) fn new(seed: u64, author: Author) -> Self {
        Self {
            random: Random::new(seed),
            extent: Extent::Least,
            author,
            in_computed_only: false,
        }
    }

    pub(super) fn block(&mut self, block: Block, aim: Aim<'_>) -> Option<Value> {
        self.block_with(declared(block), aim, &[])
    }

    fn block_with(&mut self, block: Block, aim: Aim<'_>, key: &[Attribute]) -> Option<Value> {
        let constraints = Constraints::of(block);
        let is_key = |attribute: Attribute| key.iter().any(|key| key.name() == attribute.name());
        let width = block.attributes().len();
        let mut members: Vec<_> = (block.attributes())
            .map(|attribute| {
                let is_asked_for = aim.inside(attribute).is_some() || is_key(attribute);
                let must_be_unset = aim
                    .inside(attribute)
                    .is_some_and(|aim| aim.path.is_empty() && matches!(aim.wish, Wish::Unset));
                match self.membership(attribute, width) {
                    Member::Set | Member::Unset if must_be_unset => Member::Barred,
                    Member::Set | Member::Unset if is_asked_for => Member::Needed,
                    member => member,
                }
            })
            .collect();
        // A struct held by value counts as absent unless something in it is set.
        let must_show = aim.path.is_empty() && matches!(aim.wish, Wish::NonZero);
        if must_show && width > 0 && !members.iter().any(|member| member.is_set()) {
            let member = &mut members[self.random.draw(0..width)];
            if *member == Member::Unset {
                *member = Member::Set;
            }
        }
        constraints.satisfy(&mut members, &mut self.random)?;

        let mut object = Map::new();
        for position in (0..width).filter(|&position| members[position].is_set()) {
            let attribute = block.attribute_at(position)?;
            let must_count = must_show || constraints.mention(position) || attribute.is_required();
            let aim = aim.inside(attribute).unwrap_or(match self.extent {
                Extent::Some(_) if !must_count || counts_at_zero(attribute) => Aim::ANY,
                _ => Aim::NON_ZERO,
            });
            match self.attribute(attribute, aim) {
                Some(value) => drop(object.insert(attribute.name().to_owned(), value)),
                None if members[position] == Member::Set && !constraints.mention(position) => {}
                None => return None,
            }
        }
        Some(object.into())
    }

    fn membership(&mut self, attribute: Attribute, width: usize) -> Member {
        if attribute.is_required() {
            return Member::Needed;
        }
        if self.author == Author::User && attribute.is_computed_only() {
            return Member::Barred;
        }
        let is_set = match self.extent {
            Extent::Everything => true,
            Extent::Some(_)
                if self.author == Author::Provider && self.has_no_valid_unset(attribute) =>
            {
                true
            }
            Extent::Least | Extent::Some(0) => false,
            Extent::Some(left) => {
                let is_set = self.random.draw(0..width.max(8)) < 4;
                self.extent = Extent::Some(left - usize::from(is_set));
                is_set
            }
        };
        if is_set { Member::Set } else { Member::Unset }
    }

    /// Whether a valid state may have to hold the attribute: it is computed, or its zero is refused.
    fn has_no_valid_unset(&self, attribute: Attribute) -> bool {
        is_plain(attribute)
            && (self.in_computed_only || attribute.is_computed() || may_refuse_zero(attribute))
    }

    pub(super) fn attribute(&mut self, attribute: Attribute, aim: Aim<'_>) -> Option<Value> {
        let (whole, examples): (Vec<_>, Vec<_>) = (attribute.examples().into_iter())
            .filter(|example| !example.is_null())
            .partition(is_composite);
        match aim.wish {
            _ if !aim.path.is_empty() => {}
            Wish::Exactly(value) if is_composite(value) => return Some(value.clone()),
            Wish::Any | Wish::NonZero if !whole.is_empty() && self.follows_example(attribute) => {
                return self.random.pick(&whole).cloned();
            }
            _ => {}
        }
        let ty = attribute.ty();
        let by_value = !attribute.is_option() && lone_struct(ty).is_some();
        let aim = match aim.wish {
            Wish::Any if aim.path.is_empty() && (attribute.zero_is_unset() || by_value) => {
                Aim::NON_ZERO
            }
            _ => aim,
        };
        let outer = self.in_computed_only;
        self.in_computed_only |= attribute.is_computed_only();
        let value = self.value(
            ty,
            attribute.validators(),
            &Owner {
                attribute,
                examples,
            },
            aim,
        );
        self.in_computed_only = outer;
        value
    }

    fn follows_example(&mut self, attribute: Attribute) -> bool {
        is_opaque(attribute) || matches!(self.extent, Extent::Least) || self.random.chance(0.5)
    }

    fn value(
        &mut self,
        ty: Type,
        validators: &[Validator],
        owner: &Owner,
        aim: Aim<'_>,
    ) -> Option<Value> {
        match ty {
            Type::Object(block) if block.table().is_some() => {
                let key: Vec<_> = owner.attribute.key().collect();
                let is_keyed = owner
                    .attribute
                    .ty()
                    .block()
                    .is_some_and(|own| own.table().is_some());
                self.block_with(declared(block), aim, if is_keyed { &key } else { &[] })
            }
            Type::Object(wrapper) => {
                let inner = wrapper.attribute("value")?;
                let value = self.value(inner.ty(), inner.validators(), owner, aim)?;
                let Some(key) = wrapper.attribute("key") else {
                    return Some(json!({ "value": value }));
                };
                Some(json!({ "key": self.key(key.ty(), key.validators(), owner)?, "value": value }))
            }
            Type::List(element) if element.is_only() => {
                Some(json!([self.value(element.ty(), &[], owner, aim)?]))
            }
            Type::List(element) | Type::Set(element) => {
                let identity: Vec<_> = match ty.block() {
                    Some(entry) if entry.kind() == BlockKind::Entry => {
                        entry.attribute("key").into_iter().collect()
                    }
                    Some(_) => owner.attribute.key().collect(),
                    None => Vec::new(),
                };
                let differ = |a: &Value, b: &Value| match ty {
                    _ if !identity.is_empty() => (identity.iter())
                        .any(|key| clearly_differ(key.ty(), &a[key.name()], &b[key.name()])),
                    Type::Set(_) => clearly_differ(element.ty(), a, b),
                    _ => true,
                };
                let draw = |drawer: &mut Self, aim: Aim<'_>| drawer.element(element, owner, aim);
                self.collection(validators, aim, draw, differ)
                    .map(Value::from)
            }
            Type::Map(key, element) => {
                let draw = |drawer: &mut Self, aim: Aim<'_>| {
                    Some((
                        drawer.key(key.ty(), key.validators(), owner)?,
                        drawer.element(element, owner, aim)?,
                    ))
                };
                let pairs = self.collection(validators, aim, draw, |a: &(Value, Value), b| {
                    clearly_differ(key.ty(), &a.0, &b.0)
                })?;
                (pairs.into_iter())
                    .map(|(key, value)| Some((key.as_str()?.to_owned(), value)))
                    .collect::<Option<Map<_, _>>>()
                    .map(Value::from)
            }
            _ => self.scalar(ty, validators, owner, aim.wish),
        }
    }

    /// The first element follows `aim`; the rest are whatever differs from it.
    fn collection<T>(
        &mut self,
        validators: &[Validator],
        aim: Aim<'_>,
        draw: impl Fn(&mut Self, Aim<'_>) -> Option<T>,
        differ: impl Fn(&T, &T) -> bool,
    ) -> Option<Vec<T>> {
        let (least, most) = (validators.iter())
            .find_map(|validator| match validator {
                Validator::Length(length) => {
                    Some((length.min(), length.max().unwrap_or(usize::MAX)))
                }
                _ => None,
            })
            .unwrap_or((0, usize::MAX));
        let (least, spare): (usize, usize) = match (aim.wish, self.extent) {
            (Wish::Empty, _) if aim.path.is_empty() => return (least == 0).then(Vec::new),
            (_, Extent::Least | Extent::Everything | Extent::Some(0)) => (least.max(1), 0),
            (Wish::Any, _) if aim.path.is_empty() => (least, 3),
            _ => (least.max(1), 2),
        };
        let length = (least + self.random.draw(0..=spare)).min(most);
        let mut items: Vec<T> = Vec::new();
        if length > 0 {
            items.push(draw(self, aim)?);
        }
        let extent = self.extent;
        let is_short = |items: &[T]| items.len() < least;
        for attempt in 0..length * 4 + REPEATS {
            if items.len() == length || (attempt > length && !is_short(&items)) {
                break;
            }
            if is_short(&items) {
                self.extent = Extent::Some(8);
            }
            let item = draw(self, Aim::ANY);
            items.extend(item.filter(|item| items.iter().all(|other| differ(item, other))));
        }
        if least > 1 {
            self.extent = extent;
        }
        (!is_short(&items)).then_some(items)
    }

    fn element(&mut self, element: Element, owner: &Owner, aim: Aim<'_>) -> Option<Value> {
        let may_be_null = element.is_option() && element.ty().block().is_none();
        if may_be_null && matches!(aim.wish, Wish::Any) && self.random.chance(0.2) {
            return Some(Value::Null);
        }
        self.value(element.ty(), element.validators(), owner, aim)
    }

    fn key(&mut self, ty: Type, validators: &[Validator], owner: &Owner) -> Option<Value> {
        let examples = match (ty, owner.attribute.field()) {
            (Type::String(Format::Text(text)), Some(field)) => (text.examples.iter())
                .map(|example| match example {
                    Preset::Literal(literal) => literal.to_value(),
                    Preset::Expr(evaluate) => evaluate(field),
                })
                .collect(),
            _ => Vec::new(),
        };
        match self.random.pick(&examples) {
            Some(example) => Some(example.clone()),
            None => self.guess(ty, validators, matches!(self.extent, Extent::Some(_))),
        }
    }

    fn scalar(
        &mut self,
        ty: Type,
        validators: &[Validator],
        owner: &Owner,
        wish: Wish<'_>,
    ) -> Option<Value> {
        let zero = || scalar::zero(ty).filter(|zero| scalar::passes(validators, zero));
        match wish {
            Wish::Exactly(value) => Some(value.clone()),
            Wish::Zero => zero(),
            Wish::Empty | Wish::Unset => None,
            _ if !owner.examples.is_empty() && self.follows_example(owner.attribute) => {
                self.random.pick(&owner.examples).cloned()
            }
            Wish::Any
                if self.random.chance(0.15) && !is_opaque(owner.attribute) && zero().is_some() =>
            {
                zero()
            }
            Wish::Any | Wish::NonZero => {
                let only_zero = || {
                    zero()
                        .filter(|_| !is_opaque(owner.attribute) && !owner.attribute.zero_is_unset())
                };
                (self.guess(ty, validators, matches!(wish, Wish::Any)))
                    .or_else(|| self.random.pick(&owner.examples).cloned())
                    .or_else(only_zero)
            }
        }
    }

    fn guess(&mut self, ty: Type, validators: &[Validator], may_be_zero: bool) -> Option<Value> {
        let plainest = scalar::one(ty)
            .filter(|one| matches!(self.extent, Extent::Least) && scalar::passes(validators, one));
        plainest.or_else(|| {
            scalar::any(ty, validators, &mut self.random, |value| {
                may_be_zero || !is_zero(ty, value)
            })
        })
    }
}

pub(super) fn may_refuse_zero(attribute: Attribute) -> bool {
    if attribute.is_option() || attribute.zero_is_unset() || attribute.default_value().is_some() {
        return false;
    }
    let ty = attribute.ty();
    if let Some(block) = lone_struct(ty) {
        return is_opaque(attribute) || declared(block).attributes().any(may_refuse_zero);
    }
    let zero = scalar::zero(ty).unwrap_or_else(|| json!([]));
    !attribute.unset_is_empty_list()
        && (is_opaque(attribute) || !scalar::passes(attribute.validators(), &zero))
}

fn is_composite(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

/// Whether rules and `required` take the attribute for set even when it is zero or empty.
fn counts_at_zero(attribute: Attribute) -> bool {
    (attribute.is_option() || attribute.is_required())
        && !attribute.zero_is_unset()
        && !attribute.unset_is_empty_list()
}
