use schema_runtime::Schema;

#[derive(Schema)]
#[schema(sensitive)]
struct Service {
    #[schema(version = 1)]
    a: String,
    #[schema("required")]
    b: String,
}

#[derive(Schema)]
#[schema]
struct Bare {}

fn main() {}
