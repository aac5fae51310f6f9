//! The choice of a cloud, and the clouds with few settings.

mod aws;
mod openstack;

pub use aws::*;
pub use openstack::*;

use schema_runtime::Schema;
use serde::{Deserialize, Serialize};

use crate::mirror;

/// The cloud that hosts a cluster. Set exactly one.
#[mirror]
pub struct CloudProviderSpec {
    /// Runs on Amazon Web Services.
    pub aws: Option<AWSSpec>,
    /// Runs on Microsoft Azure.
    pub azure: Option<AzureSpec>,
    /// Runs on DigitalOcean.
    pub r#do: Option<DOSpec>,
    /// Runs on Google Compute Engine.
    pub gce: Option<GCESpec>,
    /// Runs on Hetzner Cloud.
    pub hetzner: Option<HetznerSpec>,
    /// Runs on an OpenStack installation.
    pub openstack: Option<OpenstackSpec>,
    /// Runs on Scaleway.
    pub scaleway: Option<ScalewaySpec>,
    /// Runs on Akamai's Linode.
    pub linode: Option<LinodeSpec>,
}

/// Cloud settings that are the same for every provider.
#[mirror]
pub struct CloudConfiguration {
    /// Whether kops makes the cloud's storage classes and marks a default.
    #[schema(nullable)]
    pub manage_storage_classes: Option<bool>,
}

/// Settings for Microsoft Azure.
#[mirror]
pub struct AzureSpec {
    /// The subscription that pays for the cluster.
    #[serde(rename = "subscriptionID")]
    pub subscription_id: String,
    /// The storage account that holds its configuration.
    #[serde(rename = "storageAccountID")]
    pub storage_account_id: String,
    /// The directory that the subscription belongs to.
    #[serde(rename = "tenantID")]
    #[mirror(always)]
    pub tenant_id: String,
    /// An existing resource group to use instead of making one.
    pub resource_group_name: String,
    /// An existing route table to use instead of making one.
    pub route_table_name: String,
    /// The account to log in to machines with.
    pub admin_user: String,
}

/// Settings for Google Compute Engine.
#[mirror]
pub struct GCESpec {
    /// The project that holds the cluster's resources.
    #[mirror(always)]
    pub project: String,
    /// An existing service account for the instances.
    pub service_account: String,
    /// Whether the cluster spans several zones.
    pub multizone: Option<bool>,
    /// The network tag that firewall rules for load balancers aim at.
    pub node_tags: Option<String>,
    /// What the names of the nodes' instances start with.
    pub node_instance_prefix: Option<String>,
    /// The driver for persistent disks.
    #[serde(rename = "pdCSIDriver")]
    pub pd_csi_driver: Option<PDCSIDriver>,
    /// Boots through the `startup-script` metadata instead of cloud-init.
    pub use_startup_script: Option<bool>,
    /// Where to download the cloud provider's binaries from.
    pub binaries_location: Option<String>,
}

/// The CSI driver for Google's persistent disks.
#[mirror]
pub struct PDCSIDriver {
    /// Installs the driver.
    pub enabled: Option<bool>,
    /// The image tag to run.
    pub version: Option<String>,
    /// The storage class to mark as the default.
    pub default_storage_class_name: Option<String>,
}

/// Selects DigitalOcean. It has no settings.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
pub struct DOSpec {}

/// Selects Hetzner Cloud. It has no settings.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
pub struct HetznerSpec {}

/// Selects Linode. It has no settings.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
pub struct LinodeSpec {}

/// Selects Scaleway. It has no settings.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
pub struct ScalewaySpec {}
