//! From Go's syntax of regular expressions to that of the `regex` crate.

use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Class, Hir, HirKind};

/// Go and the derive refuse a repetition, nested ones multiplied, beyond this.
const MOST_REPEATS: u32 = 1000;

/// The derive writes groups out, and its engine takes no more than twice as many.
const DEEPEST: u32 = 24;

/// A pattern that matches the same texts, or why there is none.
pub(super) fn from_go(source: &str) -> Result<String, String> {
    let (mut pattern, mut rest) = (String::new(), source);
    while let Some(letter) = take(&mut rest) {
        match letter {
            '\\' if rest.starts_with('Q') => {
                let (quoted, after) = rest[1..].split_once(r"\E").unwrap_or((&rest[1..], ""));
                regex_syntax::escape_into(quoted, &mut pattern);
                rest = after;
            }
            '\\' => escape(&mut rest, &mut pattern),
            '[' => class(&mut rest, &mut pattern),
            '{' if !starts_count(rest) => pattern.push_str(r"\{"),
            _ => pattern.push(letter),
        }
    }
    parse(&pattern, DEEPEST)?;
    let as_go_reads_it = parse(&with_ascii_classes(&pattern), 2 * DEEPEST)?;
    check(&as_go_reads_it, MOST_REPEATS).map(|()| pattern)
}

fn parse(pattern: &str, deepest: u32) -> Result<Hir, String> {
    let mut parser = ParserBuilder::new().nest_limit(deepest).build();
    parser.parse(pattern).map_err(|error| match error {
        regex_syntax::Error::Parse(error) => error.kind().to_string(),
        _ => "it names a class that does not exist".to_owned(),
    })
}

/// Spells out `\d`, `\s`, `\w` and their opposites, which are ASCII to Go and to the derive.
fn with_ascii_classes(mut rest: &str) -> String {
    let mut pattern = String::new();
    while let Some((before, mut after)) = rest.split_once('\\') {
        pattern.push_str(before);
        let letter = take(&mut after).unwrap_or_default();
        let open = if letter.is_uppercase() { "[^" } else { "[" };
        match letter.to_ascii_lowercase() {
            'd' => pattern.extend([open, "0-9]"]),
            's' => pattern.extend([open, r"\t\n\f\r\x20]"]),
            'w' => pattern.extend([open, "0-9A-Za-z_]"]),
            _ => pattern.extend(['\\', letter]),
        }
        rest = after;
    }
    pattern + rest
}

fn take(rest: &mut &str) -> Option<char> {
    let letter = rest.chars().next()?;
    *rest = &rest[letter.len_utf8()..];
    Some(letter)
}

/// Whether the `{` before this text repeats something. To Go, any other is itself.
fn starts_count(rest: &str) -> bool {
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    rest.split_once('}').is_some_and(|(inside, _)| {
        let (least, most) = inside.split_once(',').unwrap_or((inside, ""));
        !least.is_empty() && is_number(least) && is_number(most)
    })
}

/// Copies what follows a backslash.
fn escape(rest: &mut &str, pattern: &mut String) {
    let octal = rest
        .bytes()
        .take(3)
        .take_while(|it| matches!(it, b'0'..=b'7'));
    let digits = octal.count();
    let length = match rest.chars().next() {
        _ if digits > 1 || rest.starts_with('0') => {
            let code = u32::from_str_radix(&rest[..digits], 8).unwrap_or_default();
            pattern.extend([r"\x{", &format!("{code:X}"), "}"]);
            *rest = &rest[digits..];
            return;
        }
        // These are the ends of a word to the `regex` crate.
        Some('<' | '>') => return pattern.extend(take(rest)),
        Some('p' | 'P' | 'x') if rest[1..].starts_with('{') => {
            rest.find('}').map_or(1, |at| at + 1)
        }
        Some('p' | 'P') if rest.is_char_boundary(2) => 2,
        Some('x') if rest.is_char_boundary(3) => 3,
        letter => letter.map_or(0, char::len_utf8),
    };
    pattern.extend(["\\", &rest[..length]]);
    *rest = &rest[length..];
}

