use schema_runtime::Schema;

use schema_runtime::Dynamic;

#[derive(Schema)]
struct Values {
    any: Dynamic,
}

#[derive(Schema)]
struct Service {
    list: Vec<Dynamic>,
    map: std::collections::BTreeMap<String, Dynamic>,
    #[schema(set)]
    blocks: Vec<Values>,
    block: Option<Values>,
}

fn main() {}
