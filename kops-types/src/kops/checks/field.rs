//! A place in an object's attributes, and the plain rules that can be asked of it.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fmt::Display;

use schema_runtime::Value;

use super::Violation;

/// A rule about a value says nothing where the value is unset, or its block is absent.
#[derive(Clone)]
pub(super) struct Field<'a> {
    path: String,
    value: &'a Value,
    found: &'a RefCell<Vec<Violation>>,
}

impl<'a> Field<'a> {
    pub(super) fn root(value: &'a Value, found: &'a RefCell<Vec<Violation>>) -> Self {
        let path = String::new();
        Self { path, value, found }
    }

    /// The attribute at `a.b.c`, where `a` and `b` are blocks of at most one.
    pub(super) fn get(&self, names: &str) -> Self {
        names.split('.').fold(self.clone(), |mut field, name| {
            if field.value.is_array() {
                field = field.item(0);
            }
            debug_assert!(
                field.value.is_null() || field.value.get(name).is_some(),
                "{names}"
            );
            if !field.path.is_empty() {
                field.path.push('.');
            }
            field.path.push_str(name);
            field.value = &field.value[name];
            field
        })
    }

    /// The elements of a list, or the block if it is there.
    pub(super) fn each(&self, names: &str) -> impl Iterator<Item = Self> + use<'a> {
        let list = self.get(names);
        (0..list.len()).map(move |index| list.item(index))
    }

    fn item(&self, index: usize) -> Self {
        Self {
            path: format!("{}[{index}]", self.path),
            value: &self.value[index],
            found: self.found,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.value.as_array().map_or(0, Vec::len)
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        let entries = self.value.as_object().into_iter().flatten();
        entries.map(|(key, value)| (key.as_str(), value.as_str().unwrap_or_default()))
    }

    /// Empty if it is unset.
    pub(super) fn text(&self) -> &'a str {
        self.value.as_str().unwrap_or_default()
    }

    pub(super) fn number(&self) -> Option<i64> {
        self.value.as_i64()
    }

    pub(super) fn is_true(&self) -> bool {
        *self.value == true
    }

    pub(super) fn is_false(&self) -> bool {
        *self.value == false
    }

    pub(super) fn is_set(&self) -> bool {
        !(self.value.is_null()
            || self.value == ""
            || self.value.as_array().is_some_and(Vec::is_empty))
    }

    fn report(&self, message: String, is_retired: bool) {
        let path = self.path.clone();
        self.found.borrow_mut().push(Violation {
            path,
            message,
            is_retired,
        });
    }

    pub(super) fn refuse_if(&self, is_wrong: bool, message: impl Display) {
        if is_wrong {
            self.report(message.to_string(), false);
        }
    }

    pub(super) fn retired_if(&self, is_retired: bool, way_out: &str) {
        if is_retired {
            self.report(format!("kops 1.36 no longer accepts this; {way_out}"), true);
        }
    }

    pub(super) fn retired(&self, way_out: &str) {
        self.retired_if(self.is_set(), way_out);
    }

    pub(super) fn required(&self) {
        self.refuse_if(!self.is_set(), "must not be empty");
    }

    pub(super) fn forbidden_if(&self, condition: bool, message: impl Display) {
        self.refuse_if(condition && self.is_set(), message);
    }

    pub(super) fn must_be(&self, wanted: impl Display, is_valid: impl FnOnce(&str) -> bool) {
        let text = self.text();
        let is_wrong = !text.is_empty() && !is_valid(text);
        self.refuse_if(is_wrong, format_args!("{text:?} is not {wanted}"));
    }

    pub(super) fn one_of(&self, choices: &[&str]) {
        let text = self.text();
        if text.is_empty() || choices.contains(&text) {
            return;
        }
        let stem = |word: &str| {
            word.to_lowercase()
                .replace('-', "")
                .trim_end_matches('s')
                .to_owned()
        };
        let meant = stem(text).replace("master", "controlplane");
        let advice = match choices.iter().find(|choice| stem(choice) == meant) {
            Some(choice) => format!("; use `{choice}`"),
            None => String::new(),
        };
        self.report(
            format!("{text:?} is not one of {}{advice}", choices.join(", ")),
            false,
        );
    }

    pub(super) fn at_least(&self, least: i64) {
        let is_below = self.number().is_some_and(|number| number < least);
        self.refuse_if(is_below, format_args!("must be at least {least}"));
    }

    /// At most one of these blocks is there.
    pub(super) fn exclusive(&self, names: &[&str]) {
        let mut present = names.iter().filter(|name| self.get(name).is_set());
        if let Some((first, second)) = present.next().zip(present.next()) {
            let message = format!("cannot stand beside `{first}`; keep one");
            self.get(second).report(message, false);
        }
    }

    /// A key of this map, as a value to check.
    pub(super) fn check_key(&self, key: &str, check: impl FnOnce(&Field<'_>)) {
        check(&Field {
            path: self.path.clone(),
            value: &key.into(),
            found: self.found,
        });
    }
}

pub(super) fn distinct<'a>(fields: impl Iterator<Item = Field<'a>>) {
    let mut seen = BTreeSet::new();
    for field in fields {
        let text = field.text();
        field.forbidden_if(
            !seen.insert(text),
            format_args!("{text:?} is there twice; keep one"),
        );
    }
}
