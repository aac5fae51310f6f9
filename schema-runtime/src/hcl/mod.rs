//! HCL from the tables, for any derived type.
//!
//! | To get | Use |
//! |---|---|
//! | A `resource` block for a value, and its `import` block | [`Resource`] |
//! | A typed and validated `variable` for each field of a struct | [`variables()`] |
//! | A module that makes resources from objects in the API's own shape | [`Module`] |
//!
//! The output is the same on every run, passes `tofu fmt -check`, and works under both OpenTofu
//! and Terraform.

mod argument;
mod attributes;
mod error;
mod formats;
mod module;
mod names;
mod resource;
mod syntax;
mod variables;
mod wrapper;

pub use error::Error;
pub use module::{Module, ModuleResource, Reference};
pub use resource::{Address, Addresses, Resource};
pub use variables::{variables, variables_of};
