//! What it costs to find the elements of a set again, counted in comparisons.

use std::cell::Cell;

use schema_runtime::Schema;
use serde_json::{Value, json};

use crate::echo::{self, Quirks};

const MEMBERS: usize = 300;

thread_local! {
    static COMPARISONS: Cell<usize> = const { Cell::new(0) };
}

#[derive(Schema)]
struct Group {
    #[schema(set)]
    member: Vec<Member>,
}

#[derive(Schema)]
struct Member {
    #[schema(equivalent = same_letters)]
    alias: String,
    status: Option<Status>,
}

#[derive(Schema)]
struct Status {
    #[schema(computed)]
    id: Option<u32>,
}

fn same_letters(left: &str, right: &str) -> bool {
    COMPARISONS.set(COMPARISONS.get() + 1);
    left.eq_ignore_ascii_case(right)
}

impl Quirks for Group {
    fn reread(mut self) -> Self {
        self.member.reverse();
        for member in self
            .member
            .iter_mut()
            .filter(|member| member.status.is_some())
        {
            member.alias.make_ascii_uppercase();
        }
        self
    }
}

#[test]
fn a_reversed_set_is_paired_in_a_few_comparisons_for_each_element() {
    let kinds: [fn(usize) -> Value; 2] = [
        |id| json!({ "alias": format!("m{id}") }),
        |id| json!({ "alias": "m", "status": [{ "id": id }] }),
    ];
    let client = echo::client::<Group>();
    for member in kinds {
        let state =
            client.create(&json!({ "member": (0..MEMBERS).map(member).collect::<Value>() }));
        COMPARISONS.set(0);
        assert_eq!(client.read(&state).clean(), state);
        let comparisons = COMPARISONS.get();
        assert!((1..20 * MEMBERS).contains(&comparisons), "{comparisons}");
    }
}
