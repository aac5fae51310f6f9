//! From structs to attribute values.

mod over_prior;
mod values;
