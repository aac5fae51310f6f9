use schema_runtime::Schema;

fn is_same(_: &str) -> bool {
    true
}

#[derive(Schema)]
struct Service {
    #[schema(equivalent = is_same)]
    name: Option<String>,
}

fn main() {}
