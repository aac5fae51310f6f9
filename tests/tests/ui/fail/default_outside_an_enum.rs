use schema_runtime::Schema;

#[derive(Schema)]
enum Protocol {
    Tcp,
}

#[derive(Schema)]
struct Service {
    #[schema(default = "Udp")]
    protocol: Protocol,
    #[schema(default = true)]
    name: String,
}

fn main() {}
