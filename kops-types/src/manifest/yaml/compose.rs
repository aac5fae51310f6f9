//! Builds trees from the parser's events: aliases, merge keys, tags and the limits on all three.

use std::collections::HashMap;
use std::collections::btree_map::Entry;
use std::sync::Arc;

use base64::Engine;
use granit_parser::{Event, Options, Parser, ScalarStyle, StrInput, Tag};
use smol_str::SmolStr;

use super::depth::{MOST_DEPTH, too_deep};
use super::scalar::{self, Number};
use super::split::Chunk;
use super::{json, syntax};
use crate::manifest::node::{Content, Doubt, Entries, Node};
use crate::manifest::path::{Path, Step};
use crate::manifest::{Problem, ProblemKind, template};

/// What aliases may add to a document: so many times its size, and no more than so many bytes.
const MOST_ALIAS_GROWTH: usize = 1000;
const MOST_ALIAS_BYTES: usize = 64 << 20;

/// What a value counts for, besides its text.
const VALUE_BYTES: usize = 64;

const LARGE_MAPPING: usize = 1000;

/// The documents in a chunk, empty ones aside. Only lines that end in a bare CR make them
/// more than one.
pub(in crate::manifest) fn documents(chunk: &Chunk) -> Vec<Result<Node, Problem>> {
    let documents = compose(&chunk.text, chunk.first_line, Options::default());
    if let [Err(problem)] = &documents[..]
        && problem.kind() == ProblemKind::Syntax
        && let Some(text) = json::escaped_for_yaml(&chunk.text)
    {
        let mut options = Options::default();
        options.simple_key_max_lookahead = json::LONGEST_KEY;
        return compose(&text, chunk.first_line, options);
    }
    documents
}

fn compose(text: &str, first_line: usize, options: Options) -> Vec<Result<Node, Problem>> {
    let growth = text.len().saturating_mul(MOST_ALIAS_GROWTH);
    let mut composer = Composer {
        parser: Parser::new_from_str_with_options(text, options),
        text,
        lines_before: first_line - 1,
        path: Path::default(),
        anchors: HashMap::new(),
        bytes: 0,
        alias_bytes_left: growth.min(MOST_ALIAS_BYTES),
        deepest: 0,
    };
    let mut documents = Vec::new();
    loop {
        match composer.document() {
            Ok(Some(root)) if root.is_null() => {}
            Ok(Some(root)) => documents.push(Ok(root)),
            Ok(None) => return documents,
            Err(problem) => {
                documents.push(Err(problem));
                return documents;
            }
        }
    }
}

struct Anchored {
    node: Node,
    bytes: usize,
    height: usize,
}

struct Composer<'a> {
    parser: Parser<'a, StrInput<'a>>,
    text: &'a str,
    lines_before: usize,
    path: Path,
    anchors: HashMap<usize, Anchored>,
    /// The size of all values so far, with aliases expanded.
    bytes: usize,
    alias_bytes_left: usize,
    /// The deepest level reached inside the value that is being built.
    deepest: usize,
}

impl<'a> Composer<'a> {
    fn next(&mut self) -> Result<(Event<'a>, usize), Problem> {
        match self.parser.next_event() {
            Some(Ok((event, span))) => Ok((event, self.lines_before + span.start.line())),
            Some(Err(error)) => Err(syntax::explain(&error, self.text, self.lines_before)),
            None => Ok((Event::stream_end(), self.lines_before + 1)),
        }
    }

    fn refuse(&self, line: usize, message: impl Into<String>) -> Problem {
        Problem::new(ProblemKind::Syntax, message)
            .on_line(line)
            .at(&self.path)
    }

    fn document(&mut self) -> Result<Option<Node>, Problem> {
        loop {
            match self.next()? {
                (Event::StreamEnd { .. }, _) => return Ok(None),
                (event, line) if event.is_node() => {
                    let root = self.value(event, line, 0)?;
                    // Whatever is wrong after the root spoils this document too.
                    self.next()?;
                    return Ok(Some(root));
                }
                _ => {}
            }
        }
    }

