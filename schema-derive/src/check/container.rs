//! Rules on the type as a whole.

use syn::visit::{self, Visit};
use syn::{GenericArgument, Ident, PathArguments, Type, TypePath};

use crate::attr::AnyOption;
use crate::errors::Errors;
use crate::model::{Body, Model};

pub(super) fn options_fit_the_type(model: &Model<'_>, errors: &mut Errors) {
    let o = &model.options;
    let of_tables: [&dyn AnyOption; 6] = [
        &o.serde,
        &o.version,
        &o.sdk_v2_until,
        &o.deprecated,
        &o.nesting,
        &o.rule,
    ];
    let (what, fitting): (_, &[&[&dyn AnyOption]]) = match model.body {
        Body::Struct(_) => (
            "a struct",
            &[&of_tables, &[&o.exactly_one_of, &o.at_least_one_of]],
        ),
        Body::Choice(..) => ("an enum whose variants hold data", &[&of_tables]),
        Body::Enum(_) => ("an enum of unit variants", &[&[&o.serde, &o.rename_all]]),
        Body::Transparent(_) => (
            "a type that stands for its one field",
            &[&[&o.serde, &o.transparent]],
        ),
        Body::Text => ("a `text` type", &[&[&o.text, &o.example]]),
        Body::Unsupported => return,
    };
    let fitting = fitting
        .iter()
        .copied()
        .flatten()
        .map(|option| option.name());
    let fitting: Vec<_> = fitting.chain([o.runtime.name()]).collect();
    for name in o.names.iter().filter(|name| !fitting.contains(&Some(name))) {
        errors.at(name, format!("`{name}` does nothing on {what}; remove it"));
    }
}

pub(super) fn old_sdk_versions_come_first(model: &Model<'_>, errors: &mut Errors) {
    let version = model.options.version.as_ref();
    if let Some(until) = &model.options.sdk_v2_until
        && until.value >= version.map_or(0, |given| given.value)
    {
        let next = u64::from(until.value) + 1;
        errors.at(
            &until.name,
            format!("new state would be read as the old SDK's; set `version = {next}` or higher"),
        );
    }
}

pub(super) fn does_not_hold_itself(model: &Model<'_>, errors: &mut Errors) {
    struct Finder<'a>(&'a Ident, Option<TypePath>);

    impl<'ast> Visit<'ast> for Finder<'_> {
        fn visit_type_path(&mut self, ty: &'ast TypePath) {
            let names: Vec<_> = (ty.path.segments.iter())
                .map(|segment| &segment.ident)
                .skip_while(|name| *name == "self")
                .collect();
            if ty.qself.is_none()
                && ty.path.leading_colon.is_none()
                && matches!(names[..], [name] if name == self.0 || name == "Self")
            {
                self.1.get_or_insert_with(|| ty.clone());
            }
            visit::visit_type_path(self, ty);
        }
    }

    for ty in model.held_types() {
        let mut finder = Finder(model.ident, None);
        finder.visit_type(ty);
        if let Some(found) = finder.1 {
            let name = model.ident;
            errors.at(found, format!("`{name}` holds `{name}`, and a Terraform schema cannot be endless; leave the field out with `#[schema(skip)]`, or make it JSON text with `#[schema(via = serde_json::Value)]`"));
        }
    }
}

/// The compiler refuses a tuple too, but without this advice.
pub(super) fn holds_no_tuple(model: &Model<'_>, errors: &mut Errors) {
    fn find(ty: &Type) -> Option<&Type> {
        let is_collection = |name: String| {
            ["Option", "Box", "Arc", "Vec", "Deque", "Set", "Map"]
                .iter()
                .any(|end| name.ends_with(end))
        };
        match ty {
            Type::Tuple(_) => Some(ty),
            Type::Array(array) => find(&array.elem),
            Type::Path(path) => {
                let last = path
                    .path
                    .segments
                    .last()
                    .filter(|it| is_collection(it.ident.to_string()))?;
                let PathArguments::AngleBracketed(arguments) = &last.arguments else {
                    return None;
                };
                arguments.args.iter().find_map(|argument| match argument {
                    GenericArgument::Type(inner) => find(inner),
                    _ => None,
                })
            }
            _ => None,
        }
    }
    for tuple in model.held_types().into_iter().filter_map(find) {
        errors.at(
            tuple,
            "Terraform needs a name for each part of a tuple; use a struct with named fields",
        );
    }
}
