//! The author's typed functions, behind plain function pointers on `Value`s.
//!
//! This is all the code that is compiled once for each resource.

use std::any::TypeId;
use std::sync::{Arc, OnceLock};

use schema_runtime::__private::{Input, Record, Root, check_root, from_input_if_known};
use schema_runtime::{ExpandError, Options, Schema, Scope, Table};
use serde_json::Value;

use super::call::{Call, Client};
use crate::plan::PlanDraft;
use crate::tree::WireShape;
use crate::{Context, DataSource, Plan, Provider, Resource, Result};

/// A schema, with the code that serves it.
pub(crate) struct Served<Code> {
    pub(super) table: &'static Table,
    pub(super) scope: Scope,
    /// Expand's problems with a configuration, its unknowns skipped.
    pub(super) check: fn(&mut Input<'_>, Options) -> Option<ExpandError>,
    pub(super) code: Code,
    shape: OnceLock<WireShape>,
}

impl<Code> Served<Code> {
    fn new<T: Schema>(scope: Scope, code: Code) -> Self {
        Self {
            table: T::schema(),
            scope,
            check: |config, options| from_input_if_known::<T>(config, options).err(),
            code,
            shape: OnceLock::new(),
        }
    }

    pub(super) fn shape(&self) -> &WireShape {
        self.shape
            .get_or_init(|| WireShape::new(self.table.block(self.scope)))
    }
}

pub(crate) struct ProviderCode {
    pub(super) configure: fn(&Call<'_>, &Value) -> Result<Client>,
}

pub(crate) struct DataSourceCode {
    pub(super) read: fn(&Call<'_>, &Value) -> Result<Value>,
}

pub(crate) struct ResourceCode {
    pub(super) resource_type: TypeId,
    pub(super) state_type: TypeId,
    pub(super) reads_before_update: bool,
    pub(super) create: fn(&Call<'_>, &Value) -> Result<Value>,
    pub(super) read: fn(&Call<'_>, &Value) -> Result<Option<Value>>,
    pub(super) update: fn(&Call<'_>, &Value, &Value) -> Result<Value>,
    pub(super) delete: fn(&Call<'_>, &Value) -> Result<()>,
    pub(super) import: fn(&Call<'_>, &str) -> Result<Value>,
    pub(super) validate: fn(&Call<'_>, &Value) -> Result<()>,
    pub(super) plan: fn(&Call<'_>, PlanDraft<'_>) -> Result<()>,
    pub(super) upgrade: fn(&Context, u32, &mut Value) -> Result<()>,
}

pub(crate) fn provider<P: Provider>() -> Served<ProviderCode> {
    const { check_root(<P::Config as Record>::SCHEMA_TABLE, Root::Provider) };
    let code = ProviderCode {
        configure: |call, config| {
            let config = call.expand(config, Scope::Resource)?;
            Ok(Arc::new(
                call.block_on(P::configure(&call.bare_context(), config))?,
            ))
        },
    };
    Served::new::<P::Config>(Scope::Resource, code)
}

pub(crate) fn data_source<D: DataSource>() -> Served<DataSourceCode> {
    const { check_root(<D::State as Record>::SCHEMA_TABLE, Root::DataSource) };
    let code = DataSourceCode {
        read: |call, lookup| {
            let lookup = call.expand(lookup, Scope::DataSource)?;
            Ok(call.block_on(D::read(&call.context()?, lookup))?.flatten())
        },
    };
    Served::new::<D::State>(Scope::DataSource, code)
}

pub(crate) fn resource<R: Resource>() -> Served<ResourceCode> {
    const { check_root(<R::State as Record>::SCHEMA_TABLE, Root::Resource) };
    let code = ResourceCode {
        resource_type: TypeId::of::<R>(),
        state_type: TypeId::of::<R::State>(),
        reads_before_update: R::READS_BEFORE_UPDATE,
        create: |call, planned| {
            Ok(call
                .block_on(R::create(
                    &call.context()?,
                    call.expand(planned, Scope::Resource)?,
                ))?
                .flatten())
        },
        read: |call, prior| {
            let found = call.block_on(R::read(
                &call.context()?,
                call.expand(prior, Scope::Resource)?,
            ))?;
            Ok(found.map(|found| found.flatten()))
        },
        update: |call, prior, planned| {
            let (prior, planned) = (
                call.expand(prior, Scope::Resource)?,
                call.expand(planned, Scope::Resource)?,
            );
            Ok(call
                .block_on(R::update(&call.context()?, prior, planned))?
                .flatten())
        },
        delete: |call, prior| {
            call.block_on(R::delete(
                &call.context()?,
                call.expand(prior, Scope::Resource)?,
            ))
        },
        import: |call, id| Ok(call.block_on(R::import(&call.context()?, id))?.flatten()),
        validate: |call, config| {
            R::validate(&call.bare_context(), call.expand(config, Scope::Resource)?)
        },
        plan: |call, draft| R::plan(&mut Plan::new(draft, call.bare_context())),
        upgrade: R::upgrade,
    };
    Served::new::<R::State>(Scope::Resource, code)
}