    /// Builds the value that starts with `event`, inside `depth` collections.
    fn value(&mut self, event: Event<'a>, line: usize, depth: usize) -> Result<Node, Problem> {
        let anchor = event.anchor_id();
        let bytes_before = self.bytes;
        let deepest_before = std::mem::replace(&mut self.deepest, depth);
        self.bytes += VALUE_BYTES;
        if event.tag().is_some_and(|tag| !is_known(tag)) {
            let message = "kubectl gives this tag no meaning; remove it, or quote text that \
                           starts with `!`";
            return Err(self.refuse(line, message));
        }
        let node = match event {
            Event::Alias { anchor_id, .. } => self.alias(anchor_id, line, depth)?,
            Event::Scalar {
                value, style, tag, ..
            } => self.scalar(&value, style, tag.as_deref(), line)?,
            Event::SequenceStart { .. } => self.list(line, depth + 1)?,
            Event::MappingStart { .. } => self.mapping(line, depth + 1)?,
            _ => return Err(self.refuse(line, "the document ends where a value is expected")),
        };
        if let Some(anchor) = anchor {
            let anchored = Anchored {
                node: node.clone(),
                bytes: self.bytes - bytes_before,
                height: self.deepest - depth,
            };
            self.anchors.insert(anchor, anchored);
        }
        self.deepest = self.deepest.max(deepest_before);
        Ok(node)
    }

    fn reach(&mut self, depth: usize, line: usize) -> Result<(), Problem> {
        if depth > MOST_DEPTH {
            return Err(too_deep().on_line(line));
        }
        self.deepest = self.deepest.max(depth);
        Ok(())
    }

    fn alias(&mut self, anchor: usize, line: usize, depth: usize) -> Result<Node, Problem> {
        let Some(anchored) = self.anchors.get(&anchor) else {
            return Err(self.refuse(line, "this alias is inside the value that it stands for"));
        };
        let Some(left) = self.alias_bytes_left.checked_sub(anchored.bytes) else {
            let message = format!(
                "aliases grow the document past the limit of {MOST_ALIAS_GROWTH} times its size \
                 or 64 MiB; nest fewer of them"
            );
            return Err(Problem::new(ProblemKind::Limit, message).on_line(line));
        };
        self.alias_bytes_left = left;
        self.bytes += anchored.bytes;
        let node = anchored.node.clone();
        self.reach(depth + anchored.height, line)?;
        Ok(node)
    }

    fn scalar(
        &mut self,
        text: &str,
        style: ScalarStyle,
        tag: Option<&Tag>,
        line: usize,
    ) -> Result<Node, Problem> {
        self.bytes += text.len();
        let is_bare = || scalar::boolean(text).is_some() || scalar::number(text).is_some();
        let is_plain = style.is_plain() && tag.is_none();
        let content = match tag.and_then(core_name).as_deref() {
            None if style.is_omitted() && is_plain => Content::Null,
            _ if style.is_omitted() && tag.is_some_and(is_textual) => "".into(),
            None if is_plain && scalar::is_null(text) => Content::Null,
            None if is_plain && is_bare() => Content::Bare(text.into()),
            None | Some("str" | "timestamp" | "merge") => text.into(),
            Some("null") if scalar::is_null(text) => Content::Null,
            Some("bool" | "int" | "float") if is_bare() => Content::Bare(text.into()),
            Some(name) => match (name == "binary").then(|| decode_binary(text)).flatten() {
                Some(decoded) => decoded.as_str().into(),
                None => return Err(self.refuse(line, format!("the value is no valid !!{name}"))),
            },
        };
        let mut node = Node::new(content, line);
        node.doubt = (is_plain && template::has_action(text)).then_some(Doubt::Template);
        Ok(node)
    }

    fn list(&mut self, line: usize, depth: usize) -> Result<Node, Problem> {
        self.reach(depth, line)?;
        let mut items = Vec::new();
        loop {
            let (event, item_line) = self.next()?;
            if matches!(event, Event::SequenceEnd { .. }) {
                items.shrink_to_fit();
                return Ok(Node::new(Content::List(Arc::new(items)), line));
            }
            self.path.0.push(Step::Index(items.len()));
            items.push(self.value(event, item_line, depth)?);
            self.path.0.pop();
        }
    }

