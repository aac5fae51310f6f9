//! `#[schema(…)]` on a variant that is one value of a string.

use darling::FromMeta;
use syn::LitStr;

use super::argument::{Flag, Given};
use super::options::Options;

#[derive(Default, FromMeta)]
pub(crate) struct ValueOptions {
    pub(crate) rename: Option<Given<LitStr>>,
    pub(crate) other: Flag,
}

impl Options for ValueOptions {
    const PLACE: &str = "of a unit variant";
}
