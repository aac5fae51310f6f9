//! All that is served beside the typed kinds.
