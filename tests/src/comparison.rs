//! When a value agrees with one that Go recorded.

use std::collections::{BTreeSet, HashMap};
use std::fmt;

use schema_runtime::table::{Attribute, Block, BlockKind, Format, Type};
use schema_runtime::{Duration, Quantity};
use serde_json::Value;

/// Compares values as far as Go can tell them apart.
///
/// Null, a missing key, `[]` and an empty map are equal, sets are unordered, and quantities and
/// durations compare by value. Paths are dotted, without indexes, with `*` for a map's key.
#[derive(Debug, Default)]
pub struct Comparison {
    facts: HashMap<String, Facts>,
    ignored: BTreeSet<String>,
    exact_text: bool,
    optional_zero_is_unset: bool,
}

/// What the table says of one path.
#[derive(Clone, Copy, Debug, Default)]
struct Facts {
    kind: Kind,
    is_option: bool,
    is_required: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Kind {
    #[default]
    Other,
    Set,
    Map,
    ApiStruct,
    Quantity,
    Duration,
}

/// The first place where two values differ.
#[derive(Clone, PartialEq)]
pub struct Difference {
    /// Where, as in `spec[0].port[1].name`.
    pub path: String,
    /// What we have there.
    pub actual: Value,
    /// What was recorded.
    pub expected: Value,
}

impl Comparison {
    /// For attribute values of `block`, such as `T::schema().block(Scope::Resource)`.
    pub fn attributes(block: Block) -> Self {
        let mut comparison = Self::default();
        comparison.learn_block(block, "", false);
        comparison
    }

    /// For the API JSON of `block`. A struct held by value whose fields are all zero equals a
    /// missing one; an optional struct that is present and empty does not.
    pub fn api(block: Block) -> Self {
        let mut comparison = Self::default();
        comparison.learn_block(block, "", true);
        comparison
    }

    /// Compares quantities and durations by their text.
    #[must_use]
    pub fn exact_text(mut self) -> Self {
        self.exact_text = true;
        self
    }

    /// Lets an optional zero equal unset, as in state that the old SDK wrote.
    #[must_use]
    pub fn sdk_state(mut self) -> Self {
        self.optional_zero_is_unset = true;
        self
    }

    /// Leaves out these paths and all below them.
    #[must_use]
    pub fn ignoring(mut self, paths: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.ignored.extend(paths.into_iter().map(Into::into));
        self
    }

    /// The first difference, if there is one.
    pub fn difference(&self, actual: &Value, expected: &Value) -> Option<Difference> {
        let mut difference = self.compare(actual, expected, "")?;
        difference.path = difference.path.trim_start_matches('.').to_owned();
        Some(difference)
    }

    /// Fails the test at the first difference, naming `case`.
    #[track_caller]
    pub fn assert_agree(&self, actual: &Value, expected: &Value, case: impl fmt::Display) {
        if let Some(difference) = self.difference(actual, expected) {
            panic!("{case}: {difference}");
        }
    }

    fn learn_block(&mut self, block: Block, parent: &str, api: bool) {
        for attribute in block.attributes() {
            let keys = if api {
                attribute.api_path()
            } else {
                vec![attribute.name()]
            };
            let mut path = parent.to_owned();
            for key in keys {
                path = join(&path, key);
                // Stands only for the structs that an `inline` field passes through.
                self.facts.entry(path.clone()).or_default().kind = Kind::ApiStruct;
            }
            let kind = self.learn_type(attribute.ty(), &path, api);
            if path != parent {
                let (is_option, is_required) = (attribute.is_option(), attribute.is_required());
                self.facts.insert(
                    path,
                    Facts {
                        kind,
                        is_option,
                        is_required,
                    },
                );
            }
        }
    }

    fn learn_type(&mut self, ty: Type, path: &str, api: bool) -> Kind {
        // The API has no trace of the blocks around a `nullable` value or a map's entries.
        if let Some(block) = ty.block().filter(|_| api)
            && let Some(value) = block.attribute("value").map(Attribute::ty)
        {
            match block.kind() {
                BlockKind::Nullable => return self.learn_type(value, path, api),
                BlockKind::Entry => return self.learn_map(value, path, api),
                _ => {}
            }
        }
        match ty {
            Type::String(Format::Quantity) => Kind::Quantity,
            Type::String(Format::Duration) => Kind::Duration,
            Type::Map(_, value) => self.learn_map(value.ty(), path, api),
            Type::List(element) => self.learn_type(element.ty(), path, api),
            Type::Set(element) => {
                self.learn_type(element.ty(), path, api);
                Kind::Set
            }
            Type::Object(block) => {
                self.learn_block(block, path, api);
                if api { Kind::ApiStruct } else { Kind::Other }
            }
            _ => Kind::Other,
        }
    }

