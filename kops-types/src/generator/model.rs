//! The structs of one kind, before they have names.

use serde_json::{Number, Value};

/// A position in [`Model::structs`].
pub(super) type StructId = usize;

pub(super) struct Model {
    /// The object's own fields, but for its metadata.
    pub(super) root: Struct,
    pub(super) description: String,
    /// Whether the object may have other keys than those.
    pub(super) is_open: bool,
    pub(super) structs: Vec<(Struct, Vec<Use>)>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Type {
    Bool,
    /// Of 64 bits, since servers before 1.36 do not hold `format: int32` to its range.
    Integer,
    Float,
    Text,
    Time,
    Bytes,
    Quantity,
    IntOrString,
    Json,
    JsonObject,
    Nullable(Box<Type>),
    List(Box<Type>),
    Map(Box<Type>),
    Struct(StructId),
}

impl Type {
    /// What is at the bottom of any collections.
    pub(super) fn innermost(&self) -> &Self {
        match self {
            Self::Nullable(inner) | Self::List(inner) | Self::Map(inner) => inner.innermost(),
            other => other,
        }
    }

    /// How many lie one within the other.
    pub(super) fn collections(&self) -> usize {
        match self {
            Self::Nullable(inner) | Self::List(inner) | Self::Map(inner) => 1 + inner.collections(),
            other => usize::from(*other == Self::JsonObject),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Struct {
    pub(super) fields: Vec<Field>,
    pub(super) choices: Vec<Choice>,
}

/// Keys of which an object must have one.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Choice {
    pub(super) keys: Vec<String>,
    pub(super) allows_several: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Field {
    pub(super) key: String,
    pub(super) description: String,
    pub(super) ty: Type,
    pub(super) presence: Presence,
    pub(super) checks: Checks,
    pub(super) order: Order,
    pub(super) change: Change,
    pub(super) is_sensitive: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Presence {
    Required,
    /// The key must be there, and may be null.
    RequiredOrNull,
    Optional,
    Default(Value),
    /// The server has a default that the schema cannot state.
    Computed,
    Status,
}

/// What the order of a list means.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Order {
    Kept,
    Set,
    Keyed(Vec<String>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Change {
    InPlace,
    Replaces,
    /// The field, or something around it, may come and go.
    ReplacesOnceSet,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Checks {
    pub(super) one_of: Vec<Value>,
    pub(super) range: Limits<Number>,
    pub(super) length: Limits<u64>,
    pub(super) patterns: Vec<String>,
    pub(super) each: Option<Box<Checks>>,
}

/// Both ends are allowed.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Limits<T> {
    pub(super) least: Option<T>,
    pub(super) most: Option<T>,
}

impl<T> Default for Limits<T> {
    fn default() -> Self {
        Self {
            least: None,
            most: None,
        }
    }
}

impl<T: PartialOrd> Limits<T> {
    pub(super) fn admit(&self, value: &T) -> bool {
        self.least.as_ref().is_none_or(|least| least <= value)
            && self.most.as_ref().is_none_or(|most| value <= most)
    }

    pub(super) fn are_empty(&self) -> bool {
        self.least.as_ref().is_some_and(|least| !self.admit(least))
    }
}

/// One place where a struct stands.
pub(super) struct Use {
    pub(super) path: Path,
    /// That of a collection's items. Any other is on the field.
    pub(super) description: String,
}

/// The way from the object to a value.
#[derive(Clone, Default)]
pub(super) struct Path(pub(super) Vec<Step>);

#[derive(Clone, PartialEq)]
pub(super) enum Step {
    Key(String),
    Item,
}

impl Path {
    pub(super) fn with(&self, step: Step) -> Self {
        Self(self.0.iter().cloned().chain([step]).collect())
    }

    /// Under a collection of collections, Terraform plans a struct as one plain value.
    pub(super) fn is_plain_value(&self) -> bool {
        self.0.windows(2).any(|it| it == [Step::Item, Step::Item])
    }

    pub(super) fn is_in_status(&self) -> bool {
        matches!(self.0.first(), Some(Step::Key(key)) if key == "status")
    }
}

impl std::fmt::Display for Path {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        for (position, step) in self.0.iter().enumerate() {
            match step {
                Step::Item => f.write_str("[*]")?,
                Step::Key(key) if position == 0 => write!(f, "{}", key.escape_debug())?,
                Step::Key(key) => write!(f, ".{}", key.escape_debug())?,
            }
        }
        Ok(())
    }
}
