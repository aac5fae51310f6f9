//! A choice of objects by their labels.

use std::collections::BTreeMap;

use schema_runtime::Schema;
use serde::{Deserialize, Serialize};

use crate::mirror;

/// Conditions on labels, which must all hold.
#[mirror]
pub struct LabelSelector {
    /// Labels that must have exactly these values.
    pub match_labels: BTreeMap<String, String>,
    /// Conditions with an operator.
    pub match_expressions: Vec<LabelSelectorRequirement>,
}

/// One condition on a label.
#[mirror]
pub struct LabelSelectorRequirement {
    /// The label to look at.
    #[mirror(always)]
    pub key: String,
    /// How it is compared with the values.
    #[mirror(always)]
    pub operator: LabelSelectorOperator,
    /// What it is compared with. Empty for a test of existence.
    pub values: Vec<String>,
}

/// How a label is compared.
#[derive(Clone, Debug, PartialEq, Eq, Schema, Serialize, Deserialize)]
#[serde(expecting = "expected a string")]
#[non_exhaustive]
pub enum LabelSelectorOperator {
    /// It has one of the values.
    In,
    /// It has none of the values.
    NotIn,
    /// It is present.
    Exists,
    /// It is absent.
    DoesNotExist,
    /// Any other text. Empty means unset.
    #[schema(other)]
    #[serde(untagged)]
    Other(String),
}

impl Default for LabelSelectorOperator {
    fn default() -> Self {
        Self::Other(String::new())
    }
}
