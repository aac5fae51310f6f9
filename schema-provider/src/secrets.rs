//! Keeps sensitive values out of text that the author's code wrote.
//!
//! An API's error often quotes the request, and a `Debug` of the author's struct shows every field.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value;

use crate::tree::{Node, WireField, WireShape, WireType};

const BLANK: &str = "(sensitive value)";

/// A shorter secret is blanked only as a whole word, or `a` would riddle every message.
const SHORTEST_INSIDE_WORDS: usize = 4;

/// The secrets of the provider's configuration and of every running call.
static LIVE: Mutex<Vec<Weak<Secrets>>> = Mutex::new(Vec::new());

/// The secrets that stay blanked in every call, for as long as the provider runs.
#[derive(Default)]
pub(crate) struct Masks(Mutex<BTreeMap<String, Arc<Secrets>>>);

impl Masks {
    pub(crate) fn add(&self, secret: &str) {
        let mut masks = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !secret.trim().is_empty() && !masks.contains_key(secret) {
            let secrets = Secrets([secret.to_owned()].into()).register();
            masks.insert(secret.to_owned(), secrets);
        }
    }

    pub(crate) fn add_all(&self, secrets: &Secrets) {
        secrets.0.iter().for_each(|secret| self.add(secret));
    }

    pub(crate) fn secrets(&self) -> Vec<Arc<Secrets>> {
        let masks = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        masks.values().cloned().collect()
    }
}

/// The sensitive texts of one value.
pub(crate) struct Secrets(BTreeSet<String>);

impl Secrets {
    /// Collects them, and keeps them out of the log for as long as the result lives.
    pub(crate) fn of(shape: &WireShape, object: &Node<'_>) -> Arc<Self> {
        let mut secrets = Self(BTreeSet::new());
        secrets.search(shape, object);
        secrets.register()
    }

    /// The same for state of an earlier version. Its shape is not known, so a value counts
    /// wherever it stands under a name that a secret has or once had.
    pub(crate) fn of_stored(shape: &WireShape, stored: &Value) -> Arc<Self> {
        let mut names = BTreeSet::new();
        collect_names(shape, &mut names);
        let mut secrets = Self(BTreeSet::new());
        secrets.search_stored(&names, stored, false);
        secrets.register()
    }

    fn register(self) -> Arc<Self> {
        let secrets = Arc::new(self);
        if !secrets.0.is_empty() {
            let mut live = LIVE.lock().unwrap_or_else(PoisonError::into_inner);
            live.retain(|other| other.strong_count() > 0);
            live.push(Arc::downgrade(&secrets));
        }
        secrets
    }

    fn search(&mut self, shape: &WireShape, object: &Node<'_>) {
        for (field, value) in shape.fields.iter().zip(object.children()) {
            if is_secret(field) {
                self.add_all(value);
            } else if field.holds_secret {
                self.search_within(&field.ty, value);
            }
        }
    }

    fn search_within(&mut self, ty: &WireType, value: &Node<'_>) {
        if let WireType::Object(shape) = ty {
            self.search(shape, value);
        } else if let Some(item) = ty.item() {
            for child in value.children() {
                self.search_within(item, child);
            }
        }
    }

    fn search_stored(&mut self, names: &BTreeSet<&str>, value: &Value, is_secret: bool) {
        match value {
            Value::Object(members) => {
                for (name, member) in members {
                    self.search_stored(names, member, is_secret || names.contains(name.as_str()));
                }
            }
            Value::Array(items) => {
                for item in items {
                    self.search_stored(names, item, is_secret);
                }
            }
            Value::String(text) if is_secret => self.add_all(&Node::Text(text.into())),
            Value::Number(number) if is_secret => self.0.extend([number.to_string()]),
            _ => {}
        }
    }

    fn add_all(&mut self, value: &Node<'_>) {
        match value {
            Node::Text(text) if !text.trim().is_empty() => self.0.extend([text.to_string()]),
            Node::Integer(integer) => self.0.extend([integer.to_string()]),
            Node::Float(_) | Node::Decimal(_) => {
                self.0.extend(value.as_f64().map(|float| float.to_string()));
            }
            other => other
                .children()
                .iter()
                .for_each(|child| self.add_all(child)),
        }
    }
}

