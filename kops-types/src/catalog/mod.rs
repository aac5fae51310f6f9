//! Every resource, data source and mirror struct, for programs that get a type's name as text.
//!
//! ```
//! use kops_types::catalog;
//!
//! let entry = catalog::find("clusterautoscalerconfig")?;
//! assert_eq!(entry.name(), "kops.ClusterAutoscalerConfig");
//! assert_eq!(catalog::find("kops_cluster")?.table().version(), 7);
//! # Ok::<(), catalog::LookupError>(())
//! ```

mod all;
mod entry;
mod kops;
mod kubernetes;
mod lookup;

pub use all::{data_sources, resources, structs};
pub use entry::{ConvertError, Entry};
pub use lookup::{LookupError, find};
