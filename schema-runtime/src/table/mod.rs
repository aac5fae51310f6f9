//! Schema tables, and the views that read them.
//!
//! The derive writes one constant [`Table`] for each struct. [`Table::block`] shows it as
//! Terraform sees it: a [`Block`] of [`Attribute`]s, each of some [`Type`]. A view carries the
//! [`Scope`] and the flags inherited from enclosing blocks, and is `Copy`.
//!
//! ```
//! use schema_runtime::{Schema, Scope};
//!
//! #[derive(Schema)]
//! struct Port {
//!     #[schema(required)]
//!     number: u16,
//!     name: Option<String>,
//! }
//!
//! let block = Port::schema().block(Scope::Resource);
//! let required: Vec<_> = block.attributes().filter(|a| a.is_required()).collect();
//! assert_eq!(required[0].name(), "number");
//! ```

pub(crate) mod api_form;
mod attribute;
mod block;
pub(crate) mod enumeration;
pub(crate) mod field;
pub(crate) mod format;
pub(crate) mod index;
mod json;
pub(crate) mod layout;
pub(crate) mod matcher;
mod print;
pub(crate) mod refined;
pub(crate) mod row;
pub(crate) mod rule;
pub(crate) mod shape;
mod ty;
pub(crate) mod validator;
pub(crate) mod wire;

pub use attribute::Attribute;
pub use block::{Block, BlockKind};
pub use enumeration::{Enumeration, Variant};
pub use format::{Format, TextType};
pub(crate) use print::flag_words;
pub use rule::Rule;
pub use shape::NumberKind;
pub use ty::{Element, Type};
pub use validator::{Length, OneOf, Pattern, Range, Validator};

use api_form::ApiForm;
use field::{Field, Flags};
use index::{Index, Names};

/// What a struct is used as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scope {
    /// A resource, a provider's configuration or a set of variables: flags apply as declared.
    #[default]
    Resource,
    /// A data source: every attribute is computed, except those marked `lookup`.
    DataSource,
}

/// The constant schema of one struct, from [`Schema::schema`](crate::Schema::schema).
///
/// `Display` prints it for people, and [`Table::to_json`] for programs.
pub struct Table {
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
    pub(crate) fields: &'static [Field],
    pub(crate) index: Index,
    pub(crate) rules: &'static [Rule],
    /// The flags of all fields together, so that a walk can skip work that no field needs.
    pub(crate) any: Flags,
    /// The same for the fields at every depth.
    pub(crate) any_inside: Flags,
    /// The rows from the first to the last that is required or has a `default`.
    pub(crate) supplied: std::ops::Range<usize>,
    /// The number of attributes, with `inline` fields laid in.
    pub(crate) len: usize,
    pub(crate) is_choice: bool,
    pub(crate) api_form: ApiForm,
    /// Whether a `lookup` attribute, and a required one, stands anywhere inside.
    pub(crate) lookups: Flags,
    version: u32,
    sdk_v2_until: Option<u32>,
    deprecated: Option<&'static str>,
}

