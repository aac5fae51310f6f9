//! Name resolution by gossip, for clusters under `.k8s.local`.

use crate::mirror;

/// How protokube gossips.
#[mirror]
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
#[mirror]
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
#[mirror]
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
#[mirror]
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
