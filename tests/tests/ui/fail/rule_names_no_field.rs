use schema_runtime::Schema;

#[derive(Schema)]
#[schema(exactly_one_of(name, generate_nam))]
#[schema(rule(check = always, message = "no", condition = "self.prot > 0"))]
struct Metadata {
    #[schema(conflicts_with(port))]
    name: Option<String>,
    #[schema(requires(prefix))]
    generate_name: Option<String>,
    #[schema(required)]
    port: u16,
}

#[derive(Schema)]
struct Port {
    number: u16,
}

#[derive(Schema)]
struct Service {
    #[schema(key(nummer))]
    ports: Vec<Port>,
}

fn main() {}
