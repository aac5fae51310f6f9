//! The place of a value inside a resource.

use std::borrow::Cow;
use std::fmt;

use super::{Kind, Shape};
use crate::protocol::{AttributePath, PathStep, Selector};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Path(pub(crate) Vec<Step>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step {
    Name(Cow<'static, str>),
    Index(usize),
    Key(String),
}

impl Path {
    /// Reads `spec[0].labels["app"]`, or as much of it as is well formed.
    pub(crate) fn parse(mut text: &str) -> Result<Self, Self> {
        let mut path = Self::default();
        while !text.is_empty() {
            let Some((step, rest)) = Step::parse(text) else {
                return Err(path);
            };
            path.0.push(step);
            text = rest.strip_prefix('.').unwrap_or(rest);
        }
        Ok(path)
    }

    /// Runs `visit` with one more step on the path.
    pub(crate) fn within<T>(&mut self, step: Step, visit: impl FnOnce(&mut Self) -> T) -> T {
        self.0.push(step);
        let result = visit(self);
        self.0.pop();
        result
    }

    /// Adds the `[0]` that may be left out after a block of at most one.
    pub(crate) fn spelled_out(&self, shape: &Shape) -> Self {
        let mut steps = Vec::new();
        let mut shape = Some(shape);
        let mut needs_index = false;
        for step in &self.0 {
            if let Step::Name(name) = step {
                steps.extend(needs_index.then_some(Step::Index(0)));
                let field = shape.and_then(|shape| shape.fields.get(shape.position(name)?));
                shape = field.and_then(|field| field.shape());
                needs_index = field.is_some_and(|field| field.attribute.max_items() == Some(1));
            } else {
                needs_index = false;
            }
            steps.push(step.clone());
        }
        Self(steps)
    }

    /// As much of the path as Terraform can follow and may show. It cannot enter a set.
    pub(crate) fn addressable(&self, shape: &Shape) -> Self {
        let mut steps = self.spelled_out(shape).0;
        let (mut shape, mut kind, mut is_secret) = (Some(shape), None, false);
        let followed = steps.iter().take_while(|step| {
            kind = match (step, kind) {
                (Step::Name(name), None | Some(&Kind::Object(_))) => {
                    let field = shape.and_then(|shape| shape.fields.get(shape.position(name)?));
                    is_secret = field.is_some_and(|field| field.holds_secret);
                    field.map(|field| &field.kind)
                }
                (Step::Index(_), Some(Kind::List(item))) => Some(&**item),
                (Step::Key(_), Some(Kind::Map(item))) if !is_secret => Some(&**item),
                _ => None,
            };
            shape = kind.and_then(Kind::shape);
            kind.is_some()
        });
        let length = followed.count();
        steps.truncate(length);
        Self(steps)
    }
}

impl Step {
    pub(crate) fn name(name: &'static str) -> Self {
        Self::Name(name.into())
    }

    fn parse(text: &str) -> Option<(Self, &str)> {
        let Some(inside) = text.strip_prefix('[') else {
            let (name, rest) = text.split_at(text.find(['.', '[']).unwrap_or(text.len()));
            return (!name.is_empty()).then(|| (Self::Name(name.to_owned().into()), rest));
        };
        if inside.starts_with('"') {
            let mut strings = serde_json::Deserializer::from_str(inside).into_iter();
            let key = strings.next()?.ok()?;
            return Some((
                Self::Key(key),
                inside[strings.byte_offset()..].strip_prefix(']')?,
            ));
        }
        let (index, rest) = inside.split_once(']')?;
        Some((Self::Index(index.parse().ok()?), rest))
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_str("the root");
        }
        self.0
            .iter()
            .enumerate()
            .try_for_each(|(depth, step)| match step {
                Step::Name(name) if depth == 0 => f.write_str(name),
                Step::Name(name) => write!(f, ".{name}"),
                Step::Index(index) => write!(f, "[{index}]"),
                Step::Key(key) => write!(f, "[{}]", serde_json::Value::from(key.as_str())),
            })
    }
}

impl From<&schema_runtime::Path> for Path {
    fn from(path: &schema_runtime::Path) -> Self {
        let steps = path.steps().iter().map_while(|step| match step {
            schema_runtime::Step::Attribute(name) => Some(Step::Name(name.clone().into())),
            schema_runtime::Step::Index(index) => Some(Step::Index(*index)),
            schema_runtime::Step::Key(key) => Some(Step::Key(key.clone())),
            _ => None,
        });
        Self(steps.collect())
    }
}

impl From<Path> for AttributePath {
    fn from(path: Path) -> Self {
        let steps = path.0.into_iter().map(|step| PathStep {
            selector: Some(match step {
                Step::Name(name) => Selector::Attribute(name.into_owned()),
                Step::Index(index) => Selector::Index(index.try_into().unwrap_or(i64::MAX)),
                Step::Key(key) => Selector::Key(key),
            }),
        });
        Self {
            steps: steps.collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_prints_as_it_was_parsed() {
        for text in ["a", "spec[0].port[12].name", r#"labels["a.b/\"c\"]"].x"#] {
            assert_eq!(Path::parse(text).unwrap().to_string(), text);
        }
    }

    #[test]
    fn a_malformed_path_gives_its_sound_start() {
        for text in ["a[", "a[x]", "a..b", "a[\"b", "a[\"b\"", "a[-1]"] {
            assert_eq!(Path::parse(text).unwrap_err().to_string(), "a", "{text}");
        }
    }
}
