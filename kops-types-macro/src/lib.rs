//! The `#[mirror]` attribute. Use it through `kops-types`, which documents it.

mod enums;
mod field;
mod structs;

use darling::ast::NestedMeta;
use darling::util::Flag;
use darling::{Error, FromMeta, Result};
use proc_macro2::TokenStream;
use syn::Item;

#[derive(FromMeta)]
struct Options {
    object: Flag,
    custom: Flag,
}

/// Makes a struct or an enum the mirror of a Go type.
#[proc_macro_attribute]
pub fn mirror(
    options: proc_macro::TokenStream,
    item: proc_macro::TokenStream,
) -> proc_macro::TokenStream {
    expand(options.into(), item.into())
        .unwrap_or_else(Error::write_errors)
        .into()
}

fn expand(options: TokenStream, item: TokenStream) -> Result<TokenStream> {
    let options = Options::from_list(&NestedMeta::parse_meta_list(options)?)?;
    let (is_object, is_custom) = (options.object.is_present(), options.custom.is_present());
    match syn::parse2(item)? {
        Item::Struct(item) => structs::expand(item, is_object, is_custom),
        Item::Enum(item) if !(is_object || is_custom) => Ok(enums::expand(&item)),
        _ => Err(Error::custom(
            "`#[mirror]` stands on a struct or an enum, and `object` and `custom` are for a struct",
        )),
    }
}
