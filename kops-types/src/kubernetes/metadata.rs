//! The `metadata` block of an object, with a namespace and without.

use std::collections::BTreeMap;

use crate::mirror;

/// The metadata of an [`Object`](super::Object), which decides its scope.
pub trait ObjectMetadata {
    /// Whether it has a namespace.
    const NAMESPACED: bool;

    /// The name, unless the server is still to generate it.
    fn name(&self) -> Option<&str>;

    /// The namespace, which is `default` if none is set. `None` for a cluster-wide object.
    fn namespace(&self) -> Option<&str>;
}

/// The two forms differ by a field, which no rule at the place of use can add.
macro_rules! metadata {
    (
        $(#[$doc:meta])*
        $form:ident { $(#[$prefix_rule:meta])* generate_name, $($namespace:ident,)? }
    ) => {
        $(#[$doc])*
        #[mirror]
        pub struct $form {
            /// Unique among the objects of its kind, within a namespace if it has one.
            #[schema(computed, force_new, lookup)]
            #[schema(
                pattern = r"^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$",
                length = ..=253,
                message = "a name is up to 253 lower-case letters, digits, `-` and `.`, with a letter or digit at both ends and around each `.`"
            )]
            #[mirror(zero_is_absent)]
            pub name: Option<String>,
            /// A prefix from which the server makes a unique name, when no name is given.
            #[schema(
                force_new,
                pattern = "^[a-z0-9][-a-z0-9]*$",
                length = ..=63,
                message = "a prefix is up to 63 lower-case letters, digits and `-`, and does not start with `-`"
            )]
            #[mirror(zero_is_absent)]
            $(#[$prefix_rule])*
            pub generate_name: Option<String>,
            $(
                /// The namespace that holds the object.
                #[schema(default = "default", force_new, lookup(optional))]
                #[mirror(zero_is_absent)]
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

        impl ObjectMetadata for $form {
            const NAMESPACED: bool = !stringify!($($namespace)?).is_empty();

            fn name(&self) -> Option<&str> {
                self.name.as_deref()
            }

            fn namespace(&self) -> Option<&str> {
                None$(.or(self.$namespace.as_deref()).or(Some("default")))?
            }
        }
    };
}

metadata! {
    /// What identifies an object in a namespace.
    Metadata { generate_name, namespace, }
}

metadata! {
    /// What identifies a cluster-wide object.
    ClusterMetadata { #[schema(conflicts_with(name))] generate_name, }
}
