//! The TYPE argument.

use kops_types::catalog::{self, Entry, LookupError};
use schema_runtime::Scope;

use crate::console::Failure;

pub(crate) fn parse(name: &str) -> Result<&'static Entry, LookupError> {
    catalog::find(name)
}

/// The resource's or data source's name without `_v1`, else the struct's.
pub(crate) fn short(entry: &Entry) -> &'static str {
    let name = entry.resource_name().unwrap_or(entry.name());
    name.strip_suffix("_v1").unwrap_or(name)
}

/// What `--data-source` selects. A type that is only a data source does not need it.
pub(crate) fn scope(entry: &Entry, data_source: bool) -> Result<Scope, Failure> {
    match (entry.is_resource(), entry.is_data_source()) {
        (true, false) if data_source => Err(Failure::usage(format_args!(
            "{} has no data source; leave out --data-source",
            short(entry)
        ))),
        (false, true) => Ok(Scope::DataSource),
        _ if data_source => Ok(Scope::DataSource),
        _ => Ok(Scope::Resource),
    }
}
