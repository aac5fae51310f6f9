//! The service account that the cluster makes in each namespace.

use std::time::Duration;

use kops_types::kubernetes::{Object, ServiceAccount};
use schema_provider::{Context, Identified, Resource, Result};
use schema_runtime::Schema;
use serde_json::Value;

use crate::api::{Api, Location};
use crate::objects::Objects;
use crate::wait::{Operation, Progress, Vigil};
use crate::{ObjectId, Plain};

type Accounts = Objects<Plain<ServiceAccount>>;

const TIMEOUT: Duration = Duration::from_secs(30);

/// The service account `default` of a namespace. Creating it changes the one that the cluster has
/// made, and destroying it has the cluster make a plain one again.
#[derive(Debug, Schema)]
pub struct DefaultAccount {
    #[schema(inline, within("metadata.name", default = "default", one_of = ["default"]))]
    account: ServiceAccount,
}

impl DefaultAccount {
    fn of(account: ServiceAccount) -> Self {
        Self { account }
    }
}

impl Resource for DefaultAccount {
    type Provider = Api;
    type State = Self;

    const READS_BEFORE_UPDATE: bool = false;

    async fn create(context: &Context<Api>, Self { mut account }: Self) -> Result<Self> {
        let progress = |live: Option<&Value>| live.map_or(Progress::Pending, |_| Progress::Over);
        let (table, attributes) = (ServiceAccount::schema(), account.flatten());
        let vigil = Vigil::new("appear", TIMEOUT, Operation::Create, table, &attributes);
        vigil
            .keep(context, &Location::of(&account), &progress)
            .await?;

        // As a change from one that has nothing, it spares what the configuration does not name.
        let mut bare = ServiceAccount::default();
        bare.metadata.name.clone_from(&account.metadata.name);
        bare.metadata
            .namespace
            .clone_from(&account.metadata.namespace);
        bare.automount_service_account_token = !account.automount_service_account_token;
        // Empty as in `hashicorp/kubernetes`, since a null cannot be interpolated.
        account.default_secret_name = Some(String::new());
        Accounts::update(context, bare, account).await.map(Self::of)
    }

    async fn read(context: &Context<Api>, prior: Self) -> Result<Option<Self>> {
        Ok(Accounts::read(context, prior.account).await?.map(Self::of))
    }

    async fn update(context: &Context<Api>, prior: Self, planned: Self) -> Result<Self> {
        Accounts::update(context, prior.account, planned.account)
            .await
            .map(Self::of)
    }

    async fn delete(context: &Context<Api>, prior: Self) -> Result<()> {
        Accounts::delete(context, prior.account).await
    }

    async fn import(context: &Context<Api>, id: &str) -> Result<Self> {
        Accounts::import(context, id).await.map(Self::of)
    }
}

impl Identified for DefaultAccount {
    type Identity = ObjectId;

    fn identity(Self { account }: &Self) -> ObjectId {
        let [namespace, name] =
            [account.namespace(), account.name()].map(Option::unwrap_or_default);
        ObjectId::new(
            ServiceAccount::API_VERSION,
            ServiceAccount::KIND,
            namespace,
            name,
        )
    }

    async fn import_identity(context: &Context<Api>, id: ObjectId) -> Result<Self> {
        let namespace = if id.namespace.is_empty() {
            "default"
        } else {
            &id.namespace
        };
        Self::import(context, &format!("{namespace}/{}", id.name)).await
    }
}
