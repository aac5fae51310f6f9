//! A document as a tree whose values remember where and how they were written.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Number, Value};
use smol_str::SmolStr;

use super::path::{Path, Step};

pub(super) type Entries = BTreeMap<SmolStr, Node>;

/// Clones share their contents, which is what keeps an alias cheap.
#[derive(Clone, Default)]
pub(super) struct Node {
    pub(super) content: Content,
    /// For the value of a mapping, the line of its key.
    pub(super) line: usize,
    pub(super) doubt: Option<Doubt>,
    /// Where the document has this value, if a version rule has moved it.
    pub(super) origin: Option<Arc<Path>>,
}

#[derive(Clone, Default)]
pub(super) enum Content {
    #[default]
    Null,
    /// Unquoted text that YAML reads as a boolean or a number. The spelling is kept because the
    /// field may turn out to want text, and `1.30` is not `1.3`.
    Bare(SmolStr),
    Text(SmolStr),
    List(Arc<Vec<Node>>),
    Mapping(Arc<Entries>),
}

/// Why a value may not be what its author meant. It is a warning once the value is used.
#[derive(Clone, Copy)]
pub(super) enum Doubt {
    KeyRespelled,
    KeyKeptAsWritten,
    ReplacedByMerge,
    Template,
}

impl Doubt {
    pub(super) fn message(self) -> &'static str {
        match self {
            Self::KeyRespelled => {
                "this unquoted key is a boolean or a number, and is respelled as kubectl does; \
                 quote it to keep it as written"
            }
            Self::KeyKeptAsWritten => {
                "this unquoted key is a number that kubectl would respell, and is kept as written; \
                 quote it"
            }
            Self::ReplacedByMerge => {
                "a later `<<` replaces this value, as in kubectl; put `<<` first to override what \
                 it merges"
            }
            Self::Template => {
                "this looks like a template; render it first, or quote it if the braces are meant"
            }
        }
    }
}

impl Node {
    pub(super) fn new(content: Content, line: usize) -> Self {
        Self {
            content,
            line,
            ..Self::default()
        }
    }

    /// Other content that stands in this node's place.
    pub(super) fn with(&self, content: Content) -> Self {
        Self {
            content,
            ..self.clone()
        }
    }

    pub(super) fn is_null(&self) -> bool {
        matches!(self.content, Content::Null)
    }

    /// Whether this is what Go leaves out: null, `false`, `0`, `""`, `[]` or `{}`.
    pub(super) fn is_zero(&self) -> bool {
        match &self.content {
            Content::Null => true,
            Content::Bare(text) => &**text == "0" || self.as_bool() == Some(false),
            Content::Text(text) => text.is_empty(),
            Content::List(items) => items.is_empty(),
            Content::Mapping(entries) => entries.is_empty(),
        }
    }

    /// A scalar as it was written.
    pub(super) fn as_text(&self) -> Option<&str> {
        match &self.content {
            Content::Bare(text) | Content::Text(text) => Some(text),
            _ => None,
        }
    }

    pub(super) fn as_bool(&self) -> Option<bool> {
        match &self.content {
            Content::Bare(text) => super::yaml::scalar::boolean(text),
            _ => None,
        }
    }

    pub(super) fn items(&self) -> Option<&[Node]> {
        match &self.content {
            Content::List(items) => Some(items),
            _ => None,
        }
    }

    pub(super) fn items_mut(&mut self) -> &mut [Node] {
        match &mut self.content {
            Content::List(items) => Arc::make_mut(items).as_mut_slice(),
            _ => &mut [],
        }
    }

    pub(super) fn entries(&self) -> Option<&Entries> {
        match &self.content {
            Content::Mapping(entries) => Some(entries),
            _ => None,
        }
    }

    pub(super) fn entries_mut(&mut self) -> Option<&mut Entries> {
        match &mut self.content {
            Content::Mapping(entries) => Some(Arc::make_mut(entries)),
            _ => None,
        }
    }

    /// The entries of a mapping, which null becomes.
    pub(super) fn entries_or_new(&mut self) -> Option<&mut Entries> {
        if self.is_null() {
            self.content = Content::Mapping(Arc::default());
        }
        self.entries_mut()
    }

    /// The value under keys that are joined with dots, unless it is null.
    pub(super) fn get(&self, keys: &str) -> Option<&Node> {
        keys.split('.')
            .try_fold(self, |node, key| node.entries()?.get(key))
            .filter(|node| !node.is_null())
    }

    pub(super) fn get_mut(&mut self, keys: &str) -> Option<&mut Node> {
        self.get(keys)?;
        keys.split('.')
            .try_fold(self, |node, key| node.entries_mut()?.get_mut(key))
    }

    /// Removes what [`get`](Self::get) finds.
    pub(super) fn take(&mut self, keys: &str) -> Option<Node> {
        self.get(keys)?;
        match keys.rsplit_once('.') {
            Some((parent, key)) => self.get_mut(parent)?.entries_mut()?.remove(key),
            None => self.entries_mut()?.remove(keys),
        }
    }

    /// Sets a value and creates its parents.
    ///
    /// Nothing happens where a parent is no mapping; reading that parent then fails.
    pub(super) fn put(&mut self, keys: &str, value: Node) {
        let line = value.line;
        let place = keys.split('.').try_fold(self, |node, key| {
            let entry = node.entries_or_new()?.entry(key.into());
            Some(entry.or_insert_with(|| Node::new(Content::Null, line)))
        });
        if let Some(place) = place {
            *place = value;
        }
    }

