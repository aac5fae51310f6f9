//! What both layers are written from.

use super::form::ApiItems;
use super::resource::ModuleResource;

/// A resource, with the form of the objects that it takes.
pub(super) struct Part<'a> {
    pub(super) resource: &'a ModuleResource,
    pub(super) objects: ApiItems,
}