/// Copies what follows a `[`. Go's classes neither nest nor have operators.
fn class(rest: &mut &str, pattern: &mut String) {
    pattern.push('[');
    if rest.starts_with('^') {
        pattern.extend(take(rest));
    }
    let start = pattern.len();
    while !rest.is_empty() && (pattern.len() == start || !rest.starts_with(']')) {
        let is_first = pattern.len() == start;
        if member(rest, pattern, is_first)
            && let Some(end) = rest.strip_prefix('-').filter(|it| !it.starts_with(']'))
        {
            *rest = end;
            pattern.push('-');
            member(rest, pattern, false);
        }
    }
    pattern.extend(take(rest));
}

/// Copies one member of a class, and gives whether it is one character, and so may start a range.
fn member(rest: &mut &str, pattern: &mut String, is_first: bool) -> bool {
    if rest.starts_with("[:")
        && let Some((name, after)) = rest.split_once(":]")
    {
        pattern.extend([name, ":]"]);
        *rest = after;
        return false;
    }
    match take(rest) {
        Some('\\') => {
            let is_class = rest.starts_with(['d', 'D', 's', 'S', 'w', 'W', 'p', 'P']);
            escape(rest, pattern);
            return !is_class;
        }
        // Where it cannot be misread, a hyphen stays as it was written.
        Some('-') if !pattern.ends_with('-') && rest.starts_with(']') => pattern.push('-'),
        Some('-') if is_first && !rest.starts_with('-') => pattern.push('-'),
        Some(letter @ ('&' | '~')) if !pattern.ends_with(letter) => pattern.push(letter),
        Some(letter @ ('[' | ']' | '-' | '&' | '~')) => pattern.extend(['\\', letter]),
        letter => pattern.extend(letter),
    }
    true
}

fn check(part: &Hir, repeats_left: u32) -> Result<(), String> {
    let inside = |repeats| (part.kind().subs().iter()).try_for_each(|sub| check(sub, repeats));
    match part.kind() {
        HirKind::Class(Class::Bytes(class)) if class.ranges().is_empty() => {
            Err("a class in it matches nothing".to_owned())
        }
        HirKind::Repetition(repetition) => {
            match repeats_left / repetition.max.unwrap_or(repetition.min).max(1) {
                0 => Err(format!("it repeats more than {MOST_REPEATS} times")),
                repeats => inside(repeats),
            }
        }
        _ => inside(repeats_left),
    }
}

#[cfg(test)]
mod tests {
    use super::from_go;

    #[test]
    fn a_pattern_that_means_the_same_stays_as_it_is() {
        let same = [
            r"^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z]{1,3})*$",
            r"^[A-Za-z0-9!#$%&'*+\-.^_\x60|~]+$",
            r"(?i)^[[:alpha:]_-]\p{Greek}\pL\x{41}\z",
        ];
        for pattern in same {
            assert_eq!(from_go(pattern).as_deref(), Ok(pattern));
        }
    }

    #[test]
    fn what_go_reads_otherwise_is_respelled() {
        let cases = [
            (r"\Qa.b\E+", r"a\.b+"),
            (r"^{a}x{,2}y{2,}", r"^\{a}x\{,2}y{2,}"),
            (r"[\w-.]", r"[\w\-.]"),
            (r"[a[b]]", r"[a\[b]]"),
            (r"[a&&b~~c]", r"[a&\&b~\~c]"),
            (r"[+--a-c-e]", r"[+-\-a-c\-e]"),
            (r"[]a][^]]", r"[\]a][^\]]"),
            (r"\<a\>\101\0", r"<a>\x{41}\x{0}"),
        ];
        for (go, ours) in cases {
            assert_eq!(from_go(go).as_deref(), Ok(ours));
        }
    }

    #[test]
    fn what_the_derive_would_refuse_is_refused_here() {
        let refused = [
            r"(?!a)",
            r"(a)\1",
            "[a",
            "a\\",
            r"(a{100}){100}",
            r"[^\s\S]",
            r"[^0-9\D]",
            r"[^[:word:]\W]",
            r"\p{é",
        ];
        for pattern in refused {
            assert!(from_go(pattern).is_err(), "{pattern}");
        }
    }
}
