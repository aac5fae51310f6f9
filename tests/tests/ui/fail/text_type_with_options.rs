use schema_runtime::Schema;

#[derive(Schema)]
#[schema(text, version = 1)]
struct Version {
    #[schema(required)]
    major: u8,
}

fn main() {}
