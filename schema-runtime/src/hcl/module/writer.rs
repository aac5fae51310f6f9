//! The body of a `for_each` resource: each attribute and block, read from the typed object.

use super::adjustment::{Adjustment, Override};
use super::keys::{api_path, flattened};
use super::part::Part;
use super::renaming::Renaming;
use super::scalar::respelt;
use super::summary::summary;
use super::typed::typed_key;
use crate::hcl::argument::{Argument, BareType};
use crate::hcl::attributes::{in_written_order, is_secret, settable};
use crate::hcl::syntax::{Body, Expr, For, call};
use crate::hcl::wrapper::Wrapper;
use crate::table::{Attribute, Block, Type};

pub(super) struct ForEachWriter<'a> {
    part: &'a Part<'a>,
    overrides: &'a [Override],
    renamings: &'a [Renaming],
}

/// A part of the typed object.
#[derive(Clone)]
struct Origin {
    value: Expr,
    /// The path in API names, as the module's author writes it.
    path: String,
    /// How many iterators are in scope.
    depth: usize,
    /// The whole object.
    root: Expr,
}

impl Origin {
    fn of(&self, attribute: Attribute) -> Self {
        let mut origin = self.clone();
        for name in api_path(attribute) {
            origin.value = origin.value.attribute(&typed_key(name));
            origin
                .path
                .extend([if origin.path.is_empty() { "" } else { "." }, name]);
        }
        origin
    }

    fn item(&self, value: Expr) -> Self {
        Self {
            value,
            path: self.path.clone(),
            depth: self.depth + 1,
            root: self.root.clone(),
        }
    }

    /// Whether the attribute that this is the origin of is left out.
    fn is_absent(&self, attribute: Attribute) -> Expr {
        let Some(block) = flattened(attribute) else {
            return self.value.clone().equals_null();
        };
        if attribute.is_required() {
            return Expr::word(false);
        }
        let each = settable(block).map(|inner| self.of(inner).is_absent(inner));
        call("alltrue", [Expr::tuple(each)])
    }
}

impl<'a> ForEachWriter<'a> {
    pub(super) fn new(
        part: &'a Part<'a>,
        overrides: &'a [Override],
        renamings: &'a [Renaming],
    ) -> Self {
        Self {
            part,
            overrides,
            renamings,
        }
    }

    pub(super) fn resource(&self, object: Expr) -> Body {
        let origin = Origin {
            root: object.clone(),
            value: object,
            path: String::new(),
            depth: 0,
        };
        self.body(self.part.resource.block(), &origin)
    }

    fn body(&self, block: Block, object: &Origin) -> Body {
        let mut body = Body::new();
        for attribute in in_written_order(block) {
            body.gap()
                .comment(&summary(attribute))
                .comment(attribute.description());
            self.member(&mut body, attribute, &self.origin(object, attribute));
        }
        body
    }

    fn member(&self, body: &mut Body, attribute: Attribute, origin: &Origin) {
        if attribute.is_block() {
            body.block(
                "dynamic",
                &[attribute.name()],
                self.dynamic(attribute, origin),
            );
        } else {
            body.attribute(attribute.name(), self.attribute(attribute, origin, false));
        }
    }

    fn dynamic(&self, attribute: Attribute, origin: &Origin) -> Body {
        // Unnumbered, an iterator would hide an outer one of the same name, or `var` or `each`.
        let iterator = format!("{}_{}", attribute.name(), origin.depth + 1);
        let item = origin.item(Expr::word(&iterator).attribute("value"));
        let mut content = Body::new();
        let value = origin.value.clone();
        let wrapper = Wrapper::of(attribute.ty());
        match wrapper {
            Some(Wrapper::Nullable(inner)) => self.member(&mut content, inner, &item),
            Some(Wrapper::Entries(key, inner)) => {
                let name = Expr::word(&iterator).attribute("key");
                content.attribute(key.name(), marked(key, spelt_key(key.ty(), name)));
                self.member(&mut content, inner, &item);
            }
            Some(Wrapper::Struct(_)) | None => {
                if let Some(block) = attribute.ty().block() {
                    content = self.body(block, &item);
                }
            }
        }
        let ty = Argument::of(attribute).ty;
        let is_repeated = !matches!(wrapper, Some(Wrapper::Nullable(_)));
        let items = match ty.empty() {
            Some(empty) if is_repeated => call("coalesce", [value, empty]),
            None if flattened(attribute).is_none() => value.splat(),
            _ => origin
                .is_absent(attribute)
                .choose(Expr::tuple([]), Expr::tuple([value])),
        };
        let mut body = Body::new();
        body.attribute("for_each", items)
            .attribute("iterator", Expr::word(iterator));
        body.gap().block("content", &[], content);
        body
    }

