//! The times of `chrono`.

use chrono::{DateTime, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime, Offset, TimeZone, Utc};

use super::time::{DATE, DATE_AND_TIME, INSTANT, TIME, print};
use crate::scalar::moment::{Moment, Parts};

formatted!(
for[Tz: TimeZone] where[Self: From<DateTime<FixedOffset>>] type DateTime<Tz>, "DateTime", INSTANT,
parse: |text| Some(parse(text, Parts::Instant)?.into()),
print: |time| print_time(time, Parts::Instant),
meaning: |text| print_time(&parse(text, Parts::Instant)?.to_utc(), Parts::Instant).ok(),
);

formatted!(
    type NaiveDateTime, "NaiveDateTime", DATE_AND_TIME.zero("1970-01-01T00:00:00").zeros("^1970-01-01.[0:.]+$"),
    parse: |text| Some(parse(text, Parts::DateAndTime)?.naive_utc()),
    print: |time| print_time(&time.and_utc(), Parts::DateAndTime),
);

formatted!(
    type NaiveDate, "NaiveDate", DATE.zero("1970-01-01"),
    parse: |text| Some(parse(text, Parts::Date)?.date_naive()),
    print: |date| print_time(&date.and_time(NaiveTime::MIN).and_utc(), Parts::Date),
);

formatted!(
    type NaiveTime, "NaiveTime", TIME,
    parse: |text| Some(parse(text, Parts::Time)?.time()),
    print: |time| print_time(&NaiveDate::default().and_time(*time).and_utc(), Parts::Time),
);

fn parse(text: &str, parts: Parts) -> Option<DateTime<FixedOffset>> {
    let moment = Moment::parse(text, parts)?;
    let time = DateTime::<Utc>::from_timestamp(moment.seconds, moment.nanos)?;
    Some(time.with_timezone(&FixedOffset::east_opt(moment.offset)?))
}

fn print_time<Tz: TimeZone>(time: &DateTime<Tz>, parts: Parts) -> Result<String, &'static str> {
    let moment = Moment {
        seconds: time.timestamp(),
        nanos: time.timestamp_subsec_nanos(),
        offset: time.offset().fix().local_minus_utc(),
    };
    print(Some(moment), parts)
}
