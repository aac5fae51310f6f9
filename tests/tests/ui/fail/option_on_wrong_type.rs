use schema_runtime::Schema;

type Zones = Vec<String>;

#[derive(Schema)]
struct Service {
    #[schema(range = 1..=9)]
    name: String,
    #[schema(pattern = "^a")]
    zones: Zones,
    #[schema(each(length = 1..))]
    ports: Vec<u16>,
    #[schema(default = 300)]
    weight: u8,
    #[schema(nullable)]
    enabled: bool,
    #[schema(entries)]
    hosts: Zones,
    #[schema(inline)]
    note: Option<String>,
}

fn main() {}
