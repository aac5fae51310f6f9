//! One row of a table.

#![allow(missing_docs, reason = "only generated code names these")]

use serde_json::Value;

use super::Table;
use super::layout::{Layout, Nesting};
use super::shape::Shape;
use super::validator::Checks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flags(u32);

impl Flags {
    pub const NONE: Self = Self(0);
    pub const REQUIRED: Self = Self(1);
    pub const COMPUTED: Self = Self(1 << 1);
    pub const COMPUTED_ONLY: Self = Self(1 << 2);
    pub const SENSITIVE: Self = Self(1 << 3);
    pub const WRITE_ONLY: Self = Self(1 << 4);
    pub const FORCE_NEW: Self = Self(1 << 5);
    pub const VOLATILE: Self = Self(1 << 6);
    pub const INLINE: Self = Self(1 << 7);
    pub const NULLABLE: Self = Self(1 << 8);
    pub const ZERO_IS_UNSET: Self = Self(1 << 9);
    pub const LOOKUP: Self = Self(1 << 10);
    pub const LOOKUP_REQUIRED: Self = Self(1 << 11);
    pub const OUTPUT: Self = Self(1 << 12);
    /// The API lays this struct's keys into its parent.
    pub const API_FLATTENED: Self = Self(1 << 13);
    pub const VALIDATE: Self = Self(1 << 14);
    pub(crate) const DEFAULT: Self = Self(1 << 15);
    /// Unset is written `[]`.
    pub(crate) const BLOCK_LIST: Self = Self(1 << 16);
    /// The field starts as an empty string or collection.
    pub(crate) const STARTS_EMPTY: Self = Self(1 << 17);

    /// The flags of fields that get a value from expand when they are unset.
    pub(crate) const SUPPLIED: Self = Self::REQUIRED.with(Self::DEFAULT);

    /// The flags of values that must stay out of messages.
    pub(crate) const SECRET: Self = Self::SENSITIVE.with(Self::WRITE_ONLY);

    /// Whether any of `flags` is set.
    pub(crate) const fn has(self, flags: Self) -> bool {
        self.0 & flags.0 != 0
    }

    pub(crate) const fn with(self, flags: Self) -> Self {
        Self(self.0 | flags.0)
    }

    pub(crate) const fn only(self, flags: Self) -> Self {
        Self(self.0 & flags.0)
    }
}

/// A plain literal from an attribute.
#[derive(Clone, Copy, Debug)]
pub enum Literal {
    Bool(bool),
    Int(i128),
    Float(f64),
    Text(&'static str),
}

impl Literal {
    /// A numeric constant of a type that the macro cannot see, from its two casts.
    #[allow(clippy::cast_precision_loss, clippy::float_cmp)]
    pub const fn from_casts(int: i128, float: f64) -> Self {
        if int as f64 == float {
            Self::Int(int)
        } else {
            Self::Float(float)
        }
    }

    pub(crate) fn text(self) -> Option<&'static str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub(crate) fn to_value(self) -> Value {
        match self {
            Self::Bool(value) => value.into(),
            Self::Int(value) => serde_json::Number::from_i128(value)
                .map_or_else(|| value.to_string().into(), Value::Number),
            Self::Float(value) => value.into(),
            Self::Text(text) => text.into(),
        }
    }
}

/// A `default` or an `example`.
#[derive(Clone, Copy, Debug)]
pub enum Preset {
    Literal(Literal),
    Expr(Evaluate),
}

/// Makes a value of the field's type, and flattens it as this field.
pub type Evaluate = fn(&'static Field) -> Value;

/// The `Default` of an optional field's type.
#[derive(Clone, Copy, Debug)]
pub enum Unset {
    Null,
    /// An empty string or collection.
    Empty(Evaluate),
    Value(Evaluate),
}

/// Expands two values as this field and asks the user's function, or gives `None` if it cannot.
pub type Comparison = fn(&'static Field, &Value, &Value) -> Option<bool>;

/// Expands a value as this field and flattens it again.
pub type Normalize = fn(&'static Field, &Value) -> Option<Value>;

#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Field {
    pub(crate) name: &'static str,
    /// `,"name":`, ready for JSON text.
    pub(crate) json_key: &'static str,
    pub(crate) shape: Shape,
    pub(crate) flags: Flags,
    pub(crate) layout: Layout,
    pub(crate) checks: Option<&'static Checks>,
    pub(crate) default: Option<&'static Preset>,
    /// The `Default` of an optional field that is no `Option`.
    pub(crate) unset: Option<Evaluate>,
    pub(crate) rust_name: &'static str,
    pub(crate) api_name: &'static str,
    pub(crate) description: &'static str,
    pub(crate) extras: &'static Extras,
}

/// What few fields have, kept apart so that rows stay small.
#[derive(Debug)]
pub struct Extras {
    pub deprecated: Option<&'static str>,
    pub renamed_from: &'static [&'static str],
    /// Rust names of the fields that identify an element.
    pub key: &'static [&'static str],
    pub examples: &'static [Preset],
    pub force_new_if: Option<Comparison>,
    pub equivalent: Option<Comparison>,
    /// Set for a field that goes through `with`.
    pub normalize: Option<Normalize>,
}

