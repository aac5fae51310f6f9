//! Times two functions against each other.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// Long enough to dwarf reading the clock, and short enough that few batches are interrupted.
const BATCH: Duration = Duration::from_micros(200);
const BUDGET: Duration = Duration::from_secs(1);
const MIN_ROUNDS: usize = 21;

/// The median, over alternating batches, of the time of `measured` over that of `baseline`.
///
/// Each call's time includes dropping its result.
pub(crate) fn ratio<A, B>(mut measured: impl FnMut() -> A, mut baseline: impl FnMut() -> B) -> f64 {
    let mut calls = 1;
    while time(calls, &mut baseline) < BATCH {
        calls *= 2;
    }
    let (start, mut ratios) = (Instant::now(), Vec::new());
    while ratios.len() < MIN_ROUNDS || start.elapsed() < BUDGET {
        ratios.push(time(calls, &mut measured).div_duration_f64(time(calls, &mut baseline)));
    }
    ratios.sort_by(f64::total_cmp);
    ratios[ratios.len() / 2]
}

fn time<T>(calls: u32, run: &mut impl FnMut() -> T) -> Duration {
    let start = Instant::now();
    for _ in 0..calls {
        black_box(run());
    }
    start.elapsed()
}
