//! A resource with one attribute for each behaviour under test.

use std::collections::BTreeMap;

use schema_provider::{Context, DataSource, Diagnostic, Identified, Plan, Resource, Result};
use schema_runtime::{Duration, Quantity, Schema};
use serde_json::{Value, json};

use super::Lab;

/// A thing that the API stores by name.
#[derive(Schema, Debug, Default)]
#[schema(version = 3, sdk_v2_until = 1)]
pub struct Widget {
    #[schema(required, force_new, lookup, length = 1..=20)]
    name: String,
    #[schema(computed_only)]
    id: String,
    #[schema(computed_only, volatile)]
    revision: u32,
    /// The plan derives this from `host`.
    #[schema(computed)]
    url: Option<String>,
    host: Option<String>,
    #[schema(renamed_from = "note")]
    text: Option<String>,
    size: Option<Quantity>,
    timeout: Option<Duration>,
    policy: Option<Value>,
    zones: Vec<String>,
    #[schema(force_new)]
    labels: BTreeMap<String, String>,
    groups: BTreeMap<String, Vec<String>>,
    #[schema(range = 0..=10)]
    replicas: Option<u8>,
    signed: Option<i64>,
    unsigned: Option<u64>,
    ratio: Option<f64>,
    enabled: Option<bool>,
    #[schema(default = true)]
    wait: bool,
    #[schema(nullable)]
    flag: Option<bool>,
    #[schema(entries)]
    tags: BTreeMap<String, String>,
    #[schema(force_new_if = shrinks)]
    capacity: Option<u32>,
    #[schema(deprecated = "Use zones instead.")]
    zone: Option<String>,
    #[schema(sensitive, length = 8..)]
    password: Option<String>,
    #[schema(sensitive)]
    pin: Option<i64>,
    #[schema(write_only)]
    api_key: Option<String>,
    #[schema(computed_only)]
    api_key_length: u64,
    #[schema(computed_only)]
    keys: Vec<String>,
    #[schema(computed_only)]
    credentials: Option<Credentials>,
    #[schema(key(name))]
    port: Vec<Port>,
    rule: Vec<Port>,
    #[schema(set)]
    listener: Vec<Port>,
    disk: Vec<Disk>,
    kubelet: Option<Kubelet>,
    #[schema(computed, force_new)]
    secrets: Option<Secrets>,
    #[schema(computed, nesting = "attribute")]
    network: Option<Network>,
    /// How the next create or update goes wrong.
    fault: Option<Fault>,
}

#[derive(Schema, Debug)]
struct Port {
    name: Option<String>,
    #[schema(required)]
    number: u16,
    #[schema(computed)]
    target: Option<u16>,
    #[schema(computed, zero_is_unset)]
    external: Option<u16>,
    #[schema(default = "TCP", one_of = ["TCP", "UDP"])]
    protocol: String,
    limit: Option<Quantity>,
}

#[derive(Schema, Debug)]
struct Disk {
    #[schema(force_new)]
    kind: Option<String>,
    label: Option<String>,
}

#[derive(Schema, Debug, Default)]
struct Kubelet {
    #[schema(computed)]
    node_labels: BTreeMap<String, String>,
    max_pods: Option<u16>,
}

#[derive(Schema, Debug)]
struct Secrets {
    ca: String,
}

#[derive(Schema, Debug)]
struct Network {
    #[schema(required)]
    cidr: String,
}

#[derive(Schema, Debug)]
struct Credentials {
    user: String,
    #[schema(sensitive)]
    token: String,
}

#[derive(Schema, Clone, Copy, Debug, PartialEq)]
#[schema(rename_all = "snake_case")]
enum Fault {
    /// Fails before anything is made, quoting every value.
    Error,
    Panic,
    /// Fails after the object is made.
    Halfway,
    /// Makes the object, then waits for a stop and reports it.
    Wait,
    /// Makes the object, then never returns.
    Hang,
    /// Stores another `text`.
    Mangle,
    /// Answers with a number that state cannot hold.
    Infinity,
}

#[expect(
    clippy::ref_option,
    clippy::trivially_copy_pass_by_ref,
    reason = "the derive passes the field"
)]
fn shrinks(old: &Option<u32>, new: &Option<u32>) -> bool {
    new < old
}

