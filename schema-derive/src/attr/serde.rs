//! The serde attributes that decide API names. Mistakes in them are serde's to report.

use syn::Attribute;

use super::{Opt, options};
use crate::case::Case;
use crate::errors::Errors;

#[derive(Default)]
pub(crate) struct SerdeAttrs {
    pub(crate) any: bool,
    pub(crate) rename: Option<String>,
    pub(crate) rename_all: Option<Case>,
    pub(crate) rename_all_fields: Option<Case>,
    pub(crate) flatten: bool,
}

impl SerdeAttrs {
    pub(crate) fn of(attrs: &[Attribute]) -> Self {
        let mut serde = Self::default();
        for option in options(attrs, "serde", &mut Errors::default()) {
            serde.any = true;
            match option.name.to_string().as_str() {
                "rename" => serde.rename = name(&option),
                "rename_all" => {
                    serde.rename_all = name(&option).and_then(|name| Case::named(&name));
                }
                "rename_all_fields" => {
                    serde.rename_all_fields = name(&option).and_then(|name| Case::named(&name));
                }
                "flatten" => serde.flatten = true,
                _ => {}
            }
        }
        serde
    }
}

/// Where the two directions differ, the name that is read: manifests are input.
fn name(option: &Opt) -> Option<String> {
    let directions: Vec<Opt> = option.list("").unwrap_or_default();
    let read = directions
        .iter()
        .find(|direction| direction.name == "deserialize");
    Some(
        read.or(directions.first())
            .unwrap_or(option)
            .text()
            .ok()?
            .value(),
    )
}
