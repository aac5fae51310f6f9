//! Label selectors.

use std::collections::BTreeMap;

use crate::mirror;

/// Conditions on an object's labels, which must all hold.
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
    #[schema(zero_is_unset)]
    pub key: Option<String>,
    /// `In`, `NotIn`, `Exists` or `DoesNotExist`.
    #[schema(zero_is_unset)]
    pub operator: Option<String>,
    /// What `In` and `NotIn` compare with.
    #[schema(set)]
    pub values: Vec<String>,
}
