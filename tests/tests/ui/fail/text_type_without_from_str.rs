use schema_runtime::Schema;

#[derive(Schema)]
#[schema(text)]
struct Version(u8, u8);

fn main() {}
