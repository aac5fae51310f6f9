use schema_runtime::Schema;

#[derive(Schema)]
struct Inner {
    for_each: Option<String>,
}

#[derive(Schema)]
struct Outer {
    inner: Option<Inner>,
}

fn main() {
    assert!(schema_runtime::hcl::variables::<Outer>().unwrap().contains("for_each"));
}
