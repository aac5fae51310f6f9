//! Options that speak of other fields than their own.

use super::text::{Message, equal};
use super::types::has_failed;
use crate::Table;
use crate::table::field::Flags;
use crate::table::refined::FoundRow;
use crate::table::shape::Shape;

/// The row with this Rust name, for `within(…)`. [`check_found`] reports that there is none, so
/// that the tables which are made of this one need not fail too.
pub const fn find_row(shape: Shape, name: &str) -> FoundRow {
    let mut position = 0;
    while let Some(table) = shape.innermost_table()
        && position < table.fields.len()
    {
        let field = table.fields[position];
        if equal(field.rust_name, name) {
            return FoundRow { position, field };
        }
        position += 1;
    }
    FoundRow::UNKNOWN
}

/// Refuses a name in `within(…)` that is no field's.
///
/// # Panics
///
/// With the reason, which fails the build.
#[track_caller]
pub const fn check_found(shape: Shape, name: &str) {
    if has_failed(&shape) || find_row(shape, name).position != FoundRow::UNKNOWN.position {
        return;
    }
    let message = match shape.innermost_table() {
        Some(table) => Message::of(&[
            "`",
            table.name,
            "` has no attribute `",
            name,
            "`; write the name of a Rust field, after that of the `inline` field if it stands in one",
        ]),
        None => Message::of(&[
            "this looks for `",
            name,
            "` in a field that holds no struct; shorten the path, or put the options on that field",
        ]),
    };
    panic!("{}", message.text());
}

/// Refuses to say what an unset field is, where the field says that itself.
///
/// # Panics
///
/// With the reason, which fails the build.
#[track_caller]
pub const fn check_open(found: FoundRow) {
    let settled = Flags::REQUIRED
        .with(Flags::DEFAULT)
        .with(Flags::COMPUTED_ONLY)
        .with(Flags::INLINE);
    assert!(
        !found.field.flags.has(settled),
        "that field is `required`, `computed_only` or `inline`, or has a `default`, wherever it is used; take that off the field, and say it in each place"
    );
}

/// Refuses a rule that leaves it to the user whether to set a field that serde demands.
///
/// # Panics
///
/// With the reason, which fails the build.
#[track_caller]
pub const fn check_not_demanded(table: &Table, row: usize) {
    assert!(
        !table.fields[row].flags.has(Flags::REQUIRED),
        "serde demands this field, so the user does not choose whether it is set; make it an `Option`, or give it `#[serde(default)]`"
    );
}

/// Whether a field could follow the `nesting` of its type.
pub const fn holds_struct(table: &Table) -> bool {
    let mut fields = table.fields;
    while let [field, rest @ ..] = fields {
        if field.shape.innermost_table().is_some() {
            return true;
        }
        fields = rest;
    }
    false
}

/// An option on a type. One that does nothing compiled in 0.1, so it only warns, and a deprecation
/// is the one warning that a macro can raise.
#[derive(Debug)]
pub struct OnType<const APPLIES: bool>;

impl OnType<true> {
    /// Says nothing.
    pub const fn nesting() {}
}

impl OnType<false> {
    /// Warns.
    #[deprecated = "this does nothing: on a type, `nesting` is for the structs that its fields hold, and none holds one; to say how this type itself is written, put `nesting` on the field that holds it"]
    pub const fn nesting() {}
}
