use schema_runtime::Schema;

pub struct Address;

mod address {
    use super::Address;

    pub fn flatten(_: &Address) -> String {
        unimplemented!()
    }

    pub fn expand(_: String) -> Result<Address, String> {
        unimplemented!()
    }
}

#[derive(Schema)]
struct Service {
    #[schema(with = address)]
    address: Address,
}

fn main() {}
