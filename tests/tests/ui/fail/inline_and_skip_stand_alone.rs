use schema_runtime::Schema;

#[derive(Schema, Default)]
struct Port {
    #[schema(required)]
    number: u16,
    name: Option<String>,
}

#[derive(Schema)]
struct Service {
    #[schema(inline, required)]
    a: Port,
    #[schema(skip, rename = "c")]
    b: String,
}

fn main() {}
