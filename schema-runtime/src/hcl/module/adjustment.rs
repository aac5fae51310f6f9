//! The ways in which a module's author changes what reaches an attribute.

use serde_json::Value;

use super::conversion::Conversion;

/// What a key may hold that no attribute reads.
#[derive(Clone, Debug)]
pub(super) enum Accepted {
    Anything,
    Only(Value),
    /// A list, each of whose elements is one of these.
    Elements(Vec<Value>),
}

#[derive(Clone, Debug)]
pub(super) enum Adjustment {
    Ignore(Accepted),
    ByName,
    WhenAbsent(Value),
    AbsentIf(Value),
    NullElements(Value),
    /// With the name of the other key.
    YieldsTo(String),
    DropEntry(String),
    Refuse(Value, String),
    /// With the condition and the reason.
    RefuseIf(String, String),
    Convert(Conversion),
}

/// A variable that replaces one attribute in every resource that has it.
#[derive(Clone, Debug)]
pub(super) struct Override {
    pub(super) variable: String,
    pub(super) path: String,
}
