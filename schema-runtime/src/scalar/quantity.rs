//! Kubernetes' `resource.Quantity`.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smol_str::SmolStr;

use super::decimal::{Decimal, FINEST_EXPONENT, length};
use super::literal::{self, Literal, digits_value, split_number, split_sign};

/// One for each power of 1000, from a billionth up.
const DECIMAL_SUFFIXES: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
/// One for each power of 1024, from 1024 up.
const BINARY_SUFFIXES: [&str; 6] = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
/// The exponent of the largest decimal suffix.
const EXA: i64 = 18;
/// The most digits that an exponent may stand for. Go spells them all out, however long it takes.
const MOST_DIGITS: i64 = 1000;

/// An amount as Kubernetes writes it: `100m`, `1.5Gi`, `12e6`.
///
/// It keeps the text it was given, for `Display` and serde, and compares and hashes by exact
/// value, rounded up to a billionth as in Kubernetes. A bare number deserializes too.
///
/// Two things that Go misreads are refused: a suffix or sign with no digits, which Go takes for
/// zero, and a binary quantity beyond 2<sup>63</sup>-1, which Go caps. So is an exponent that
/// makes the value 10<sup>1000</sup> or more.
///
/// ```
/// use schema_runtime::Quantity;
///
/// let memory: Quantity = "1024Mi".parse()?;
/// assert_eq!(memory, "1Gi".parse()?);
/// assert_eq!(memory.as_str(), "1024Mi");
/// assert_eq!(memory.canonical(), "1Gi");
/// # Ok::<(), schema_runtime::ParseQuantityError>(())
/// ```
#[derive(Clone)]
pub struct Quantity {
    text: SmolStr,
}

impl Quantity {
    /// The text that this was parsed from.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The text that Kubernetes answers with when it is given this quantity.
    ///
    /// Equal quantities may differ here: Kubernetes keeps the family of the suffix, and any
    /// spelling that it takes to be canonical already, such as `+1`. Where Go drops a suffix
    /// that it lacks (`1000E` as `1`), this stays exact.
    pub fn canonical(&self) -> String {
        let parts = self.parts();
        if parts.is_zero() {
            "0".to_owned()
        } else if parts.go_keeps_spelling() {
            self.as_str().to_owned()
        } else {
            let sign = if parts.negative { "-" } else { "" };
            let (number, suffix) = parts.shortest();
            format!("{sign}{number}{suffix}")
        }
    }

    /// Whether the value is zero, however it is spelled.
    pub fn is_zero(&self) -> bool {
        self.parts().is_zero()
    }

    fn parts(&self) -> Parts<'_> {
        // The text was checked when it was stored.
        Parts::split(&self.text).unwrap_or_default()
    }

    /// Whether the value is below zero, and its size.
    fn value(&self) -> (bool, Decimal) {
        let parts = self.parts();
        (parts.negative && !parts.is_zero(), parts.size())
    }
}

#[derive(Clone, Copy)]
enum Suffix {
    /// A power of ten, by name: `k`.
    Decimal(i64),
    /// A power of ten, by number: `e3`.
    Exponent(i64),
    /// A power of 1024.
    Binary(u8),
}

impl Default for Suffix {
    fn default() -> Self {
        Self::Decimal(0)
    }
}

impl Suffix {
    fn parse(text: &str) -> Option<Self> {
        let mut decimal = DECIMAL_SUFFIXES.iter().zip((FINEST_EXPONENT..).step_by(3));
        if let Some((_, exponent)) = decimal.find(|(name, _)| **name == text) {
            return Some(Self::Decimal(exponent));
        }
        let mut binary = BINARY_SUFFIXES.iter().zip(1..);
        if let Some((_, power)) = binary.find(|(name, _)| **name == text) {
            return Some(Self::Binary(power));
        }
        let exponent: i32 = text.strip_prefix(['e', 'E'])?.parse().ok()?;
        Some(Self::Exponent(exponent.into()))
    }
}

#[derive(Default)]
struct Parts<'a> {
    negative: bool,
    /// Without leading zeros.
    whole: &'a str,
    fraction: &'a str,
    suffix: Suffix,
}

impl<'a> Parts<'a> {
    fn split(text: &'a str) -> Result<Self, Cause> {
        let (negative, unsigned) = split_sign(text);
        let (whole, fraction, suffix) = split_number(unsigned).ok_or(Cause::NoDigits)?;
        let suffix = Suffix::parse(suffix).ok_or(Cause::Suffix)?;
        Ok(Self {
            negative,
            whole,
            fraction,
            suffix,
        })
    }

