//! The author's typed functions, behind plain function pointers on `Value`s.
//!
//! This is all the code that is compiled once for each resource.

use std::any::TypeId;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use schema_runtime::__private::{Input, Record, Root, check_root, from_input_if_known};
use schema_runtime::{ExpandError, Options, Schema, Scope, Table};
use serde_json::Value;

use super::call::{Call, Client};
use crate::plan::PlanDraft;
use crate::tree::WireShape;
use crate::{
    Context, DataSource, EphemeralResource, Function, Identified, Partial, Plan, Provider,
    Resource, Result, ValueType,
};

/// A schema, with the code that serves it.
pub(crate) struct Served<Code> {
    pub(crate) table: &'static Table,
    pub(super) scope: Scope,
    /// Expand's problems with a configuration, its unknowns skipped.
    pub(super) check: fn(&mut Input<'_>, Options) -> Option<ExpandError>,
    pub(crate) code: Code,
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

    pub(crate) fn shape(&self) -> &WireShape {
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
    pub(super) validate_partial: fn(&Context, Partial<'_>) -> Result<()>,
    pub(super) validate: fn(&Call<'_>, &Value) -> Result<()>,
    pub(super) plan: fn(&Call<'_>, PlanDraft<'_>) -> Result<()>,
    pub(super) upgrade: Upgrade,
    pub(super) timeout: Option<Duration>,
    pub(crate) identity: Option<Served<IdentityCode>>,
    /// So many valid configurations, drawn with this seed.
    #[cfg(feature = "testing")]
    pub(crate) configurations: fn(u64, usize) -> Vec<Value>,
}

pub(super) type Upgrade = fn(&Context, u32, &mut Value) -> Result<()>;

pub(crate) struct IdentityCode {
    pub(super) of_state: fn(&Call<'_>, &Value) -> Result<Value>,
    pub(super) import: fn(&Call<'_>, &Value) -> Result<Value>,
    pub(super) upgrade: Upgrade,
}

/// An open ephemeral resource, and how soon it must be renewed.
pub(super) type Lease = (Value, Option<Duration>);

pub(crate) struct EphemeralCode {
    pub(super) open: fn(&Call<'_>, &Value) -> Result<Lease>,
    pub(super) renew: fn(&Call<'_>, &Value) -> Result<Lease>,
    pub(super) close: fn(&Call<'_>, &Value) -> Result<()>,
}

pub(crate) struct FunctionCode {
    pub(crate) is_variadic: bool,
    /// Its one field holds the result.
    pub(crate) output: WireShape,
    pub(super) call: fn(&Call<'_>, &Value) -> Result<Value>,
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
            let expanded = || call.expand::<D::State>(lookup, Scope::DataSource);
            let found = call.block_on(D::read(&call.context()?, expanded()?))?;
            let mut attributes = found.flatten();
            if !D::exists(&found) {
                unset_untouched(&mut attributes, &expanded()?.flatten(), lookup);
            }
            Ok(attributes)
        },
    };
    Served::new::<D::State>(Scope::DataSource, code)
}

/// Takes out the attributes that the configuration lacks and that are still as expand made them.
fn unset_untouched(found: &mut Value, expanded: &Value, config: &Value) {
    if let Some(found) = found.as_object_mut() {
        found.retain(|name, value| !config[name].is_null() || *value != expanded[name]);
    }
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
            let found = call.block_on(R::read(&call.context()?, call.expand_stored(prior)?))?;
            Ok(found.map(|found| found.flatten()))
        },
        update: |call, prior, planned| {
            let (prior, planned) = (
                call.expand_stored(prior)?,
                call.expand(planned, Scope::Resource)?,
            );
            Ok(call
                .block_on(R::update(&call.context()?, prior, planned))?
                .flatten())
        },
        delete: |call, prior| {
            call.block_on(R::delete(&call.context()?, call.expand_stored(prior)?))
        },
        import: |call, id| Ok(call.block_on(R::import(&call.context()?, id))?.flatten()),
        validate: |call, config| {
            R::validate(&call.bare_context(), call.expand(config, Scope::Resource)?)
        },
        plan: |call, draft| R::plan(&mut Plan::new(draft, call.bare_context())),
        upgrade: R::upgrade,
        validate_partial: R::validate_partial,
        timeout: R::TIMEOUT,
        identity: None,
        #[cfg(feature = "testing")]
        configurations: schema_runtime::testing::configurations::<R::State>,
    };
    Served::new::<R::State>(Scope::Resource, code)
}

pub(crate) fn identity<R: Identified>() -> Served<IdentityCode> {
    let code = IdentityCode {
        of_state: |call, state| Ok(R::identity(&call.expand_stored(state)?).flatten()),
        import: |call, identity| {
            let identity = call.expand(identity, Scope::Resource)?;
            Ok(call
                .block_on(R::import_identity(&call.context()?, identity))?
                .flatten())
        },
        upgrade: R::upgrade_identity,
    };
    Served::new::<R::Identity>(Scope::Resource, code)
}

pub(crate) fn ephemeral_resource<E: EphemeralResource>() -> Served<EphemeralCode> {
    const { check_root(<E::State as Record>::SCHEMA_TABLE, Root::Resource) };
    let code = EphemeralCode {
        open: |call, config| {
            let config = call.expand(config, Scope::Resource)?;
            let state = call.block_on(E::open(&call.context()?, config))?;
            Ok((state.flatten(), E::renew_after(&state)))
        },
        renew: |call, state| {
            let state = call.expand(state, Scope::Resource)?;
            let state = call.block_on(E::renew(&call.context()?, state))?;
            Ok((state.flatten(), E::renew_after(&state)))
        },
        close: |call, state| {
            call.block_on(E::close(
                &call.context()?,
                call.expand(state, Scope::Resource)?,
            ))
        },
    };
    Served::new::<E::State>(Scope::Resource, code)
}

pub(crate) fn function<F: Function>() -> Served<FunctionCode> {
    let code = FunctionCode {
        is_variadic: F::VARIADIC,
        output: WireShape::new(F::Output::lone_table().block(Scope::Resource)),
        call: |call, arguments| {
            let arguments: F = call.expand(arguments, Scope::Resource)?;
            Ok(arguments.call()?.flatten_lone())
        },
    };
    Served::new::<F>(Scope::Resource, code)
}
