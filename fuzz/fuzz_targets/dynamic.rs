//! A `Dynamic` and its type, in state and on the wire.

#![no_main]

use std::sync::LazyLock;

use schema_provider::__private::Codec;
use schema_runtime::{Dynamic, Schema};

#[derive(Schema, Debug, PartialEq)]
struct Holder {
    it: Option<Dynamic>,
}

static CODEC: LazyLock<Codec> = LazyLock::new(|| Codec::new(Holder::schema()));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(holder) = Holder::expand_json(&[b"{\"it\":", bytes, b"}"].concat()) {
        let state = holder.flatten();
        assert_eq!(Holder::expand(&state).unwrap().flatten(), state);
        assert_eq!(holder.flatten_over(&state), state);
        if let Ok(encoded) = CODEC.encode(&state) {
            check(&encoded);
        }
    }
    // The first line as the type, which the wire has as JSON, and the rest as the value.
    if let Some(end) = bytes.iter().position(|byte| *byte == b'\n')
        && let Ok(length) = u8::try_from(end)
    {
        let start = b"\x81\xa2it\x92\xc4".as_slice();
        check(&[start, &[length], &bytes[..end], &bytes[end + 1..]].concat());
    }
});

fn check(bytes: &[u8]) {
    let Ok(written) = CODEC.recode(bytes) else {
        return;
    };
    let mut rest = written.as_slice();
    rmpv::decode::read_value(&mut rest).expect("another decoder reads what we write");
    assert!(rest.is_empty());
    assert_eq!(CODEC.recode(&written).as_ref(), Ok(&written));

    let state = CODEC.decode(bytes).unwrap();
    assert_eq!(CODEC.decode(&written).as_ref(), Ok(&state));
    if let Ok(Holder { it: Some(dynamic) }) = Holder::expand(&state) {
        assert_eq!(dynamic.type_json(), state["it"]["type"], "the type stays");
    }
}
