//! One value of a definition, which can say where it stands.

use std::fmt::{self, Display, Write};

use serde_json::{Number, Value};

use crate::manifest::Document;

/// What is wrong with a definition, after its file, line and path.
pub(crate) type Fault = String;

#[derive(Clone)]
pub(super) struct Place<'a> {
    pub(super) value: &'a Value,
    document: &'a Document,
    /// Keys, and indexes in digits.
    steps: Vec<String>,
}

impl<'a> Place<'a> {
    pub(super) fn root(document: &'a Document, value: &'a Value) -> Self {
        Self {
            value,
            document,
            steps: Vec::new(),
        }
    }

    fn inner(&self, step: impl Display, value: &'a Value) -> Self {
        let mut inner = Self {
            value,
            ..self.clone()
        };
        inner.steps.push(step.to_string());
        inner
    }

    /// A null counts as missing, as it does to the server.
    pub(super) fn get(&self, key: &str) -> Option<Self> {
        let value = self.value.get(key).filter(|value| !value.is_null())?;
        Some(self.inner(key, value))
    }

    pub(super) fn demand(&self, key: &str) -> Result<Self, Fault> {
        self.mapping()?;
        (self.get(key)).ok_or_else(|| self.fault(format_args!("`{key}` is missing; add it")))
    }

    pub(super) fn mapping(&self) -> Result<&'a serde_json::Map<String, Value>, Fault> {
        self.expect(self.value.as_object(), "a mapping")
    }

    pub(super) fn text(&self) -> Result<&'a str, Fault> {
        self.expect(self.value.as_str(), "text")
    }

    pub(super) fn number(&self) -> Result<&'a Number, Fault> {
        self.expect(self.value.as_number(), "a number")
    }

    pub(super) fn count(&self) -> Result<u64, Fault> {
        self.expect(self.value.as_u64(), "a whole number that is not negative")
    }

    /// Whether the key is there and `true`.
    pub(super) fn flag(&self, key: &str) -> Result<bool, Fault> {
        self.get(key).map_or(Ok(false), |it| {
            it.expect(it.value.as_bool(), "true or false")
        })
    }

    /// The items under the key, which may be missing.
    pub(super) fn items(&self, key: &str) -> Result<Vec<Self>, Fault> {
        let Some(list) = self.get(key) else {
            return Ok(Vec::new());
        };
        let items = list.expect(list.value.as_array(), "a list")?.iter();
        Ok((items.enumerate().map(|(at, item)| list.inner(at, item))).collect())
    }

    pub(super) fn texts(&self, key: &str) -> Result<Vec<&'a str>, Fault> {
        self.items(key)?.iter().map(Self::text).collect()
    }

    fn expect<T>(&self, value: Option<T>, sort: &str) -> Result<T, Fault> {
        value.ok_or_else(|| self.fault(format_args!("expected {sort}")))
    }

    pub(super) fn fault(&self, message: impl Display) -> Fault {
        let mut path = String::new();
        for step in &self.steps {
            let _ = match step.parse::<usize>() {
                Ok(index) => write!(path, "[{index}]"),
                Err(_) => write!(path, ".{}", step.escape_debug()),
            };
        }
        match path.strip_prefix('.') {
            Some(path) => format!("{self}: {path}: {message}"),
            None => format!("{self}: {message}"),
        }
    }
}

/// `FILE:LINE`
impl Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.document.file().unwrap_or_default();
        write!(f, "{file}:{}", self.document.line_at(&self.steps))
    }
}