impl Table {
    /// The name of the Rust type.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The type's doc comment, or `""`.
    pub const fn description(&self) -> &'static str {
        self.description
    }

    /// The schema version of stored state.
    pub const fn version(&self) -> u32 {
        self.version
    }

    /// The last schema version that the Go SDK wrote, if it wrote any.
    pub const fn sdk_v2_until(&self) -> Option<u32> {
        self.sdk_v2_until
    }

    /// Why the whole resource is deprecated, if it is.
    pub const fn deprecation(&self) -> Option<&'static str> {
        self.deprecated
    }

    /// The table as the root block of a resource or a data source.
    pub fn block(&'static self, scope: Scope) -> Block {
        Block::root(self, scope)
    }

    /// The field at `position` once `inline` fields are laid in.
    pub(crate) const fn field_at(&self, mut position: usize) -> Option<&'static Field> {
        let fields = self.fields;
        if position >= self.len {
            return None;
        }
        if !self.any.has(Flags::INLINE) {
            return Some(&fields[position]);
        }
        let mut row = 0;
        loop {
            match fields[row].inlined() {
                Some(inner) if position < inner.len => return inner.field_at(position),
                Some(inner) => position -= inner.len,
                None if position == 0 => return Some(&fields[row]),
                None => position -= 1,
            }
            row += 1;
        }
    }

    fn is_variant(&self, name: &str) -> bool {
        let mut inlined = self.fields.iter().filter_map(Field::inlined);
        (self.is_choice && self.position_of(name).is_some())
            || (self.any.has(Flags::INLINE) && inlined.any(|inner| inner.is_variant(name)))
    }

    /// The inverse of [`Table::field_at`], by Terraform name.
    pub(crate) fn position_of(&self, name: &str) -> Option<usize> {
        let own = self.index.find(self.fields, name).map(|found| found.row);
        if !self.any.has(Flags::INLINE) {
            return own;
        }
        let mut position = 0;
        for (row, field) in self.fields.iter().enumerate() {
            match field.inlined() {
                Some(inner) => match inner.position_of(name) {
                    Some(offset) => return Some(position + offset),
                    None => position += inner.len,
                },
                None if own == Some(row) => return Some(position),
                None => position += 1,
            }
        }
        None
    }
}

/// The table of a type whose derive failed. It passes every check, so that one mistake gives one
/// error.
#[doc(hidden)]
pub const FAILED: &Table = &TableBuilder::new("", &[], Names::<0, 1>::new(&[], []).index()).build();

/// Builds a [`Table`] in generated code.
#[derive(Debug)]
#[must_use]
#[doc(hidden)]
pub struct TableBuilder(Table);

#[allow(missing_docs, reason = "only generated code calls these")]
impl TableBuilder {
    pub const fn new(name: &'static str, fields: &'static [Field], index: Index) -> Self {
        let (mut any, mut lookups, mut len, mut row) = (Flags::NONE, Flags::NONE, 0, 0);
        let (mut any_inside, mut supplied) = (Flags::NONE, 0..0);
        while row < fields.len() {
            let field = &fields[row];
            if field.flags.has(Flags::SUPPLIED) {
                supplied.start = if any.has(Flags::SUPPLIED) {
                    supplied.start
                } else {
                    row
                };
                supplied.end = row + 1;
            }
            any = any.with(field.flags);
            match field.inner_table {
                Some(inner) => {
                    any_inside = any_inside.with(inner.any_inside);
                    lookups = lookups.with(field.lookups());
                    len += if field.inlined().is_some() {
                        inner.len
                    } else {
                        1
                    };
                }
                None => len += 1,
            }
            row += 1;
        }
        Self(Table {
            name,
            description: "",
            fields,
            index,
            rules: &[],
            any,
            any_inside: any_inside.with(any),
            supplied,
            len,
            is_choice: false,
            api_form: ApiForm::Plain,
            lookups: lookups.with(any.only(Flags::LOOKUP.with(Flags::LOOKUP_REQUIRED))),
            version: 0,
            sdk_v2_until: None,
            deprecated: None,
        })
    }

    pub const fn doc(mut self, description: &'static str) -> Self {
        self.0.description = description;
        self
    }

    pub const fn rules(mut self, rules: &'static [Rule]) -> Self {
        self.0.rules = rules;
        self
    }

    pub const fn choice(mut self) -> Self {
        self.0.is_choice = true;
        self
    }

    pub const fn api_form(mut self, form: ApiForm) -> Self {
        self.0.api_form = form;
        self
    }

    pub const fn version(mut self, version: u32) -> Self {
        self.0.version = version;
        self
    }

    pub const fn sdk_v2_until(mut self, version: u32) -> Self {
        self.0.sdk_v2_until = Some(version);
        self
    }

    pub const fn deprecated(mut self, message: &'static str) -> Self {
        self.0.deprecated = Some(message);
        self
    }

    pub const fn build(self) -> Table {
        self.0
    }
}

impl std::fmt::Debug for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Table")
            .field("name", &self.name)
            .field("version", &self.version)
            .field("attributes", &self.len)
            .finish_non_exhaustive()
    }
}
