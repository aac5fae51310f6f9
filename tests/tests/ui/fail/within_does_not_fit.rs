use schema_runtime::Schema;

#[derive(Schema, Default)]
struct Port {
    #[schema(required)]
    number: u16,
    name: Option<String>,
}

#[derive(Schema)]
struct Service {
    #[schema(within("name", range = 1..))]
    a: Vec<Port>,
    #[schema(within("number", default = 80))]
    b: Option<Port>,
}

fn main() {}
