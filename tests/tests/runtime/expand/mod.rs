//! From attribute values to structs.

mod any_input;
mod conversions;
mod left_out;
mod options;
mod problems;
mod sensitive;
mod unset;
mod validators;
