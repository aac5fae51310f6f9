//! Rules that span several options or several fields, one function each.
//!
//! What depends on a field's type is left to the compiler; see `emit::type_checks`.

mod container;
mod names;
mod options;

use crate::errors::Errors;
use crate::model::{Body, Model};

pub(crate) fn model(model: &Model<'_>, errors: &mut Errors) {
    container::options_fit_the_type(model, errors);
    container::old_sdk_versions_come_first(model, errors);
    container::does_not_hold_itself(model, errors);
    container::holds_no_tuple(model, errors);
    for (group, mut fields) in model.field_groups().into_iter().enumerate() {
        for field in &fields {
            options::agree(field, errors);
            options::within_is_sound(field, model.generics, errors);
        }
        fields.retain(|field| !field.is_skipped);
        names::are_valid_and_unique(&fields, errors);
        names::sibling_rules_name_fields(&fields, errors);
        if group == 0 {
            names::type_rules_name_fields(&model.options.rules(), &fields, errors);
        }
    }
    match &model.body {
        Body::Enum(values) => names::values_are_unique(values, errors),
        Body::Choice(members, _) => {
            for member in members {
                options::fit_a_variant(&member.field, errors);
            }
        }
        Body::Struct(_) | Body::Transparent(_) | Body::Text | Body::Unsupported => {}
    }
}
