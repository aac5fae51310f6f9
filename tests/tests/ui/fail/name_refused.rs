use schema_runtime::Schema;

#[derive(Schema)]
#[allow(non_snake_case)]
struct Service {
    clusterIP: String,
    #[schema(rename = "node-port")]
    node_port: u16,
}

fn main() {}
