//! Text that is likely to match a `pattern`.
//!
//! proptest's own generator refuses anchors, and cannot be steered towards a `length`.

use regex_syntax::hir::{Class, Hir, HirKind};

use super::random::Random;

/// Each repetition runs up to `stretch` times more than it must. Assertions are ignored, so the
/// caller has to test the result.
pub(super) fn write_match(pattern: &Hir, stretch: u32, random: &mut Random, text: &mut String) {
    match pattern.kind() {
        HirKind::Empty | HirKind::Look(_) => {}
        HirKind::Literal(literal) => text.push_str(&String::from_utf8_lossy(&literal.0)),
        HirKind::Class(class) => text.extend(member(class, random)),
        HirKind::Capture(group) => write_match(&group.sub, stretch, random, text),
        HirKind::Concat(parts) => {
            for part in parts {
                write_match(part, stretch, random, text);
            }
        }
        HirKind::Alternation(branches) => {
            if let Some(branch) = random.pick(branches) {
                write_match(branch, stretch, random, text);
            }
        }
        HirKind::Repetition(repetition) => {
            let most =
                (repetition.min.saturating_add(stretch)).min(repetition.max.unwrap_or(u32::MAX));
            let times = random.draw(repetition.min..=most);
            for _ in 0..times {
                // Nested repetitions share the stretch, or the text would grow exponentially.
                write_match(&repetition.sub, stretch / times, random, text);
            }
        }
    }
}

fn member(class: &Class, random: &mut Random) -> Option<char> {
    let ranges: Vec<_> = match class {
        Class::Unicode(class) => class.iter().map(|r| (r.start(), r.end())).collect(),
        Class::Bytes(class) => (class.iter())
            .map(|r| (r.start().into(), r.end().into()))
            .collect(),
    };
    let printable: Vec<_> = (ranges.iter())
        .map(|&(first, last)| (first.max(' '), last.min('~')))
        .filter(|(first, last)| first <= last)
        .collect();
    let prefers_printable = !printable.is_empty() && random.chance(0.95);
    let &(first, last) = random.pick(if prefers_printable {
        &printable
    } else {
        &ranges
    })?;
    Some(random.draw(proptest::char::range(first, last)))
}
