use schema_runtime::Schema;

#[derive(Schema)]
#[schema(crate = schema)]
struct Service {
    name: String,
}

fn main() {}
