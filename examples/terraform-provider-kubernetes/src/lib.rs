//! A provider that stands in for `hashicorp/kubernetes`.

mod data_sources;
mod kinds;
mod others;
mod quirks;

use schema_kube::Api;
use schema_provider::Server;

/// All that the provider serves.
pub fn server() -> Server<Api> {
    let server = Server::new("registry.terraform.io/example/kubernetes");
    others::add(data_sources::add(kinds::add(server)))
}

/// `UPDATE_SCHEMA=1 cargo test -p terraform-provider-kubernetes compatible` refreshes the record.
#[test]
fn the_schemas_are_compatible_with_the_record() {
    schema_provider::testing::assert_compatible(&server(), "schema.json");
}
