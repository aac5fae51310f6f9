use schema_runtime::Schema;

pub struct Address;

mod address {
    use super::Address;

    pub fn expand(_: String) -> Result<Address, String> {
        unimplemented!()
    }
}

#[derive(Schema)]
struct Service {
    #[schema(with = address)]
    address: Option<Address>,
}

fn main() {}
