//! The few kinds that need more than their description says.

mod hooks;
mod replacement;
mod secret;
mod service;

use std::any::Any;

use kops_types::kubernetes::Kind;

pub(crate) use self::hooks::Quirks;

/// Those of `K`, which for most kinds are none.
pub(crate) fn of<K: Kind>() -> Quirks<K> {
    let all: [&dyn Any; 4] = [
        &replacement::CONFIG_MAP,
        &replacement::STORAGE_CLASS,
        &secret::QUIRKS,
        &service::QUIRKS,
    ];
    let own = all.into_iter().find_map(<dyn Any>::downcast_ref);
    own.cloned().unwrap_or(Quirks::NONE)
}
