//! All that is served beside the typed kinds.

mod cluster;
mod fragments;
mod functions;
mod nodes;
mod removed;
mod signing;
mod token;

use schema_kube::{AnyObject, AnyObjects, Api, DefaultAccount, Manifest};
use schema_provider::Server;

pub(crate) fn add(server: Server<Api>) -> Server<Api> {
    removed::add(fragments::add(server))
        .identified_resource::<DefaultAccount>("kubernetes_default_service_account")
        .identified_resource::<DefaultAccount>("kubernetes_default_service_account_v1")
        .identified_resource::<Manifest>("kubernetes_manifest")
        .resource::<token::StoredToken>("kubernetes_token_request_v1")
        .data_source::<AnyObject>("kubernetes_resource")
        .data_source::<AnyObjects>("kubernetes_resources")
        .data_source::<cluster::Namespaces>("kubernetes_all_namespaces")
        .data_source::<cluster::Version>("kubernetes_server_version")
        .data_source::<nodes::Nodes>("kubernetes_nodes")
        .ephemeral_resource::<signing::Certificate>("kubernetes_certificate_signing_request_v1")
        .ephemeral_resource::<token::Token>("kubernetes_token_request_v1")
        .function::<functions::Decode>("manifest_decode")
        .function::<functions::DecodeAll>("manifest_decode_multi")
        .function::<functions::Encode>("manifest_encode")
}
