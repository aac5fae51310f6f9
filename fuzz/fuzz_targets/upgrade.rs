//! The upgrade of stored state: it gives current state, and keeps what expand can read.

#![no_main]

use std::sync::LazyLock;

use schema_fuzz::Resource;
use schema_provider::__private::Codec;
use schema_runtime::Schema;

static CODEC: LazyLock<Codec> = LazyLock::new(|| Codec::new(Resource::schema()));

libfuzzer_sys::fuzz_target!(|stored: &[u8]| {
    for by_sdk_v2 in [false, true] {
        let Ok(upgraded) = CODEC.upgrade(stored, by_sdk_v2) else {
            continue;
        };
        let state = CODEC
            .decode(&upgraded)
            .expect("upgraded state has the current shape");
        let again = CODEC
            .upgrade(state.to_string().as_bytes(), false)
            .expect("current state upgrades");
        assert_eq!(CODEC.decode(&again).as_ref(), Ok(&state));
    }

    if let Ok(resource) = Resource::expand_json(stored) {
        let current = resource.flatten_json();
        let upgraded = CODEC
            .upgrade(current.as_ref(), false)
            .expect("flattened state upgrades");
        let state = CODEC.decode(&upgraded).unwrap();
        assert_eq!(
            Resource::expand(&state),
            Resource::expand_json(current.as_ref())
        );
    }
});
