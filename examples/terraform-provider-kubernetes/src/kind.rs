//! The little that differs between kinds.

use std::time::Duration;

use kops_types::kubernetes::{
    ClusterRoleBinding, ConfigMap, CreateTimeout, Namespace, Object, PersistentVolumeClaim,
    RoleBinding, ServiceAccount, StorageClass,
};
use schema_provider::{Plan, Result};
use serde_json::{Value, json};

use crate::api::Location;
use crate::patch;
use crate::wait::{self, Wait};

const DELETE_MINUTES: u64 = 5;

pub(crate) trait Kind: Object + Clone + 'static {
    /// Completes the server's object with the id, and with what only `known` can say.
    fn into_state(self, known: Self) -> Self;

    /// The object to send.
    fn body(&self) -> Value {
        manifest(self)
    }

    /// The merge patch of an update. `live` is what the server holds now.
    fn patch(prior: Self, planned: Self, live: &Value) -> Value {
        patch::between(&prior.body(), &planned.body(), live)
    }

    /// What to wait for after the server accepted the object.
    fn wait(&self) -> Option<Wait> {
        None
    }

    fn delete_timeout(&self) -> Duration {
        wait::timeout(None, DELETE_MINUTES)
    }

    /// Checks what the schema cannot.
    fn validate(&self) -> Result<()> {
        Ok(())
    }

    /// Applies the rules of an update that span several attributes.
    ///
    /// `planned` is `None` while the configuration holds an unknown. Whatever the plan during
    /// apply might add must then be allowed for.
    fn plan_update(_plan: &mut Plan<'_, Self>, _prior: &Self, _planned: Option<Self>) {}
}

/// The object with its type, and without what only the server writes.
pub(crate) fn manifest<K: Object>(object: &K) -> Value {
    let mut manifest = json!(object);
    manifest["apiVersion"] = K::API_VERSION.into();
    manifest["kind"] = K::KIND.into();
    manifest["status"] = Value::Null;
    for key in ["generation", "resourceVersion", "uid"] {
        manifest["metadata"][key] = Value::Null;
    }
    manifest
}

pub(crate) fn create_timeout(timeouts: Option<&CreateTimeout>, minutes: u64) -> Duration {
    wait::timeout(
        timeouts.and_then(|timeouts| timeouts.create.as_ref()),
        minutes,
    )
}

impl Kind for ServiceAccount {
    fn into_state(self, known: Self) -> Self {
        Self {
            id: self.import_id(),
            timeouts: known.timeouts,
            ..self
        }
    }
}

impl Kind for RoleBinding {
    fn into_state(self, _: Self) -> Self {
        Self {
            id: self.import_id(),
            ..self
        }
    }
}

impl Kind for ClusterRoleBinding {
    fn into_state(self, _: Self) -> Self {
        Self {
            id: self.import_id(),
            ..self
        }
    }
}

impl Kind for Namespace {
    fn into_state(self, known: Self) -> Self {
        Self {
            id: self.import_id(),
            metadata: self.metadata,
            ..known
        }
    }

    fn wait(&self) -> Option<Wait> {
        let mut account = ServiceAccount::default();
        account.metadata.name = Some("default".to_owned());
        account.metadata.namespace.clone_from(&self.metadata.name);
        self.wait_for_default_service_account.then(|| Wait {
            at: Location::of(&account),
            is_ready: |_| true,
            goal: "appear",
            switch: "wait_for_default_service_account",
            timeout: wait::timeout(None, 1),
        })
    }

    fn delete_timeout(&self) -> Duration {
        let configured = self
            .timeouts
            .as_ref()
            .and_then(|timeouts| timeouts.delete.as_ref());
        wait::timeout(configured, DELETE_MINUTES)
    }
}

impl Kind for ConfigMap {
    fn into_state(self, _: Self) -> Self {
        Self {
            id: self.import_id(),
            ..self
        }
    }

    fn plan_update(plan: &mut Plan<'_, Self>, prior: &Self, planned: Option<Self>) {
        let same = |new: Self| new.data == prior.data && new.binary_data == prior.binary_data;
        if prior.immutable && !planned.is_some_and(same) {
            plan.require_replacement("data");
            plan.require_replacement("binary_data");
        }
    }
}

impl Kind for StorageClass {
    fn into_state(self, _: Self) -> Self {
        Self {
            id: self.import_id(),
            ..self
        }
    }

    fn plan_update(plan: &mut Plan<'_, Self>, _: &Self, _: Option<Self>) {
        // The schema allows this change in place, but the server does not.
        plan.require_replacement("reclaim_policy");
    }
}

impl Kind for PersistentVolumeClaim {
    fn into_state(self, known: Self) -> Self {
        Self {
            id: self.import_id(),
            metadata: self.metadata,
            spec: self.spec,
            ..known
        }
    }

    fn wait(&self) -> Option<Wait> {
        self.wait_until_bound.then(|| Wait {
            at: Location::of(self),
            is_ready: |claim| claim["status"]["phase"] == "Bound",
            goal: "get a volume",
            switch: "wait_until_bound",
            timeout: create_timeout(self.timeouts.as_ref(), 5),
        })
    }
}
