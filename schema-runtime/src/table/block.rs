//! A table as a Terraform block.

use super::attribute::{Attribute, Role};
use super::field::{Field, Flags};
use super::shape::Shape;
use super::ty::Site;
use super::{Rule, Scope, Table};

/// The attributes and nested blocks of a resource, or of one block or object inside it.
///
/// `Display` prints it for people.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    source: Source,
    inherited: Inherited,
}

/// What a [`Block`] stands for in Rust.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BlockKind {
    /// A struct.
    Struct,
    /// An enum whose variants hold data: exactly one attribute is set.
    Choice,
    /// One entry of a map, with the attributes `key` and `value`.
    Entry,
    /// The wrapper of a `nullable` field, with the attribute `value`.
    Nullable,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Source {
    Table(&'static Table),
    /// The map, and the shapes of its keys and values.
    Entry(Site, &'static Shape, &'static Shape),
    Nullable(&'static Field),
}

/// What enclosing blocks impose on an attribute.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Inherited {
    pub(crate) flags: Flags,
    /// In a data source, and not inside one of its arguments.
    pub(crate) needs_lookup: bool,
    pub(crate) in_data_source: bool,
    /// Inside an attribute, where no block can stand.
    pub(crate) in_attribute: bool,
}

impl Block {
    pub(crate) fn root(table: &'static Table, scope: Scope) -> Self {
        let in_data_source = scope == Scope::DataSource;
        let inherited = Inherited {
            flags: Flags::NONE,
            needs_lookup: in_data_source,
            in_data_source,
            in_attribute: false,
        };
        Self::new(Source::Table(table), inherited)
    }

    pub(crate) fn new(source: Source, inherited: Inherited) -> Self {
        Self { source, inherited }
    }

    /// What the block stands for in Rust.
    pub fn kind(self) -> BlockKind {
        match self.source {
            Source::Table(table) if table.is_choice => BlockKind::Choice,
            Source::Table(_) => BlockKind::Struct,
            Source::Entry(..) => BlockKind::Entry,
            Source::Nullable(_) => BlockKind::Nullable,
        }
    }

    /// The table of the struct or enum; an entry or a `nullable` wrapper has none.
    pub fn table(self) -> Option<&'static Table> {
        match self.source {
            Source::Table(table) => Some(table),
            Source::Entry(..) | Source::Nullable(_) => None,
        }
    }

    /// Attributes and nested blocks in the order of their declaration, `inline` ones laid in.
    pub fn attributes(self) -> impl ExactSizeIterator<Item = Attribute> + Clone + use<> {
        let len = match self.source {
            Source::Table(table) if self.leaves_out_some(table) => served_positions(table).count(),
            Source::Table(table) => table.len,
            Source::Entry(..) => 2,
            Source::Nullable(_) => 1,
        };
        (0..len).map(move |position| match self.attribute_at(position) {
            Some(attribute) => attribute,
            None => unreachable!("every position below the length has an attribute"),
        })
    }

    /// The attribute or nested block with this Terraform name.
    pub fn attribute(self, name: &str) -> Option<Attribute> {
        self.attribute_at(self.position(name)?)
    }

    /// Where [`Block::attributes`] yields the attribute with this Terraform name.
    pub fn position(self, name: &str) -> Option<usize> {
        match self.source {
            Source::Table(table) if !self.leaves_out_some(table) => table.position_of(name),
            _ => self
                .attributes()
                .position(|attribute| attribute.name() == name),
        }
    }

    /// The attribute that [`Block::attributes`] yields at `position`.
    pub fn attribute_at(self, position: usize) -> Option<Attribute> {
        let (site, role) = match (self.source, position) {
            (Source::Table(table), mut position) => {
                if self.leaves_out_some(table) {
                    position = served_positions(table).nth(position)?;
                }
                (Site::of(table.field_at(position)?), Role::Field(table))
            }
            (Source::Entry(map, key, _), 0) => (map.key(key), Role::Key),
            (Source::Entry(map, _, value), 1) => (map.entry_value(value), Role::Value),
            (Source::Nullable(field), 0) => (Site::of(field), Role::Wrapped),
            _ => return None,
        };
        Some(Attribute::new(site, role, self.inherited))
    }

    fn leaves_out_some(self, table: &Table) -> bool {
        self.inherited.in_data_source && table.any_inside.has(Flags::RESOURCE_ONLY)
    }

    /// The rules among the attributes, those of `inline` structs included.
    ///
    /// None apply where the user sets nothing, or only a data source's arguments.
    pub fn rules(self) -> impl Iterator<Item = Rule> + use<> {
        fn collect(table: &Table, rules: &mut Vec<Rule>) {
            rules.extend(table.rules);
            for inner in table.fields.iter().filter_map(Field::inlined) {
                collect(inner, rules);
            }
        }
        let mut rules = Vec::new();
        let settable =
            !self.inherited.needs_lookup && !self.inherited.flags.has(Flags::COMPUTED_ONLY);
        if let Some(table) = self.table().filter(|_| settable) {
            collect(table, &mut rules);
        }
        rules.into_iter()
    }
}

/// The positions of the fields that a data source has.
fn served_positions(table: &Table) -> impl Iterator<Item = usize> {
    let is_served = |field: &Field| !field.flags.has(Flags::RESOURCE_ONLY);
    (0..table.len).filter(move |&position| table.field_at(position).is_some_and(is_served))
}
