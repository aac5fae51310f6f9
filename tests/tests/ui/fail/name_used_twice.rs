use schema_runtime::Schema;

#[derive(Schema)]
struct Empty {}

#[derive(Schema)]
struct Service {
    #[schema(rename = "one")]
    attribute: String,
    #[schema(rename = "one")]
    block: Option<Empty>,
    #[schema(renamed_from = "one")]
    other: String,
}

#[derive(Schema)]
enum Protocol {
    Tcp,
    #[schema(rename = "Tcp")]
    Udp,
}

fn main() {}
