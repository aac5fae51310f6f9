//! The derive macro of `schema-runtime`.
