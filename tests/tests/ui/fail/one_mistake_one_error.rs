use schema_runtime::Schema;

#[derive(Schema)]
struct Port {
    #[schema(requird)]
    number: u16,
}

#[derive(Schema)]
#[schema(rename_all = "upper")]
enum Protocol {
    Tcp,
}

#[derive(Schema)]
struct Spec {
    #[schema(key(number))]
    ports: Vec<Port>,
    #[schema(default = "TCP")]
    protocol: Protocol,
}

#[derive(Schema)]
struct Service {
    #[schema(inline)]
    spec: Spec,
}

#[allow(dead_code)]
fn table() -> &'static schema_runtime::Table {
    Port::schema()
}

fn main() {}
