use schema_runtime::Schema;
use schema_runtime::hcl::{Address, Resource};

#[derive(Schema)]
struct Settings {
    for_each: Option<String>,
}

fn main() {
    let _ = Resource::new(Address::new("a_b", "c"), &Settings { for_each: None });
}
