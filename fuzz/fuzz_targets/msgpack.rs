//! The provider's msgpack codec: what it accepts, it writes back with the same meaning.

#![no_main]

use std::sync::LazyLock;

use schema_fuzz::Resource;
use schema_provider::__private::Codec;
use schema_runtime::Schema;

static CODEC: LazyLock<Codec> = LazyLock::new(|| Codec::new(Resource::schema()));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // JSON is a way to reach well-formed msgpack, and to keep the seeds readable.
    if let Ok(value) = serde_json::from_slice(bytes)
        && let Ok(encoded) = CODEC.encode(&value)
    {
        CODEC.decode(&encoded).expect("what we write decodes");
        check(&encoded);
    }
    check(bytes);
});

fn check(bytes: &[u8]) {
    let Ok(written) = CODEC.recode(bytes) else {
        return;
    };
    rmpv::decode::read_value(&mut bytes.as_ref()).expect("only msgpack is accepted");
    let mut rest = written.as_slice();
    rmpv::decode::read_value(&mut rest).expect("another decoder reads what we write");
    assert!(rest.is_empty());

    assert_eq!(CODEC.recode(&written).as_ref(), Ok(&written));
    assert_eq!(CODEC.decode(&written), CODEC.decode(bytes));
    assert!(
        CODEC.decode(&written[..written.len() - 1]).is_err(),
        "a cut message is refused"
    );
}
