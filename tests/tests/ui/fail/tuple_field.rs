use schema_runtime::Schema;

#[derive(Schema)]
struct Service {
    range: (u8, u8),
    pairs: Option<Vec<(String, u8)>>,
}

fn main() {}
