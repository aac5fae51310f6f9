use schema_runtime::Schema;

#[derive(Schema)]
struct Service {
    #[schema(lookup, resource_only)]
    a: String,
    #[schema(lookup(maybe))]
    b: String,
    #[schema(lookup, write_only)]
    c: String,
}

fn main() {}
