//! Name resolution by gossip, for clusters under `.k8s.local`.

use schema_runtime::Schema;
use serde::{Deserialize, Serialize};
use serde_with::apply;

use crate::go_json::is_zero;
use crate::kops::redact::debug_only;

/// How protokube gossips.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct GossipConfig {
    /// `mesh` or `memberlist`.
    pub protocol: Option<String>,
    /// The address and port to gossip on.
    pub listen: Option<String>,
    /// The key that peers share.
    #[schema(sensitive)]
    pub secret: Option<String>,
    /// A second protocol to run while migrating.
    pub secondary: Option<GossipConfigSecondary>,
}

/// A second gossip protocol of protokube.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct GossipConfigSecondary {
    /// `mesh` or `memberlist`. Empty turns the second protocol off.
    #[schema(nullable)]
    pub protocol: Option<String>,
    /// The address and port to gossip on.
    pub listen: Option<String>,
    /// The key that peers share.
    #[schema(sensitive)]
    pub secret: Option<String>,
}

/// How dns-controller gossips.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct DNSControllerGossipConfig {
    /// `mesh` or `memberlist`.
    pub protocol: Option<String>,
    /// The address and port to gossip on.
    pub listen: Option<String>,
    /// The key that peers share.
    #[schema(sensitive)]
    pub secret: Option<String>,
    /// A second protocol to run while migrating.
    pub secondary: Option<DNSControllerGossipConfigSecondary>,
    /// The peer to contact first.
    pub seed: Option<String>,
}

/// A second gossip protocol of dns-controller.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct DNSControllerGossipConfigSecondary {
    /// `mesh` or `memberlist`. Empty turns the second protocol off.
    #[schema(nullable)]
    pub protocol: Option<String>,
    /// The address and port to gossip on.
    pub listen: Option<String>,
    /// The key that peers share.
    #[schema(sensitive)]
    pub secret: Option<String>,
    /// The peer to contact first.
    pub seed: Option<String>,
}

debug_only!(GossipConfig: protocol, listen, secondary);
debug_only!(GossipConfigSecondary: protocol, listen);
debug_only!(DNSControllerGossipConfig: protocol, listen, secondary, seed);
debug_only!(DNSControllerGossipConfigSecondary: protocol, listen, seed);
