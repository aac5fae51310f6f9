use schema_runtime::Schema;

#[derive(Schema)]
enum Level {
    #[schema(other)]
    Other,
    #[schema(rename = "High")]
    Low,
    High,
}

#[derive(Schema)]
enum Source {
    Disk(#[schema(sensitive)] String),
    #[schema(text)]
    Address(String),
    Pair(u8, u8),
}

fn main() {}
