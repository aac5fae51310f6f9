//! The value tree.

use std::borrow::Cow;
use std::slice;

use schema_runtime::__private::DynamicType;
use schema_runtime::Step;
use serde_json::Value;

/// A value, whose text is borrowed from the request where it can be.
///
/// It has no `Debug`, since it may be sensitive.
#[derive(Clone, Default)]
pub(crate) enum Node<'a> {
    #[default]
    Null,
    Unknown,
    Bool(bool),
    /// Within the range of `i64` or of `u64`.
    Integer(i128),
    Float(f64),
    /// Any other number, digit for digit: a plan must echo what the user wrote.
    Decimal(Cow<'a, str>),
    Text(Cow<'a, str>),
    /// A list or a set.
    List(Vec<Self>),
    /// Sorted keys, and their values.
    Map(Vec<Cow<'a, str>>, Vec<Self>),
    /// One value for each field of the [`WireShape`](super::WireShape), in its order.
    Object(Vec<Self>),
    /// A value with the type that it came with. Even a null or an unknown may have one.
    Dynamic(Box<(DynamicType, Self)>),
}

impl<'a> Node<'a> {
    /// The number that `text` spells, if it is a finite one.
    pub(crate) fn number(text: Cow<'a, str>) -> Option<Self> {
        let signed = text.parse::<i64>().map(i128::from);
        if let Ok(integer) = signed.or_else(|_| text.parse::<u64>().map(i128::from)) {
            return Some(Self::Integer(integer));
        }
        let is_number = text.parse::<f64>().is_ok() && text.contains(|c: char| c.is_ascii_digit());
        is_number.then_some(Self::Decimal(text))
    }

    pub(crate) fn map(mut entries: Vec<(Cow<'a, str>, Self)>) -> Self {
        entries.sort_unstable_by(|(left, _), (right, _)| left.cmp(right));
        let (keys, values) = entries.into_iter().unzip();
        Self::Map(keys, values)
    }

    fn untyped(&self) -> &Self {
        match self {
            Self::Dynamic(typed) => &typed.1,
            other => other,
        }
    }

    /// The JSON of a bool, a number or a string, and null for any other value.
    pub(super) fn scalar_value(&self) -> Value {
        match self {
            Self::Bool(value) => (*value).into(),
            Self::Integer(integer) => serde_json::Number::from_i128(*integer).into(),
            Self::Float(float) if float.is_finite() => (*float).into(),
            Self::Float(float) => float.to_string().into(),
            Self::Decimal(text) => {
                let finite = self.as_f64().filter(|float| float.is_finite());
                finite.map_or_else(|| text.as_ref().into(), Value::from)
            }
            Self::Text(text) => text.as_ref().into(),
            _ => Value::Null,
        }
    }

    pub(crate) fn is_null(&self) -> bool {
        matches!(self.untyped(), Self::Null)
    }

    pub(crate) fn is_unknown(&self) -> bool {
        matches!(self.untyped(), Self::Unknown)
    }

    pub(crate) fn holds_unknown(&self) -> bool {
        self.is_unknown() || self.children().iter().any(Self::holds_unknown)
    }

    /// Whether it is `false`, `0`, `""` or an empty collection.
    pub(crate) fn is_zero(&self) -> bool {
        match self {
            Self::Bool(value) => !value,
            Self::Text(text) => text.is_empty(),
            Self::List(items) | Self::Map(_, items) => items.is_empty(),
            other => other.as_f64() == Some(0.0),
        }
    }

    /// The items of a collection, or the values of an object.
    pub(crate) fn children(&self) -> &[Self] {
        match self {
            Self::List(children) | Self::Map(_, children) | Self::Object(children) => children,
            Self::Dynamic(typed) => slice::from_ref(&typed.1),
            _ => &[],
        }
    }

    pub(crate) fn children_mut(&mut self) -> &mut [Self] {
        match self {
            Self::List(children) | Self::Map(_, children) | Self::Object(children) => children,
            _ => &mut [],
        }
    }

    /// The objects of a nested field, however it nests them.
    pub(crate) fn elements(&self) -> &[Self] {
        match self {
            Self::Object(_) => slice::from_ref(self),
            _ => self.children(),
        }
    }

    pub(crate) fn elements_mut(&mut self) -> &mut [Self] {
        match self {
            Self::Object(_) => slice::from_mut(self),
            _ => self.children_mut(),
        }
    }

    pub(crate) fn keys(&self) -> &[Cow<'a, str>] {
        match self {
            Self::Map(keys, _) => keys,
            _ => &[],
        }
    }

    /// The step to one of the [`elements`](Self::elements). A bare object needs none.
    pub(crate) fn step_to(&self, index: usize) -> Option<Step> {
        match self {
            Self::Map(keys, _) => Some(Step::Key(keys.get(index)?.to_string())),
            Self::List(_) => Some(Step::Index(index)),
            _ => None,
        }
    }

    pub(crate) fn position_of_key(&self, key: &str) -> Option<usize> {
        self.keys().binary_search_by(|own| (**own).cmp(key)).ok()
    }

    #[expect(
        clippy::cast_precision_loss,
        reason = "two integers are never compared this way"
    )]
    pub(crate) fn as_f64(&self) -> Option<f64> {
        match self {
            Self::Integer(integer) => Some(*integer as f64),
            Self::Float(float) => Some(*float),
            Self::Decimal(text) => text.parse().ok(),
            _ => None,
        }
    }
}

/// Plain equality: the same form, to the precision that Rust can hold.
impl<'b> PartialEq<Node<'b>> for Node<'_> {
    fn eq(&self, other: &Node<'b>) -> bool {
        match (self, other) {
            (Self::Null, Node::Null) | (Self::Unknown, Node::Unknown) => true,
            (Self::Bool(left), Node::Bool(right)) => left == right,
            (Self::Integer(left), Node::Integer(right)) => left == right,
            (Self::Text(left), Node::Text(right)) => left == right,
            (Self::Dynamic(left), Node::Dynamic(right)) => left.0 == right.0 && left.1 == right.1,
            (Self::List(left), Node::List(right)) | (Self::Object(left), Node::Object(right)) => {
                left == right
            }
            (Self::Map(left_keys, left), Node::Map(right_keys, right)) => {
                left_keys == right_keys && left == right
            }
            _ => self
                .as_f64()
                .is_some_and(|left| Some(left) == other.as_f64()),
        }
    }
}
