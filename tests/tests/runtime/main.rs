//! Tests of `schema-runtime` and its derive, through the public API.

mod both_paths;
mod comparison;
mod derive;
mod docs;
mod expand;
mod fixtures;
mod flatten;
mod hcl;
mod hygiene;
mod meaning;
mod round_trip;
mod scalars;
