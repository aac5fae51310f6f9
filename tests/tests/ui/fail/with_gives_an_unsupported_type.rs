use schema_runtime::Schema;

pub struct Address;

mod address {
    use super::Address;

    pub fn expand(_: std::fs::File) -> Result<Address, String> {
        unimplemented!()
    }

    pub fn flatten(_: &Address) -> std::fs::File {
        unimplemented!()
    }
}

#[derive(Schema)]
struct Service {
    #[schema(with = address)]
    address: Option<Address>,
}

fn main() {}
