//! `#[schema(…)]` on a field, or on a variant that holds data.

use darling::FromMeta;

use syn::{Ident, LitStr, Path, Type};

use super::argument::{Flag, Given};
use super::choices::{Lookup, Nesting, Replacement};
use super::literal::Preset;

use super::validator::Checks;
use super::within::Within;

#[derive(Clone, Default, FromMeta)]
pub(crate) struct FieldOptions {
    pub(crate) required: Flag,
    pub(crate) computed: Flag,
    pub(crate) computed_only: Flag,
    pub(crate) volatile: Flag,
    pub(crate) default: Option<Given<Preset>>,
    #[darling(multiple)]
    pub(crate) env: Vec<Given<LitStr>>,
    pub(crate) sensitive: Flag,
    pub(crate) write_only: Flag,
    pub(crate) deprecated: Option<Given<LitStr>>,
    pub(crate) force_new: Option<Given<Replacement>>,
    pub(crate) force_new_if: Option<Given<Path>>,
    pub(crate) rename: Option<Given<LitStr>>,
    #[darling(multiple)]
    pub(crate) renamed_from: Vec<Given<LitStr>>,
    pub(crate) api_name: Option<Given<LitStr>>,
    pub(crate) skip: Flag,
    pub(crate) inline: Flag,
    pub(crate) nullable: Flag,
    pub(crate) entries: Flag,
    pub(crate) zero_is_unset: Flag,
    pub(crate) skip_nulls: Flag,
    pub(crate) set: Flag,
    pub(crate) key: Option<Given<Vec<Ident>>>,
    pub(crate) nesting: Option<Given<Nesting>>,
    pub(crate) lookup: Option<Given<Lookup>>,
    pub(crate) resource_only: Flag,
    pub(crate) output: Flag,
    pub(crate) conflicts_with: Option<Given<Vec<Ident>>>,
    pub(crate) requires: Option<Given<Vec<Ident>>>,
    pub(crate) validate: Option<Given<Path>>,
    pub(crate) equivalent: Option<Given<Path>>,
    pub(crate) with: Option<Given<Path>>,
    pub(crate) text: Flag,
    pub(crate) via: Option<Given<Type>>,
    #[darling(multiple)]
    pub(crate) example: Vec<Given<Preset>>,
    #[darling(multiple)]
    pub(crate) within: Vec<Given<Within>>,
    #[darling(flatten)]
    pub(crate) checks: Checks,
}
