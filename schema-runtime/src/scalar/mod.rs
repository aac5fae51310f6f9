//! Values that Go and Kubernetes write as text.

mod bytes;
mod decimal;
mod duration;
mod dynamic;
mod dynamic_type;
mod int_or_string;
mod literal;
pub(crate) mod moment;
mod quantity;

pub use bytes::{Bytes, ParseBytesError};
pub use duration::{Duration, DurationRangeError, ParseDurationError};
pub use dynamic::Dynamic;
pub use dynamic_type::DynamicType;
pub use int_or_string::IntOrString;
pub use quantity::{ParseQuantityError, Quantity};