    fn learn_map(&mut self, value: Type, path: &str, api: bool) -> Kind {
        let path = join(path, "*");
        let kind = self.learn_type(value, &path, api);
        // A key that is there means something, whatever it holds.
        self.facts.insert(
            path,
            Facts {
                kind,
                is_option: true,
                is_required: true,
            },
        );
        Kind::Map
    }

    fn facts_at(&self, path: &str) -> Facts {
        self.facts.get(path).copied().unwrap_or_default()
    }

    fn compare(&self, actual: &Value, expected: &Value, path: &str) -> Option<Difference> {
        let unset = |value| self.is_unset(value, path);
        if self.ignored.contains(path) || unset(actual) && unset(expected) {
            return None;
        }
        let kind = self.facts_at(path).kind;
        let same =
            match (actual, expected) {
                (Value::Object(left), Value::Object(right)) => {
                    let keys: BTreeSet<_> = left.keys().chain(right.keys()).collect();
                    return keys.into_iter().find_map(|key| {
                        let inner = self.inner_path(path, key);
                        let difference = self.compare(&actual[key], &expected[key], &inner)?;
                        Some(difference.under(&format!(".{key}")))
                    });
                }
                (Value::Array(left), Value::Array(right)) if left.len() == right.len() => {
                    if kind == Kind::Set {
                        self.same_set(left, right, path)
                    } else {
                        return left.iter().zip(right).enumerate().find_map(
                            |(at, (left, right))| {
                                Some(self.compare(left, right, path)?.under(&format!("[{at}]")))
                            },
                        );
                    }
                }
                (Value::String(left), Value::String(right)) if !self.exact_text => match kind {
                    _ if left == right => true,
                    Kind::Quantity => same_value::<Quantity>(left, right),
                    Kind::Duration => same_value::<Duration>(left, right),
                    _ => false,
                },
                // Go writes a whole float without a point.
                (Value::Number(left), Value::Number(right)) if left.is_f64() || right.is_f64() => {
                    left.as_f64() == right.as_f64()
                }
                _ => actual == expected,
            };
        (!same).then(|| Difference {
            path: String::new(),
            actual: actual.clone(),
            expected: expected.clone(),
        })
    }

    fn same_set(&self, left: &[Value], right: &[Value], path: &str) -> bool {
        let mut unmatched: Vec<_> = right.iter().collect();
        left.iter().all(|element| {
            let same = |other: &&Value| self.compare(element, other, path).is_none();
            let found = unmatched.iter().position(same);
            found.map(|at| unmatched.swap_remove(at)).is_some()
        })
    }

    fn inner_path(&self, path: &str, key: &str) -> String {
        let named = join(path, key);
        if self.facts_at(path).kind == Kind::Map && !self.ignored.contains(&named) {
            join(path, "*")
        } else {
            named
        }
    }

    fn is_unset(&self, value: &Value, path: &str) -> bool {
        let facts = self.facts_at(path);
        match value {
            Value::Null => true,
            Value::Array(elements) => elements.is_empty(),
            Value::Object(fields) if facts.kind == Kind::ApiStruct => {
                let zero = |(key, field)| self.is_zero_field(field, &join(path, key));
                !facts.is_option && fields.iter().map(|(k, v)| (k.as_str(), v)).all(zero)
            }
            Value::Object(entries) => entries
                .keys()
                .all(|key| self.ignored.contains(&join(path, key))),
            _ => self.optional_zero_is_unset && !facts.is_required && is_zero(value, facts.kind),
        }
    }

    fn is_zero_field(&self, value: &Value, path: &str) -> bool {
        let facts = self.facts_at(path);
        self.ignored.contains(path)
            || self.is_unset(value, path)
            || !facts.is_option && is_zero(value, facts.kind)
    }
}

fn is_zero(value: &Value, kind: Kind) -> bool {
    match (value, kind) {
        (Value::String(text), _) if text.is_empty() => true,
        (Value::String(text), Kind::Quantity) => same_value::<Quantity>(text, "0"),
        (Value::String(text), Kind::Duration) => same_value::<Duration>(text, "0"),
        _ => *value == false || value.as_f64() == Some(0.0),
    }
}

fn same_value<T: std::str::FromStr + PartialEq>(left: &str, right: &str) -> bool {
    matches!((left.parse::<T>(), right.parse::<T>()), (Ok(left), Ok(right)) if left == right)
}

fn join(path: &str, key: &str) -> String {
    if path.is_empty() {
        key.to_owned()
    } else {
        format!("{path}.{key}")
    }
}

impl Difference {
    fn under(mut self, step: &str) -> Self {
        self.path.insert_str(0, step);
        self
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "at `{}`: got {}, expected {}",
            self.path, self.actual, self.expected
        )
    }
}

impl fmt::Debug for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
