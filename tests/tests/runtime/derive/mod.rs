//! What the derive puts in a table.

mod autoscaler;
mod names;
mod table;
