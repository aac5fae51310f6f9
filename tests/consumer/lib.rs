//! A user's crate, which `.ci/try-install` builds outside the checkout.

use schema_runtime::{Quantity, Schema};

#[derive(Schema, Debug, PartialEq)]
pub struct Cache {
    #[schema(required, length = 1..=63)]
    name: String,
    enabled: Option<bool>,
    size: Option<Quantity>,
}

#[cfg(test)]
schema_runtime::round_trip_tests!(Cache);
