use schema_runtime::Schema;

#[derive(Schema)]
struct Service {
    #[schema(default = Vec::<u8>::new())]
    name: String,
}

fn main() {}
