//! Builds one row of a table, in generated code.
#![allow(missing_docs, reason = "only generated code names these")]

use super::field::{Evaluate, Extras, Field, Flags, Preset};
use super::layout::{Layout, Nesting};
use super::shape::Shape;
use super::validator::Checks;

/// A field that is being described. The calls come in any order, since each only stores what it is
/// given, and all that follows from several of them is worked out at the end. The compiler
/// interprets every call, so what follows from the type alone is worked out once, in `new`.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Row(pub(super) Field);

impl Row {
    /// A row without a name yet, which every field of one type shares.
    pub const fn new(shape: Shape) -> Self {
        let (flags, inner_table) = match *shape.innermost() {
            Shape::Struct(table) => (Flags::NONE, Some(table)),
            Shape::Dynamic => (Flags::DYNAMIC, None),
            Shape::String(format) if matches!(format.syntax(), Some(syntax) if syntax.is_secret) => {
                (Flags::SENSITIVE, None)
            }
            _ => (Flags::NONE, None),
        };
        let row = Self(Field {
            name: "",
            json_key: "",
            shape,
            inner_table,
            flags,
            layout: Layout::BLOCKS,
            checks: None,
            default: None,
            unset: None,
            rust_name: "",
            api_name: "",
            description: "",
            extras: &Extras::NONE,
        });
        row.layout(Nesting::List, false, false)
    }

    /// The row of a field that holds a value before it is read.
    pub(crate) const fn refilled(shape: Shape, starts_empty: bool) -> Self {
        let row = Self::new(shape);
        if starts_empty {
            row.flag(Flags::STARTS_EMPTY)
        } else {
            row
        }
    }

    pub const fn shape(self) -> Shape {
        self.0.shape
    }

    /// The same type, with tables that `within(…)` has changed.
    pub const fn refined(mut self, shape: Shape) -> Self {
        (self.0.shape, self.0.inner_table) = (shape, shape.innermost_table());
        self.flag(Flags::REFINED)
    }

    pub const fn layout(mut self, nesting: Nesting, entries: bool, set: bool) -> Self {
        self.0.layout = Layout {
            nesting,
            entries,
            set,
        };
        self.0.flags = if self.0.layout.is_block_list(&self.0.shape) {
            self.0.flags.with(Flags::BLOCK_LIST)
        } else {
            self.0.flags.without(Flags::BLOCK_LIST)
        };
        self
    }

    pub const fn flag(mut self, flag: Flags) -> Self {
        self.0.flags = self.0.flags.with(flag);
        self
    }

    pub const fn doc(mut self, description: &'static str) -> Self {
        self.0.description = description;
        self
    }

    pub const fn rust_name(mut self, name: &'static str) -> Self {
        self.0.rust_name = name;
        self
    }

    pub const fn checks(mut self, checks: &'static Checks) -> Self {
        self.0.checks = Some(checks);
        self
    }

    pub const fn default(mut self, default: &'static Preset) -> Self {
        self.0.default = Some(default);
        self.flag(Flags::DEFAULT)
    }

    pub const fn unset(mut self, unset: Evaluate) -> Self {
        self.0.unset = Some(unset);
        self
    }

    pub const fn extras(mut self, extras: &'static Extras) -> Self {
        self.0.extras = extras;
        self
    }

    /// Ends the description. `json_key` is `,"name":`.
    pub const fn named(
        mut self,
        name: &'static str,
        json_key: &'static str,
        api_name: &'static str,
    ) -> Field {
        (self.0.name, self.0.json_key, self.0.api_name) = (name, json_key, api_name);
        if self.0.rust_name.is_empty() {
            self.0.rust_name = name;
        }
        if self.0.flags.has(
            const {
                Flags::SERDE_DEMANDS
                    .with(Flags::BLOCK_LIST)
                    .with(Flags::NULLABLE)
            },
        ) {
            self.finish()
        } else {
            self.0
        }
    }

    pub(super) const fn finish(self) -> Field {
        let mut field = self.0;
        let (shape, mut flags) = (&field.shape, field.flags);
        if flags.has(Flags::SERDE_DEMANDS) {
            let takes_the_rest =
                flags.has(Flags::API_FLATTENED) && matches!(shape.present(), Shape::Map(..));
            flags = flags.with(if shape.is_option() || takes_the_rest {
                Flags::ZERO_WHEN_UNSET
            } else {
                Flags::REQUIRED
            });
        }
        if flags.has(Flags::IN_PLACE) {
            let replaces = Flags::FORCE_NEW.with(Flags::FORCE_NEW_INSIDE);
            flags = flags.without(replaces.with(Flags::IN_PLACE));
            flags = flags.with(Flags::SPARED_REPLACEMENT);
        }
        if flags.has(Flags::BLOCK_LIST)
            || (flags.has(Flags::NULLABLE) && field.layout.allows_blocks())
        {
            flags = flags.with(Flags::BLOCK_LIST);
            // No blocks is how unset is written, and validators pass over what is unset.
            let may_be_unset = shape.is_option() || flags.has(Flags::DEFAULT.with(Flags::COMPUTED));
            let demands_items = matches!(field.checks, Some(checks) if checks.demands_items())
                || matches!(shape.fixed_length(), Some(length) if length.demands_items());
            if !may_be_unset && demands_items {
                flags = flags.with(Flags::REQUIRED);
            }
        }
        field.flags = flags;
        field
    }
}
