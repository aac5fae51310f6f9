//! `within(…)`: options for fields of a shared struct, given where the struct is used.

use darling::ast::NestedMeta;
use darling::{FromMeta, Result};
use syn::{Lit, LitStr, Meta};

use super::argument::{Argument, Flag, Given};
use super::choices::{Lookup, Replacement};
use super::literal::Preset;
use super::options::{Options, Parsed, items_within};
use super::validator::Checks;

#[derive(Clone)]
pub(crate) struct Within {
    /// Rust names with dots between.
    pub(crate) paths: Vec<LitStr>,
    pub(crate) options: Parsed<WithinOptions>,
}

/// Those that change neither a type nor a name, and so need no code in the struct itself.
#[derive(Clone, Default, FromMeta)]
pub(crate) struct WithinOptions {
    pub(crate) required: Flag,
    pub(crate) computed: Flag,
    pub(crate) default: Option<Given<Preset>>,
    pub(crate) sensitive: Flag,
    pub(crate) force_new: Option<Given<Replacement>>,
    pub(crate) in_place: Flag,
    pub(crate) lookup: Option<Given<Lookup>>,
    pub(crate) output: Flag,
    #[darling(flatten)]
    pub(crate) checks: Checks,
}

impl Options for WithinOptions {
    const PLACE: &str = "inside `within(…)`";
}

impl Argument for Within {
    const FORM: &str = "(\"field.inner\", option, …)";

    fn read(meta: &Meta) -> Result<Option<Self>> {
        let (mut paths, mut options) = (Vec::new(), Vec::new());
        for item in items_within(meta, Self::FORM)? {
            match item {
                NestedMeta::Lit(Lit::Str(path)) => paths.push(path),
                option => options.push(option),
            }
        }
        if paths.is_empty() || options.is_empty() {
            return Ok(None);
        }
        let options = WithinOptions::nested(options)?;
        Ok(Some(Self { paths, options }))
    }
}
