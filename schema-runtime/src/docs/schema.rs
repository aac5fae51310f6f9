//! The section "Schema": the root's attributes, then a section for each nested block or object.

use std::fmt::{self, Formatter};

use super::{comment, facts, markdown};
use crate::table::{Attribute, Block};

type Group = (&'static str, fn(Attribute) -> bool);

const GROUPS: [Group; 3] = [
    ("Required", is_demanded),
    ("Optional", |attribute| {
        !is_demanded(attribute) && !attribute.is_computed_only()
    }),
    ("Read-Only", Attribute::is_computed_only),
];

/// What the environment may supply, the configuration need not.
fn is_demanded(attribute: Attribute) -> bool {
    attribute.is_required() && attribute.env().is_empty()
}

/// A section that an attribute has linked to.
struct Nested {
    anchor: String,
    path: Vec<&'static str>,
    block: Block,
}

pub(super) fn write(root: Block, f: &mut Formatter<'_>) -> fmt::Result {
    writeln!(f, "\n## Schema")?;
    Writer { f }.block(root, &[])
}

pub(super) fn write_identity(root: Block, f: &mut Formatter<'_>) -> fmt::Result {
    writeln!(f, "\n### Identity Schema\n")?;
    root.attributes().try_for_each(|attribute| {
        let need = if attribute.is_required() {
            "Required"
        } else {
            "Optional"
        };
        write_item(
            attribute,
            "-",
            &format!("{}, {need}", facts::type_name(attribute.ty())),
            "",
            f,
        )
    })
}

/// An item of a list. The comment's first paragraphs stand on its line, and the rest below.
pub(super) fn write_item(
    attribute: Attribute,
    bullet: &str,
    label: &str,
    link: &str,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    write!(f, "{bullet} {} ({label})", markdown::code(attribute.name()))?;
    let (lead, rest) = comment::lead_and_rest(attribute.description());
    for sentence in facts::sentence(lead)
        .into_iter()
        .chain(facts::sentences(attribute))
    {
        write!(f, " {sentence}")?;
    }
    writeln!(f, "{link}")?;
    let indent = " ".repeat(bullet.len() + 1);
    if let Some(listed) = facts::described_enumeration(attribute.ty()) {
        for variant in listed
            .variants()
            .iter()
            .filter(|variant| !variant.description().is_empty())
        {
            let value = facts::literal(&variant.value().into());
            writeln!(
                f,
                "{indent}- {value}: {}",
                comment::line(variant.description())
            )?;
        }
    }
    rest.iter()
        .try_for_each(|block| writeln!(f, "\n{}", markdown::indented(block, &indent, &indent)))
}

struct Writer<'a, 'f> {
    f: &'a mut Formatter<'f>,
}

impl Writer<'_, '_> {
    fn block(&mut self, block: Block, path: &[&'static str]) -> fmt::Result {
        let mut attributes: Vec<_> = block.attributes().collect();
        attributes.sort_by_key(|attribute| attribute.name());
        if attributes.is_empty() {
            writeln!(self.f, "\nIt has no attributes.")?;
        }
        for rule in block.rules() {
            writeln!(self.f, "\n{}", facts::rule(rule))?;
        }
        let mut nested = Vec::new();
        for (title, belongs) in GROUPS {
            let mut members = attributes
                .iter()
                .copied()
                .filter(|attribute| belongs(*attribute))
                .peekable();
            match members.peek() {
                None => continue,
                Some(_) if path.is_empty() => writeln!(self.f, "\n### {title}\n")?,
                Some(_) => writeln!(self.f, "\n{title}:\n")?,
            }
            for attribute in members {
                nested.extend(self.attribute(attribute, path)?);
            }
        }
        for Nested {
            anchor,
            path,
            block,
        } in nested
        {
            writeln!(self.f, "\n<a id=\"{anchor}\"></a>")?;
            writeln!(
                self.f,
                "### Nested Schema for {}",
                markdown::code(&path.join("."))
            )?;
            self.block(block, &path)?;
        }
        Ok(())
    }

    fn attribute(
        &mut self,
        attribute: Attribute,
        parent: &[&'static str],
    ) -> Result<Option<Nested>, fmt::Error> {
        let nested = attribute.ty().innermost_block().map(|block| {
            let path = [parent, &[attribute.name()]].concat();
            Nested {
                anchor: anchor(attribute, &path),
                path,
                block,
            }
        });
        let link = nested
            .as_ref()
            .map(|nested| format!(" (see [below for nested schema](#{}))", nested.anchor));
        write_item(
            attribute,
            "-",
            &facts::signature(attribute),
            &link.unwrap_or_default(),
            self.f,
        )?;
        Ok(nested)
    }
}

/// The anchor that `tfplugindocs` gives, so that links into an older page keep working. No name
/// holds a `-`, so no two paths give the same.
fn anchor(attribute: Attribute, path: &[&str]) -> String {
    let kind = if attribute.is_block() {
        "nestedblock"
    } else {
        "nestedatt"
    };
    format!("{kind}--{}", path.join("--"))
}
