use schema_runtime::Schema;

#[derive(Schema)]
struct Service {
    #[schema(keys(length = 1..))]
    a: Vec<String>,
    #[schema(each(range = 1..))]
    b: u8,
}

fn main() {}