impl Extras {
    pub const NONE: Self = Self {
        deprecated: None,
        renamed_from: &[],
        key: &[],
        examples: &[],
        force_new_if: None,
        equivalent: None,
        normalize: None,
    };
}

impl Field {
    /// A row without a name yet, which every field of one type shares.
    pub const fn new(shape: Shape) -> Self {
        Self {
            name: "",
            json_key: "",
            shape,
            flags: Flags::NONE,
            layout: Layout::ELEMENT,
            checks: None,
            default: None,
            unset: None,
            rust_name: "",
            api_name: "",
            description: "",
            extras: &Extras::NONE,
        }
        .layout(Nesting::List, false, false)
    }

    pub const fn named(mut self, json_key: &'static str, api_name: &'static str) -> Self {
        let (quoted, _) = json_key.split_at(json_key.len() - 2);
        (self.json_key, self.api_name) = (json_key, api_name);
        self.name = quoted.split_at(2).1;
        self.rust_name = self.name;
        self
    }

    /// Comes before any [`Field::flag`].
    pub const fn layout(mut self, nesting: Nesting, entries: bool, set: bool) -> Self {
        self.layout = Layout {
            nesting,
            entries,
            set,
        };
        self.flags = self.flags.only(Flags::STARTS_EMPTY);
        if self.layout.is_block_list(&self.shape) {
            self.flags = self.flags.with(Flags::BLOCK_LIST);
        }
        self
    }

    pub const fn flag(mut self, flag: Flags) -> Self {
        self.flags = self.flags.with(flag);
        if flag.has(Flags::NULLABLE) && self.layout.allows_blocks() {
            self.flags = self.flags.with(Flags::BLOCK_LIST);
        }
        self
    }

    pub const fn doc(mut self, description: &'static str) -> Self {
        self.description = description;
        self
    }

    pub const fn rust_name(mut self, name: &'static str) -> Self {
        self.rust_name = name;
        self
    }

    /// Comes after [`Field::flag`] and [`Field::default`].
    pub const fn checks(mut self, checks: &'static Checks) -> Self {
        self.checks = Some(checks);
        // No blocks is how unset is written, and validators pass over what is unset.
        let may_be_unset =
            self.shape.is_option() || self.flags.has(Flags::DEFAULT.with(Flags::COMPUTED));
        if self.flags.has(Flags::BLOCK_LIST) && !may_be_unset && checks.demands_items() {
            return self.flag(Flags::REQUIRED);
        }
        self
    }

    pub const fn default(mut self, default: &'static Preset) -> Self {
        self.default = Some(default);
        self.flag(Flags::DEFAULT)
    }

    pub const fn unset(mut self, unset: Unset) -> Self {
        match unset {
            Unset::Null => self,
            Unset::Empty(evaluate) => self.flag(Flags::STARTS_EMPTY).unset(Unset::Value(evaluate)),
            Unset::Value(evaluate) => {
                self.unset = Some(evaluate);
                self
            }
        }
    }

    pub const fn extras(mut self, extras: &'static Extras) -> Self {
        self.extras = extras;
        self
    }

    /// The table that this field lays into its parent.
    pub(crate) const fn inlined(&self) -> Option<&'static Table> {
        match self.shape {
            Shape::Struct(table) if self.flags.has(Flags::INLINE) => Some(table),
            _ => None,
        }
    }

    /// The `lookup` flags on this field or anywhere inside it.
    pub(crate) const fn lookups(&self) -> Flags {
        let own = self.flags.only(Flags::LOOKUP.with(Flags::LOOKUP_REQUIRED));
        match self.shape.innermost_table() {
            Some(table) if !own.has(Flags::LOOKUP) => table.lookups,
            _ => own,
        }
    }

    /// Whether a data source demands this field: a required `lookup`, or a block around one.
    pub(crate) const fn is_required_lookup(&self) -> bool {
        let lookups = self.lookups();
        lookups.has(Flags::LOOKUP_REQUIRED)
            || (lookups.has(Flags::LOOKUP)
                && !self.flags.has(Flags::LOOKUP)
                && self.flags.has(Flags::REQUIRED))
    }

    /// Whether this field, or anything inside it, must stay out of messages.
    pub(crate) fn holds_secret(&self) -> bool {
        self.flags.has(Flags::SECRET) || self.shape.holds(Flags::SECRET)
    }
}
