//! Cuts a stream into the texts of its documents, so that memory follows the largest document and
//! not the stream, and a syntax error spoils only its own document.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::manifest::{Problem, ProblemKind};

const MOST_BYTES: usize = 64 << 20;

/// A line is read in pieces, since one line of JSON may hold any number of documents.
const PIECE_BYTES: u64 = 64 << 10;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(in crate::manifest) struct Chunk {
    pub(super) text: String,
    pub(super) first_line: usize,
}

pub(in crate::manifest) struct Chunks<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    piece: Vec<u8>,
    /// How much of `piece` went into earlier chunks.
    used: usize,
    at_line_start: bool,
    line: usize,
    finished: bool,
}

/// What a chunk has turned out to be so far.
enum Form {
    /// Nothing but blank lines, comments and directives.
    Prologue,
    Yaml,
    Json(JsonScan),
}

impl<R: Read> Chunks<R> {
    pub(in crate::manifest) fn new(input: R) -> Self {
        let decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(input);
        Self {
            input: BufReader::new(decoded),
            piece: Vec::new(),
            used: 0,
            at_line_start: true,
            line: 1,
            finished: false,
        }
    }

    /// Reads the next piece once the last is used up. False at the end of the input.
    fn refill(&mut self) -> io::Result<bool> {
        if self.used < self.piece.len() {
            return Ok(true);
        }
        self.piece.clear();
        let mut limited = self.input.by_ref().take(PIECE_BYTES);
        let length = limited.read_until(b'\n', &mut self.piece)?;
        self.used = 0;
        Ok(length > 0)
    }

    fn read_document(&mut self) -> Result<Vec<u8>, Problem> {
        let unreadable = |error| Problem::new(ProblemKind::Io, format!("cannot read: {error}"));
        let mut bytes = Vec::new();
        let mut form = Form::Prologue;
        while self.refill().map_err(unreadable)? {
            let mut rest = &self.piece[self.used..];
            let is_last_line = self.at_line_start && is_marker(rest, b"...");
            if self.at_line_start {
                // Files that were joined with `cat` each bring their own mark.
                if let Some(line) = rest.strip_prefix(BYTE_ORDER_MARK)
                    && (!matches!(form, Form::Yaml) || is_separator(line))
                {
                    self.used += BYTE_ORDER_MARK.len();
                    rest = line;
                }
                match (is_separator(rest), &form) {
                    // To kubectl this is a separator and a comment, and to YAML it is text.
                    (true, Form::Prologue) if rest.starts_with(b"---#") => {
                        self.used += 3;
                        rest = &rest[3..];
                    }
                    (true, Form::Prologue) if is_blank(&rest[3..]) => {}
                    (true, Form::Prologue) => form = Form::Yaml,
                    (true, _) => return Ok(bytes),
                    (false, Form::Prologue) => form = Form::starting_with(rest),
                    (false, _) => {}
                }
            } else if matches!(form, Form::Prologue) && bytes.is_empty() {
                form = Form::starting_with(rest);
            }

            let length = form.share_of(rest);
            if bytes.len() + length > MOST_BYTES {
                let message = "the document is larger than the limit of 64 MiB, so the rest of \
                               the input is not read; split it with `---`";
                return Err(Problem::new(ProblemKind::Limit, message));
            }
            bytes.extend_from_slice(&rest[..length]);
            self.used += length;
            if length < rest.len() {
                self.at_line_start = false;
                return Ok(bytes);
            }
            self.at_line_start = rest.last().is_none_or(|last| *last == b'\n');
            self.line += usize::from(rest.last() == Some(&b'\n'));
            if is_last_line {
                return Ok(bytes);
            }
        }
        self.finished = true;
        Ok(bytes)
    }
}

impl<R: Read> Iterator for Chunks<R> {
    type Item = Result<Chunk, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let first_line = self.line;
        let bytes = self.read_document().map_err(|problem| {
            self.finished = true;
            problem.on_line(first_line)
        });
        Some(bytes.and_then(|bytes| Chunk::new(bytes, first_line)))
    }
}

impl Chunk {
    fn new(bytes: Vec<u8>, first_line: usize) -> Result<Self, Problem> {
        let not_text = |before: &[u8]| {
            let message = "this is not UTF-8 text; save the file as UTF-8, or as UTF-16 with a \
                           byte-order mark";
            let lines = before.split(|byte| *byte == b'\n').count();
            Problem::new(ProblemKind::Syntax, message).on_line(first_line + lines - 1)
        };
        let text = String::from_utf8(bytes)
            .map_err(|error| not_text(&error.as_bytes()[..error.utf8_error().valid_up_to()]))?;
        match text.find('\0') {
            Some(position) => Err(not_text(&text.as_bytes()[..position])),
            None => Ok(Self { text, first_line }),
        }
    }
}

impl Form {
    fn starting_with(line: &[u8]) -> Self {
        match line.trim_ascii_start() {
            [] | [b'#' | b'%', ..] => Self::Prologue,
            [b'{', ..] => Self::Json(JsonScan::default()),
            _ => Self::Yaml,
        }
    }

    /// How many of these bytes belong to the current document.
    fn share_of(&mut self, bytes: &[u8]) -> usize {
        let Self::Json(scan) = self else {
            return bytes.len();
        };
        scan.share_of(bytes).unwrap_or_else(|| {
            *self = Self::Yaml;
            bytes.len()
        })
    }
}

/// Finds where the next object starts in JSON objects that follow each other with no `---`.
#[derive(Default)]
struct JsonScan {
    depth: usize,
    closed: bool,
    in_string: bool,
    escaped: bool,
}

impl JsonScan {
    /// `None` once the text shows itself to be YAML in flow style.
    fn share_of(&mut self, bytes: &[u8]) -> Option<usize> {
        let mut position = 0;
        while position < bytes.len() {
            match bytes[position] {
                _ if self.escaped => self.escaped = false,
                b'\\' if self.in_string => self.escaped = true,
                b'"' => self.in_string = !self.in_string,
                _ if self.in_string => {}
                b' ' | b'\t' | b'\r' | b'\n' => {}
                b'{' if self.closed => break,
                _ if self.closed => return None,
                b'\'' | b'#' => return None,
                b'{' => self.depth += 1,
                b'}' => {
                    self.depth = self.depth.saturating_sub(1);
                    self.closed = self.depth == 0;
                }
                _ => {}
            }
            position += 1;
        }
        Some(position)
    }
}

fn is_separator(line: &[u8]) -> bool {
    is_marker(line, b"---") || line.starts_with(b"---#")
}

fn is_marker(line: &[u8], marker: &[u8]) -> bool {
    matches!(
        line.strip_prefix(marker),
        Some([] | [b' ' | b'\t' | b'\r' | b'\n', ..])
    )
}

fn is_blank(line: &[u8]) -> bool {
    matches!(line.trim_ascii_start(), [] | [b'#', ..])
}
