//! Any Terraform value.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Value, json};

use super::dynamic_type::DynamicType;

/// Any HCL value, with the type that the user gave it.
///
/// In attribute values it stands as in Terraform's state: `{ "type": …, "value": … }`. Expand also
/// takes a bare value, and gives it the type that an HCL literal would have; an object of just
/// those two keys must be wrapped. Through serde it is the bare value.
/// Two are equal if their values are, so a list that an API returns as plain JSON
/// is no change.
///
/// ```
/// use schema_runtime::{Dynamic, Schema};
/// use serde_json::json;
///
/// #[derive(Schema)]
/// struct Release {
///     values: Dynamic,
/// }
///
/// let release = Release::expand(&json!({ "values": { "replicas": 2 } }))?;
/// assert_eq!(release.values.value()["replicas"], 2);
/// assert_eq!(release.values.type_json(), json!(["object", { "replicas": "number" }]));
/// # Ok::<(), schema_runtime::ExpandError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Dynamic {
    pub(crate) ty: DynamicType,
    value: Value,
}

impl Dynamic {
    /// A value of the type that an HCL literal has: an array is a tuple, and an object an object.
    pub fn new(value: Value) -> Self {
        let ty = DynamicType::of(&value);
        Self { ty, value }
    }

    /// A value of the type that `type_json` gives, as in `["set", "string"]`. `None` if that is no
    /// type, or not the value's.
    pub fn with_type(value: Value, type_json: &Value) -> Option<Self> {
        let ty = DynamicType::from_json(type_json).filter(|ty| ty.holds(&value))?;
        Some(Self { ty, value })
    }

    /// The value as plain JSON.
    pub fn value(&self) -> &Value {
        &self.value
    }

    /// The value as plain JSON, without its type.
    pub fn into_value(self) -> Value {
        self.value
    }

    /// The type in Terraform's JSON notation, such as `["list", "string"]`.
    pub fn type_json(&self) -> Value {
        self.ty.to_json()
    }

    /// Reads an attribute value. `None` if it names a type, and its value has another.
    #[doc(hidden)]
    pub fn from_attribute(mut attribute: Value) -> Option<Self> {
        match Self::stated_type(&attribute) {
            Some(_) => Self::with_type(attribute["value"].take(), &attribute["type"]),
            None => Some(Self::new(attribute)),
        }
    }

    /// The type, if the attribute value is in the form of state.
    pub(crate) fn stated_type(attribute: &Value) -> Option<DynamicType> {
        let members = attribute.as_object()?;
        (members.len() == 2 && members.contains_key("value"))
            .then(|| DynamicType::from_json(members.get("type")?))?
    }

    pub(crate) fn to_attribute(&self) -> Value {
        match self.value {
            Value::Null => Value::Null,
            _ => json!({ "type": self.type_json(), "value": self.value }),
        }
    }

    #[doc(hidden)]
    pub fn into_parts(self) -> (DynamicType, Value) {
        (self.ty, self.value)
    }
}

impl From<Value> for Dynamic {
    fn from(value: Value) -> Self {
        Self::new(value)
    }
}

impl From<Dynamic> for Value {
    fn from(dynamic: Dynamic) -> Self {
        dynamic.value
    }
}

impl PartialEq for Dynamic {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Eq for Dynamic {}

impl Serialize for Dynamic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Dynamic {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Value::deserialize(deserializer).map(Self::new)
    }
}
