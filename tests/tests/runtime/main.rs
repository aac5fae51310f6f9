//! Tests of `schema-runtime` and its derive, through the public API.

mod fixtures;
mod hcl;
mod hygiene;
mod scalars;
