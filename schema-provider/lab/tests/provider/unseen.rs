//! Blocks that stay out of state, under a provider that writes the planned value whole.

use std::collections::BTreeMap;
use std::fs;

use schema_provider::{Context, Resource, Result};
use schema_runtime::{Schema, Scope, testing};
use serde_json::{Value, json};
use terraform_provider_lab::{self as lab, Lab};

use crate::client::Client;
use crate::property::seed;
use crate::wire::conform;

#[derive(Schema)]
struct Pool {
    size: Option<u8>,
    #[schema(computed)]
    tuning: Option<Tuning>,
    #[schema(conflicts_with(tuning))]
    preset: Option<String>,
    single: Option<Member>,
    list: Vec<Member>,
    #[schema(key(name))]
    keyed: Vec<Member>,
    #[schema(set)]
    set: Vec<Member>,
    entries: BTreeMap<String, Member>,
}

#[derive(Schema)]
struct Member {
    #[schema(required)]
    name: String,
    weight: Option<u8>,
    #[schema(computed)]
    tuning: Option<Tuning>,
    status: Option<Status>,
}

#[derive(Schema)]
struct Tuning {
    level: Option<u32>,
    mode: Option<bool>,
}

#[derive(Schema)]
struct Status {
    #[schema(computed)]
    serial: Option<u32>,
}

impl Resource for Pool {
    type Provider = Lab;
    type State = Self;

    async fn create(context: &Context<Lab>, pool: Self) -> Result<Self> {
        fs::write(context.provider().file("pool"), pool.flatten_json())?;
        Ok(pool)
    }

    async fn read(context: &Context<Lab>, _: Self) -> Result<Option<Self>> {
        let stored = fs::read(context.provider().file("pool"))?;
        Ok(Some(Self::expand_json(&stored)?))
    }

    async fn update(context: &Context<Lab>, _: Self, pool: Self) -> Result<Self> {
        Self::create(context, pool).await
    }

    async fn delete(_: &Context<Lab>, _: Self) -> Result<()> {
        Ok(())
    }
}

fn client() -> Client {
    let server = lab::server().resource::<Pool>("lab_pool");
    Client::serving(server, "lab_pool", Pool::schema())
}

fn whole(pool: &Value) -> Value {
    conform(Pool::schema().block(Scope::Resource), pool)
}

const COLLECTIONS: [&str; 5] = ["single", "list", "keyed", "set", "entries"];

fn members<'a>(pool: &'a mut Value, collection: &str) -> impl Iterator<Item = &'a mut Value> {
    let is_entry = collection == "entries";
    let items = pool[collection].as_array_mut().unwrap().iter_mut();
    items.filter_map(move |item| {
        if is_entry {
            item["value"].get_mut(0)
        } else {
            Some(item)
        }
    })
}

/// What someone else adds to a stored pool: each block that is absent, marked as its member's.
fn with_unseen_blocks(config: &Value) -> Value {
    let mut pool = config.clone();
    let fill = |block: &mut Value, content| {
        if *block == json!([]) {
            *block = json!([content]);
        }
    };
    fill(&mut pool["tuning"], json!({ "level": 7 }));
    for collection in COLLECTIONS {
        for member in members(&mut pool, collection) {
            let mark: u32 = member["name"].as_str().unwrap().parse().unwrap();
            fill(&mut member["tuning"], json!({ "level": mark }));
            fill(&mut member["status"], json!({ "serial": mark }));
        }
    }
    whole(&pool)
}

