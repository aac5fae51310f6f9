//! Validating configurations, and configuring the provider.

use schema_runtime::Options;

use super::call::{Call, Configuration};
use super::registry::Service;
use super::typed::Served;
use crate::lifecycle::environment::{self, Supplied};
use crate::lifecycle::plan::fill_defaults;
use crate::lifecycle::validate;
use crate::protocol::calls::{
    ConfigureRequest, DataSourceRequest, DiagnosticsFirst, DiagnosticsSecond,
    ValidateProviderRequest, ValidateResourceRequest,
};
use crate::tree::{Node, decode, input, json};
use crate::{Diagnostic, Partial, Result};

pub(super) fn configure<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &ConfigureRequest,
) -> Result<DiagnosticsFirst> {
    let (served, shape) = (&service.provider, service.provider.shape());
    service.session().configuration = Configuration::Missing;
    let mut config = decode::dynamic(shape, &request.config)?;
    let supplied = Supplied::fill(shape, &mut config, &|name| service.variable(name));
    call.concerns(shape, &[&config]);
    for error in supplied
        .errors
        .iter()
        .cloned()
        .chain(problems(served, &config))
    {
        call.fail(supplied.explain(error));
    }
    if call.has_failed() {
        return Ok(DiagnosticsFirst::default());
    }
    if config.holds_unknown() {
        service.session().configuration = Configuration::Unknown;
    } else {
        let provider = call
            .run(|| (served.code.configure)(call, &json::write_object(shape, &config)))
            .map_err(|error| supplied.explain(error))?;
        let secrets = call.secrets().into();
        service.session().configuration = Configuration::Ready { provider, secrets };
    }
    Ok(DiagnosticsFirst::default())
}

pub(super) fn validate_provider<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &ValidateProviderRequest,
) -> Result<DiagnosticsSecond> {
    let served = &service.provider;
    let mut config = decode::dynamic(served.shape(), &request.config)?;
    environment::leave_open(served.shape(), &mut config);
    check(served, call, &config);
    Ok(DiagnosticsSecond::default())
}

pub(super) fn validate_data_source<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &DataSourceRequest,
) -> Result<DiagnosticsFirst> {
    let served = service.data_source(&request.type_name)?;
    check(
        served,
        call,
        &decode::dynamic(served.shape(), &request.config)?,
    );
    Ok(DiagnosticsFirst::default())
}

pub(super) fn validate_ephemeral_resource<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &DataSourceRequest,
) -> Result<DiagnosticsFirst> {
    let served = service.ephemeral_resource(&request.type_name)?;
    check(
        served,
        call,
        &decode::dynamic(served.shape(), &request.config)?,
    );
    Ok(DiagnosticsFirst::default())
}

pub(super) fn validate_resource<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &ValidateResourceRequest,
) -> Result<DiagnosticsFirst> {
    let served = service.resource(&request.type_name)?;
    let shape = served.shape();
    let config = decode::dynamic(shape, &request.config)?;
    check(served, call, &config);
    for error in validate::repeated_elements(shape, &config) {
        call.fail(error);
    }
    if !request.client_capabilities.write_only_attributes_allowed {
        for error in validate::write_only_refusals(shape, &config) {
            call.fail(error);
        }
    }
    if call.has_failed() {
        return Ok(DiagnosticsFirst::default());
    }
    let mut object = config.clone();
    fill_defaults(shape, &mut object);
    call.concerns(shape, &[&object]);
    let partial = Partial {
        shape,
        object: &object,
    };
    call.run(|| (served.code.validate_partial)(&call.bare_context(), partial))?;
    if !config.holds_unknown() {
        call.run(|| (served.code.validate)(call, &json::write_object(shape, &config)))?;
    }
    Ok(DiagnosticsFirst::default())
}

/// What the schema refuses in the known parts of a configuration.
pub(super) fn problems<Code>(served: &Served<Code>, config: &Node<'_>) -> Vec<Diagnostic> {
    let mut refusal = None;
    let options = Options::new().scope(served.scope);
    input::lend_object(served.shape(), config, &mut |input| {
        refusal = (served.check)(input, options);
    });
    refusal.iter().flat_map(validate::problems).collect()
}

fn check<'a, Code>(served: &'a Served<Code>, call: &mut Call<'a>, config: &Node<'_>) {
    call.concerns(served.shape(), &[config]);
    for error in problems(served, config) {
        call.fail(error);
    }
    if let Some(advice) = served.table.deprecation() {
        call.warn(Diagnostic::new("This type is deprecated").detail(advice));
    }
    for warning in validate::deprecations(served.shape(), config) {
        call.warn(warning);
    }
}
