//! Indentation and alignment, by the rules of `tofu fmt`.

use std::borrow::Cow;

use super::escape::{Heredoc, is_one_column};

const INDENT: usize = 2;

#[derive(Default)]
struct Line<'a> {
    /// What stands before the `=`, on a line that has one.
    key: Option<Cow<'a, str>>,
    text: String,
    /// Brackets opened less brackets closed.
    opened: isize,
    heredoc: Option<Heredoc<'a>>,
}

/// A key that is written, and waits for the padding that lines up its `=`.
struct Unpadded {
    end: usize,
    width: usize,
}

#[derive(Default)]
pub(super) struct Lines<'a> {
    out: String,
    current: Line<'a>,
    /// For each level of indentation, how many brackets hold it open.
    levels: Vec<usize>,
    /// The keys of the last lines, which are aligned with each other.
    run: Vec<Unpadded>,
    /// Whether the tools may count the width of the last of them otherwise.
    is_run_odd: bool,
}

impl<'a> Lines<'a> {
    pub(super) fn key(&mut self, key: Cow<'a, str>) {
        self.current.key = Some(key);
    }

    pub(super) fn push(&mut self, text: &str) {
        self.current.text.push_str(text);
    }

    pub(super) fn open(&mut self, bracket: &str) {
        // `fmt` takes these keywords for a function or a collection, and closes the gap.
        let text = &mut self.current.text;
        let last_word = text
            .strip_suffix(' ')
            .and_then(|text| text.rsplit(' ').next());
        if matches!(
            (last_word, bracket),
            (Some("if"), "(" | "[") | (Some("in"), "(")
        ) {
            text.pop();
        }
        self.push(bracket);
        self.current.opened += 1;
    }

    pub(super) fn close(&mut self, bracket: &str) {
        self.push(bracket);
        self.current.opened -= 1;
    }

    /// Ends the line with a heredoc.
    pub(super) fn heredoc(&mut self, heredoc: Heredoc<'a>) {
        self.push(if heredoc.indented { "<<-" } else { "<<" });
        self.push(&heredoc.delimiter);
        self.current.heredoc = Some(heredoc);
        self.end();
    }

    /// The width of the current line so far.
    pub(super) fn column(&self) -> usize {
        let key = self.current.key.as_ref().map_or(0, |key| key.len() + 3);
        self.levels.len() * INDENT + key + self.current.text.len()
    }

    /// Ends the current line, unless it is empty.
    pub(super) fn end(&mut self) {
        if self.current.text.is_empty() {
            return;
        }
        let mut line = std::mem::take(&mut self.current);
        let mut closed = line.opened.min(0).unsigned_abs();
        while closed > 0
            && let Some(held) = self.levels.pop()
        {
            if held > closed {
                self.levels.push(held - closed);
            }
            closed = closed.saturating_sub(held);
        }
        self.write(&line);
        if line.opened > 0 {
            self.levels.push(line.opened.unsigned_abs());
        }
        line.text.clear();
        self.current.text = line.text;
    }

    pub(super) fn empty_line(&mut self) {
        self.end_run();
        self.out.push('\n');
    }

    pub(super) fn finish(mut self) -> String {
        self.end_run();
        self.out
    }

    fn write(&mut self, line: &Line<'_>) {
        // A key is not aligned where its value goes on.
        let aligned = line.key.as_deref().filter(|_| line.opened == 0);
        match aligned.map(|key| !key.chars().all(is_one_column)) {
            None => self.end_run(),
            // An odd key stands alone, between empty lines.
            Some(is_odd) => {
                if !self.run.is_empty() && (is_odd || self.is_run_odd) {
                    self.empty_line();
                }
                self.is_run_odd = is_odd;
            }
        }
        self.indent(0);
        if let Some(key) = &line.key {
            self.out.push_str(key);
            self.run.extend(aligned.map(|key| Unpadded {
                end: self.out.len(),
                width: key.chars().count(),
            }));
            self.out.push_str(" = ");
        }
        self.out.extend([&line.text, "\n"]);
        let Some(heredoc) = &line.heredoc else { return };
        for text in &heredoc.lines {
            // HCL strips nothing from a line that is all white space.
            if heredoc.indented && !text.trim_start().is_empty() {
                self.indent(1);
            }
            self.out.extend([&**text, "\n"]);
        }
        if heredoc.indented {
            self.indent(0);
        }
        self.out.extend([&heredoc.delimiter, "\n"]);
    }

    fn indent(&mut self, further: usize) {
        pad(&mut self.out, (self.levels.len() + further) * INDENT);
    }

    fn end_run(&mut self) {
        let widest = self.run.iter().map(|key| key.width).max().unwrap_or(0);
        let mut narrow = self
            .run
            .drain(..)
            .filter(|key| key.width < widest)
            .peekable();
        let Some(start) = narrow.peek().map(|key| key.end) else {
            return;
        };
        let (rest, mut copied) = (self.out.split_off(start), 0);
        for key in narrow {
            self.out.push_str(&rest[copied..key.end - start]);
            pad(&mut self.out, widest - key.width);
            copied = key.end - start;
        }
        self.out.push_str(&rest[copied..]);
    }
}

fn pad(out: &mut String, width: usize) {
    const SPACES: &str = "                                ";
    for done in (0..width).step_by(SPACES.len()) {
        out.push_str(&SPACES[..SPACES.len().min(width - done)]);
    }
}
