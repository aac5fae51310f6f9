//! The entries of both packages, in one order.

use super::{Entry, kops, kubernetes};

/// Every mirror struct, those of resources and data sources included.
pub fn structs() -> impl Iterator<Item = &'static Entry> + Clone {
    kops::ENTRIES.iter().chain(&*kubernetes::ENTRIES)
}

/// The structs that are resources.
pub fn resources() -> impl Iterator<Item = &'static Entry> + Clone {
    structs().filter(|entry| entry.is_resource())
}

/// The structs that are data sources.
pub fn data_sources() -> impl Iterator<Item = &'static Entry> + Clone {
    structs().filter(|entry| entry.is_data_source())
}
