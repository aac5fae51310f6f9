//! What a provider serves, and what its calls share.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio_util::sync::CancellationToken;

use super::call::{Call, Configuration};
use super::typed::{DataSourceCode, ProviderCode, ResourceCode, Served};
use crate::Result;

pub(crate) struct Service {
    pub(super) provider: Served<ProviderCode>,
    pub(crate) resources: BTreeMap<String, Served<ResourceCode>>,
    pub(crate) data_sources: BTreeMap<String, Served<DataSourceCode>>,
    session: Mutex<Session>,
}

#[derive(Default)]
pub(super) struct Session {
    pub(super) configuration: Configuration,
    /// Shared by the calls that are running.
    cancellation: CancellationToken,
}

impl Service {
    pub(crate) fn new(provider: Served<ProviderCode>) -> Self {
        Self {
            provider,
            resources: BTreeMap::new(),
            data_sources: BTreeMap::new(),
            session: Mutex::default(),
        }
    }

    /// Later calls run as usual: in attach mode the process outlives the run that was stopped.
    pub(crate) fn cancel_running_calls(&self) {
        std::mem::take(&mut self.session().cancellation).cancel();
    }

    pub(super) fn begin<'a>(&self) -> Call<'a> {
        let session = self.session();
        Call::new(session.configuration.clone(), session.cancellation.clone())
    }

    pub(super) fn session(&self) -> MutexGuard<'_, Session> {
        self.session.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn resource(&self, name: &str) -> Result<&Served<ResourceCode>> {
        self.resources
            .get(name)
            .ok_or_else(|| format!("This provider has no resource type {name:?}").into())
    }

    pub(super) fn data_source(&self, name: &str) -> Result<&Served<DataSourceCode>> {
        self.data_sources
            .get(name)
            .ok_or_else(|| format!("This provider has no data source {name:?}").into())
    }
}
