//! The times of `jiff` 1, and of 0.2, which kube and k8s-openapi hand out.

macro_rules! times {
    ($jiff:ident, $zoned:ident) => {
        mod $jiff {
            use ::$jiff::civil::{Date, DateTime, Time};
            use ::$jiff::tz::TimeZone;
            use ::$jiff::{SignedDuration, Timestamp, $zoned as Zoned};

            use super::super::time::{DATE, DATE_AND_TIME, INSTANT, TIME, print};
            use crate::scalar::moment::{Moment, Parts, UNSPELLABLE};
            use crate::table::format::Syntax;

            const EPOCH: DateTime = DateTime::constant(1970, 1, 1, 0, 0, 0, 0);

            formatted!(
                type Timestamp, "Timestamp", INSTANT,
                parse: |text| Timestamp::from_duration(parse(text, Parts::Instant)?).ok(),
                print: |time| print(moment(time.as_duration()), Parts::Instant),
            );

            formatted!(
                type DateTime, "civil::DateTime", DATE_AND_TIME.zero("0000-01-01T00:00:00").zeros("^0000-01-01.[0:.]+$"),
                parse: |text| parse_civil(text, Parts::DateAndTime),
                print: |time| print_civil(*time, Parts::DateAndTime),
            );

            formatted!(
                type Date, "Date", DATE.zero("0000-01-01"),
                parse: |text| Some(parse_civil(text, Parts::Date)?.date()),
                print: |date| print_civil((*date).into(), Parts::Date),
            );

            formatted!(
                type Time, "Time", TIME,
                parse: |text| Some(parse_civil(text, Parts::Time)?.time()),
                print: |time| print_civil(EPOCH.date().to_datetime(*time), Parts::Time),
            );

            // Only jiff knows the zones, so this is its own text, that of RFC 9557.
            formatted!(
                type Zoned, "Zoned",
                Syntax::new("a time with its zone in brackets", &["2030-01-31T12:00:00+00:00[UTC]", "2024-03-01T01:30:00+02:00[+02:00]"])
                    .zero("1970-01-01T00:00:00+00:00[UTC]"),
                parse: |text| text.parse().ok().filter(|time: &Zoned| time.year() >= 0),
                print: |time| (time.year() >= 0).then(|| time.to_string()).ok_or(UNSPELLABLE),
                meaning: |text| Some(text.parse::<Zoned>().ok()?.with_time_zone(TimeZone::UTC).to_string()),
            );

            fn parse(text: &str, parts: Parts) -> Option<SignedDuration> {
                let moment = Moment::parse(text, parts)?;
                Some(SignedDuration::new(moment.seconds, moment.nanos.try_into().ok()?))
            }

            fn parse_civil(text: &str, parts: Parts) -> Option<DateTime> {
                EPOCH.checked_add(parse(text, parts)?).ok()
            }

            fn moment(since_epoch: SignedDuration) -> Option<Moment> {
                Moment::from_nanos(since_epoch.as_nanos())
            }

            fn print_civil(time: DateTime, parts: Parts) -> Result<String, &'static str> {
                print(moment(time.duration_since(EPOCH)), parts)
            }
        }
    };
}

times!(jiff, ZonedDateTime);
times!(jiff02, Zoned);
