use schema_runtime::Schema;

#[derive(Schema)]
struct Service {
    #[schema(example = Some(1))]
    name: String,
}

fn main() {}
