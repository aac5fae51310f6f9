//! All that is served beside the typed kinds.

use schema_kube::Api;
use schema_provider::Server;

pub(crate) fn add(server: Server<Api>) -> Server<Api> {
    server
}
