//! The TYPE argument.

use crate::catalog::{self, Entry, LookupError};
use schema_runtime::Scope;

use crate::command::console::Failure;

pub(crate) fn parse(name: &str) -> Result<&'static Entry, LookupError> {
    catalog::find(name)
}

/// What `--data-source` selects. A type that is only a data source does not need it.
pub(crate) fn scope(entry: &Entry, data_source: bool) -> Result<Scope, Failure> {
    match (entry.is_resource(), entry.is_data_source()) {
        (true, false) if data_source => Err(Failure::usage(format_args!(
            "{} has no data source; leave out --data-source",
            entry.short_name()
        ))),
        (false, true) => Ok(Scope::DataSource),
        _ if data_source => Ok(Scope::DataSource),
        _ => Ok(Scope::Resource),
    }
}
