//! `Debug` for structs that hold secrets.

/// Implements `Debug` with the listed fields alone, so that a field added later stays hidden.
macro_rules! debug_only {
    ($name:ident $(: $($field:ident),+)?) => {
        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_struct(stringify!($name))
                    $($(.field(stringify!($field), &self.$field))+)?
                    .finish_non_exhaustive()
            }
        }
    };
}

pub(super) use debug_only;