#[test]
fn an_update_alters_in_the_api_only_what_the_plan_showed() {
    let client = client();
    let mut kept = 0;
    for (case, drawn) in testing::configurations::<Pool>(seed(), 96)
        .iter()
        .enumerate()
    {
        let mut first = whole(drawn);
        first["preset"] = Value::Null;
        for collection in COLLECTIONS {
            for (member, name) in members(&mut first, collection).zip(1..) {
                member["name"] = json!(name.to_string());
            }
        }
        let mut second = first.clone();
        second["size"] = json!(first["size"].as_u64().map_or(0, |size| (size + 1) % 200));
        for (turn, collection) in (case..).zip(COLLECTIONS) {
            let items = second[collection].as_array_mut().unwrap();
            match turn % 4 {
                0 => items.reverse(),
                1 if !items.is_empty() => drop(items.remove(0)),
                // In a set, the plan shows an edit as one element that goes and one that comes.
                2 if collection != "set" => {
                    members(&mut second, collection).for_each(|member| member["weight"] = json!(9));
                }
                _ => {}
            }
        }

        let state = client.create(&first);
        fs::write(client.file("pool"), with_unseen_blocks(&first).to_string()).unwrap();
        let state = client.read(&state).clean();
        client.assert_plan_is_empty(&state, &first);
        let state = client.apply(&state, &second).clean();
        client.assert_plan_is_empty(&client.read(&state).clean(), &second);

        let expected = Pool::expand(&with_unseen_blocks(&second))
            .unwrap()
            .flatten();
        assert_eq!(
            whole(&client.stored("pool")),
            whole(&expected),
            "case {case}"
        );
        kept += expected.to_string().matches("serial").count();
    }
    assert!(kept > 100, "{kept}");
}

#[test]
fn a_block_that_the_user_removes_is_removed() {
    let client = client();
    let tuning = json!([{ "level": 1 }]);
    let state =
        client.create(&json!({ "tuning": tuning, "list": [{ "name": "a", "tuning": tuning }] }));
    client.converge(&state, &json!({ "list": [{ "name": "a" }] }));
    let stored = client.stored("pool");
    assert_eq!(
        [&stored["tuning"], &stored["list"][0]["tuning"]],
        [&json!([]); 2]
    );
}

#[test]
fn a_new_block_or_its_rival_displaces_the_unseen_one_with_a_warning() {
    for (config, path, left) in [
        (
            json!({ "tuning": [{ "mode": true }] }),
            "tuning[0].level",
            json!([{ "level": null, "mode": true }]),
        ),
        (json!({ "preset": "fast" }), "tuning", json!([])),
    ] {
        let client = client();
        let state = client.create(&json!({}));
        client.tamper("pool", "tuning", json!([{ "level": 7 }]));
        let reply = client.apply(&state, &config);
        assert_eq!(reply.warnings.len(), 1, "{reply:?}");
        assert!(reply.warnings[0].contains(&format!("has displaced {path}:")));
        assert_eq!(client.stored("pool")["tuning"], left);
    }
}

#[test]
fn nothing_is_written_if_the_read_before_an_update_fails() {
    let client = client();
    let state = client.create(&json!({}));
    fs::write(client.file("pool"), "torn").unwrap();
    let reply = client.apply(&state, &json!({ "size": 1 }));
    reply.only_error();
    assert_eq!(reply.state, state);
    assert_eq!(fs::read(client.file("pool")).unwrap(), b"torn");
}

/// Sends only a change of size, and so needs no read first.
struct Resizer;

impl Resource for Resizer {
    type Provider = Lab;
    type State = Pool;

    const READS_BEFORE_UPDATE: bool = false;

    async fn create(_: &Context<Lab>, pool: Pool) -> Result<Pool> {
        Ok(pool)
    }

    async fn read(_: &Context<Lab>, _: Pool) -> Result<Option<Pool>> {
        Err("The API was read".into())
    }

    async fn update(_: &Context<Lab>, _: Pool, pool: Pool) -> Result<Pool> {
        Ok(pool)
    }

    async fn delete(_: &Context<Lab>, _: Pool) -> Result<()> {
        Ok(())
    }
}

#[test]
fn a_resource_can_do_without_the_read_before_an_update() {
    let server = lab::server().resource::<Resizer>("lab_pool");
    let client = Client::serving(server, "lab_pool", Pool::schema());
    let state = client.apply(&Value::Null, &json!({})).clean();
    assert_eq!(
        client.apply(&state, &json!({ "size": 1 })).clean()["size"],
        1
    );
}