    fn attribute(&self, attribute: Attribute, origin: &Origin, complete: bool) -> Expr {
        let complete = complete || !attribute.is_nested_attribute();
        let value = match self.converted(attribute.ty(), origin, complete) {
            Some(converted) => origin.is_absent(attribute).choose(Expr::null(), converted),
            None => origin.value.clone(),
        };
        marked(attribute, value)
    }

    fn when_absent(&self, path: &str) -> Expr {
        let adjustments = self.part.resource.adjustments_at(path);
        adjustments.fold(Expr::null(), |found, adjustment| match adjustment {
            Adjustment::WhenAbsent(value) => Expr::constant(value),
            _ => found,
        })
    }

    /// `given`, or null where that counts as absent at `path`.
    fn unless_absent(&self, path: &str, given: Expr) -> Expr {
        let adjustments = self.part.resource.adjustments_at(path);
        adjustments.fold(given, |value, adjustment| match adjustment {
            Adjustment::AbsentIf(absent) => {
                (value.clone().equals(Expr::constant(absent))).choose(Expr::null(), value)
            }
            _ => value,
        })
    }

    /// The caller's value for an attribute, after what the module's author asked for at its path.
    fn origin(&self, object: &Origin, attribute: Attribute) -> Origin {
        let origin = object.of(attribute);
        if matches!(attribute.ty(), Type::Dynamic)
            && let Some(name) = self.part.dynamic_variable()
        {
            let values = Expr::local(&name).index(Expr::word("each").attribute("key"));
            let value = values.attribute(&origin.path);
            return Origin { value, ..origin };
        }
        let given = || origin.value.clone();
        let mut value = given();
        let mut item = Expr::word("v");
        let mut filters = Vec::new();
        let is_map = matches!(Argument::of(attribute).ty, BareType::Map(..));
        let groups = api_path(attribute).into_iter().rev().skip(1).rev();
        let holder = groups.fold(object.value.clone(), |value, group| {
            value.attribute(&typed_key(group))
        });
        for adjustment in self.part.resource.adjustments_at(&origin.path) {
            match adjustment {
                Adjustment::AbsentIf(absent) => {
                    value = given()
                        .equals(Expr::constant(absent))
                        .choose(self.when_absent(&origin.path), value);
                }
                Adjustment::NullElements(replacement) => {
                    item = Expr::word("v").or_if_null(Expr::constant(replacement));
                }
                Adjustment::YieldsTo(sibling) if !is_map => {
                    let other = holder.clone().attribute(&typed_key(sibling));
                    let parent = origin
                        .path
                        .rfind('.')
                        .map_or("", |dot| &origin.path[..=dot]);
                    let other = self.unless_absent(&format!("{parent}{sibling}"), other);
                    value = other.equals_null().choose(value, Expr::null());
                }
                Adjustment::YieldsTo(sibling) => {
                    let other = holder.clone().attribute(&typed_key(sibling));
                    let keys = call("keys", [call("coalesce", [other, Expr::object([])])]);
                    filters.push(call("contains", [keys, Expr::word("k")]).negated());
                }
                Adjustment::Convert(conversion) => value = conversion.apply(value, &origin.root),
                Adjustment::DropEntry(key) => {
                    filters.push(Expr::word("k").equals(Expr::text(key)).negated());
                }
                Adjustment::ByName
                | Adjustment::Ignore(_)
                | Adjustment::WhenAbsent(_)
                | Adjustment::Refuse(..)
                | Adjustment::RefuseIf(..) => {}
            }
        }
        // A null that has a replacement is an entry after all.
        if attribute.skips_nulls() && item == Expr::word("v") {
            filters.insert(0, Expr::word("v").equals_null().negated());
        }
        let filter = filters.into_iter().reduce(Expr::and);
        if item != Expr::word("v") || filter.is_some() {
            let each = For {
                filter,
                ..given().each("v", item)
            };
            let rebuilt = if is_map { each.map("k") } else { each.list() };
            value = given().equals_null().choose(Expr::null(), rebuilt);
        }
        for renaming in self.renamings {
            value = renaming.apply(&origin.path, &holder, value);
        }
        for Override { variable, path } in self.overrides {
            if *path == origin.path && self.part.objects.form.scalar_at(path).is_some() {
                value = Expr::variable(variable).or_if_null(value);
            }
        }
        Origin { value, ..origin }
    }

