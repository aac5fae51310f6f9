//! The way from a resource's root to one of its values.

use std::fmt;

/// Where a value stands, such as `spec[0].port[1].protocol` or `labels["app"]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Path(Vec<Step>);

/// One step of a [`Path`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Step {
    /// An attribute or a nested block.
    Attribute(String),
    /// An item of a list or a set, by its position in the input.
    Index(usize),
    /// An entry of a map.
    Key(String),
}

impl Path {
    /// The steps from the root, of which the root itself has none.
    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    /// Reads `spec[0].labels["app"]`.
    ///
    /// # Errors
    ///
    /// With as much of the path as is well formed.
    #[doc(hidden)]
    pub fn parse(mut text: &str) -> Result<Self, Self> {
        let mut path = Self::default();
        while !text.is_empty() {
            let parsed = match text.strip_prefix('[') {
                Some(inside) => subscript(inside),
                None if path.0.is_empty() => name(text),
                None => text.strip_prefix('.').and_then(name),
            };
            let Some((step, rest)) = parsed else {
                return Err(path);
            };
            path.0.push(step);
            text = rest;
        }
        Ok(path)
    }

    /// This path, and then `step` if there is one.
    #[doc(hidden)]
    #[must_use]
    pub fn join(&self, step: impl Into<Option<Step>>) -> Self {
        self.0.iter().cloned().chain(step.into()).collect()
    }

    /// Builds a path on the way back up from a finding, so that other values pay nothing for it.
    #[doc(hidden)]
    pub fn prepend(&mut self, step: Step) {
        self.0.insert(0, step);
    }
}

fn name(text: &str) -> Option<(Step, &str)> {
    let (name, rest) = text.split_at(text.find(['.', '[']).unwrap_or(text.len()));
    (!name.is_empty()).then(|| (Step::Attribute(name.to_owned()), rest))
}

/// An index or a quoted key, from after its `[`.
fn subscript(text: &str) -> Option<(Step, &str)> {
    if text.starts_with('"') {
        let mut strings = serde_json::Deserializer::from_str(text).into_iter();
        let key = strings.next()?.ok()?;
        let rest = text[strings.byte_offset()..].strip_prefix(']')?;
        return Some((Step::Key(key), rest));
    }
    let (index, rest) = text.split_once(']')?;
    Some((Step::Index(index.parse().ok()?), rest))
}

impl FromIterator<Step> for Path {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        Self(steps.into_iter().collect())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, step) in self.0.iter().enumerate() {
            match step {
                Step::Attribute(name) if position == 0 => write!(f, "{}", name.escape_debug())?,
                Step::Attribute(name) => write!(f, ".{}", name.escape_debug())?,
                Step::Index(index) => write!(f, "[{index}]")?,
                Step::Key(key) => write!(f, "[{key:?}]")?,
            }
        }
        Ok(())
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
        for text in ["a[", "a[x]", "a..b", "a[\"b", "a[\"b\"", "a[-1]", "a."] {
            assert_eq!(Path::parse(text).unwrap_err().to_string(), "a", "{text}");
        }
    }
}
