use schema_runtime::Schema;

#[derive(Schema)]
struct Range(u8, u8);

#[derive(Schema)]
struct Name(#[schema(required)] String);

fn main() {}
