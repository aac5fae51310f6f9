//! What a crate has allowed or deprecated gives no warning in generated code.
#![deny(warnings, unused_qualifications, unreachable_pub, let_underscore_drop)]

use schema_runtime::Schema;

#[derive(Schema, Default)]
#[deprecated]
struct Old {
    #[deprecated]
    name: String,
}

#[derive(Schema)]
#[allow(deprecated, non_camel_case_types, non_snake_case)]
enum odd_names {
    #[schema(rename = "first")]
    first_one {
        #[schema(rename = "name", text)]
        Name: Option<std::net::IpAddr>,
        #[schema(rename = "old", within("name", required))]
        Old: Option<Old>,
    },
    #[deprecated]
    Second(u8),
}

#[derive(Schema)]
enum Level {
    #[deprecated]
    Low,
}

#[derive(Schema)]
struct Root {
    odd: Option<odd_names>,
    level: Option<Level>,
    #[schema(via = String)]
    _unused: Option<String>,
}

fn main() {
    let _ = Root::schema();
}
