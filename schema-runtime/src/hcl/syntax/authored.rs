//! An expression that a type's author wrote: a rule's `condition`.

use super::tree::{Expr, Piece};

/// Gives the expression for `self.name`, or says why there is none.
type Resolve<'a> = &'a mut dyn FnMut(&str) -> Result<Expr, String>;

/// The author's code, with each `self.name` replaced.
pub(in crate::hcl) fn parse(code: &str, resolve: Resolve<'_>) -> Result<Expr, String> {
    let mut scanner = Scanner {
        rest: code,
        tokens: Vec::new(),
        resolve,
    };
    scanner.code(None)?;
    let tokens = scanner.tokens;
    let mut pieces = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let before = index.checked_sub(2).map(|at| &tokens[at]);
        if index > 0 && spaced(before, &tokens[index - 1], token) {
            pieces.push(Piece::Text(" ".to_owned()));
        }
        pieces.push(match token {
            Token::Field(value) => Piece::Value(value.clone()),
            Token::Word(code) | Token::Sign(code) | Token::Quoted(code) => {
                Piece::Text((*code).to_owned())
            }
        });
    }
    Ok(Expr::Authored(pieces))
}

#[derive(PartialEq)]
enum Token<'a> {
    /// A name or a number.
    Word(&'a str),
    Field(Expr),
    Sign(&'a str),
    /// Part of a string, from a quote or an interpolation's end to the next quote or `${`.
    Quoted(&'a str),
}

const LONG_SIGNS: [&str; 9] = ["...", "==", "!=", "<=", ">=", "&&", "||", "=>", "::"];

struct Scanner<'a, 'r> {
    rest: &'a str,
    tokens: Vec<Token<'a>>,
    resolve: Resolve<'r>,
}

impl<'a> Scanner<'a, '_> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    /// Reads up to `closer`, which it leaves, or else to the end.
    fn code(&mut self, closer: Option<char>) -> Result<(), String> {
        let start = self.tokens.len();
        loop {
            let gap = self.take(gap_length(self.rest));
            let Some(next) = self.rest.chars().next() else {
                return closer.map_or(Ok(()), |closer| Err(format!("`{closer}` is missing")));
            };
            if Some(next) == closer || (closer == Some('}') && self.rest.starts_with("~}")) {
                return Ok(());
            }
            let in_object = closer == Some('}')
                && start > 0
                && self.tokens[start - 1] == Token::Sign("{")
                && self
                    .tokens
                    .get(start)
                    .is_some_and(|t| *t != Token::Word("for"));
            if in_object && gap.contains('\n') && self.tokens.last() != Some(&Token::Sign(",")) {
                self.tokens.push(Token::Sign(","));
            }
            match next {
                '"' => self.string()?,
                '(' => self.brackets(')')?,
                '[' => self.brackets(']')?,
                '{' => self.brackets('}')?,
                ')' | ']' | '}' => return Err(format!("`{next}` closes nothing")),
                '<' if self.rest.starts_with("<<") => {
                    return Err("it has a heredoc; use a quoted string".to_owned());
                }
                c if c.is_alphanumeric() || c == '_' => self.word()?,
                c => {
                    let long = LONG_SIGNS.iter().find(|sign| self.rest.starts_with(**sign));
                    self.sign(long.map_or(c.len_utf8(), |sign| sign.len()));
                }
            }
        }
    }

    fn sign(&mut self, length: usize) {
        let sign = self.take(length);
        self.tokens.push(Token::Sign(sign));
    }

    fn brackets(&mut self, closer: char) -> Result<(), String> {
        self.sign(1);
        self.code(Some(closer))?;
        self.sign(1);
        Ok(())
    }

    fn word(&mut self) -> Result<(), String> {
        let word = self.take(word_length(self.rest));
        if word != "self" || self.tokens.last() == Some(&Token::Sign(".")) {
            self.tokens.push(Token::Word(word));
            return Ok(());
        }
        self.rest = (self.rest.strip_prefix('.')).ok_or("`self` needs a field, as `self.port`")?;
        let name = self.take(word_length(self.rest));
        let value = (self.resolve)(name)?;
        if value.precedence() == Expr::ATOM {
            self.tokens.push(Token::Field(value));
        } else {
            let wrapped = [Token::Sign("("), Token::Field(value), Token::Sign(")")];
            self.tokens.extend(wrapped);
        }
        Ok(())
    }

    fn string(&mut self) -> Result<(), String> {
        let mut length = 1;
        loop {
            let (end, interpolates) = match self.rest.as_bytes().get(length..).unwrap_or(&[]) {
                [] | [b'\n', ..] => return Err("a string has no closing quote".to_owned()),
                [b'"', ..] => (1, Some(false)),
                [b'\\', b'"' | b'\\', ..] => (2, None),
                [b'$', b'$', b'{', ..] | [b'%', b'%', b'{', ..] => (3, None),
                [b'$' | b'%', b'{', b'~', ..] => (3, Some(true)),
                [b'$' | b'%', b'{', ..] => (2, Some(true)),
                _ => (1, None),
            };
            length += end;
            let Some(interpolates) = interpolates else {
                continue;
            };
            let part = self.take(length);
            self.tokens.push(Token::Quoted(part));
            if !interpolates {
                return Ok(());
            }
            self.code(Some('}'))?;
            length = 1;
        }
    }
}

/// The length of the white space and comments at the start of `code`.
fn gap_length(code: &str) -> usize {
    let mut rest = code.trim_start();
    loop {
        let end = match rest.as_bytes() {
            [b'#', ..] | [b'/', b'/', ..] => "\n",
            [b'/', b'*', ..] => "*/",
            _ => return code.len() - rest.len(),
        };
        rest = rest
            .split_once(end)
            .map_or("", |(_, after)| after.trim_start());
    }
}

fn word_length(code: &str) -> usize {
    let is_number = code.starts_with(|c: char| c.is_ascii_digit());
    let belongs = |&(at, c): &(usize, char)| match c {
        '-' | '+' if is_number => code[..at].ends_with(['e', 'E']),
        _ => c.is_alphanumeric() || c == '_' || c == '-',
    };
    let end = code.char_indices().find(|item| !belongs(item));
    end.map_or(code.len(), |(at, _)| at)
}

/// Whether `fmt` wants a space between `left` and `right`.
fn spaced(before: Option<&Token<'_>>, left: &Token<'_>, right: &Token<'_>) -> bool {
    use Token::{Field, Quoted, Sign, Word};
    let opens = |token: &Token<'_>| matches!(token, Quoted(part) if !part.ends_with('"'));
    let closes = |token: &Token<'_>| matches!(token, Quoted(part) if !part.starts_with('"'));
    let is_value = |token: &Token<'_>| {
        matches!(
            token,
            Word(_) | Field(_) | Quoted(_) | Sign(")" | "]" | "}")
        ) && !opens(token)
    };
    match (left, right) {
        (Word(_) | Field(_), Sign("("))
        | (Sign("." | "::" | "!"), _)
        | (_, Sign("." | "::" | "," | "..."))
        | (Sign("{"), Sign("}")) => false,
        (Sign("," | "{"), _) | (_, Sign("}")) => true,
        (Word("in"), _) if matches!(before, Some(Word(_))) => true,
        (Word(_) | Field(_) | Sign(")" | "]" | "}"), Sign("[")) => false,
        (Sign("-"), _) => before.is_some_and(|t| is_value(t) || opens(t) || *t == Sign("=>")),
        (_, Sign("{")) if opens(left) => true,
        (Sign("}"), _) if closes(right) => true,
        (Sign("(" | "["), _) | (_, Sign(")" | "]")) => false,
        _ => !opens(left) && !closes(right),
    }
}