    fn mapping(&mut self, line: usize, depth: usize) -> Result<Node, Problem> {
        self.reach(depth, line)?;
        let mut own = Entries::new();
        let mut merged = Entries::new();
        loop {
            let (event, key_line) = self.next()?;
            if matches!(event, Event::MappingEnd { .. }) {
                merged.append(&mut own);
                if merged.len() > LARGE_MAPPING {
                    // A tree that is built in one go has full nodes, and takes half the memory.
                    merged = merged.into_iter().collect();
                }
                return Ok(Node::new(Content::Mapping(Arc::new(merged)), line));
            }
            let is_merge = is_merge_key(&event);
            let key = self.value(event, key_line, depth)?;
            let (key, doubt) = self.key(&key, key_line)?;

            self.path.0.push(Step::Key(key.clone()));
            let (event, value_line) = self.next()?;
            let mut value = self.value(event, value_line, depth)?;
            value.line = key_line;
            value.doubt = doubt.or(value.doubt);
            if is_merge {
                self.merge(&value, &mut own, &mut merged)?;
            } else {
                match own.entry(key) {
                    Entry::Vacant(vacant) => vacant.insert(value),
                    Entry::Occupied(first) => {
                        let first = first.get().line;
                        let is_joined = depth == 1 && syntax::is_joined(self.text, "");
                        let advice = if is_joined {
                            syntax::JOINED
                        } else {
                            "keep one"
                        };
                        let message = format!("the key is repeated from line {first}; {advice}");
                        return Err(self.refuse(key_line, message));
                    }
                };
            }
            self.path.0.pop();
        }
    }

    /// A key as JSON has it, which is always text.
    fn key(&self, key: &Node, line: usize) -> Result<(SmolStr, Option<Doubt>), Problem> {
        let written = match &key.content {
            Content::Text(text) => return Ok((text.clone(), key.doubt)),
            Content::Bare(written) => written,
            // `{{ name }}` is a mapping whose key is a mapping.
            Content::Mapping(_) => return Err(self.refuse(line, template::ADVICE)),
            Content::Null | Content::List(_) => {
                let message = format!("a key must be text, not {}; quote it", key.sort());
                return Err(self.refuse(line, message));
            }
        };
        if let Some(Number::Float(number)) = scalar::number(written) {
            let doubt = (number.to_string() != **written).then_some(Doubt::KeyKeptAsWritten);
            return Ok((written.clone(), doubt));
        }
        let respelled = scalar::value(written).to_string();
        let doubt = (respelled != **written).then_some(Doubt::KeyRespelled);
        Ok((respelled.into(), doubt))
    }

    /// Applies a `<<` entry. Go lets it replace keys that came before it, which YAML does not.
    fn merge(&self, value: &Node, own: &mut Entries, merged: &mut Entries) -> Result<(), Problem> {
        let sources = value.items().unwrap_or(std::slice::from_ref(value));
        for source in sources.iter().rev() {
            let Some(entries) = source.entries() else {
                let message = "only a mapping or a list of mappings can be merged";
                return Err(self.refuse(value.line, message));
            };
            for (key, node) in entries {
                if let Some(earlier) = own.get_mut(key) {
                    earlier.content = node.content.clone();
                    earlier.doubt = Some(Doubt::ReplacedByMerge);
                } else {
                    merged.insert(key.clone(), node.clone());
                }
            }
        }
        Ok(())
    }
}

/// The `str` of `!!str`.
fn core_name(tag: &Tag) -> Option<std::borrow::Cow<'_, str>> {
    tag.suffix_in_namespace("tag:yaml.org,2002:")
}

fn is_textual(tag: &Tag) -> bool {
    core_name(tag).map_or_else(|| tag.original() == "!", |name| name == "str")
}

fn is_known(tag: &Tag) -> bool {
    const NAMES: [&str; 9] = [
        "null",
        "bool",
        "int",
        "float",
        "binary",
        "timestamp",
        "merge",
        "seq",
        "map",
    ];
    is_textual(tag) || core_name(tag).is_some_and(|name| NAMES.contains(&&*name))
}

fn is_merge_key(event: &Event<'_>) -> bool {
    let is_plain_merge = |(text, style): (&str, ScalarStyle)| text == "<<" && style.is_plain();
    event.scalar().is_some_and(is_plain_merge) && !event.tag().is_some_and(is_textual)
}

fn decode_binary(text: &str) -> Option<String> {
    let compact: String = text.split_ascii_whitespace().collect();
    let bytes = base64::engine::general_purpose::STANDARD.decode(compact);
    String::from_utf8(bytes.ok()?).ok()
}
