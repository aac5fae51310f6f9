//! Quantities, against floating-point arithmetic and their own canonical form.

#![no_main]

use std::hash::{BuildHasher, RandomState};

use schema_runtime::Quantity;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let quantities: Vec<_> = text.splitn(2, ' ').filter_map(check).collect();
    if let [left, right] = &quantities[..] {
        assert_eq!(left.cmp(right), right.cmp(left).reverse());
        assert_eq!(left == right, left.cmp(right).is_eq());
        if let (Some(a), Some(b)) = (estimate(left.as_str()), estimate(right.as_str()))
            && are_apart(a, b)
        {
            assert_eq!(left < right, a < b);
        }
    }
});

fn check(text: &str) -> Option<Quantity> {
    let quantity: Quantity = text.parse().ok()?;
    assert_eq!(quantity.as_str(), text);

    let canonical = quantity.canonical();
    let again: Quantity = canonical.parse().expect("the canonical form parses");
    assert_eq!(again, quantity);
    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(&again), hasher.hash_one(&quantity));
    if let (Some(given), Some(printed)) = (estimate(text), estimate(&canonical)) {
        assert!(!are_apart(given, printed), "{text} became {canonical}");
    }

    let json = serde_json::to_string(&quantity).unwrap();
    assert_eq!(serde_json::from_str::<Quantity>(&json).unwrap(), quantity);
    Some(quantity)
}

/// The value by other means, where a float can hold it.
fn estimate(text: &str) -> Option<f64> {
    let binary = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"].into_iter().zip(1..);
    let decimal = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"]
        .into_iter()
        .zip(-3..);
    binary
        .map(|(suffix, power)| (suffix, 1024_f64.powi(power)))
        .chain(decimal.map(|(suffix, power)| (suffix, 1000_f64.powi(power))))
        .find_map(|(suffix, factor)| Some(text.strip_suffix(suffix)?.parse::<f64>().ok()? * factor))
        .filter(|value| value.is_finite())
}

/// Further than rounding to a billionth, or that of floats, can explain.
fn are_apart(a: f64, b: f64) -> bool {
    (a - b).abs() > 2e-9 + a.abs().max(b.abs()) * 1e-12
}
