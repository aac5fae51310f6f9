//! Validating configurations, and configuring the provider.

use schema_runtime::Options;

use super::call::{Call, Configuration};
use super::registry::Service;
use super::typed::Served;
use crate::lifecycle::validate;
use crate::protocol::DynamicValue;
use crate::protocol::calls::{
    ConfigureRequest, DataSourceRequest, DiagnosticsFirst, DiagnosticsSecond,
    ValidateProviderRequest, ValidateResourceRequest,
};
use crate::tree::{Node, decode, input, json};
use crate::{Diagnostic, Result};

pub(super) fn configure<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &ConfigureRequest,
) -> Result<DiagnosticsFirst> {
    let (served, shape) = (&service.provider, service.provider.shape());
    service.session().configuration = Configuration::Missing;
    let config = check(served, call, &request.config)?;
    if config.holds_unknown() {
        service.session().configuration = Configuration::Unknown;
    } else if !call.has_failed() {
        let provider =
            call.run(|| (served.code.configure)(call, &json::write_object(shape, &config)))?;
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
    check_and_warn(&service.provider, call, &request.config)?;
    Ok(DiagnosticsSecond::default())
}

pub(super) fn validate_data_source<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &DataSourceRequest,
) -> Result<DiagnosticsFirst> {
    check_and_warn(
        service.data_source(&request.type_name)?,
        call,
        &request.config,
    )?;
    Ok(DiagnosticsFirst::default())
}

pub(super) fn validate_resource<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &ValidateResourceRequest,
) -> Result<DiagnosticsFirst> {
    let served = service.resource(&request.type_name)?;
    let shape = served.shape();
    let config = check_and_warn(served, call, &request.config)?;
    for error in validate::repeated_elements(shape, &config) {
        call.fail(error);
    }
    if !request.client_capabilities.write_only_attributes_allowed {
        for error in validate::write_only_refusals(shape, &config) {
            call.fail(error);
        }
    }
    if !call.has_failed() && !config.holds_unknown() {
        call.run(|| (served.code.validate)(call, &json::write_object(shape, &config)))?;
    }
    Ok(DiagnosticsFirst::default())
}

fn check<'a, 'v, Code>(
    served: &'a Served<Code>,
    call: &mut Call<'a>,
    config: &'v DynamicValue,
) -> Result<Node<'v>> {
    let shape = served.shape();
    let config = decode::dynamic(shape, config)?;
    call.concerns(shape, &[&config]);
    let mut refusal = None;
    let options = Options::new().scope(served.scope);
    input::lend_object(shape, &config, &mut |input| {
        refusal = (served.check)(input, options);
    });
    for error in refusal.iter().flat_map(validate::problems) {
        call.fail(error);
    }
    Ok(config)
}

fn check_and_warn<'a, 'v, Code>(
    served: &'a Served<Code>,
    call: &mut Call<'a>,
    config: &'v DynamicValue,
) -> Result<Node<'v>> {
    let config = check(served, call, config)?;
    if let Some(advice) = served.table.deprecation() {
        call.warn(Diagnostic::new("This type is deprecated").detail(advice));
    }
    for warning in validate::deprecations(served.shape(), &config) {
        call.warn(warning);
    }
    Ok(config)
}
