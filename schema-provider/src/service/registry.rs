//! What a provider serves, and what its calls share.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio_util::sync::CancellationToken;

use super::call::{Call, Configuration};
use super::typed::{
    DataSourceCode, EphemeralCode, FunctionCode, ProviderCode, ResourceCode, Served,
};
use crate::Result;
use crate::secrets::Masks;

pub(crate) struct Service {
    pub(crate) provider: Served<ProviderCode>,
    pub(crate) resources: BTreeMap<String, Served<ResourceCode>>,
    pub(crate) data_sources: BTreeMap<String, Served<DataSourceCode>>,
    pub(crate) ephemeral_resources: BTreeMap<String, Served<EphemeralCode>>,
    pub(crate) functions: BTreeMap<String, Served<FunctionCode>>,
    masks: Arc<Masks>,
    session: Mutex<Session>,
}

#[derive(Default)]
pub(crate) struct Session {
    pub(super) configuration: Configuration,
    /// Shared by the calls that are running.
    cancellation: CancellationToken,
    /// Stands before the process's environment, which a test cannot safely change.
    pub(crate) variables: BTreeMap<String, OsString>,
    /// Every diagnostic since a test last looked. A real tool's output has no paths.
    #[cfg(feature = "testing")]
    pub(crate) journal: Option<Vec<crate::protocol::Diagnostic>>,
}

impl Service {
    pub(crate) fn new(provider: Served<ProviderCode>) -> Self {
        Self {
            provider,
            resources: BTreeMap::new(),
            data_sources: BTreeMap::new(),
            ephemeral_resources: BTreeMap::new(),
            functions: BTreeMap::new(),
            masks: Arc::default(),
            session: Mutex::default(),
        }
    }

    /// Later calls run as usual: in attach mode the process outlives the run that was stopped.
    pub(crate) fn cancel_running_calls(&self) {
        std::mem::take(&mut self.session().cancellation).cancel();
    }

    pub(super) fn begin<'a>(&self) -> Call<'a> {
        let session = self.session();
        Call::new(
            session.configuration.clone(),
            session.cancellation.child_token(),
            Arc::clone(&self.masks),
        )
    }

    pub(crate) fn session(&self) -> MutexGuard<'_, Session> {
        self.session.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn resource(&self, name: &str) -> Result<&Served<ResourceCode>> {
        self.resources
            .get(name)
            .ok_or_else(|| format!("This provider has no resource type {name:?}").into())
    }

    pub(crate) fn data_source(&self, name: &str) -> Result<&Served<DataSourceCode>> {
        self.data_sources
            .get(name)
            .ok_or_else(|| format!("This provider has no data source {name:?}").into())
    }

    pub(crate) fn ephemeral_resource(&self, name: &str) -> Result<&Served<EphemeralCode>> {
        self.ephemeral_resources
            .get(name)
            .ok_or_else(|| format!("This provider has no ephemeral resource {name:?}").into())
    }

    pub(crate) fn function(&self, name: &str) -> Result<&Served<FunctionCode>> {
        self.functions
            .get(name)
            .ok_or_else(|| format!("This provider has no function {name:?}").into())
    }

    pub(super) fn variable(&self, name: &str) -> Option<OsString> {
        let own = self.session().variables.get(name).cloned();
        own.or_else(|| std::env::var_os(name))
    }
}
