use schema_runtime::Schema;

#[derive(Schema)]
#[schema(verison = 1)]
struct Service {
    #[schema(requried)]
    name: String,
    #[schema(each(lenght = 1..))]
    zones: Vec<String>,
    #[schema(optional)]
    note: String,
}

#[derive(Schema)]
#[schema(rename_all = "camelcase")]
enum Protocol {
    #[schema(required)]
    Tcp,
}

fn main() {}
