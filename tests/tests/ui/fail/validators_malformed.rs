use schema_runtime::Schema;

#[derive(Schema)]
struct Service {
    #[schema(length = -1)]
    a: String,
    #[schema(range = ..)]
    b: u8,
    #[schema(one_of = [])]
    c: String,
    #[schema(each())]
    d: Vec<u8>,
    #[schema(range = 1.., range = ..9)]
    e: u8,
    #[schema(pattern = 1, message)]
    f: String,
}

fn main() {}
