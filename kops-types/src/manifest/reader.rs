//! A stream of documents.

use std::collections::VecDeque;
use std::fmt;
use std::io::Read;
use std::sync::Arc;

use super::node::Node;
use super::yaml::compose;
use super::yaml::split::Chunks;
use super::{Document, Problem, ProblemKind};

/// Reads YAML or JSON one document at a time, as kubectl does.
///
/// It skips empty documents and opens a `kind: List` into its items. After a document that does
/// not parse it goes on with the next. It buffers its input.
///
/// ```
/// use kops_types::manifest::Reader;
///
/// let yaml = "{apiVersion: v1, kind: Namespace, metadata: {name: web}}\n---\na: 1\na: 2\n";
/// let mut reader = Reader::new(yaml.as_bytes()).file("web.yaml");
///
/// assert_eq!(reader.next().unwrap()?.manifest()?.value.kind(), "Namespace");
/// assert_eq!(
///     reader.next().unwrap().unwrap_err().to_string(),
///     "web.yaml:4: a: the key is repeated from line 3; keep one"
/// );
/// # Ok::<(), kops_types::manifest::Problem>(())
/// ```
pub struct Reader<R> {
    chunks: Chunks<R>,
    file: Option<Arc<str>>,
    pending: VecDeque<Result<Node, Problem>>,
}

impl<R: Read> Reader<R> {
    /// Reads UTF-8, or UTF-16 that starts with a byte-order mark.
    pub fn new(input: R) -> Self {
        Self {
            chunks: Chunks::new(input),
            file: None,
            pending: VecDeque::new(),
        }
    }

    /// Names the input in every [`Problem`].
    #[must_use]
    pub fn file(mut self, name: &str) -> Self {
        self.file = Some(name.into());
        self
    }

    fn next_root(&mut self) -> Option<Result<Node, Problem>> {
        loop {
            match self.pending.pop_front() {
                Some(Ok(root)) => {
                    if let Some(items) = list_items(&root) {
                        items
                            .rev()
                            .for_each(|item| self.pending.push_front(Ok(item)));
                        continue;
                    }
                    return Some(Ok(root));
                }
                Some(Err(problem)) => return Some(Err(problem)),
                None => match self.chunks.next()? {
                    Ok(chunk) => self.pending = compose::documents(&chunk).into(),
                    Err(problem) => return Some(Err(problem)),
                },
            }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Document, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(match self.next_root()? {
            Ok(root) => Ok(Document::new(root, self.file.clone())),
            Err(problem) => Err(problem.in_file(self.file.as_ref())),
        })
    }
}

impl Document {
    /// Parses a file that holds one document. [`Reader`] takes any number.
    ///
    /// # Errors
    ///
    /// If the text does not parse, or holds no document or several.
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let refuse = |message| Problem::new(ProblemKind::Invalid, message);
        let mut reader = Reader::new(bytes);
        let first = reader.next();
        let first = first.ok_or_else(|| refuse("expected one document, found none"))??;
        match reader.next().transpose()? {
            Some(second) => Err(refuse("expected one document, found more").on_line(second.line())),
            None => Ok(first),
        }
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("file", &self.file)
            .finish_non_exhaustive()
    }
}

/// The items of a `List`, or of a typed list such as `SecretList`, which lends them its kind.
fn list_items(root: &Node) -> Option<impl DoubleEndedIterator<Item = Node>> {
    let item_kind = root.get("kind")?.as_text()?.strip_suffix("List")?;
    let items = match root.entries()?.get("items")? {
        items if items.is_null() => &[],
        items => items.items()?,
    };
    let items = items.iter().filter(|item| !item.is_null()).cloned();
    Some(items.map(move |mut item| {
        if !item_kind.is_empty()
            && item.get("kind").is_none()
            && let Some(version) = root.get("apiVersion")
        {
            item.put("kind", Node::new(item_kind.into(), item.line));
            item.put("apiVersion", version.clone());
        }
        item
    }))
}
