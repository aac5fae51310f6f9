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

mod entry;
mod kops;
mod kubernetes;
mod lookup;

pub use entry::{ConvertError, Entry};
pub use lookup::{LookupError, find};

/// Every mirror struct, those of resources and data sources included.
pub fn structs() -> impl Iterator<Item = &'static Entry> + Clone {
    kops::ENTRIES.iter().chain(kubernetes::ENTRIES)
}

/// The structs that are resources.
pub fn resources() -> impl Iterator<Item = &'static Entry> + Clone {
    structs().filter(|entry| entry.is_resource())
}

/// The structs that are data sources.
pub fn data_sources() -> impl Iterator<Item = &'static Entry> + Clone {
    structs().filter(|entry| entry.is_data_source())
}
