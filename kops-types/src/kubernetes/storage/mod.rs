//! The kinds that offer storage.

mod csi_driver;
mod persistent_volume;

pub use csi_driver::*;
pub use persistent_volume::*;
