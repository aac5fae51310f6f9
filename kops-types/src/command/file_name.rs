//! What a file's name tells.

use std::path::Path;

pub(crate) fn is_named_as_document(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    matches!(extension.to_str(), Some("yaml" | "yml" | "json")) || path.ends_with("Kustomization")
}

/// Such as `.git`, an editor's lock, or the `._NAME` that macOS puts beside a file.
pub(crate) fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
}
