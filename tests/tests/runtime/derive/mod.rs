//! What the derive puts in a table.

mod autoscaler;
mod conversions;
mod follow_serde;
mod names;
mod serde_defaults;
mod table;
mod within;
