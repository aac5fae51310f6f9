use std::collections::BTreeSet;

use schema_runtime::Schema;

#[derive(Schema, PartialEq, Eq, PartialOrd, Ord)]
struct Login {
    password: String,
}

#[derive(Schema)]
struct Team {
    #[schema(set)]
    logins: Vec<Login>,
}

#[derive(Schema)]
struct Marked {
    #[schema(write_only, set)]
    logins: Vec<Login>,
}

#[derive(Schema)]
struct Typed {
    #[schema(write_only)]
    logins: BTreeSet<Login>,
    #[schema(write_only)]
    team: Option<Team>,
}

fn main() {}
