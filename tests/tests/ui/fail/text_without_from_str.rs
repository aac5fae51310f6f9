use schema_runtime::Schema;

#[derive(Schema)]
struct Service {
    #[schema(text)]
    files: Vec<std::fs::File>,
}

fn main() {}
