//! The manifest reader, against the writer and against serde_json.

#![no_main]

use kops_types::manifest::{
    Document, KopsVersion, Manifest, Problem, ProblemKind, Reader, to_yaml,
};
use serde_json::{Value, json};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(text) = str::from_utf8(bytes) {
        assert_reads_back(&json!({text: [text, {"a": text}]}));
    }
    if let Ok(value @ Value::Object(_)) = serde_json::from_slice(bytes)
        && value.get("items").is_none()
    {
        match Document::parse(bytes) {
            // Numbers follow Go, so they are compared below, in serde_json's own spelling.
            Ok(document) if !bytes.iter().any(u8::is_ascii_digit) => {
                assert_eq!(document.to_value(), value)
            }
            Ok(_) => {}
            Err(problem) => assert!(problem.message().contains("repeated"), "{problem}"),
        }
        assert_eq!(
            Document::parse(value.to_string().as_bytes())
                .unwrap()
                .to_value(),
            value
        );
    }

    for document in Reader::new(bytes) {
        let read = document.and_then(|document| Ok((document.manifest()?, document)));
        match read {
            Ok((decoded, document)) => {
                decoded
                    .warnings
                    .iter()
                    .for_each(|warning| assert_placed(warning, bytes));
                assert_survives_writing(&decoded.value, &document);
            }
            Err(problem) => assert_placed(&problem, bytes),
        }
    }
});

fn assert_reads_back(value: &Value) {
    let yaml = to_yaml(value);
    assert_eq!(
        &Document::parse(yaml.as_bytes()).unwrap().to_value(),
        value,
        "{yaml}"
    );
}

fn assert_placed(problem: &Problem, input: &[u8]) {
    let lines = input.split(|byte| matches!(byte, b'\n' | b'\r')).count();
    assert!(
        problem.line().is_some_and(|line| line <= lines + 1),
        "{problem}"
    );
    assert!(
        !problem.to_string().contains(char::is_control),
        "{problem:?}"
    );
}

fn assert_survives_writing(manifest: &Manifest, document: &Document) {
    let attempts = [
        manifest.to_yaml(KopsVersion::V1Alpha2),
        manifest.to_yaml(KopsVersion::V1Alpha3),
        document.rewrite(manifest),
    ];
    assert!(
        attempts.iter().any(Result::is_ok),
        "what was read can be written: {attempts:?}"
    );
    for attempt in attempts {
        match attempt {
            Ok(yaml) => {
                let again = Document::parse(yaml.as_bytes())
                    .unwrap()
                    .manifest()
                    .unwrap()
                    .value;
                // v1alpha2 may add an empty parent, such as `cloudConfig`.
                if again != *manifest {
                    assert!(manifest.resource_type().starts_with("kops_"), "{yaml}");
                    let [before, after] = [manifest, &again]
                        .map(|manifest| leaves(&manifest.flatten_with(Default::default())));
                    assert_eq!(before, after, "{yaml}");
                }
            }
            Err(problem) => assert_eq!(problem.kind(), ProblemKind::Unwritable, "{problem}"),
        }
    }
}

/// The values that are set, in order.
fn leaves(value: &Value) -> Vec<Value> {
    match value {
        Value::Array(items) => items.iter().flat_map(leaves).collect(),
        Value::Object(entries) => entries.values().flat_map(leaves).collect(),
        _ if value.is_null() || value == "" || value == 0 || value == false => Vec::new(),
        _ => vec![value.clone()],
    }
}
