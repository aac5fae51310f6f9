//! A path as Terraform must be given it.

use schema_runtime::{Path, Step};

use super::shape::{WireShape, WireType};

impl WireShape {
    /// Adds the `[0]` that may be left out after a block of at most one.
    pub(crate) fn spell_out(&self, path: &Path) -> Path {
        let mut steps = Vec::new();
        let mut shape = Some(self);
        let mut needs_index = false;
        for step in path.steps() {
            if let Step::Attribute(name) = step {
                steps.extend(needs_index.then_some(Step::Index(0)));
                let field = shape.and_then(|shape| shape.fields.get(shape.position(name)?));
                shape = field.and_then(|field| field.shape());
                needs_index = field.is_some_and(|field| field.attribute.max_items() == Some(1));
            } else {
                needs_index = false;
            }
            steps.push(step.clone());
        }
        steps.into_iter().collect()
    }

    /// As much of the path as Terraform can follow and may show. It cannot enter a set.
    pub(crate) fn addressable(&self, path: &Path) -> Path {
        let (mut shape, mut ty, mut is_secret) = (Some(self), None, false);
        let path = self.spell_out(path);
        let followed = path.steps().iter().take_while(|step| {
            ty = match (step, ty) {
                (Step::Attribute(name), None | Some(&WireType::Object(_))) => {
                    let field = shape.and_then(|shape| shape.fields.get(shape.position(name)?));
                    is_secret = field.is_some_and(|field| field.holds_secret);
                    field.map(|field| &field.ty)
                }
                (Step::Index(_), Some(WireType::List(item))) => Some(&**item),
                (Step::Key(_), Some(WireType::Map(item))) if !is_secret => Some(&**item),
                _ => None,
            };
            shape = ty.and_then(WireType::object);
            ty.is_some()
        });
        followed.cloned().collect()
    }
}

/// A path for a message, in which the empty one needs a name.
pub(super) fn in_words(path: &Path) -> String {
    if path.steps().is_empty() {
        "the root".to_owned()
    } else {
        path.to_string()
    }
}
