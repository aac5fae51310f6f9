//! RFC 3339, for every type of time, so that all read and write the same text.

use std::fmt::Write;
use std::ops::RangeInclusive;

const DAY: i64 = 86_400;
/// From the start of the year 0 to the end of 9999, which is all that four digits can spell.
const SPELLABLE: RangeInclusive<i64> = -62_167_219_200..=253_402_300_799;

pub(crate) const UNSPELLABLE: &str =
    "RFC 3339 has only the years 0 to 9999, and no leap seconds here";

/// The parts that a text has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Parts {
    /// A date, a time and an offset.
    Instant,
    #[cfg(any(feature = "chrono", feature = "jiff"))]
    DateAndTime,
    #[cfg(any(feature = "chrono", feature = "jiff"))]
    Date,
    #[cfg(any(feature = "chrono", feature = "jiff"))]
    Time,
}

impl Parts {
    /// Whether there is a date, a time and an offset.
    fn has(self) -> (bool, bool, bool) {
        match self {
            Self::Instant => (true, true, true),
            #[cfg(any(feature = "chrono", feature = "jiff"))]
            Self::DateAndTime => (true, true, false),
            #[cfg(any(feature = "chrono", feature = "jiff"))]
            Self::Date => (true, false, false),
            #[cfg(any(feature = "chrono", feature = "jiff"))]
            Self::Time => (false, true, false),
        }
    }
}

/// A time since 1970 in UTC. A part that a text lacks is that of 1970's first midnight.
#[derive(Clone, Copy, Default)]
pub(crate) struct Moment {
    pub(crate) seconds: i64,
    pub(crate) nanos: u32,
    /// Seconds east of UTC, in which it is written.
    pub(crate) offset: i32,
}

impl Moment {
    pub(crate) fn from_nanos(nanos: i128) -> Option<Self> {
        const BILLION: i128 = 1_000_000_000;
        Some(Self {
            seconds: nanos.div_euclid(BILLION).try_into().ok()?,
            nanos: nanos.rem_euclid(BILLION).try_into().ok()?,
            offset: 0,
        })
    }

    pub(crate) fn parse(text: &str, parts: Parts) -> Option<Self> {
        let (has_date, has_time, has_offset) = parts.has();
        let (mut rest, mut moment) = (Digits(text), Self::default());
        if has_date {
            moment.seconds = rest.date()? * DAY;
        }
        if has_date && has_time {
            rest.skip(&['T', 't', ' '])?;
        }
        if has_time {
            moment.seconds += rest.hours_and_minutes()? + rest.after(':', 59)?;
            moment.nanos = rest.fraction()?;
        }
        if has_offset && rest.skip(&['Z', 'z']).is_none() {
            let sign = if rest.skip(&['+', '-'])? == '-' {
                -1
            } else {
                1
            };
            moment.offset = sign * i32::try_from(rest.hours_and_minutes()?).ok()?;
            moment.seconds -= i64::from(moment.offset);
        }
        (rest.0.is_empty() && SPELLABLE.contains(&moment.seconds)).then_some(moment)
    }

    pub(crate) fn print(self, parts: Parts) -> Option<String> {
        let (has_date, has_time, has_offset) = parts.has();
        if !SPELLABLE.contains(&self.seconds) || self.nanos >= 1_000_000_000 {
            return None;
        }
        // UTC is the same instant, where the offset or the local year cannot be spelled.
        let fits = |offset: &i64| offset % 60 == 0 && SPELLABLE.contains(&(self.seconds + offset));
        let offset = Some(i64::from(self.offset)).filter(fits).unwrap_or(0);
        let local = self.seconds + offset;
        let mut text = String::new();
        if has_date {
            let (year, month, day) = date_of(local.div_euclid(DAY));
            let separator = if has_time { "T" } else { "" };
            write!(text, "{year:04}-{month:02}-{day:02}{separator}").ok()?;
        }
        if has_time {
            let time = local.rem_euclid(DAY);
            let fraction = format!(".{:09}", self.nanos);
            let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
            write!(text, "{}:{:02}{fraction}", clock(time), time % 60).ok()?;
        }
        match offset {
            _ if !has_offset => {}
            0 => text.push('Z'),
            ..0 => write!(text, "-{}", clock(-offset)).ok()?,
            _ => write!(text, "+{}", clock(offset)).ok()?,
        }
        Some(text)
    }
}

fn clock(seconds: i64) -> String {
    format!("{:02}:{:02}", seconds / 3600, seconds / 60 % 60)
}

/// What is left of the text.
struct Digits<'a>(&'a str);

impl Digits<'_> {
    fn skip(&mut self, any_of: &[char]) -> Option<char> {
        let first = self.0.chars().next().filter(|it| any_of.contains(it))?;
        self.0 = &self.0[first.len_utf8()..];
        Some(first)
    }

    fn number(&mut self, width: usize, max: i64) -> Option<i64> {
        let (digits, rest) = self.0.split_at_checked(width)?;
        self.0 = rest;
        let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit());
        digits
            .parse()
            .ok()
            .filter(|value| is_plain && *value <= max)
    }

    fn after(&mut self, separator: char, max: i64) -> Option<i64> {
        self.skip(&[separator])?;
        self.number(2, max)
    }

    /// Days since 1970.
    fn date(&mut self) -> Option<i64> {
        let date = (
            self.number(4, 9999)?,
            self.after('-', 12)?,
            self.after('-', 31)?,
        );
        Some(days_of(date)).filter(|days| date_of(*days) == date)
    }

    fn hours_and_minutes(&mut self) -> Option<i64> {
        Some(self.number(2, 23)? * 3600 + self.after(':', 59)? * 60)
    }

    /// Nanoseconds. A finer fraction is refused, since it would be cut off.
    fn fraction(&mut self) -> Option<u32> {
        if self.skip(&['.']).is_none() {
            return Some(0);
        }
        let rest = self
            .0
            .trim_start_matches(|letter: char| letter.is_ascii_digit());
        let digits = &self.0[..self.0.len() - rest.len()];
        self.0 = rest;
        let significant = digits.trim_end_matches('0');
        (!digits.is_empty() && significant.len() <= 9)
            .then(|| format!("{significant:0<9}").parse().ok())?
    }
}

/// Days from the first of March of the year 0 to 1970.
const EPOCH: i64 = 719_468;

/// Counted from March, a year has its leap day last.
fn days_before_march(year: i64) -> i64 {
    year * 365 + year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400)
}

/// From March on, every five months have 153 days.
fn days_of((year, month, day): (i64, i64, i64)) -> i64 {
    let months = year * 12 + month - 3;
    let in_year = (153 * months.rem_euclid(12) + 2) / 5;
    days_before_march(months.div_euclid(12)) + in_year + day - 1 - EPOCH
}

fn date_of(days: i64) -> (i64, i64, i64) {
    // 4,800 months have 146,097 days, so this is at most two months late.
    let mut months = ((days + EPOCH) * 4800).div_euclid(146_097) + 3;
    loop {
        let (year, month) = (months.div_euclid(12), months.rem_euclid(12) + 1);
        match days - days_of((year, month, 1)) {
            ..0 => months -= 1,
            day => return (year, month, day + 1),
        }
    }
}
