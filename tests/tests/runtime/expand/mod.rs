//! From attribute values to structs.

mod any_input;
mod conversions;
mod options;
mod problems;
mod sensitive;
mod unset;
mod validators;
