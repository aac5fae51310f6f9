//! The section "Schema": the root's attributes, then a section for each nested block or object.

use std::fmt::{self, Formatter};

use super::{facts, markdown};
use crate::table::{Attribute, Block, Enumeration};

type Group = (&'static str, fn(Attribute) -> bool);

const GROUPS: [Group; 3] = [
    ("Required", Attribute::is_required),
    ("Optional", Attribute::is_optional),
    ("Read-Only", Attribute::is_computed_only),
];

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
        write!(
            self.f,
            "- {} ({})",
            markdown::code(attribute.name()),
            facts::signature(attribute)
        )?;
        for sentence in facts::sentences(attribute) {
            write!(self.f, " {sentence}")?;
        }
        let nested = attribute.ty().innermost_block().map(|block| {
            let path = [parent, &[attribute.name()]].concat();
            Nested {
                anchor: anchor(attribute, &path),
                path,
                block,
            }
        });
        if let Some(Nested { anchor, .. }) = &nested {
            write!(self.f, " (see [below for nested schema](#{anchor}))")?;
        }
        writeln!(self.f)?;
        if let Some(listed) = facts::described_enumeration(attribute.ty()) {
            self.variants(listed)?;
        }
        Ok(nested)
    }

    fn variants(&mut self, listed: &Enumeration) -> fmt::Result {
        for variant in listed
            .variants()
            .iter()
            .filter(|variant| !variant.description().is_empty())
        {
            let value = facts::literal(&variant.value().into());
            writeln!(
                self.f,
                "  - {value}: {}",
                markdown::prose(variant.description())
            )?;
        }
        Ok(())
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
