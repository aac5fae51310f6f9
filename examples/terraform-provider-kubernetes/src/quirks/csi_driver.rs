//! CSI drivers, whose modes cannot be empty.

use kops_types::kubernetes::CsiDriver;
use schema_kube::Quirks;
use serde_json::{Value, json};

pub(crate) struct CsiDrivers;

impl Quirks for CsiDrivers {
    type Kind = CsiDriver;

    fn amend_body(body: &mut Value, driver: &CsiDriver) {
        // The server's default, which as drift would replace the driver at every apply.
        if driver.spec.volume_lifecycle_modes.is_empty() {
            body["spec"]["volumeLifecycleModes"] = json!(["Persistent"]);
        }
    }
}
