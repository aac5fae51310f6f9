//! What to say of an option that belongs elsewhere.

use darling::ast::NestedMeta;

use super::container::ContainerOptions;
use super::field::FieldOptions;
use super::options::{Options, item_name};
use super::variant::ValueOptions;
use super::within::WithinOptions;

impl Options for ContainerOptions {
    const PLACE: &str = "of a type";

    fn advice(item: &NestedMeta) -> Option<&'static str> {
        FieldOptions::accepts(item).then_some("put it on a field")
    }
}

impl Options for FieldOptions {
    const PLACE: &str = "of a field";

    fn advice(item: &NestedMeta) -> Option<&'static str> {
        if item_name(item)? == "optional" {
            Some("a field is optional unless it is `required`, so remove it")
        } else if WithinOptions::accepts(item) {
            Some("it belongs inside `within(…)`")
        } else if ValueOptions::accepts(item) {
            Some("it belongs in an enum whose other variants hold no data")
        } else {
            ContainerOptions::accepts(item).then_some("put it on the type")
        }
    }
}