    /// A value that is not null, in the shape of an attribute of type `ty`; `None` if it has that
    /// shape already. A plain object type needs its attributes `complete`, computed ones too.
    fn converted(&self, ty: Type, origin: &Origin, complete: bool) -> Option<Expr> {
        let (key, name) = (format!("k{}", origin.depth), format!("v{}", origin.depth));
        let item = origin.item(Expr::word(&name));
        let convert = |ty, origin: &Origin| {
            let is_null = origin.value.clone().equals_null();
            Some(is_null.choose(Expr::null(), self.converted(ty, origin, complete)?))
        };
        let each = |result| origin.value.clone().each(&name, result);
        Some(match (Wrapper::of(ty), ty) {
            (Some(Wrapper::Struct(block)), _) => {
                Expr::tuple([self.object(block, origin, complete)])
            }
            (Some(Wrapper::Nullable(inner)), _) => {
                let value = self.converted(inner.ty(), origin, complete);
                let value = value.unwrap_or_else(|| origin.value.clone());
                Expr::tuple([Expr::object([(inner.name(), value)])])
            }
            (Some(Wrapper::Entries(entry_key, inner)), _) => {
                let value = convert(inner.ty(), &item).unwrap_or_else(|| item.value.clone());
                let spelt = spelt_key(entry_key.ty(), Expr::word(&key));
                let entry = [(entry_key.name(), spelt), (inner.name(), value)];
                each(Expr::object(entry)).keyed(&key).list()
            }
            (None, Type::Object(block)) => self.object(block, origin, complete),
            (None, Type::List(element) | Type::Set(element)) => {
                each(convert(element.ty(), &item)?).list()
            }
            (None, Type::Map(keys, element)) => {
                let spelt = spelt_key(keys.ty(), Expr::word(&key));
                let as_given = || (spelt != Expr::word(&key)).then(|| item.value.clone());
                let each = each(convert(element.ty(), &item).or_else(as_given)?).keyed(&key);
                For {
                    result_key: Some(spelt),
                    ..each
                }
                .list()
            }
            (None, Type::String(format)) => respelt(format, &origin.value)?,
            (None, Type::Bool | Type::Dynamic | Type::Number(_)) => return None,
        })
    }

    fn object(&self, block: Block, origin: &Origin, complete: bool) -> Expr {
        let mut body = Body::new();
        for attribute in block.attributes() {
            if !attribute.is_computed_only() {
                body.gap()
                    .comment(&summary(attribute))
                    .comment(attribute.description());
                let value = self.attribute(attribute, &self.origin(origin, attribute), complete);
                body.attribute(attribute.name(), value);
            } else if complete {
                body.gap().attribute(attribute.name(), Expr::null());
            }
        }
        Expr::Object(body)
    }
}

fn spelt_key(ty: Type, key: Expr) -> Expr {
    match ty {
        Type::String(format) => respelt(format, &key).unwrap_or(key),
        _ => key,
    }
}

fn marked(attribute: Attribute, value: Expr) -> Expr {
    if is_secret(attribute) {
        call("sensitive", [value])
    } else {
        value
    }
}
