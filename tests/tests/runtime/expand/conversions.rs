//! What each type reads.

use schema_runtime::ProblemKind::{Fraction, Invalid, OutOfRange, Rule, Unparsable, WrongType};
use schema_runtime::{IntOrString, Schema};
use schema_tests::showcase::*;
use serde_json::json;

use crate::both_paths::{assert_problems, expanded, flattened};

#[test]
fn converts_what_terraform_converts() {
    let scalars: Scalars = expanded(
        json!({ "flag": "true", "maybe_flag": "false", "number": "80", "text": 80, "maybe_text": true }),
    );
    assert_eq!(
        (scalars.flag, scalars.maybe_flag, scalars.number),
        (true, Some(false), 80)
    );
    assert_eq!(
        (&*scalars.text, scalars.maybe_text.as_deref()),
        ("80", Some("true"))
    );
    assert_eq!(expanded::<Scalars>(json!({ "text": 1.5 })).text, "1.5");
    assert_eq!(
        expanded::<Numbers>(json!({ "f64": "0.25" })).f64,
        Some(0.25)
    );
    assert_eq!(
        expanded::<Formats>(json!({ "quantity": 2 }))
            .quantity
            .unwrap()
            .as_str(),
        "2"
    );
}

#[test]
fn converts_nothing_else() {
    let cases = [
        ("flag", json!(1)),
        ("flag", json!("yes")),
        ("flag", json!("TRUE")),
        ("number", json!(true)),
        ("number", json!("")),
        ("number", json!("0x10")),
        ("number", json!(" 1")),
        ("text", json!(["a"])),
        ("text", json!({})),
    ];
    for (name, value) in cases {
        assert_problems::<Scalars>(json!({ name: value }), &[(name, WrongType)]);
    }
    assert_problems::<Collections>(
        json!({ "list": "a", "map": [] }),
        &[("list", WrongType), ("map", WrongType)],
    );
    assert_problems::<Blocks>(
        json!({ "maybe": "a", "repeated": [1] }),
        &[("maybe", WrongType), ("repeated[0]", WrongType)],
    );
    for root in [json!([]), json!("a"), json!(1), json!(false)] {
        assert_problems::<Scalars>(root, &[("", WrongType)]);
    }
}

#[test]
fn bare_object_is_a_block() {
    let blocks: Blocks = expanded(json!({ "maybe": { "number": 1 }, "repeated": { "number": 2 } }));
    assert_eq!(
        (blocks.maybe.unwrap().number, blocks.repeated[0].number),
        (1, 2)
    );
}

#[test]
fn every_integer_takes_its_limits_and_no_more() {
    macro_rules! check {
        ($($ty:ident),*) => {$(
            let name = stringify!($ty);
            for limit in [$ty::MIN, $ty::MAX] {
                let numbers: Numbers = expanded(json!({ name: limit }));
                assert_eq!(numbers.$ty, Some(limit));
                assert_eq!(flattened(&numbers)[name], limit);
            }
            for beyond in [i128::try_from($ty::MIN).unwrap() - 1, i128::try_from($ty::MAX).unwrap() + 1] {
                let number: serde_json::Value = beyond.to_string().parse().unwrap();
                assert_problems::<Numbers>(json!({ name: number }), &[(name, OutOfRange)]);
                assert_problems::<Numbers>(json!({ name: beyond.to_string() }), &[(name, OutOfRange)]);
            }
        )*};
    }
    check!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);
}

