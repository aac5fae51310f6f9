//! The `metadata` block, in the four forms that the provider gives it.

use std::collections::BTreeMap;

use schema_runtime::Schema;
use serde::{Deserialize, Serialize};
use serde_with::apply;

use super::unset;
use crate::go_json::is_zero;

/// Declares one form. They differ in having a namespace, and in the names that they allow.
macro_rules! metadata {
    (
        $(#[$doc:meta])*
        $form:ident {
            name($($name_rule:tt)*),
            generate_name($($prefix_rule:tt)*),
            $($namespace:ident,)?
        }
    ) => {
        $(#[$doc])*
        #[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
        #[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        pub struct $form {
            /// Unique among the objects of its kind, within a namespace if it has one.
            #[schema(computed, force_new, lookup, $($name_rule)*)]
            #[serde(deserialize_with = "unset::if_zero")]
            pub name: Option<String>,
            /// A prefix from which the server makes a unique name, when no name is given.
            #[schema(force_new, $($prefix_rule)*)]
            #[serde(deserialize_with = "unset::if_zero")]
            pub generate_name: Option<String>,
            $(
                /// The namespace that holds the object.
                #[schema(default = "default", force_new, lookup(optional))]
                #[serde(deserialize_with = "unset::if_zero")]
                pub $namespace: Option<String>,
            )?
            /// Short marks by which selectors find the object.
            #[schema(
                keys(
                    pattern = r"^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$",
                    pattern = "^([^/]{0,253}/)?[^/]*$",
                    message = "a label's key is up to 63 letters, digits, `-`, `_` and `.` that start and end with a letter or digit, after an optional lower-case domain and `/`"
                ),
                each(
                    pattern = "^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$",
                    message = "a label's value is empty, or up to 63 letters, digits, `-`, `_` and `.` that start and end with a letter or digit"
                )
            )]
            pub labels: BTreeMap<String, String>,
            /// Free text for tools and people, which selectors do not see.
            #[schema(keys(
                pattern = r"^([A-Za-z0-9]([-A-Za-z0-9]*[A-Za-z0-9])?(\.[A-Za-z0-9]([-A-Za-z0-9]*[A-Za-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$",
                pattern = "^([^/]{0,253}/)?[^/]*$",
                message = "an annotation's key is up to 63 letters, digits, `-`, `_` and `.` that start and end with a letter or digit, after an optional domain and `/`"
            ))]
            pub annotations: BTreeMap<String, String>,
            /// Counts the changes to the desired state, for kinds that keep such a count.
            #[schema(computed_only, volatile)]
            pub generation: Option<i64>,
            /// An opaque mark that changes with every write.
            #[schema(computed_only, volatile)]
            pub resource_version: Option<String>,
            /// Tells this object from any earlier one of the same name.
            #[schema(computed_only)]
            pub uid: Option<String>,
        }
    };
}

/// Declares the namespaced and the cluster-wide form for one rule of naming.
macro_rules! both_scopes {
    (
        $(#[$namespaced_doc:meta])* $namespaced:ident,
        $(#[$cluster_doc:meta])* $cluster:ident,
        name($($name_rule:tt)*),
        generate_name($($prefix_rule:tt)*),
    ) => {
        metadata! {
            $(#[$namespaced_doc])*
            $namespaced {
                name($($name_rule)*),
                generate_name($($prefix_rule)*),
                namespace,
            }
        }
        metadata! {
            $(#[$cluster_doc])*
            $cluster {
                name($($name_rule)*),
                generate_name(conflicts_with(name), $($prefix_rule)*),
            }
        }
    };
}

both_scopes! {
    /// What identifies an object in a namespace.
    Metadata,
    /// What identifies a cluster-wide object.
    ClusterMetadata,
    name(
        pattern = r"^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$",
        length = ..=253,
        message = "a name is up to 253 lower-case letters, digits, `-` and `.`, with a letter or digit at both ends and around each `.`"
    ),
    generate_name(
        pattern = "^[a-z0-9][-a-z0-9]*$",
        length = ..=63,
        message = "a prefix is up to 63 lower-case letters, digits and `-`, and does not start with `-`"
    ),
}

both_scopes! {
    /// What identifies a role binding, whose name may hold almost any character.
    BindingMetadata,
    /// What identifies a cluster role binding, whose name may hold almost any character.
    ClusterBindingMetadata,
    name(
        pattern = r"^(\.?[^./%]|\.\.[^/%])[^/%]*$",
        message = "a name holds no `/` or `%`, and is not `.` or `..`"
    ),
    generate_name(
        pattern = r"^(\.?[^./%]|\.\.[^/%])[^/%]*$",
        message = "a prefix holds no `/` or `%`, and is not `.` or `..`"
    ),
}
