//! The `metadata` block in each form that the provider gives it.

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

/// A struct with labels and annotations between the given fields.
macro_rules! labelled {
    ($(#[$doc:meta])* $form:ident $(, $lookup:meta)? { $($before:tt)* } { $($after:tt)* }) => {
        $(#[$doc])*
        #[mirror]
        pub struct $form {
            $($before)*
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
            #[schema(skip_nulls, $($lookup)?)]
            pub labels: BTreeMap<String, String>,
            /// Free text for tools and people, which selectors do not see.
            #[schema(keys(
                pattern = r"^([A-Za-z0-9]([-A-Za-z0-9]*[A-Za-z0-9])?(\.[A-Za-z0-9]([-A-Za-z0-9]*[A-Za-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$",
                pattern = "^([^/]{0,253}/)?[^/]*$",
                message = "an annotation's key is up to 63 letters, digits, `-`, `_` and `.` that start and end with a letter or digit, after an optional domain and `/`"
            ))]
            #[schema(skip_nulls, $($lookup)?)]
            pub annotations: BTreeMap<String, String>,
            $($after)*
        }
    };
}

/// The forms differ by fields, which no rule at the place of use can add.
macro_rules! metadata {
    (
        $(#[$doc:meta])* $form:ident, path_segment, $(generate_name($($prefix_rule:tt)*),)?
        { $($namespace:tt)* }
    ) => {
        metadata! {
            $(#[$doc])* $form,
            name(
                pattern = r"^(\.?[^./%]|\.\.[^/%])[^/%]*$",
                message = "a name holds no `/` or `%`, and is not `.` or `..`"
            ),
            $(generate_name(
                pattern = r"^(\.?[^./%]|\.\.[^/%])[^/%]*$",
                message = "a prefix holds no `/` or `%`, and is not `.` or `..`",
                $($prefix_rule)*
            ),)?
            { $($namespace)* }
        }
    };
    (
        $(#[$doc:meta])* $form:ident, subdomain, $(generate_name($($prefix_rule:tt)*),)?
        { $($namespace:tt)* }
    ) => {
        metadata! {
            $(#[$doc])* $form,
            name(
                pattern = r"^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$",
                length = ..=253,
                message = "a name is up to 253 lower-case letters, digits, `-` and `.`, with a letter or digit at both ends and around each `.`"
            ),
            $(generate_name(
                pattern = "^[a-z0-9][-a-z0-9]*$",
                length = ..=63,
                message = "a prefix is up to 63 lower-case letters, digits and `-`, and does not start with `-`",
                $($prefix_rule)*
            ),)?
            { $($namespace)* }
        }
    };
    (
        $(#[$doc:meta])* $form:ident, name($($name_rule:tt)*), $(generate_name($($prefix_rule:tt)*),)?
        { $($namespace:tt)* }
    ) => {
        labelled! {
            $(#[$doc])* $form, lookup(optional) {
                /// Unique among the objects of its kind, within a namespace if it has one.
                #[schema(computed, force_new, lookup, $($name_rule)*)]
                #[mirror(zero_is_absent)]
                pub name: Option<String>,
                $(
                    /// A prefix from which the server makes a unique name, when no name is given.
                    #[schema(force_new, lookup(optional), $($prefix_rule)*)]
                    #[mirror(zero_is_absent)]
                    pub generate_name: Option<String>,
                )?
                $($namespace)*
            } {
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
        }
    };
}

/// The metadata of a whole object, in a namespace or in the cluster.
macro_rules! object_metadata {
    ($(#[$doc:meta])* $form:ident in namespace: $($rules:tt)*) => {
        metadata! {
            $(#[$doc])* $form, $($rules)*, {
                /// The namespace that holds the object.
                #[schema(default = "default", force_new, lookup(optional))]
                #[mirror(zero_is_absent)]
                pub namespace: Option<String>,
            }
        }
        object_metadata!($form, true, |it| it.namespace.as_deref().or(Some("default")));
    };
    ($(#[$doc:meta])* $form:ident in cluster: $($rules:tt)*) => {
        metadata! { $(#[$doc])* $form, $($rules)*, {} }
        object_metadata!($form, false, |_| None);
    };
    ($form:ident, $is_namespaced:literal, |$it:pat_param| $namespace:expr) => {
        impl ObjectMetadata for $form {
            const NAMESPACED: bool = $is_namespaced;

            fn name(&self) -> Option<&str> {
                self.name.as_deref()
            }

            fn namespace(&self) -> Option<&str> {
                let $it = self;
                $namespace
            }
        }
    };
}

object_metadata! {
    /// What identifies an object in a namespace.
    Metadata in namespace: subdomain, generate_name()
}

object_metadata! {
    /// What identifies a cluster-wide object.
    ClusterMetadata in cluster: subdomain, generate_name(conflicts_with(name))
}

object_metadata! {
    /// What identifies a role binding, whose name may hold a colon.
    BindingMetadata in namespace: path_segment, generate_name()
}

object_metadata! {
    /// What identifies a cluster role binding, whose name may hold a colon.
    ClusterBindingMetadata in cluster: path_segment, generate_name(conflicts_with(name))
}

object_metadata! {
    /// What identifies a persistent volume, whose name is never generated.
    PersistentVolumeMetadata in cluster: subdomain
}

metadata! {
    /// The metadata of the objects that a controller makes.
    TemplateMetadata, subdomain, generate_name(), {
        /// Has no effect: they are made in their owner's namespace.
        #[schema(force_new, zero_is_unset)]
        pub namespace: Option<String>,
    }
}

metadata! {
    /// The metadata of the claims that a stateful set makes.
    ClaimTemplateMetadata, subdomain, generate_name(), {
        /// Has no effect: they are made in the set's namespace.
        #[schema(default = "default", force_new)]
        #[mirror(absent = "")]
        pub namespace: String,
    }
}

labelled! {
    /// The metadata of an ephemeral volume's claim.
    EphemeralClaimMetadata {} {}
}