fn is_secret(field: &WireField) -> bool {
    field.attribute.is_sensitive() || field.attribute.is_write_only()
}

fn collect_names(shape: &WireShape, names: &mut BTreeSet<&'static str>) {
    for field in shape.fields.iter().filter(|field| field.holds_secret) {
        let mut types = iter::successors(Some(&field.ty), |ty| ty.item());
        if is_secret(field) {
            names.insert(field.name);
            names.extend(field.attribute.renamed_from());
        } else if let Some(inner) = types.find_map(WireType::object) {
            collect_names(inner, names);
        }
    }
}

/// The forms in which a message is likely to hold a secret.
fn spellings(secret: &str) -> BTreeSet<String> {
    let unquoted = |quoted: String| quoted[1..quoted.len() - 1].to_owned();
    let decoded = STANDARD
        .decode(secret)
        .ok()
        .and_then(|bytes| String::from_utf8(bytes).ok());
    let encoded = [
        secret.trim().to_owned(),
        unquoted(format!("{secret:?}")),
        unquoted(Value::from(secret).to_string()),
        STANDARD.encode(secret),
    ];
    encoded.into_iter().chain(decoded).collect()
}

/// Blanks the secrets of every running call.
pub(crate) fn redact(text: String) -> String {
    let live = LIVE.lock().unwrap_or_else(PoisonError::into_inner);
    let live: Vec<_> = live.iter().filter_map(Weak::upgrade).collect();
    redact_these(&live, text)
}

/// Marks before it replaces, so that secrets that overlap leave nothing of each other.
pub(crate) fn redact_these(secrets: &[Arc<Secrets>], text: String) -> String {
    let mut spans = Vec::new();
    let distinct: BTreeSet<_> = secrets.iter().flat_map(|secrets| &secrets.0).collect();
    for secret in distinct.into_iter().flat_map(|secret| spellings(secret)) {
        let is_whole_word = |start: usize, end: usize| {
            !text[..start].ends_with(char::is_alphanumeric)
                && !text[end..].starts_with(char::is_alphanumeric)
        };
        let found = text
            .match_indices(secret.as_str())
            .map(|(start, _)| (start, start + secret.len()));
        spans.extend(found.filter(|&(start, end)| {
            secret.len() >= SHORTEST_INSIDE_WORDS || is_whole_word(start, end)
        }));
    }
    if spans.is_empty() {
        return text;
    }
    spans.sort_unstable();
    let (mut redacted, mut copied) = (String::new(), 0);
    for (start, end) in spans {
        if start >= copied {
            redacted.extend([&text[copied..start], BLANK]);
        }
        copied = copied.max(end);
    }
    redacted + &text[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn redacted(secrets: &[&str], text: &str) -> String {
        let mut all = Secrets(BTreeSet::new());
        for secret in secrets {
            all.add_all(&Node::Text((*secret).into()));
        }
        redact_these(&[Arc::new(all)], text.to_owned()).replace(BLANK, "#")
    }

    #[test]
    fn overlapping_secrets_leave_nothing_of_each_other() {
        assert_eq!(
            redacted(&["abcdef", "defghi"], "<abcdefghi> abcdef"),
            "<#> #"
        );
    }

    #[test]
    fn escaped_and_encoded_spellings_are_blanked() {
        assert_eq!(redacted(&["a\"b\nc"], r#"got "a\"b\nc""#), "got \"#\"");
        assert_eq!(redacted(&["hunter2"], "data: aHVudGVyMg=="), "data: #");
        assert_eq!(redacted(&["aHVudGVyMg=="], "data: hunter2"), "data: #");
    }

    #[test]
    fn a_short_secret_is_blanked_only_as_a_word() {
        assert_eq!(redacted(&["é", "42", ""], "été 42 1425 é"), "été # 1425 #");
    }
}
