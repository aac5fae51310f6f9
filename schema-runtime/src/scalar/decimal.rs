//! The exact value of a quantity. Every operation is linear in the number of digits.

use std::cmp::Ordering;

/// Kubernetes keeps nothing finer than a billionth.
pub(super) const FINEST_EXPONENT: i64 = -9;

/// `digits × 10^exponent`, in a normal form: equal values have equal fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Decimal {
    /// Least significant first, with no zero at either end.
    digits: Vec<u8>,
    exponent: i64,
}

impl Decimal {
    /// `whole.fraction × 10^exponent × factor`, rounded up to a billionth.
    pub(super) fn new(whole: &str, fraction: &str, exponent: i64, factor: u64) -> Self {
        let digits = whole.bytes().chain(fraction.bytes()).rev();
        let mut value = Self {
            digits: digits.map(|digit| digit - b'0').collect(),
            exponent: exponent - length(fraction.len()),
        };
        value.multiply_and_add(factor, 0);
        value.round_up();
        value
    }

    /// The power of ten of the last digit that is not zero.
    pub(super) fn exponent(&self) -> i64 {
        self.exponent
    }

    /// The digits of the value counted in units of `10^unit`, for a unit up to its exponent.
    pub(super) fn in_units_of(&self, unit: i64) -> String {
        let digits = self.digits.iter().rev().map(|d| char::from(b'0' + d));
        digits.chain((unit..self.exponent).map(|_| '0')).collect()
    }

    /// The value, if it is whole and at most `i64::MAX`.
    pub(super) fn to_i64(&self) -> Option<i64> {
        let scale = 10_i64.checked_pow(self.exponent.try_into().ok()?)?;
        let append = |sum: i64, digit: &u8| sum.checked_mul(10)?.checked_add(i64::from(*digit));
        let significand = self.digits.iter().rev().try_fold(0, append)?;
        significand.checked_mul(scale)
    }

    fn multiply_and_add(&mut self, factor: u64, addend: u8) {
        let mut carry = u128::from(addend);
        for digit in &mut self.digits {
            carry += u128::from(*digit) * u128::from(factor);
            *digit = (carry % 10) as u8;
            carry /= 10;
        }
        while carry > 0 {
            self.digits.push((carry % 10) as u8);
            carry /= 10;
        }
        self.normalize();
    }

    fn round_up(&mut self) {
        if self.exponent < FINEST_EXPONENT {
            let finer = usize::try_from(FINEST_EXPONENT - self.exponent).unwrap_or(usize::MAX);
            self.digits.drain(..finer.min(self.digits.len()));
            self.exponent = FINEST_EXPONENT;
            // The last digit is never zero, so something was cut off.
            self.multiply_and_add(1, 1);
        }
    }

    fn normalize(&mut self) {
        while self.digits.pop_if(|digit| *digit == 0).is_some() {}
        match self.digits.iter().position(|digit| *digit != 0) {
            Some(zeros) => {
                self.digits.drain(..zeros);
                self.exponent += length(zeros);
            }
            None => self.exponent = 0,
        }
    }

    /// The power of ten just above the value; `None`, which sorts first, for zero.
    pub(super) fn magnitude(&self) -> Option<i64> {
        (!self.digits.is_empty()).then(|| length(self.digits.len()) + self.exponent)
    }
}

impl Ord for Decimal {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_digits = || self.digits.iter().rev().cmp(other.digits.iter().rev());
        let by_magnitude = self.magnitude().cmp(&other.magnitude());
        by_magnitude.then_with(by_digits)
    }
}

impl PartialOrd for Decimal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[expect(clippy::cast_possible_wrap, reason = "a length fits an isize")]
pub(super) fn length(length: usize) -> i64 {
    length as i64
}
