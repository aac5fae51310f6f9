//! Msgpack that Terraform may send, and msgpack that nobody should.

use std::collections::BTreeMap;

use schema_provider::__private::Codec;
use schema_runtime::Schema;
use serde_json::json;

use crate::client::{Client, Reply, widget};
use crate::wire::Message;
use terraform_provider_lab::Widget;

#[derive(Schema)]
struct Sample {
    m: BTreeMap<String, Vec<String>>,
    n: Option<f64>,
}

/// A sample whose two attributes are these bytes.
fn sample(m: &[u8], n: &[u8]) -> Vec<u8> {
    [b"\x82\xa1m", m, b"\xa1n", n].concat()
}

const NIL: &[u8] = b"\xc0";

fn recode(bytes: &[u8]) -> Result<Vec<u8>, String> {
    Codec::new(Sample::schema()).recode(bytes)
}

#[test]
fn a_number_is_echoed_digit_for_digit() {
    let numbers: [&[u8]; 4] = [
        b"\xb90.33333333333333333333333",
        b"\xb418446744073709551615",
        b"\xd3\x80\0\0\0\0\0\0\0",
        b"\xcb\x3c\x30\0\0\0\0\0\0",
    ];
    for number in numbers {
        assert_eq!(recode(&sample(NIL, number)), Ok(sample(NIL, number)));
    }
}

#[test]
fn every_extension_is_an_unknown() {
    for unknown in [
        &b"\xd4\0\0"[..],
        b"\xc7\x03\x0c\x81\x01\xc2",
        b"\xc7\0\0",
        b"\xd6\x7f1234",
    ] {
        assert_eq!(recode(&sample(unknown, NIL)), Ok(sample(b"\xd4\0\0", NIL)));
    }
}

#[test]
fn attributes_may_come_in_any_order() {
    assert_eq!(recode(b"\x82\xa1n\x01\xa1m\xc0"), Ok(sample(NIL, b"\x01")));
}

#[test]
fn a_header_that_claims_four_billion_items_is_refused_by_name() {
    let claims = [
        &b"\xdf\xff\xff\xff\xff"[..],
        b"\x81\xa1k\xdd\xff\xff\xff\xff",
        b"\x81\xdb\xff\xff\xff\xff",
        b"\xc9\xff\xff\xff\xff",
    ];
    for claim in claims {
        let error = recode(&sample(claim, NIL)).unwrap_err();
        assert!(
            error.contains("m: a header claims a length of 4294967295, but the limit is"),
            "{error}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn such_a_header_is_refused_within_one_gibibyte_of_address_space() {
    let output = std::process::Command::new("sh")
        .args(["-c", "ulimit -v 1048576 && exec \"$0\" --exact \"$1\""])
        .arg(std::env::current_exe().unwrap())
        .arg("codec::a_header_that_claims_four_billion_items_is_refused_by_name")
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("ok. 1 passed"), "{output:?}");
}

#[test]
fn malformed_values_are_errors_with_a_place() {
    let deep = [&b"\x81\xa1k"[..], &vec![0x91; 100_000]].concat();
    let cases = [
        (sample(&deep, NIL), "expected a string"),
        (
            sample(b"\x82\xa1k\x90\xa1k\x90", NIL),
            "m: a key is repeated",
        ),
        (sample(b"\x81\xa1\xff\x90", NIL), "m: text is not UTF-8"),
        (sample(NIL, b"\xa3NaN"), "n: expected a finite number"),
        (sample(NIL, b"\xc3"), "n: expected a finite number"),
        (sample(NIL, b"\x01\x01"), "bytes follow the value"),
        (b"\x82\xa1n\x01\xa1n\x01".to_vec(), "unknown or repeated"),
        (b"\x80".to_vec(), "expected 2 attributes, found 0"),
    ];
    for (bytes, cause) in cases {
        let error = recode(&bytes).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn every_truncation_is_an_error() {
    let codec = Codec::new(Widget::schema());
    let bytes = codec
        .encode(&widget(
            json!({ "signed": i64::MIN, "port": [{ "number": 300 }] }),
        ))
        .unwrap();
    assert_eq!(codec.decode(&bytes).unwrap()["signed"], i64::MIN);
    assert!((0..bytes.len()).all(|length| codec.decode(&bytes[..length]).is_err()));
}

#[test]
fn json_is_taken_in_place_of_msgpack() {
    let client = Client::widgets();
    let config = Message::default().with(2, r#"{"name":"a","replicas":11}"#);
    let response = client.call("ValidateResourceConfig", client.request().with(2, config));
    assert!(
        Reply::of(json!(null), response.all(1))
            .only_error()
            .starts_with("replicas: ")
    );
}
