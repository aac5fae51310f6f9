//! Durations, against floating-point arithmetic, their canonical form and the standard type.

#![no_main]

use schema_runtime::Duration;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(nanos) = bytes.first_chunk().copied().map(i64::from_le_bytes) {
        let printed = Duration::from_nanos(nanos).to_string();
        assert_eq!(printed.parse::<Duration>().unwrap().as_nanos(), nanos);
    }

    let Ok(text) = str::from_utf8(bytes) else {
        return;
    };
    let Ok(duration) = text.parse::<Duration>() else {
        return;
    };
    assert_eq!(duration.as_str(), text);

    let canonical: Duration = duration
        .canonical()
        .parse()
        .expect("the canonical form parses");
    assert_eq!(canonical, duration);
    assert_eq!(canonical.canonical(), canonical.as_str());

    // Each term may lose a fraction of a nanosecond.
    let nanos = duration.as_nanos() as f64;
    let tolerance = text.len() as f64 + nanos.abs() * 1e-12;
    assert!(
        (nanos - estimate(text)).abs() <= tolerance,
        "{text} became {canonical}"
    );

    match std::time::Duration::try_from(&duration) {
        Ok(standard) => assert_eq!(Duration::try_from(standard).unwrap(), duration),
        Err(_) => assert!(duration.as_nanos() < 0),
    }
});

/// The nanoseconds of a text that was accepted, by other means.
fn estimate(text: &str) -> f64 {
    let terms = text.strip_prefix(['+', '-']).unwrap_or(text);
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
    let numbers = terms
        .split(|c| !is_numeric(c))
        .filter(|part| !part.is_empty());
    let units = terms.split(is_numeric).filter(|part| !part.is_empty());
    let total: f64 = numbers
        .zip(units)
        .map(|(number, unit)| number.parse::<f64>().unwrap() * nanos_in(unit))
        .sum();
    if text.starts_with('-') { -total } else { total }
}

fn nanos_in(unit: &str) -> f64 {
    match unit {
        "ns" => 1.0,
        "us" | "\u{b5}s" | "\u{3bc}s" => 1e3,
        "ms" => 1e6,
        "s" => 1e9,
        "m" => 60e9,
        "h" => 3600e9,
        _ => panic!("the unit {unit:?} was accepted"),
    }
}
