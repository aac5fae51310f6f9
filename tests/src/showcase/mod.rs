//! Structs that between them use every type and every attribute of the derive.
#![allow(missing_docs, reason = "a doc comment here becomes part of the schema")]

mod attributes;
mod types;

pub use attributes::*;
pub use types::*;

use schema_runtime::Schema;

/// Every type and every attribute.
#[derive(Schema, Clone, Debug, Default, PartialEq)]
#[schema(version = 2, sdk_v2_until = 1)]
pub struct Showcase {
    #[schema(computed_only, output)]
    pub id: Option<String>,
    #[schema(required)]
    pub metadata: Metadata,
    pub scalars: Option<Scalars>,
    pub numbers: Option<Numbers>,
    pub formats: Option<Formats>,
    pub wrappers: Option<Wrappers>,
    pub collections: Option<Collections>,
    pub blocks: Option<Blocks>,
    pub nestings: Option<Nestings>,
    pub enums: Option<Enums>,
    pub defaults: Option<Defaults>,
    pub lifecycle_flags: Option<Lifecycle>,
    pub secrets: Option<Secrets>,
    pub names: Option<Names>,
    pub legacy: Option<Legacy>,
    pub validated: Option<Validated>,
    pub rules: Option<Rules>,
    pub custom: Option<Custom>,
}
