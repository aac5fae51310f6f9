//! Values that Go and Kubernetes write as text.

mod bytes;
mod decimal;
mod duration;
mod int_or_string;
mod literal;
mod quantity;

pub use bytes::{Bytes, ParseBytesError};
pub use duration::{Duration, DurationRangeError, ParseDurationError};
pub use int_or_string::IntOrString;
pub use quantity::{ParseQuantityError, Quantity};
