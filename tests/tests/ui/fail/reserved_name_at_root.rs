use schema_runtime::Schema;

#[derive(Schema)]
struct Settings {
    for_each: Option<String>,
}

fn main() {
    let _ = schema_runtime::hcl::variables::<Settings>();
}