#[test]
fn integer_beyond_a_floats_precision_is_exact() {
    let numbers =
        Numbers::expand_json(br#"{"i64": 9007199254740993, "u64": "9007199254740993"}"#).unwrap();
    assert_eq!(
        (numbers.i64, numbers.u64),
        (Some(9_007_199_254_740_993), Some(9_007_199_254_740_993))
    );
}

#[test]
fn whole_float_is_an_integer_and_a_fraction_is_not() {
    assert_eq!(
        expanded::<Numbers>(json!({ "u8": 80.0, "i32": "8e1" })),
        Numbers {
            u8: Some(80),
            i32: Some(80),
            ..Numbers::default()
        }
    );
    assert_problems::<Numbers>(
        json!({ "i32": 1.5, "u8": "1.5" }),
        &[("i32", Fraction), ("u8", Fraction)],
    );
}

#[test]
fn float_too_large_for_f32_is_out_of_range() {
    assert_problems::<Numbers>(json!({ "f32": 1e39 }), &[("f32", OutOfRange)]);
}

#[test]
fn formats_read_their_text() {
    let formats: Formats = expanded(json!({
        "quantity": "1024Mi", "duration": "90m", "int_or_string": "8080", "bytes": "AP8=", "json": "{\"a\": [1]}",
    }));
    assert_eq!(formats.quantity, "1Gi".parse().ok());
    assert_eq!(formats.duration.unwrap().canonical(), "1h30m0s");
    assert_eq!(formats.int_or_string, Some(IntOrString::Int(8080)));
    assert_eq!(formats.bytes.unwrap().as_slice(), [0, 255]);
    assert_eq!(formats.json, Some(json!({ "a": [1] })));
}

#[test]
fn formats_refuse_other_text() {
    for (name, text) in [
        ("quantity", "300MB"),
        ("duration", "1d"),
        ("bytes", "no base64"),
        ("json", "{a}"),
    ] {
        assert_problems::<Formats>(json!({ name: text }), &[(name, Unparsable)]);
    }
}

#[test]
fn file_mode_is_octal_text_and_a_bare_number_gets_a_hint() {
    assert_eq!(
        expanded::<Formats>(json!({ "mode": "0640" })).mode,
        Some(FileMode(416))
    );
    let error = assert_problems::<Formats>(json!({ "mode": 640 }), &[("mode", Unparsable)]);
    assert!(error.contains("with a leading 0"), "{error}");
}

#[test]
fn with_converts_and_reports_its_error_at_the_field() {
    let custom: Custom = expanded(json!({ "gateway": "10.0.0.1", "timeout": "1m30s" }));
    assert_eq!(
        (custom.gateway, custom.timeout.as_secs()),
        (Some([10, 0, 0, 1].into()), 90)
    );
    let error =
        assert_problems::<Custom>(json!({ "gateway": "10.0.0" }), &[("gateway", Unparsable)]);
    assert!(error.contains("IPv4"), "{error}");
}

#[test]
fn closed_enum_refuses_what_an_open_one_keeps() {
    let enums: Enums = expanded(json!({ "closed": "SCTP", "open": "priority" }));
    assert_eq!(
        (enums.closed, enums.open),
        (
            Some(Protocol::Sctp),
            Some(Expander::Other("priority".into()))
        )
    );
    assert_eq!(
        expanded::<Enums>(json!({ "open": "rnd" })).open,
        Some(Expander::Random)
    );
    assert_problems::<Enums>(json!({ "closed": "ICMP" }), &[("closed", Invalid)]);
}

#[test]
fn enum_with_data_takes_exactly_one_member() {
    assert_eq!(
        expanded::<Network>(json!({ "calico": [{}], "cilium": [] })),
        Network::Calico(Calico::default())
    );
    assert_eq!(
        expanded::<Network>(json!({ "external": "" })),
        Network::External(String::new())
    );
    for members in [json!({}), json!({ "calico": [{}], "cilium": [{}] })] {
        assert_problems::<Enums>(json!({ "choice": [members] }), &[("choice[0]", Rule)]);
    }
}

#[test]
fn spelling_of_a_json_number_does_not_matter() {
    let text = r#"{"number": 8.0e1, "maybe_number": -0, "text": 1.50, "maybe_text": 1e2}"#;
    let expected = json!({ "number": 80, "maybe_number": 0, "text": "1.5", "maybe_text": "100" });
    let expected: Scalars = expanded(expected);
    assert_eq!(Scalars::expand_json(text.as_bytes()).unwrap(), expected);
    assert_eq!(expanded::<Scalars>(text.parse().unwrap()), expected);
}

#[test]
fn number_too_large_for_any_float_is_refused() {
    for (name, digits) in [("f64", "1e400"), ("f32", "-1e400"), ("u64", "1e400")] {
        let text = format!(r#"{{"{name}": {digits}}}"#);
        Numbers::expand_json(text.as_bytes()).unwrap_err();
        // A `Value` holds such a number only under `arbitrary_precision`.
        if let Ok(value) = text.parse() {
            assert_problems::<Numbers>(value, &[(name, OutOfRange)]);
        }
    }
    Scalars::expand_json(br#"{"text": 123456789012345678901234567890}"#).unwrap_err();
}
