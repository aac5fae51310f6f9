use schema_runtime::Schema;

#[derive(Schema)]
struct Service {
    #[schema(via = String)]
    file: Option<std::fs::File>,
}

fn main() {}