impl Widget {
    async fn write(mut self, context: &Context<Lab>, revision: u32) -> Result<Self> {
        let lab = context.provider();
        let request = || format!("{self:?} with {}", lab.token);
        tracing::info!("writing {}", request());
        let fault = self.fault;
        match fault {
            Some(Fault::Error) => {
                return Err(Diagnostic::new("The API refused")
                    .detail(request())
                    .at("kubelet.max_pods"));
            }
            Some(Fault::Panic) => panic!("cannot write {}", request()),
            Some(Fault::Mangle) => self.text = Some("mangled".into()),
            _ => {}
        }
        self.fill(revision);
        let mut stored = lab.put(&self.name, &self, None)?;
        context.checkpoint(&stored);
        match fault {
            Some(Fault::Halfway) => Err("The second step failed".into()),
            Some(Fault::Wait) => {
                context.cancelled().await;
                Err("Stopped waiting".into())
            }
            Some(Fault::Hang) => std::future::pending().await,
            Some(Fault::Infinity) => {
                stored.ratio = Some(f64::INFINITY);
                Ok(stored)
            }
            _ => Ok(stored),
        }
    }

    fn fill(&mut self, revision: u32) {
        self.id = format!("widget-{}", self.name);
        self.revision = revision;
        self.keys = vec!["first".into(), "second".into()];
        self.credentials = Some(Credentials {
            user: "admin".into(),
            token: "made-by-server".into(),
        });
        if let Some(key) = &self.api_key {
            self.api_key_length = key.len() as u64;
        }
        for port in self
            .port
            .iter_mut()
            .chain(&mut self.rule)
            .chain(&mut self.listener)
        {
            port.target.get_or_insert(port.number);
            port.external
                .get_or_insert(port.number.saturating_add(30_000));
        }
        let labels = &mut self.kubelet.get_or_insert_default().node_labels;
        if labels.is_empty() {
            labels.insert("role".into(), "node".into());
        }
        self.secrets.get_or_insert(Secrets {
            ca: format!("ca-{revision}"),
        });
        self.network.get_or_insert(Network {
            cidr: "10.0.0.0/8".into(),
        });
    }
}

impl Resource for Widget {
    type Provider = Lab;
    type State = Self;

    async fn create(context: &Context<Lab>, planned: Self) -> Result<Self> {
        planned.write(context, 1).await
    }

    async fn read(context: &Context<Lab>, prior: Self) -> Result<Option<Self>> {
        context.provider().get(&prior.name)
    }

    async fn update(context: &Context<Lab>, prior: Self, planned: Self) -> Result<Self> {
        planned.write(context, prior.revision + 1).await
    }

    async fn delete(context: &Context<Lab>, prior: Self) -> Result<()> {
        context.provider().remove(&prior.name)
    }

    async fn import(_: &Context<Lab>, id: &str) -> Result<Self> {
        Ok(Self {
            name: id.into(),
            ..Self::default()
        })
    }

    fn validate(context: &Context, config: Self) -> Result<()> {
        if config.host.as_deref() == Some("localhost") {
            context.warn(Diagnostic::new("Nobody else can reach this host").at("host"));
        }
        Ok(())
    }

    fn plan(plan: &mut Plan<'_, Self>) -> Result<()> {
        match plan.planned()? {
            Some(widget) => plan.set("url", widget.host.map(|host| format!("https://{host}"))),
            None => plan.set_unknown("url"),
        }
        Ok(())
    }

    /// Until version 2, `disk` was the kind of the only disk.
    fn upgrade(_: &Context, version: u32, state: &mut Value) -> Result<()> {
        if version < 2
            && let Some(kind) = state["disk"].as_str()
        {
            state["disk"] = json!([{ "kind": kind }]);
        }
        Ok(())
    }
}

impl DataSource for Widget {
    type Provider = Lab;
    type State = Self;

    async fn read(context: &Context<Lab>, lookup: Self) -> Result<Self> {
        let missing = || Diagnostic::new("No such widget").at("name");
        context.provider().get(&lookup.name)?.ok_or_else(missing)
    }
}

/// What names a widget.
#[derive(Schema, Debug)]
#[schema(version = 1)]
pub struct WidgetName {
    #[schema(required, length = 1..=20)]
    name: String,
    realm: Option<String>,
}

impl Identified for Widget {
    type Identity = WidgetName;

    fn identity(widget: &Self) -> WidgetName {
        WidgetName {
            name: widget.name.clone(),
            realm: Some("lab".into()),
        }
    }

    async fn import_identity(context: &Context<Lab>, identity: WidgetName) -> Result<Self> {
        Self::import(context, &identity.name).await
    }

    /// Version 0 had a `path` of both.
    fn upgrade_identity(_: &Context, _: u32, identity: &mut Value) -> Result<()> {
        let path = identity["path"]
            .as_str()
            .and_then(|path| path.split_once('/'));
        let (realm, name) = path.ok_or("The identity has no path")?;
        *identity = json!({ "realm": realm, "name": name });
        Ok(())
    }
}
