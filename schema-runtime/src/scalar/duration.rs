//! Go's `time.Duration`.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smol_str::SmolStr;

use super::literal::{self, Literal, append_digit, digits_value, split_number, split_sign};

const MICROSECOND: u64 = 1_000;
const MILLISECOND: u64 = 1_000 * MICROSECOND;
const SECOND: u64 = 1_000 * MILLISECOND;
const MINUTE: u64 = 60 * SECOND;
const HOUR: u64 = 60 * MINUTE;

/// A length of time as Go writes it: `90s`, `1h30m`, `-1.5ms`.
///
/// It keeps the text it was given, for `Display` and serde, and compares and hashes by its
/// nanoseconds. As in Go it may be negative, and reaches about 292 years.
///
/// ```
/// use schema_runtime::Duration;
///
/// let timeout: Duration = "90m".parse()?;
/// assert_eq!(timeout, "1.5h".parse()?);
/// assert_eq!(timeout.canonical(), "1h30m0s");
/// assert_eq!(std::time::Duration::try_from(timeout)?.as_secs(), 5400);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Duration {
    text: SmolStr,
    nanos: i64,
}

impl Duration {
    /// A duration of so many nanoseconds, spelled as Go would.
    pub fn from_nanos(nanos: i64) -> Self {
        Self {
            text: format_nanos(nanos).into(),
            nanos,
        }
    }

    /// The value in nanoseconds.
    pub fn as_nanos(&self) -> i64 {
        self.nanos
    }

    /// The text that this was parsed from.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The text that Go prints for this value.
    pub fn canonical(&self) -> String {
        format_nanos(self.nanos)
    }

    /// Whether the value is zero, however it is spelled.
    pub fn is_zero(&self) -> bool {
        self.nanos == 0
    }
}

fn parse_nanos(text: &str) -> Result<i64, Cause> {
    let (negative, mut rest) = split_sign(text);
    if rest == "0" {
        return Ok(0);
    }
    let mut total = 0_u64;
    loop {
        let (whole, fraction, tail) = split_number(rest).ok_or(Cause::NoDigits)?;
        let in_unit = |byte: &u8| *byte != b'.' && !byte.is_ascii_digit();
        let (unit, tail) = tail.split_at(tail.bytes().take_while(in_unit).count());
        let unit = unit_nanos(unit).ok_or(Cause::Unit)?;
        total = digits_value(whole)
            .and_then(|whole| whole.checked_mul(unit)?.checked_add(total))
            .and_then(|sum| sum.checked_add(fraction_nanos(fraction, unit)))
            .ok_or(Cause::TooLong)?;
        rest = tail;
        if rest.is_empty() {
            break;
        }
    }
    let total = i128::from(total);
    i64::try_from(if negative { -total } else { total }).map_err(|_| Cause::TooLong)
}

fn unit_nanos(unit: &str) -> Option<u64> {
    Some(match unit {
        "ns" => 1,
        // The micro sign, and the Greek letter that looks the same.
        "us" | "\u{b5}s" | "\u{3bc}s" => MICROSECOND,
        "ms" => MILLISECOND,
        "s" => SECOND,
        "m" => MINUTE,
        "h" => HOUR,
        _ => return None,
    })
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "Go rounds through floats, and the result must be Go's to the nanosecond"
)]
fn fraction_nanos(digits: &str, unit: u64) -> u64 {
    let (mut numerator, mut denominator) = (0, 1.0);
    for digit in digits.bytes() {
        match append_digit(numerator, digit) {
            Some(longer) if longer <= 1 << 63 => numerator = longer,
            _ => break,
        }
        denominator *= 10.0;
    }
    (numerator as f64 * (unit as f64 / denominator)) as u64
}

fn format_nanos(nanos: i64) -> String {
    let sign = if nanos < 0 { "-" } else { "" };
    let size = nanos.unsigned_abs();
    let seconds = || in_unit(size % MINUTE, SECOND);
    match size {
        0 => "0s".to_owned(),
        1..MICROSECOND => format!("{nanos}ns"),
        MICROSECOND..MILLISECOND => format!("{sign}{}\u{b5}s", in_unit(size, MICROSECOND)),
        MILLISECOND..SECOND => format!("{sign}{}ms", in_unit(size, MILLISECOND)),
        SECOND..MINUTE => format!("{sign}{}s", seconds()),
        MINUTE..HOUR => format!("{sign}{}m{}s", size / MINUTE, seconds()),
        HOUR.. => format!(
            "{sign}{}h{}m{}s",
            size / HOUR,
            size % HOUR / MINUTE,
            seconds()
        ),
    }
}

/// `nanos / unit` in decimal, without trailing zeros.
fn in_unit(nanos: u64, unit: u64) -> String {
    let width = unit.ilog10() as usize;
    let exact = format!("{}.{:0width$}", nanos / unit, nanos % unit);
    exact.trim_end_matches('0').trim_end_matches('.').to_owned()
}

impl FromStr for Duration {
    type Err = ParseDurationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let nanos = parse_nanos(text).map_err(ParseDurationError)?;
        Ok(Self {
            text: text.into(),
            nanos,
        })
    }
}

impl TryFrom<std::time::Duration> for Duration {
    type Error = DurationRangeError;

