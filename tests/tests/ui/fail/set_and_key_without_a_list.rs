use schema_runtime::Schema;

#[derive(Schema, Default)]
struct Port {
    #[schema(required)]
    number: u16,
    name: Option<String>,
}

#[derive(Schema)]
struct Service {
    #[schema(set)]
    a: String,
    #[schema(key(number))]
    b: Option<Port>,
    #[schema(zero_is_unset)]
    c: Option<Port>,
}

fn main() {}
