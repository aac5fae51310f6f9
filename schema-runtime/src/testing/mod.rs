//! Round-trip checks for `cargo test`, behind the `testing` feature.
//!
//! [`round_trip_tests!`](crate::round_trip_tests) gives one test for each type, and
//! [`assert_round_trip`] is the same as a function. [`assert_json_round_trip`] checks a mirror
//! struct against a real document of its API.

mod compare;
mod draw;
mod failure;
mod laws;
mod members;
mod pattern;
mod random;
mod reach;
mod request;
mod sample;
mod scalar;
mod shrink;
mod state;
mod structure;
mod subject;
mod valid;

use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Schema;
use draw::Drawer;
use failure::{Failure, Law};
use request::{Aim, Author, Extent};
use subject::Subject;

const SEED_VARIABLE: &str = "ROUND_TRIP_SEED";
const CASES_VARIABLE: &str = "ROUND_TRIP_CASES";
const CASES: u64 = 48;

/// Defines one `#[test]` for each type, which calls [`assert_round_trip`].
///
/// A test is named after its type as written: `round_trip_net_port` for `net::Port`.
///
/// ```
/// use schema_runtime::Schema;
///
/// #[derive(Schema)]
/// struct Limits<T> {
///     low: Option<T>,
///     high: Option<T>,
/// }
///
/// schema_runtime::round_trip_tests!(Limits<u8>, Limits<String>);
/// ```
#[macro_export]
macro_rules! round_trip_tests {
    ($($ty:ty),+ $(,)?) => {
        $crate::__private::round_trip_tests! { $crate::testing::assert_round_trip, $($ty),+ }
    };
}

/// Checks that `T` loses nothing between expand and flatten.
///
/// Each attribute is set alone, to zero and to another value, and must come back. Then values drawn
/// from the table must obey both laws of expand and flatten, and give the same through JSON text.
///
/// The values are the same on every run. The environment variable `ROUND_TRIP_SEED` picks others,
/// and `ROUND_TRIP_CASES` says how many.
///
/// ```
/// use schema_runtime::{Schema, testing::assert_round_trip};
///
/// #[derive(Schema)]
/// struct Listener {
///     #[schema(required, range = 1..=65535)]
///     port: u16,
///     tls: Option<bool>,
/// }
///
/// assert_round_trip::<Listener>();
/// ```
///
/// # Panics
///
/// When a check fails, with the path, both values, the least input that shows it, and the seed.
/// Also when no valid value of some field was found: give that field an `example`.
#[track_caller]
pub fn assert_round_trip<T: Schema + 'static>() {
    let subject = Subject::of::<T>();
    let seed = setting(SEED_VARIABLE, 0);
    if let Err(failure) = check(&subject, seed, setting(CASES_VARIABLE, CASES)) {
        panic!(
            "{}\n      seed: {SEED_VARIABLE}={seed}",
            failure.report(&subject)
        );
    }
}

/// Checks that a real API document survives serde, flatten and expand.
///
/// `sample` is JSON text or a [`Value`]. Required values may be missing from it.
///
/// ```
/// use schema_runtime::{Schema, testing::assert_json_round_trip};
///
/// #[derive(Schema, serde::Serialize, serde::Deserialize)]
/// #[serde(rename_all = "camelCase")]
/// struct Probe {
///     period_seconds: Option<u32>,
/// }
///
/// assert_json_round_trip::<Probe>(r#"{"periodSeconds": 0}"#);
/// ```
///
/// # Panics
///
/// With the path of each key that `T` drops or changes.
#[track_caller]
pub fn assert_json_round_trip<T: Schema + Serialize + DeserializeOwned>(sample: impl Display) {
    if let Err(losses) = sample::check::<T>(&sample.to_string()) {
        panic!(
            "the sample does not survive `{}`\n  {losses}",
            std::any::type_name::<T>()
        );
    }
}

/// Configurations that `T` accepts, with every attribute present, for the tests of
/// `schema-provider`. Not public API.
#[doc(hidden)]
pub fn configurations<T: Schema + 'static>(seed: u64, count: usize) -> Vec<Value> {
    let subject = Subject::of::<T>();
    let mut drawer = Drawer::new(seed, Author::User);
    let drawn: Vec<_> = (0..)
        .take(count * 10)
        .filter_map(|case| valid::draw_valid(&subject, &mut drawer, extent_of(case), Aim::ANY).ok())
        .map(|value| state::as_configuration(subject.ty(), value))
        .take(count)
        .collect();
    assert_eq!(
        drawn.len(),
        count,
        "too few configurations of `{}` are valid",
        subject.name
    );
    drawn
}

#[track_caller]
fn setting(variable: &str, default: u64) -> u64 {
    let Some(text) = std::env::var_os(variable) else {
        return default;
    };
    match text.to_str().and_then(|text| text.parse().ok()) {
        Some(number) => number,
        None => panic!(
            "{variable} must be a whole number, not `{}`",
            text.display()
        ),
    }
}

/// Mostly sparse values, as people write them, and now and then one that sets everything.
fn extent_of(case: u64) -> Extent {
    match case % 24 {
        23 => Extent::Everything,
        step => Extent::Some(usize::try_from(step * 3).unwrap_or_default()),
    }
}

fn check(subject: &Subject, seed: u64, cases: u64) -> Result<(), Failure> {
    let mut drawer = Drawer::new(seed, Author::Provider);
    reach::every_attribute_matters(subject, &mut drawer)?;

    let mut tried = laws::Tried::default();
    for case in 0..cases.max(CASES) {
        if case >= cases && tried.first_law && tried.second_law {
            break;
        }
        let Ok(given) = valid::draw_valid(subject, &mut drawer, extent_of(case), Aim::ANY) else {
            continue;
        };
        let now = laws::all_hold(subject, &given).map_err(|breach| {
            shrink::shrunk(given, breach, &|given| {
                laws::all_hold(subject, given).map(drop)
            })
        })?;
        tried.first_law |= now.first_law;
        tried.second_law |= now.second_law;
    }
    match tried {
        laws::Tried {
            first_law: false, ..
        } => Err(Failure::Untried(Law::First)),
        laws::Tried {
            second_law: false, ..
        } => Err(Failure::Untried(Law::Second)),
        _ => Ok(()),
    }
}