    fn try_from(duration: std::time::Duration) -> Result<Self, Self::Error> {
        let nanos = duration.as_nanos().try_into();
        nanos
            .map(Self::from_nanos)
            .map_err(|_| DurationRangeError { negative: false })
    }
}

impl TryFrom<&Duration> for std::time::Duration {
    type Error = DurationRangeError;

    fn try_from(duration: &Duration) -> Result<Self, Self::Error> {
        let nanos = duration.nanos.try_into();
        nanos
            .map(Self::from_nanos)
            .map_err(|_| DurationRangeError { negative: true })
    }
}

impl TryFrom<Duration> for std::time::Duration {
    type Error = DurationRangeError;

    fn try_from(duration: Duration) -> Result<Self, Self::Error> {
        Self::try_from(&duration)
    }
}

impl Default for Duration {
    fn default() -> Self {
        Self {
            text: SmolStr::new_inline("0s"),
            nanos: 0,
        }
    }
}

impl fmt::Display for Duration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl fmt::Debug for Duration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Duration({:?})", self.as_str())
    }
}

impl PartialEq for Duration {
    fn eq(&self, other: &Self) -> bool {
        self.nanos == other.nanos
    }
}

impl Eq for Duration {}

impl Hash for Duration {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.nanos.hash(state);
    }
}

impl Ord for Duration {
    fn cmp(&self, other: &Self) -> Ordering {
        self.nanos.cmp(&other.nanos)
    }
}

impl PartialOrd for Duration {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Serialize for Duration {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl<'de> Deserialize<'de> for Duration {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        literal::deserialize(deserializer, "a duration such as \"1h30m\"", |literal| {
            let (Literal::Text(text) | Literal::Number(text)) = literal;
            text.parse::<Self>()
        })
    }
}

/// Why a text is no [`Duration`]. It never repeats the text, which may be sensitive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseDurationError(Cause);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    NoDigits,
    Unit,
    TooLong,
}

const TOO_LONG: &str = "a duration can be at most \"2562047h47m16s\", about 292 years";

impl fmt::Display for ParseDurationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Cause::NoDigits => "a duration is numbers with units, as in \"90s\" or \"1h30m\"",
            Cause::Unit => {
                "each number in a duration needs one of the units h, m, s, ms, us and ns, \
                 as in \"1h30m\""
            }
            Cause::TooLong => TOO_LONG,
        })
    }
}

impl std::error::Error for ParseDurationError {}

/// A conversion between [`Duration`] and the standard one that does not fit: the first may be
/// negative, and the second may be longer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DurationRangeError {
    negative: bool,
}

impl fmt::Display for DurationRangeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.negative {
            "the duration must not be negative"
        } else {
            TOO_LONG
        })
    }
}

impl std::error::Error for DurationRangeError {}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn duration(text: &str) -> Duration {
        text.parse().unwrap()
    }

    #[test]
    fn spellings_of_one_value_are_equal_and_hash_alike() {
        let spellings = ["90m", "1.5h", "30m1h", "+5400000ms"].map(duration);
        assert_eq!(HashSet::from(spellings).len(), 1);
        assert!(duration("-1h") < Duration::default() && duration("59s") < duration("1m"));
    }

    #[test]
    fn canonical_form_is_what_go_prints() {
        for (text, canonical) in [
            ("0", "0s"),
            ("-12ns", "-12ns"),
            ("1200ns", "1.2µs"),
            (".25s", "250ms"),
            ("10s", "10s"),
            ("600.5s", "10m0.5s"),
            ("-100h", "-100h0m0s"),
        ] {
            assert_eq!(duration(text).canonical(), canonical);
            assert_eq!(duration(text).to_string(), text);
        }
    }

    #[test]
    fn each_mistake_has_its_cause() {
        for (text, cause) in [
            ("", Cause::NoDigits),
            ("1h.m", Cause::NoDigits),
            ("30", Cause::Unit),
            ("2d", Cause::Unit),
            ("2562048h", Cause::TooLong),
            // Go's sum wraps around to zero here.
            ("9223372036854775808ns9223372036854775808ns", Cause::TooLong),
            (&format!("{}s", "9".repeat(1 << 20)), Cause::TooLong),
        ] {
            assert_eq!(text.parse::<Duration>(), Err(ParseDurationError(cause)));
        }
    }

    #[test]
    fn standard_durations_convert_where_they_fit() {
        let standard = std::time::Duration::from_millis(61_500);
        assert_eq!(Duration::try_from(standard).unwrap().as_str(), "1m1.5s");
        assert_eq!(duration("61.5s").try_into(), Ok(standard));
        assert!(std::time::Duration::try_from(duration("-1ns")).is_err());
        assert!(Duration::try_from(std::time::Duration::MAX).is_err());
    }

    #[test]
    fn serde_keeps_the_text_and_wants_a_unit() {
        let read: Duration = serde_json::from_str(r#""90m""#).unwrap();
        assert_eq!(serde_json::to_string(&read).unwrap(), r#""90m""#);
        let error = serde_json::from_str::<Duration>("90").unwrap_err();
        assert!(
            error.to_string().contains("needs one of the units"),
            "{error}"
        );
    }
}
