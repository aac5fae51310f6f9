//! Compiles and runs the Rust examples of the manual.

#[doc = include_str!("../../docs/hcl.md")]
struct Hcl;

#[doc = include_str!("../../docs/reference-pages.md")]
struct ReferencePages;

#[doc = include_str!("../../docs/testing.md")]
struct Testing;

#[doc = include_str!("../../README.md")]
struct Readme;
