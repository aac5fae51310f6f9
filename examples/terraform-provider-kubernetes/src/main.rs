//! A provider for kinds that `kops-types` mirrors, with one implementation for all of them.

mod others;
mod quirks;
mod served;

use std::process::ExitCode;

use kops_types::kubernetes::{Kind, KindVisitor};
use schema_kube::{Api, Objects, Plain, Quirks};
use schema_provider::Server;

/// Kinds that have a data source here, and none in `hashicorp/kubernetes`.
const OWN_DATA_SOURCES: [&str; 2] = ["ClusterRoleBinding", "RoleBinding"];

fn main() -> ExitCode {
    server().serve()
}

fn server() -> Server<Api> {
    let mut steps = Steps(Vec::new());
    served::visit_kinds(&mut steps);
    let server = others::add(Server::new("registry.terraform.io/example/kubernetes"));
    steps.0.into_iter().fold(server, |server, add| add(server))
}

/// For each kind, the function that adds it to a server.
struct Steps(Vec<fn(Server<Api>) -> Server<Api>>);

impl KindVisitor for Steps {
    fn visit<K: Kind>(&mut self) {
        self.0.push(match K::KIND {
            "ConfigMap" => add::<quirks::ConfigMaps>,
            "Secret" => add::<quirks::Secrets>,
            "Service" => add::<quirks::Services>,
            "StorageClass" => add::<quirks::StorageClasses>,
            _ => add::<Plain<K>>,
        });
    }
}

fn add<Q: Quirks>(mut server: Server<Api>) -> Server<Api> {
    let resources = Q::Kind::DESCRIPTION.resource_names();
    let data_sources = if OWN_DATA_SOURCES.contains(&Q::Kind::DESCRIPTION.collection().kind()) {
        resources
    } else {
        Q::Kind::DESCRIPTION.data_source_names()
    };
    for &name in resources {
        server = server.resource::<Objects<Q>>(name);
    }
    for &name in data_sources {
        server = server.data_source::<Objects<Q>>(name);
    }
    server
}

/// `UPDATE_SCHEMA=1 cargo test -p terraform-provider-kubernetes compatible` refreshes the record.
#[test]
fn the_schemas_are_compatible_with_the_record() {
    schema_provider::testing::assert_compatible(&server(), "schema.json");
}
