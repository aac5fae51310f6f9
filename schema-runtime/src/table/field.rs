//! One row of a table.

#![allow(missing_docs, reason = "only generated code names these")]

use serde_json::Value;

use super::Table;
use super::layout::Layout;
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

    /// `force_new(deep)`
    pub const FORCE_NEW_INSIDE: Self = Self(1 << 18);
    /// Takes back `force_new`. A finished row has `SPARED_REPLACEMENT` in its place.
    pub const IN_PLACE: Self = Self(1 << 19);
    /// A `force_new(deep)` around the field ends here.
    pub(crate) const SPARED_REPLACEMENT: Self = Self(1 << 20);
    /// Its shape has tables that `within(…)` changed, where its type has the originals.
    pub(crate) const REFINED: Self = Self(1 << 21);
    pub const SKIP_NULLS: Self = Self(1 << 22);
    pub const RESOURCE_ONLY: Self = Self(1 << 23);
    /// The `default` is a call, whose result may differ from run to run.
    pub const COMPUTED_DEFAULT: Self = Self(1 << 24);
    /// serde has no value for it when it is missing, unless its type has one.
    pub const SERDE_DEMANDS: Self = Self(1 << 25);
    /// It starts without a value, and gets `None` or an empty map if it is unset.
    pub(crate) const ZERO_WHEN_UNSET: Self = Self(1 << 26);
    /// serde's aliases of it count as names in Terraform too.
    pub const ALIASED: Self = Self(1 << 27);
    /// A variant without fields, which serde writes as its bare name.
    pub const API_UNIT: Self = Self(1 << 28);
    /// A variant that serde writes without its name.
    pub const API_UNTAGGED: Self = Self(1 << 29);
    pub(crate) const DYNAMIC: Self = Self(1 << 30);
    /// serde skips it, or has a `default` for it.
    pub const API_DEFAULTED: Self = Self(1 << 31);
    /// The flags of fields that get a value from expand when they are unset.
    pub(crate) const SUPPLIED: Self = Self::REQUIRED
        .with(Self::DEFAULT)
        .with(Self::ZERO_WHEN_UNSET);
    /// The flags of values that must stay out of messages.
    pub(crate) const SECRET: Self = Self::SENSITIVE.with(Self::WRITE_ONLY);

    /// Whether any of `flags` is set.
    pub(crate) const fn has(self, flags: Self) -> bool {
        self.0 & flags.0 != 0
    }

    pub(crate) const fn with(self, flags: Self) -> Self {
        Self(self.0 | flags.0)
    }

    pub(crate) const fn without(self, flags: Self) -> Self {
        Self(self.0 & !flags.0)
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
pub(crate) type Evaluate = fn(&'static Field) -> Value;

/// Expands two values as this field and asks the user's function, or gives `None` if it cannot.
pub(crate) type Comparison = fn(&'static Field, &Value, &Value) -> Option<bool>;

/// Expands a value as this field and flattens it again.
pub(crate) type Normalize = fn(&'static Field, &Value) -> Option<Value>;

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub(crate) name: &'static str,
    /// `,"name":`, ready for JSON text.
    pub(crate) json_key: &'static str,
    pub(crate) shape: Shape,
    /// The table at the bottom of the shape.
    pub(crate) inner_table: Option<&'static Table>,
    pub(crate) flags: Flags,
    pub(crate) layout: Layout,
    pub(crate) checks: Option<&'static Checks>,
    pub(crate) default: Option<&'static Preset>,
    /// What an optional field without a `default` holds when it is unset, unless that is surely null.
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
    /// Other keys under which serde reads it.
    pub api_aliases: &'static [&'static str],
    pub env: &'static [&'static str],
    /// Rust names of the fields that identify an element.
    pub key: &'static [&'static str],
    pub examples: &'static [Preset],
    pub force_new_if: Option<Comparison>,
    /// `force_new(once_set)`
    pub replaces_once_set: bool,
    pub equivalent: Option<Comparison>,
    /// Set for a field that is converted.
    pub normalize: Option<Normalize>,
}

impl Extras {
    pub const NONE: Self = Self {
        deprecated: None,
        renamed_from: &[],
        api_aliases: &[],
        env: &[],
        key: &[],
        examples: &[],
        force_new_if: None,
        replaces_once_set: false,
        equivalent: None,
        normalize: None,
    };
}

impl Field {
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
        match self.inner_table {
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
