//! For each reference, a table from what objects were called to what the overrides call them.

use super::adjustment::{Adjustment, Override};
use super::form::{ApiKey, Form};
use super::part::Part;
use super::reference::Reference;
use super::scalar::Scalar;
use super::typed::typed_key;
use crate::hcl::error::Error;
use crate::hcl::syntax::{Body, Expr, For, Piece, call};

pub(super) struct Renaming {
    /// The local value that holds the table, so that it is computed once.
    pub(super) local: String,
    pub(super) table: Expr,
    /// The keys that tell which object is named.
    keys: Vec<String>,
    /// The path and the name of each key that an override can change.
    changed: Vec<(String, String)>,
    /// Whether no override that bears on it is given.
    is_idle: Expr,
}

/// The text of one key, before and after the overrides.
struct Spelling {
    before: Expr,
    after: Expr,
}

/// An object of the resource that a reference leads to, and what was read of it.
struct Referent<'a> {
    part: &'a Part<'a>,
    overrides: &'a [Override],
    may_be_null: Vec<Expr>,
    variables: Vec<&'a str>,
}

const ITERATOR: &str = "v";

impl Renaming {
    /// Those of the references in `part` that an override can change.
    pub(super) fn all(
        part: &Part<'_>,
        parts: &[Part<'_>],
        overrides: &[Override],
    ) -> Result<Vec<Self>, Error> {
        let resource = part.resource;
        let mut renamings = Vec::new();
        for (path, reference) in &resource.references {
            let error = |cause| Error::new(format!("{}.{path}", resource.name), cause);
            let name = &reference.target;
            let found = parts.iter().find(|other| other.resource.name == *name);
            let target = Referent {
                part: found.ok_or_else(|| {
                    error(format!(
                        "it refers to `{name}`, which is not in the module; add it"
                    ))
                })?,
                overrides,
                may_be_null: Vec::new(),
                variables: Vec::new(),
            };
            let local = format!("renamed_{}_in_{}", renamings.len() + 1, resource.name);
            let form = &part.objects.form;
            renamings.extend(Self::new(local, form, path, reference, target).map_err(error)?);
        }
        Ok(renamings)
    }

    fn new(
        local: String,
        form: &Form,
        path: &str,
        reference: &Reference,
        mut target: Referent<'_>,
    ) -> Result<Option<Self>, String> {
        let (mut old_name, mut new_name, mut changed) = (Vec::new(), Body::new(), Vec::new());
        for (key, text) in &reference.keys {
            let separator = if path.is_empty() { "" } else { "." };
            let path = format!("{path}{separator}{key}");
            if form.scalar_at(&path) != Some("string") {
                return Err(format!(
                    "it has no string `{key}`; write it as the API does"
                ));
            }
            let Spelling { before, after } = target.spell(text)?;
            if after != before {
                new_name.attribute(&typed_key(key), after);
                changed.push((path, typed_key(key)));
            }
            old_name.push(before);
        }
        let variables = target.variables.iter();
        let unset = variables.map(|variable| Expr::variable(variable).equals_null());
        let Some(is_idle) = unset.reduce(Expr::and) else {
            return Ok(None);
        };
        let named = target.may_be_null.into_iter();
        let objects = Expr::variable(&target.part.resource.variable);
        let table = For {
            result_key: Some(call("jsonencode", [Expr::Tuple(old_name)])),
            filter: named.map(|v| v.equals_null().negated()).reduce(Expr::and),
            groups: true,
            ..objects.each(ITERATOR, Expr::Object(new_name))
        };
        let keys = reference.keys.iter().map(|(key, _)| typed_key(key));
        Ok(Some(Self {
            local,
            table: table.list(),
            keys: keys.collect(),
            changed,
            is_idle,
        }))
    }

    /// The `value` at `path`, renamed. `holder` is the object that has it and the other keys.
    pub(super) fn apply(&self, path: &str, holder: &Expr, value: Expr) -> Expr {
        let Some((_, key)) = self.changed.iter().find(|(changed, _)| changed == path) else {
            return value;
        };
        let name = self.keys.iter().map(|key| holder.clone().attribute(key));
        let renamed = Expr::local(&self.local)
            .index(call("jsonencode", [Expr::tuple(name)]))
            .index(Expr::word(0))
            .attribute(key);
        // Without the guard, one name that is not known yet would make every reference unknown.
        let followed = call("try", [renamed, value.clone()]);
        self.is_idle.clone().choose(value, followed)
    }
}

impl Referent<'_> {
    fn spell(&mut self, text: &str) -> Result<Spelling, String> {
        let (mut before, mut after) = (Vec::new(), Vec::new());
        let mut rest = text;
        while !rest.is_empty() {
            let Some(opened) = rest.strip_prefix('{') else {
                let (literal, next) = rest.split_at(rest.find('{').unwrap_or(rest.len()));
                before.push(Piece::Text(literal.to_owned()));
                after.push(Piece::Text(literal.to_owned()));
                rest = next;
                continue;
            };
            let (path, next) = opened
                .split_once('}')
                .ok_or_else(|| format!("{text:?} lacks a `}}`"))?;
            let value = self.read(path)?;
            before.push(Piece::Value(value.before));
            after.push(Piece::Value(value.after));
            rest = next;
        }
        Ok(Spelling {
            before: Expr::Template(before),
            after: Expr::Template(after),
        })
    }

    fn read(&mut self, path: &str) -> Result<Spelling, String> {
        let resource = self.part.resource;
        let route = self.part.objects.form.route(path).unwrap_or_default();
        let is_there = |step: &&ApiKey| {
            matches!(step.form, Form::Object(_)) && (step.is_group || step.is_required())
        };
        let key = match route.split_last() {
            Some((key, steps)) if steps.iter().all(is_there) && !key.secret => Some(key),
            _ => None,
        };
        let key = key.filter(|key| matches!(key.form, Form::Scalar(_)));
        let key = key.ok_or_else(|| {
            format!(
                "`{path}` of `{}` is no string, number or bool outside lists, optional objects \
                 and secrets",
                resource.name
            )
        })?;
        let steps = route.iter().map(|step| typed_key(&step.name));
        let given = steps.fold(Expr::word(ITERATOR), |value, step| value.attribute(&step));
        let absent = resource
            .adjustments_at(path)
            .filter_map(|adjustment| match adjustment {
                Adjustment::AbsentIf(absent) => Some(given.clone().equals(Expr::constant(absent))),
                _ => None,
            });
        let is_unset = absent.fold(given.clone().equals_null(), Expr::or);
        let mut before = match &key.default {
            Some(default) => is_unset.choose(Expr::constant(default), given),
            None => {
                if !self.may_be_null.contains(&given) {
                    self.may_be_null.push(given.clone());
                }
                given
            }
        };
        if !matches!(key.form, Form::Scalar(Scalar::String(_))) {
            before = call("tostring", [before]);
        }
        let mut after = before.clone();
        for Override { variable, .. } in self.overrides.iter().filter(|each| each.path == path) {
            after = Expr::variable(variable).or_if_null(after);
            if !self.variables.contains(&variable.as_str()) {
                self.variables.push(variable);
            }
        }
        Ok(Spelling { before, after })
    }
}