    pub(super) fn child(&self, step: &Step) -> Option<&Node> {
        match step {
            Step::Key(key) => self.entries()?.get(key),
            Step::Index(index) => self.items()?.get(*index),
        }
    }

    pub(super) fn children(&self) -> impl Iterator<Item = (Step, &Node)> {
        let items = self.items().into_iter().flatten().enumerate();
        let entries = self.entries().into_iter().flatten();
        (items.map(|(index, item)| (Step::Index(index), item)))
            .chain(entries.map(|(key, node)| (Step::Key(key.clone()), node)))
    }

    pub(super) fn find(&self, path: &Path) -> Option<&Node> {
        path.0.iter().try_fold(self, Node::child)
    }

    /// Where the document has the value at `inner`, or the nearest one around it. This node is at
    /// `own`.
    pub(super) fn locate(&self, own: &Path, inner: &Path) -> (Path, &Node) {
        let (mut path, mut node) = (own.clone(), self);
        for step in &inner.0 {
            let Some(child) = node.child(step) else { break };
            path = child
                .origin
                .as_deref()
                .map_or_else(|| path.with(step.clone()), Path::clone);
            node = child;
        }
        (path, node)
    }

    /// What sort of value this is, in words that do not give it away.
    pub(super) fn sort(&self) -> &'static str {
        match &self.content {
            Content::Null => "null",
            Content::Bare(_) if self.as_bool().is_some() => "a boolean",
            Content::Bare(_) => "a number",
            Content::Text(_) => "text",
            Content::List(_) => "a list",
            Content::Mapping(_) => "a mapping",
        }
    }

    /// The values that `other` lacks or holds otherwise, each with its path.
    pub(super) fn lost_in<'a>(&'a self, other: &Node, path: &Path) -> Vec<(Path, &'a Node)> {
        let compare = |step: Step, node: &'a Node| match other.child(&step) {
            _ if node.is_null() => Vec::new(),
            Some(counterpart) => node.lost_in(counterpart, &path.with(step)),
            None => vec![(path.with(step), node)],
        };
        match (&self.content, &other.content) {
            (Content::Mapping(entries), Content::Mapping(_)) => entries
                .iter()
                .flat_map(|(key, node)| compare(Step::Key(key.clone()), node))
                .collect(),
            (Content::List(items), Content::List(others)) if items.len() == others.len() => items
                .iter()
                .enumerate()
                .flat_map(|(index, node)| compare(Step::Index(index), node))
                .collect(),
            _ if self.to_value() == other.to_value() => Vec::new(),
            _ => vec![(path.clone(), self)],
        }
    }

    pub(super) fn to_value(&self) -> Value {
        self.to_value_by(&mut Vec::new(), &|_, text| super::yaml::scalar::value(text))
    }

    /// `bare` reads each unquoted boolean and number, given the keys that lead to it.
    pub(super) fn to_value_by<'a>(
        &'a self,
        keys: &mut Vec<&'a str>,
        bare: &dyn Fn(&[&str], &str) -> Value,
    ) -> Value {
        self.to_excerpt(keys, bare, &|_| usize::MAX)
    }

    /// As [`Self::to_value_by`], with no more entries of a mapping than `most` allows there.
    pub(super) fn to_excerpt<'a>(
        &'a self,
        keys: &mut Vec<&'a str>,
        bare: &dyn Fn(&[&str], &str) -> Value,
        most: &dyn Fn(&[&str]) -> usize,
    ) -> Value {
        match &self.content {
            Content::Null => Value::Null,
            Content::Bare(text) => bare(keys, text),
            Content::Text(text) => Value::from(&**text),
            Content::List(items) => items
                .iter()
                .map(|it| it.to_excerpt(keys, bare, most))
                .collect(),
            Content::Mapping(entries) => (entries.iter().take(most(keys)))
                .map(|(key, node)| {
                    keys.push(key);
                    let value = node.to_excerpt(keys, bare, most);
                    keys.pop();
                    (key.as_str().to_owned(), value)
                })
                .collect(),
        }
    }
}

impl From<bool> for Content {
    fn from(flag: bool) -> Self {
        Self::Bare(flag.to_string().into())
    }
}

impl From<&Number> for Content {
    fn from(number: &Number) -> Self {
        Self::Bare(number.to_string().into())
    }
}

impl From<&str> for Content {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<&str> for Node {
    fn from(text: &str) -> Self {
        Self::new(text.into(), 0)
    }
}

impl From<&Value> for Node {
    fn from(value: &Value) -> Self {
        let content = match value {
            Value::Null => Content::Null,
            Value::Bool(flag) => (*flag).into(),
            Value::Number(number) => number.into(),
            Value::String(text) => text.as_str().into(),
            Value::Array(items) => Content::List(Arc::new(items.iter().map(Node::from).collect())),
            Value::Object(entries) => {
                let entries = entries
                    .iter()
                    .map(|(key, value)| (key.as_str().into(), value.into()));
                Content::Mapping(Arc::new(entries.collect()))
            }
        };
        Self::new(content, 0)
    }
}
