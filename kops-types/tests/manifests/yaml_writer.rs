//! Text stays text.

use kops_types::manifest::{Document, to_yaml};
use serde_json::{Value, json};

/// Texts that some reader takes for something else, or that need care, as keys, values and items.
pub(crate) fn awkward_texts() -> Value {
    let words = "y N yes On off true ~ null Null 0 -1 +1 0644 089 0o17 0x1F 0b1 1_000 1.30 .5 1. 1e3 \
                 1e999 .inf -.Inf .NaN 1:30 190:20:30.15 2001-12-14 2001-12-14t21:59:43.10-05:00 << = \
                 - ? : --- ... # a#b @a `a *a &a !a %a | > ' \" \\ [a] {a} a: a,b é 😀 1Gi 1.2.3";
    let others = [
        "",
        " ",
        " a",
        "a ",
        "a: b",
        "a #b",
        "- a",
        "a\tb",
        "\ta",
        "2001-12-14 21:59:43",
        "{{ .a }}",
        "a\n",
        "a\nb",
        "a\n\n",
        "\n",
        "\na",
        " a\nb",
        "a\n b\n",
        "a \nb",
        "a\n\tb\n",
        "a\n\n\nb",
        "a\n---\nb\n",
        "#a\n#b",
        "a\r\nb",
        "\0\u{7}\u{1b}\u{7f}",
        "a\u{85}b\n",
        "a\u{2028}b\n",
        "\u{a0}",
        "\u{feff}a",
        "\u{ffff}",
    ];
    let long = ["k".repeat(2000), "\u{1}".repeat(300)];
    let texts = words
        .split(' ')
        .chain(others)
        .chain(long.iter().map(String::as_str));
    texts
        .map(|text| {
            (
                text,
                json!({"value": text, "items": [text, [text], {text: text}]}),
            )
        })
        .collect()
}

#[test]
fn awkward_text_reads_back() {
    let value = awkward_texts();
    assert_eq!(
        Document::parse(to_yaml(&value).as_bytes())
            .unwrap()
            .to_value(),
        value
    );
}

#[test]
fn what_only_other_readers_mistake_is_quoted_too() {
    for text in [
        "1:30",
        "2001-12-14",
        "2001-12-14 21:59:43",
        "1e999",
        ".inf",
        "=",
        "<<",
    ] {
        assert_eq!(to_yaml(&json!([text])), format!("- \"{text}\"\n"));
    }
}

#[test]
fn the_layout_is_kubectls() {
    let value = json!({
        "a": [{"b": "100m", "c": ["10.0.0.0/16"]}, {}],
        "d": {"e": "one\ntwo\n", "f": [], "g": 0.5, "h": null},
    });
    let expected = "\
a:
- b: 100m
  c:
  - 10.0.0.0/16
- {}
d:
  e: |
    one
    two
  f: []
  g: 0.5
  h: null
";
    assert_eq!(to_yaml(&value), expected);
}
