use schema_runtime::Schema;

#[derive(Schema)]
struct Service {
    #[schema(force_new(all))]
    a: String,
    #[schema(force_new, force_new_if = shrinks)]
    b: u8,
}

#[derive(Schema)]
struct Deep {
    #[schema(force_new(deep))]
    name: String,
}

fn main() {}
