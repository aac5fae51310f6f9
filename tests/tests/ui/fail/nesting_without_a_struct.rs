use schema_runtime::Schema;

#[derive(Schema, Default)]
struct Port {
    #[schema(required)]
    number: u16,
    name: Option<String>,
}

#[derive(Schema)]
struct Service {
    #[schema(nesting = "attribute")]
    a: String,
    #[schema(nesting = "single")]
    b: Vec<Port>,
}

fn main() {}