    fn is_zero(&self) -> bool {
        self.whole.is_empty() && self.fraction.bytes().all(|digit| digit == b'0')
    }

    fn size(&self) -> Decimal {
        let (exponent, factor) = match self.suffix {
            Suffix::Decimal(exponent) | Suffix::Exponent(exponent) => (exponent, 1),
            Suffix::Binary(power) => (0, 1 << (10 * power)),
        };
        Decimal::new(self.whole, self.fraction, exponent, factor)
    }

    fn go_would_cap(&self) -> bool {
        let Suffix::Binary(power) = self.suffix else {
            return false;
        };
        let most = i64::MAX.unsigned_abs() >> (10 * power);
        match digits_value(self.whole) {
            Some(whole) if whole < most => false,
            Some(whole) if whole == most => {
                !self.fraction.is_empty() && self.size() > Decimal::new("1", "", 0, u64::MAX >> 1)
            }
            _ => true,
        }
    }

    /// Go skips formatting for a number that fits its fast path and looks canonical to it.
    fn go_keeps_spelling(&self) -> bool {
        let digits = self.whole.len() + self.fraction.len();
        match self.suffix {
            Suffix::Binary(power) => {
                self.fraction.is_empty()
                    && digits + 3 * usize::from(power) <= 14
                    && digits_value(self.whole).is_some_and(|whole| whole % 8 != 0)
            }
            Suffix::Decimal(exponent) | Suffix::Exponent(exponent) => {
                let scale = exponent - length(self.fraction.len());
                !self.whole.is_empty()
                    && digits <= 18
                    && scale >= FINEST_EXPONENT
                    && scale % 3 == 0
                    && ![self.whole, self.fraction].concat().ends_with("000")
            }
        }
    }

    /// The size as a whole number with the largest suffix of its family that loses nothing.
    fn shortest(&self) -> (String, String) {
        let size = self.size();
        if let Suffix::Binary(_) = self.suffix
            && let Some(whole) = size.to_i64().filter(|whole| *whole >= 1024)
        {
            let power = whole.trailing_zeros() / 10;
            let suffix = power
                .checked_sub(1)
                .map_or("", |at| BINARY_SUFFIXES[at as usize]);
            return ((whole >> (10 * power)).to_string(), suffix.to_owned());
        }
        let unit = size.exponent() - size.exponent().rem_euclid(3);
        if matches!(self.suffix, Suffix::Exponent(_)) && unit != 0 {
            return (size.in_units_of(unit), format!("e{unit}"));
        }
        let unit = unit.min(EXA);
        let at = usize::try_from((unit - FINEST_EXPONENT) / 3).unwrap_or_default();
        (size.in_units_of(unit), DECIMAL_SUFFIXES[at].to_owned())
    }
}

impl FromStr for Quantity {
    type Err = ParseQuantityError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = Parts::split(text).map_err(ParseQuantityError)?;
        if parts.go_would_cap() {
            return Err(ParseQuantityError(Cause::TooLarge));
        }
        if matches!(parts.suffix, Suffix::Exponent(_))
            && parts.size().magnitude() > Some(MOST_DIGITS)
        {
            return Err(ParseQuantityError(Cause::Exponent));
        }
        Ok(Self { text: text.into() })
    }
}

impl Default for Quantity {
    fn default() -> Self {
        Self {
            text: SmolStr::new_inline("0"),
        }
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl fmt::Debug for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Quantity({:?})", self.as_str())
    }
}

impl PartialEq for Quantity {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text || self.value() == other.value()
    }
}

impl Eq for Quantity {}

impl Hash for Quantity {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.value().hash(state);
    }
}

impl Ord for Quantity {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self.value(), other.value()) {
            ((false, left), (false, right)) => left.cmp(&right),
            ((true, left), (true, right)) => right.cmp(&left),
            ((true, _), (false, _)) => Ordering::Less,
            ((false, _), (true, _)) => Ordering::Greater,
        }
    }
}

impl PartialOrd for Quantity {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Serialize for Quantity {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl<'de> Deserialize<'de> for Quantity {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        literal::deserialize(deserializer, "a quantity such as \"1Gi\"", |literal| {
            let (Literal::Text(text) | Literal::Number(text)) = literal;
            // The API server trims a quantity in a document, though its parser does not.
            text.trim().parse::<Self>()
        })
    }
}

/// Why a text is no [`Quantity`]. It never repeats the text, which may be sensitive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseQuantityError(Cause);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    NoDigits,
    Suffix,
    TooLarge,
    Exponent,
}

