use schema_runtime::Schema;

#[derive(Schema)]
struct Service {
    #[schema(required, default = 80)]
    port: u16,
    #[schema(computed_only, force_new)]
    id: String,
    #[schema(write_only, computed)]
    token: String,
    #[schema(volatile)]
    revision: u64,
    #[schema(skip, sensitive)]
    cache: String,
}

#[derive(Schema)]
enum Source {
    #[schema(required)]
    Disk(String),
}

fn main() {}
