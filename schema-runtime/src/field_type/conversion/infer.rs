//! Lets the compiler find the type that a conversion is meant for.
//!
//! An inherent method applies only where its impl does, and else [`Otherwise`] answers. That tells
//! a collection from any other type by what it is, so aliases work.

use std::marker::PhantomData;

use crate::field_type::collection::Container;

/// Stands for `T`, or after enough calls of `inner` for what is at the bottom of it.
pub struct Innermost<T>(PhantomData<T>);

impl<T> Innermost<T> {
    pub const NEW: Self = Self(PhantomData);
}

impl<T: Container> Innermost<T> {
    pub fn inner(self) -> Innermost<T::Item> {
        Innermost::NEW
    }
}

pub trait Otherwise: Sized {
    #[must_use]
    fn inner(self) -> Self {
        self
    }

    #[must_use]
    fn whole_if_it_fits(self) -> Self {
        self
    }
}

impl<T> Otherwise for T {}
