//! Paths to the fields of an object, as HCL writes them.

use std::sync::LazyLock;

use regex_lite::Regex;

static STEP: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"^\s*(?:\.([^\s.\[\]"*]+)|\[\s*(?:(\d+)|("(?:[^"\\]|\\.)*"))\s*\])"#)
        .expect("a valid pattern")
});

/// The JSON pointer for a path such as `spec.ports[0].name` or `metadata.labels["a/b"]`.
pub(super) fn pointer(path: &str) -> Result<String, String> {
    let refuse = || format!(r#"{path:?} is no path; write one such as a.b[0] or a["b/c"]"#);
    let dotted = format!(".{}", path.trim());
    let (mut rest, mut pointer) = (dotted.as_str(), String::new());
    while !rest.is_empty() {
        let step = STEP.captures(rest).ok_or_else(refuse)?;
        let key = match step.get(1).or(step.get(2)) {
            Some(bare) => bare.as_str().to_owned(),
            None => serde_json::from_str(&step[3]).map_err(|_| refuse())?,
        };
        pointer = join(&pointer, &key);
        rest = &rest[step[0].len()..];
    }
    Ok(pointer)
}

pub(super) fn join(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_indexes_and_quoted_keys_are_steps() {
        let pointer = super::pointer(r#"a-b.c[10]["d.e/\"f\""].g"#);
        assert_eq!(pointer.unwrap(), r#"/a-b/c/10/d.e~1"f"/g"#);
    }

    #[test]
    fn a_malformed_path_or_a_splat_is_refused() {
        for path in [
            "", "a.", "a..b", "a[", "a[b]", "a[*].b", "a.*.b", "[0]", "a b",
        ] {
            assert!(super::pointer(path).is_err(), "{path}");
        }
    }
}
