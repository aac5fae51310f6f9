//! Label selectors.

use std::collections::BTreeMap;

use crate::mirror;

macro_rules! selector {
    ($(#[$doc:meta])* $selector:ident, $requirement:ident $(, $rule:ident)?) => {
        $(#[$doc])*
        #[mirror]
        pub struct $selector {
            /// Labels that must have exactly these values.
            $(#[schema($rule)])?
            #[schema(skip_nulls)]
            pub match_labels: BTreeMap<String, String>,
            /// Conditions with an operator.
            $(#[schema($rule)])?
            pub match_expressions: Vec<$requirement>,
        }

        /// One condition on a label.
        #[mirror]
        pub struct $requirement {
            /// The label to look at.
            #[schema(zero_is_unset, $($rule)?)]
            pub key: Option<String>,
            /// `In`, `NotIn`, `Exists` or `DoesNotExist`.
            #[schema(zero_is_unset, $($rule)?)]
            pub operator: Option<String>,
            /// What `In` and `NotIn` compare with.
            #[schema(set, $($rule)?)]
            pub values: Vec<String>,
        }
    };
}

selector! {
    /// Conditions on an object's labels, which must all hold.
    LabelSelector, LabelSelectorRequirement
}

selector! {
    /// Conditions on a volume's labels. Any change to them replaces the resource.
    ClaimSelector, ClaimSelectorRequirement, force_new
}
