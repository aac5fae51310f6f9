use schema_runtime::Schema;

#[derive(Schema)]
struct Port {
    number: u16,
}

#[derive(Schema)]
struct Service {
    enabled: Option<Option<bool>>,
    ports: Vec<Option<Port>>,
    names: std::collections::BTreeMap<u16, String>,
}

#[derive(Schema)]
struct Pair(u8, u8);

#[derive(Schema)]
enum Never {}

fn main() {}
