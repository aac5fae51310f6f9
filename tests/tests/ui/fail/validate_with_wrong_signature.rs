use schema_runtime::Schema;

fn is_short(name: &str) -> bool {
    name.len() < 9
}

#[derive(Schema)]
struct Service {
    #[schema(validate = is_short)]
    name: String,
}

fn main() {}
