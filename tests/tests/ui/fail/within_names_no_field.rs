use schema_runtime::Schema;

#[derive(Schema, Default)]
struct Port {
    #[schema(required)]
    number: u16,
    name: Option<String>,
}

#[derive(Schema)]
struct Service {
    #[schema(within("nmae", required))]
    a: Vec<Port>,
    #[schema(within("name.first", sensitive))]
    b: Option<Port>,
    #[schema(within("name", required))]
    c: String,
}

fn main() {}
