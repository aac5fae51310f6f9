//! Rewrites a `pattern` into syntax that the runtime's engine and Terraform's read alike.
//!
//! The two differ in flags, escapes and classes, so the result uses none but explicit ones.

use std::fmt::Write;

use regex_syntax::ast::{self, Ast, ClassPerl, ClassPerlKind, ClassSetItem};
use regex_syntax::hir::{Class, Hir, HirKind, Look};

/// Go refuses a repetition, nested ones multiplied, beyond this.
const MAX_REPEAT: u32 = 1000;

pub(crate) fn portable(pattern: &str) -> Result<String, String> {
    let ast = ast::parse::Parser::new()
        .parse(pattern)
        .map_err(|error| error.kind().to_string())?;
    let Ok(classes) = ast::visit(&ast, PerlClasses::default());
    let mut ascii = pattern.to_owned();
    for class in classes.iter().rev() {
        ascii.replace_range(
            class.span.start.offset..class.span.end.offset,
            &ascii_class(class),
        );
    }
    let hir = regex_syntax::parse(&ascii).map_err(|error| match error {
        regex_syntax::Error::Translate(error) => error.kind().to_string(),
        other => other.to_string(),
    })?;
    let mut text = String::new();
    print(&hir, MAX_REPEAT, &mut text)?;
    Ok(text)
}

/// `\d`, `\s` and `\w` are ASCII in Terraform.
fn ascii_class(class: &ClassPerl) -> String {
    let members = match class.kind {
        ClassPerlKind::Digit => "0-9",
        ClassPerlKind::Space => r"\t\n\f\r\x20",
        ClassPerlKind::Word => "0-9A-Za-z_",
    };
    format!("[{}{members}]", if class.negated { "^" } else { "" })
}

#[derive(Default)]
struct PerlClasses(Vec<ClassPerl>);

impl ast::Visitor for PerlClasses {
    type Output = Vec<ClassPerl>;
    type Err = std::convert::Infallible;

    fn finish(self) -> Result<Self::Output, Self::Err> {
        Ok(self.0)
    }

    fn visit_pre(&mut self, ast: &Ast) -> Result<(), Self::Err> {
        if let Ast::ClassPerl(class) = ast {
            self.0.push((**class).clone());
        }
        Ok(())
    }

    fn visit_class_set_item_pre(&mut self, item: &ClassSetItem) -> Result<(), Self::Err> {
        if let ClassSetItem::Perl(class) = item {
            self.0.push(class.clone());
        }
        Ok(())
    }
}

fn print(hir: &Hir, repeats_left: u32, text: &mut String) -> Result<(), String> {
    match hir.kind() {
        HirKind::Empty => text.push_str("(?:)"),
        HirKind::Literal(literal) => String::from_utf8_lossy(&literal.0)
            .chars()
            .for_each(|letter| escape(letter, text)),
        HirKind::Class(class) => print_class(class, text)?,
        HirKind::Look(look) => text.push_str(match look {
            Look::Start => "^",
            Look::End => "$",
            Look::StartLF => "(?m:^)",
            Look::EndLF => "(?m:$)",
            Look::WordAscii | Look::WordUnicode => r"\b",
            Look::WordAsciiNegate | Look::WordUnicodeNegate => r"\B",
            _ => return Err(r"Terraform has no assertions but `^`, `$`, `\b` and `\B`".into()),
        }),
        HirKind::Repetition(repetition) => {
            let count = repetition.max.unwrap_or(repetition.min).max(1);
            if count > repeats_left {
                return Err(format!(
                    "Terraform allows at most {MAX_REPEAT} repetitions, and `length` has no such limit"
                ));
            }
            let is_atom = matches!(
                repetition.sub.kind(),
                HirKind::Class(_) | HirKind::Alternation(_)
            ) || matches!(repetition.sub.kind(), HirKind::Literal(literal) if literal.0.len() == 1);
            text.push_str(if is_atom { "" } else { "(?:" });
            print(&repetition.sub, repeats_left / count, text)?;
            text.push_str(if is_atom { "" } else { ")" });
            let quantifier = match (repetition.min, repetition.max) {
                (0, None) => "*".into(),
                (1, None) => "+".into(),
                (0, Some(1)) => "?".into(),
                (min, None) => format!("{{{min},}}"),
                (min, Some(max)) if min == max => format!("{{{min}}}"),
                (min, Some(max)) => format!("{{{min},{max}}}"),
            };
            text.push_str(&quantifier);
        }
        HirKind::Capture(capture) => print(&capture.sub, repeats_left, text)?,
        HirKind::Concat(parts) => parts
            .iter()
            .try_for_each(|part| print(part, repeats_left, text))?,
        HirKind::Alternation(choices) => {
            for (position, choice) in choices.iter().enumerate() {
                text.push_str(if position == 0 { "(?:" } else { "|" });
                print(choice, repeats_left, text)?;
            }
            text.push(')');
        }
    }
    Ok(())
}

fn print_class(class: &Class, text: &mut String) -> Result<(), String> {
    let ranges: Vec<(char, char)> = match class {
        Class::Unicode(class) => class
            .iter()
            .map(|range| (range.start(), range.end()))
            .collect(),
        Class::Bytes(class) => class
            .iter()
            .map(|range| (range.start().into(), range.end().into()))
            .collect(),
    };
    if ranges.is_empty() {
        return Err("a class in it matches no character".into());
    }
    text.push('[');
    for (start, end) in ranges {
        escape(start, text);
        if end != start {
            text.push('-');
            escape(end, text);
        }
    }
    text.push(']');
    Ok(())
}

fn escape(letter: char, text: &mut String) {
    let _ = match letter {
        _ if regex_syntax::is_meta_character(letter) => write!(text, r"\{letter}"),
        ' '..='~' => write!(text, "{letter}"),
        _ => write!(text, r"\x{{{:X}}}", u32::from(letter)),
    };
}

#[cfg(test)]
mod tests {
    use super::portable;

    #[test]
    fn classes_and_flags_become_explicit() {
        assert_eq!(
            portable(r"^\d{2,}(?i:a)[\s-]$").unwrap(),
            r"^[0-9]{2,}[Aa][\x{9}-\x{A}\x{C}-\x{D} \-]$"
        );
        assert_eq!(portable(r"(ab|c)+é?").unwrap(), r"(?:(?:ab|c))+(?:\x{E9})?");
    }

    #[test]
    fn what_terraform_lacks_is_refused() {
        assert!(portable(r"(a{100}){100}").unwrap_err().contains("1000"));
        assert!(portable(r"\<a").unwrap_err().contains("assertions"));
    }
}
