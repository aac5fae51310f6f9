//! Fixtures that the tests of every crate share.
