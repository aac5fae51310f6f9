//! Indentation and alignment, by the rules of `tofu fmt`.

use super::escape::{Heredoc, is_one_column};

const INDENT: &str = "  ";

#[derive(Default)]
struct Line {
    level: usize,
    /// What stands before the `=`, on a line that has one.
    key: Option<String>,
    text: String,
    /// Brackets opened less brackets closed.
    opened: isize,
    heredoc: Option<Heredoc>,
}

impl Line {
    /// The key, if its `=` lines up with those of its neighbours: not so where the value goes on.
    fn aligned_key(&self) -> Option<&str> {
        self.key.as_deref().filter(|_| self.opened == 0)
    }
}

#[derive(Default)]
pub(super) struct Lines {
    done: Vec<Line>,
    current: Line,
    /// For each level of indentation, how many brackets hold it open.
    levels: Vec<usize>,
}

impl Lines {
    pub(super) fn key(&mut self, key: String) {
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
    pub(super) fn heredoc(&mut self, heredoc: Heredoc) {
        self.push(if heredoc.indented { "<<-" } else { "<<" });
        self.push(&heredoc.delimiter);
        self.current.heredoc = Some(heredoc);
        self.end();
    }

    /// The width of the current line so far.
    pub(super) fn column(&self) -> usize {
        let key = self.current.key.as_ref().map_or(0, |key| key.len() + 3);
        self.levels.len() * INDENT.len() + key + self.current.text.len()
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
        line.level = self.levels.len();
        if line.opened > 0 {
            self.levels.push(line.opened.unsigned_abs());
        }
        self.done.push(line);
    }

    pub(super) fn empty_line(&mut self) {
        self.done.push(Line::default());
    }

    pub(super) fn finish(self) -> String {
        let both_aligned = |a: &Line, b: &Line| a.aligned_key().and(b.aligned_key()).is_some();
        let measurable = |line: &Line| line.key.iter().all(|key| key.chars().all(is_one_column));
        let mut out = String::new();
        for run in self.done.chunk_by(both_aligned) {
            // A key whose width the tools may count otherwise stands alone, between empty lines.
            let groups = run.chunk_by(|a, b| measurable(a) && measurable(b));
            for (index, group) in groups.enumerate() {
                if index > 0 {
                    out.push('\n');
                }
                let keys = group.iter().filter_map(Line::aligned_key);
                let width = keys.map(|key| key.chars().count()).max().unwrap_or(0);
                for line in group {
                    write_line(&mut out, line, width);
                }
            }
        }
        out
    }
}

fn write_line(out: &mut String, line: &Line, key_width: usize) {
    let indent = INDENT.repeat(line.level);
    out.push_str(&indent);
    if let Some(key) = &line.key {
        out.push_str(key);
        let padding = key_width.saturating_sub(key.chars().count());
        out.extend(std::iter::repeat_n(' ', padding));
        out.push_str(" = ");
    }
    out.extend([&line.text, "\n"]);
    let Some(heredoc) = &line.heredoc else { return };
    for text in &heredoc.lines {
        // HCL strips nothing from a line that is all white space.
        if heredoc.indented && !text.trim().is_empty() {
            out.extend([&indent, INDENT]);
        }
        out.extend([text, "\n"]);
    }
    if heredoc.indented {
        out.push_str(&indent);
    }
    out.extend([&heredoc.delimiter, "\n"]);
}
