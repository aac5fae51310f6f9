//! What [`#[mirror]`](macro@crate::mirror) implements beside the derives.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use schema_runtime::Schema;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A struct that is a Terraform schema on one side, and through serde a Go struct on the other.
///
/// [`#[mirror]`](macro@crate::mirror) implements it; do not write an impl by hand.
pub trait Mirror:
    Schema
    + Serialize
    + DeserializeOwned
    + Clone
    + Debug
    + Default
    + PartialEq
    + Send
    + Sync
    + UnwindSafe
    + RefUnwindSafe
    + 'static
{
    /// The Rust names of its own fields that serde skips, and that the API therefore never sees.
    const TERRAFORM_ONLY: &'static [&'static str];

    /// Completes a value that came from the API: those fields are taken from `known`, and an
    /// object's `id` from its name.
    fn restore(&mut self, known: Self);

    /// Visits the mirror structs that its fields hold, one level down.
    #[doc(hidden)]
    fn visit_inner(visitor: &mut impl __private::StructVisitor);
}

#[doc(hidden)]
pub mod __private {
    use std::marker::PhantomData;

    use super::Mirror;
    pub use crate::go_json::{HasZero, is_zero, variant_unless_empty};

    /// Something to do for each of several mirror structs.
    pub trait StructVisitor {
        fn visit<T: Mirror>(&mut self);
    }

    /// Method lookup finds [`VisitStruct`] for a mirror, and else [`VisitLeaf`] one reference
    /// further, so that a leaf's type needs no impl.
    #[derive(Debug)]
    pub struct Element<T>(PhantomData<T>);

    impl<T> Element<T> {
        pub const NEW: Self = Self(PhantomData);
    }

    pub trait VisitStruct {
        fn visit(&self, visitor: &mut impl StructVisitor);
    }

    impl<T: Mirror> VisitStruct for Element<T> {
        fn visit(&self, visitor: &mut impl StructVisitor) {
            visitor.visit::<T>();
        }
    }

    pub trait VisitLeaf {
        fn visit(&self, _: &mut impl StructVisitor) {}
    }

    impl<T> VisitLeaf for &Element<T> {}
}
