use schema_runtime::Schema;

#[derive(Schema)]
struct Service {
    #[schema(text, via = String)]
    a: String,
    #[schema(with = a, text)]
    b: String,
    #[schema(via)]
    c: String,
    #[schema(with = 1)]
    d: String,
}

fn main() {}
