//! The standard types of time, and the syntax that those of other crates share.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::scalar::moment::{Moment, Parts, UNSPELLABLE};
use crate::table::format::{ApiText, Family, Syntax};

/// Parts of patterns, as macros since `concat!` takes no constants.
macro_rules! date {
    () => {
        "[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])"
    };
}

macro_rules! time {
    () => {
        r"([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\.[0-9]{1,9}0*)?"
    };
}

pub(super) const INSTANT: Syntax = Syntax::new(
    "a time in RFC 3339",
    &["2030-01-31T12:00:00Z", "2024-03-01t01:30:00.500+02:00"],
)
.pattern(concat!(
    "^",
    date!(),
    "[Tt ]",
    time!(),
    "([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"
))
.family(Family::Instant)
.zero("1970-01-01T00:00:00Z");

#[cfg(any(feature = "chrono", feature = "jiff"))]
pub(super) const DATE_AND_TIME: Syntax = Syntax::new(
    "a date and a time without a zone",
    &["2030-01-31T12:00:00", "2024-02-29 01:30:00.500"],
)
.pattern(concat!("^", date!(), "[Tt ]", time!(), "$"))
.family(Family::Date);

#[cfg(any(feature = "chrono", feature = "jiff"))]
pub(super) const DATE: Syntax = Syntax::new("a date", &["2030-01-31", "2024-02-29"])
    .pattern(concat!("^", date!(), "$"))
    .family(Family::Date);

#[cfg(any(feature = "chrono", feature = "jiff"))]
pub(super) const TIME: Syntax = Syntax::new("a time of day", &["12:30:00", "01:30:00.500"])
    .pattern(concat!("^", time!(), "$"))
    .zero("00:00:00")
    .zeros("^[0:.]+$");

pub(super) fn print(moment: Option<Moment>, parts: Parts) -> Result<String, &'static str> {
    moment.and_then(|it| it.print(parts)).ok_or(UNSPELLABLE)
}

formatted!(
    type SystemTime, "SystemTime", INSTANT.api(ApiText::SecondsSinceEpoch),
    parse: |text| system_time(Moment::parse(text, Parts::Instant)?),
    print: |time| print(moment(*time), Parts::Instant),
);

fn system_time(moment: Moment) -> Option<SystemTime> {
    let seconds = Duration::from_secs(moment.seconds.unsigned_abs());
    let whole = match moment.seconds {
        ..0 => UNIX_EPOCH.checked_sub(seconds),
        _ => UNIX_EPOCH.checked_add(seconds),
    };
    whole?.checked_add(Duration::from_nanos(moment.nanos.into()))
}

fn moment(time: SystemTime) -> Option<Moment> {
    Moment::from_nanos(match time.duration_since(UNIX_EPOCH) {
        Ok(after) => i128::try_from(after.as_nanos()).ok()?,
        Err(before) => -i128::try_from(before.duration().as_nanos()).ok()?,
    })
}

formatted!(
    type Duration, "Duration",
    Syntax::new("a duration with a unit, of zero or more", &["90s", "1h30m", "0.5h", "250ms"])
        .pattern("^(\\+?(0|(([0-9]+\\.?[0-9]*|\\.[0-9]+)([nu\u{b5}\u{3bc}m]?s|m|h))+)|-[0.nu\u{b5}\u{3bc}msh]+)$")
        .family(Family::Duration)
        .zero("0s")
        .zeros("^[^1-9]+$")
        .api(ApiText::Seconds),
    parse: |text| text.parse::<crate::Duration>().ok()?.try_into().ok(),
    print: |duration| match crate::Duration::try_from(*duration) {
        Ok(duration) => Ok(duration.canonical()),
        Err(_) => Err("a duration is at most 292 years, as in Go"),
    },
);
