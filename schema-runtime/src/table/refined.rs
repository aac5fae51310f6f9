//! Copies of tables with some rows changed, which is how `within(…)` takes effect.
#![allow(missing_docs, reason = "only generated code names these")]

use std::marker::PhantomData;

use super::field::Field;
use super::index::{Index, Names};
use super::row::Row;
use super::shape::Shape;
use super::{FAILED, Table, TableBuilder};

/// A field's shape, and the table to put in place of the one at its bottom.
pub trait Refinement {
    const BASE: Shape;
    const TABLE: &'static Table;
}

/// A `const fn` cannot make the references that a shape is chained by, so each level is a constant.
#[derive(Debug)]
pub struct Refined<R>(PhantomData<R>);

impl<R: Refinement> Refined<R> {
    pub const SHAPE: Shape = Self::level(0, Some(&Self::FIRST));
    const FIRST: Shape = Self::level(1, Some(&Self::SECOND));
    const SECOND: Shape = Self::level(2, Some(&Self::THIRD));
    const THIRD: Shape = Self::level(3, Some(&Self::FOURTH));
    const FOURTH: Shape = Self::level(4, None);

    const fn level(mut depth: usize, below: Option<&'static Shape>) -> Shape {
        let mut shape = R::BASE;
        while depth > 0
            && let Some(inner) = shape.inner()
        {
            (shape, depth) = (*inner, depth - 1);
        }
        match (shape, below) {
            // Nothing refers to a level below the bottom, and the compiler would validate its table.
            _ if depth > 0 => Shape::Bool,
            (Shape::Struct(_), _) => Shape::Struct(R::TABLE),
            (_, Some(below)) => shape.around(below),
            (_, None) if shape.inner().is_none() => shape,
            (_, None) => panic!(
                "`within` reaches through at most four `Option`s and collections; wrap the inner ones in a struct"
            ),
        }
    }
}

/// The row that one name of a path stands for.
#[derive(Clone, Copy, Debug)]
pub struct FoundRow {
    pub(crate) position: usize,
    pub(crate) field: Field,
}

impl FoundRow {
    /// Any row of a table whose derive failed.
    pub(crate) const UNKNOWN: Self = Self {
        position: usize::MAX,
        field: Row::new(Shape::Struct(FAILED)).0,
    };

    pub const fn shape(self) -> Shape {
        self.field.shape
    }

    pub const fn row(self) -> Row {
        Row(self.field)
    }
}

/// The table that is copied.
#[derive(Clone, Copy, Debug)]
pub struct Original(&'static Table);

impl Original {
    pub const fn of(shape: Shape) -> Self {
        match shape.innermost_table() {
            Some(table) => Self(table),
            None => Self(FAILED),
        }
    }

    pub const fn rows(self) -> usize {
        self.0.fields.len()
    }

    pub const fn names(self) -> usize {
        self.0.index.by_name.len()
    }

    pub const fn buckets(self) -> usize {
        self.0.index.buckets.len()
    }

    pub const fn with_rows<const N: usize>(self, mut changes: &[(FoundRow, Row)]) -> [Field; N] {
        let mut rows = [FoundRow::UNKNOWN.field; N];
        rows.copy_from_slice(self.0.fields);
        while let [(found, row), rest @ ..] = changes {
            if found.position < N {
                rows[found.position] = row.finish();
            }
            changes = rest;
        }
        rows
    }

    pub const fn index<const N: usize, const B: usize>(self, rows: &[Field]) -> Names<N, B> {
        let mut by_name = [0; N];
        by_name.copy_from_slice(self.0.index.by_name);
        Names::new(rows, by_name)
    }

    pub const fn table(self, rows: &'static [Field], index: Index) -> Table {
        let original = self.0;
        Table {
            description: original.description,
            rules: original.rules,
            is_choice: original.is_choice,
            api_form: original.api_form,
            version: original.version,
            sdk_v2_until: original.sdk_v2_until,
            deprecated: original.deprecated,
            ..TableBuilder::new(original.name, rows, index).build()
        }
    }
}
