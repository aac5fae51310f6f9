//! The data source of any kind.

use std::marker::PhantomData;

use kops_types::kubernetes::Kind;
use schema_provider::{Context, DataSource, Result};
use serde_json::Value;

use crate::api::Api;
use crate::served::Served;
use crate::{Quirks, objects, state};

/// The data source of a kind. Of an object that is missing, it gives the id and nulls.
#[derive(Debug)]
pub struct Lookup<Q>(PhantomData<Q>);

impl<K: Kind, Q: Quirks<Kind = K>> Lookup<Q> {
    /// What `read` gives, beside the server's JSON or null, for a data source that shows more than
    /// the struct holds.
    ///
    /// # Errors
    ///
    /// If the server refuses, or holds a value that the struct cannot.
    pub async fn read_whole(context: &Context<Api>, lookup: K) -> Result<(K, Value)> {
        look_up::<Q>(context, lookup).await
    }
}

pub(crate) async fn look_up<S: Served>(
    context: &Context<Api>,
    mut lookup: S::State,
) -> Result<(S::State, Value)> {
    let Some(object) = context.provider().get(&S::location(&lookup)).await? else {
        S::set_id(&mut lookup);
        return Ok((lookup, Value::Null));
    };
    Ok((
        state::stored::<S>(context, object.clone(), &lookup)?,
        object,
    ))
}

impl<K: Kind, Q: Quirks<Kind = K>> DataSource for Lookup<Q> {
    type Provider = Api;
    type State = K;

    async fn read(context: &Context<Api>, lookup: K) -> Result<K> {
        Ok(Self::read_whole(context, lookup).await?.0)
    }

    fn exists(found: &K) -> bool {
        objects::uid(found).is_some()
    }
}
