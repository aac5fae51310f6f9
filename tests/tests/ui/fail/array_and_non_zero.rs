use schema_runtime::Schema;

#[derive(Schema)]
struct Service {
    #[schema(length = 1..)]
    pair: [u8; 2],
    #[schema(default = 0)]
    step: std::num::NonZeroI8,
}

fn main() {}
