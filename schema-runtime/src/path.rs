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
    if let Some(inside) = text.strip_prefix('"') {
        let (key, rest) = json_string(text).or_else(|| printed_string(inside))?;
        return Some((Step::Key(key), rest.strip_prefix(']')?));
    }
    let (index, rest) = text.split_once(']')?;
    Some((Step::Index(index.parse().ok()?), rest))
}

fn json_string(text: &str) -> Option<(String, &str)> {
    let mut strings = serde_json::Deserializer::from_str(text).into_iter();
    Some((strings.next()?.ok()?, &text[strings.byte_offset()..]))
}

/// A key with the escapes that `Display` writes, from after its `"`.
fn printed_string(text: &str) -> Option<(String, &str)> {
    let (mut letters, mut key) = (text.chars(), String::new());
    loop {
        key.push(match letters.next()? {
            '"' => return Some((key, letters.as_str())),
            '\\' => match letters.next()? {
                '0' => '\0',
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                'u' => {
                    let (digits, rest) = letters.as_str().strip_prefix('{')?.split_once('}')?;
                    letters = rest.chars();
                    char::from_u32(u32::from_str_radix(digits, 16).ok()?)?
                }
                own @ ('"' | '\\') => own,
                _ => return None,
            },
            plain => plain,
        });
    }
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
    fn any_key_is_read_as_it_prints() {
        for key in ["e\u{301}", "\0\u{c}\n", "a\u{200d}'", r#"\u{41}\0"]"#] {
            let path = Path::from_iter([Step::Key(key.into())]);
            assert_eq!(Path::parse(&path.to_string()), Ok(path));
        }
        let of_json = Path::parse(r#"["\u0041\ud83d\ude00"]"#).unwrap();
        assert_eq!(of_json.steps(), [Step::Key("A\u{1f600}".into())]);
    }

    #[test]
    fn a_malformed_path_gives_its_sound_start() {
        for text in ["a[", "a[x]", "a..b", "a[\"b", "a[\"b\"", "a[-1]", "a."] {
            assert_eq!(Path::parse(text).unwrap_err().to_string(), "a", "{text}");
        }
    }
}
