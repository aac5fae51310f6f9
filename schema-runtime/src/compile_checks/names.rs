//! Names that clash through `inline`, or that Terraform reserves.

use super::text::{Message, equal};
use crate::Table;
use crate::table::field::{Field, Flags};

/// Refuses a name that the `inline` field at `row` brings and that the table has elsewhere too.
///
/// # Panics
///
/// With the name, which fails the build.
#[track_caller]
pub const fn check_inline(table: &Table, row: usize) {
    if let Some(name) = clashing_name(table, row) {
        let message = Message::of(&[
            "this struct brings the name `",
            name,
            "`, which is already in use; give one of the two fields `#[schema(rename = \"…\")]`",
        ]);
        panic!("{}", message.text());
    }
}

/// Of two `inline` fields with one name, the later is the one that clashes.
const fn clashing_name(table: &Table, row: usize) -> Option<&'static str> {
    let Some(inlined) = table.fields[row].inlined() else {
        return None;
    };
    let mut position = 0;
    while let Some(Field { name, .. }) = inlined.field_at(position) {
        let mut other = 0;
        while other < table.fields.len() {
            let clash = match table.fields[other].inlined() {
                Some(earlier) => other < row && has_name(earlier, name),
                None => equal(table.fields[other].name, name),
            };
            if clash {
                return Some(name);
            }
            other += 1;
        }
        position += 1;
    }
    None
}

/// What a table is used as, where Terraform keeps some names for itself.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "not public API")]
pub enum Root {
    Resource,
    DataSource,
    Provider,
}

/// The arguments and blocks that every `resource` block has.
pub(crate) const RESERVED_IN_RESOURCES: &[&str] = &[
    "connection",
    "count",
    "depends_on",
    "for_each",
    "lifecycle",
    "locals",
    "provider",
    "provisioner",
];

/// Refuses a reserved name. Call it in a `const` block, so that it fails the build.
///
/// # Panics
///
/// If the table has a name that Terraform reserves at that root.
#[track_caller]
pub const fn check_root(table: &Table, root: Root) {
    let (what, mut reserved): (_, &[&str]) = match root {
        Root::Resource => ("a resource", RESERVED_IN_RESOURCES),
        Root::DataSource => ("a data source", RESERVED_IN_RESOURCES),
        Root::Provider => (
            "a provider",
            &[
                "alias",
                "count",
                "depends_on",
                "for_each",
                "lifecycle",
                "locals",
                "source",
                "version",
            ],
        ),
    };
    while let [name, rest @ ..] = reserved {
        if has_name(table, name) {
            let message = Message::of(&[
                "Terraform reserves the name `",
                name,
                "` at the root of ",
                what,
                "; give that field of `",
                table.name,
                "` another with `#[schema(rename = \"…\")]`",
            ]);
            panic!("{}", message.text());
        }
        reserved = rest;
    }
}

const fn has_name(table: &Table, name: &str) -> bool {
    let mut fields = table.fields;
    while let [field, rest @ ..] = fields {
        let found = match field.inlined() {
            Some(inner) => has_name(inner, name),
            None => !field.flags.has(Flags::INLINE) && equal(field.name, name),
        };
        if found {
            return true;
        }
        fields = rest;
    }
    false
}
