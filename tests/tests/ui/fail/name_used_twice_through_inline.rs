use schema_runtime::Schema;

#[derive(Schema)]
struct Metadata {
    name: String,
}

#[derive(Schema)]
struct Service {
    name: String,
    #[schema(inline)]
    metadata: Metadata,
}

#[derive(Schema)]
struct Holder {
    service: Option<Service>,
}

fn main() {}