impl fmt::Display for ParseQuantityError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Cause::NoDigits => {
                "a quantity starts with a number, as in \"100m\", \"1.5Gi\" or \"12e6\""
            }
            Cause::Suffix => {
                "a quantity is a number with at most one suffix, as in \"1.5Gi\": Ki, Mi, Gi, Ti, \
                 Pi, Ei, n, u, m, k, M, G, T, P, E, or a 32-bit exponent such as e6"
            }
            Cause::TooLarge => {
                "a quantity with a binary suffix must be at most 2^63-1, which is just under 8Ei; \
                 use a decimal suffix for more, as in \"10E\""
            }
            Cause::Exponent => "a quantity with an exponent must be below the limit of 1e1000",
        })
    }
}

impl std::error::Error for ParseQuantityError {}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn quantity(text: &str) -> Quantity {
        text.parse().unwrap()
    }

    #[test]
    fn spellings_of_one_value_are_equal_and_hash_alike() {
        for spellings in [
            ["1Gi", "1024Mi", "1073741824", "1.073741824G"],
            ["0", "-0", "0.00Ki", "0e99"],
            ["1n", "0.1n", "1e-999999999", "0.000000000000001Ki"],
            ["2", "1.9999999999", "+002.", "2000m"],
        ] {
            assert_eq!(
                HashSet::from(spellings.map(quantity)).len(),
                1,
                "{spellings:?}"
            );
        }
    }

    #[test]
    fn order_follows_the_value() {
        let rising = [
            "-1Ki", "-1k", "-1n", "0", "1n", "1", "1.5", "1k", "1Ki", "9e999",
        ];
        for pair in rising.map(quantity).windows(2) {
            assert!(pair[0] < pair[1], "{pair:?}");
            assert!(pair[1] > pair[0], "{pair:?}");
        }
    }

    #[test]
    fn canonical_form_keeps_the_family_of_the_suffix() {
        for (text, canonical) in [
            ("2048Gi", "2Ti"),
            ("1.5Ki", "1536"),
            ("0.25", "250m"),
            ("0.3Ki", "307200m"),
            ("-3000k", "-3M"),
            ("25e4", "250e3"),
            ("+7", "+7"),
        ] {
            assert_eq!(quantity(text).canonical(), canonical);
            assert_eq!(quantity(text).to_string(), text);
        }
    }

    #[test]
    fn text_without_digits_is_refused() {
        for text in ["", ".", "+", "-.", "Gi", "e3", ".k"] {
            assert_eq!(
                text.parse::<Quantity>(),
                Err(ParseQuantityError(Cause::NoDigits))
            );
        }
    }

    #[test]
    fn binary_quantity_that_go_would_cap_is_refused() {
        for text in [
            "8Ei",
            "-8192Pi",
            "7.9999999999999999999Ei",
            "99999999999999999999Ki",
        ] {
            assert_eq!(
                text.parse::<Quantity>(),
                Err(ParseQuantityError(Cause::TooLarge))
            );
        }
        let largest = quantity("9007199254740991.9990234375Ki");
        assert_eq!(largest.canonical(), i64::MAX.to_string());
    }

    #[test]
    fn value_beyond_the_largest_suffix_stays_exact() {
        assert_eq!(quantity("1000E").canonical(), "1000E");
        assert_eq!(quantity("5000000000P").canonical(), "5000000E");
        assert_ne!(quantity("1000E"), quantity("1"));
    }

    #[test]
    fn huge_input_is_handled_without_expanding_it() {
        assert_eq!(quantity("9.9e999").canonical(), "9900e996");
        for text in ["1e1000", "-10e999", "1e999999999"] {
            let refusal = Err(ParseQuantityError(Cause::Exponent));
            assert_eq!(text.parse::<Quantity>(), refusal);
        }
        assert!("1e4294967296".parse::<Quantity>().is_err());
        let nines = "9".repeat(1 << 20);
        assert_eq!(quantity(&format!("0.{nines}Ki")), quantity("1Ki"));
        assert_eq!(quantity(&nines).canonical(), nines);
    }

    #[test]
    fn serde_keeps_the_text_and_reads_bare_numbers() {
        let read: Vec<Quantity> =
            serde_json::from_str(r#"["1024Mi", " 1k ", 2, -3, 0.5]"#).unwrap();
        let written = serde_json::to_string(&read).unwrap();
        assert_eq!(written, r#"["1024Mi","1k","2","-3","0.5"]"#);
        assert!(serde_json::from_str::<Quantity>(r#"{"a": 1}"#).is_err());
    }

    #[test]
    fn errors_do_not_repeat_the_text() {
        let error = serde_json::from_str::<Quantity>(r#""7hunter""#).unwrap_err();
        assert!(!error.to_string().contains("hunter"), "{error}");
    }
}
