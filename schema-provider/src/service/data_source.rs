//! Reading a data source.

use super::call::Call;
use super::registry::Service;
use crate::Result;
use crate::lifecycle::refresh::{Blocks, refresh};
use crate::protocol::calls::{DataSourceRequest, StateResponse};
use crate::tree::{decode, encode, json};

pub(super) fn read<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &DataSourceRequest,
) -> Result<StateResponse> {
    let served = service.data_source(&request.type_name)?;
    let shape = served.shape();
    let config = decode::dynamic(shape, &request.config)?;
    call.concerns(shape, &[&config]);
    let found = call.run(|| (served.code.read)(call, &json::write_object(shape, &config)))?;
    let is_left_out: Vec<_> = (shape.fields.iter())
        .map(|field| found.get(field.name).is_none())
        .collect();
    let found = json::read(shape, found)?;
    call.concerns(shape, &[&found]);
    let mut state = refresh(shape, found, config, Blocks::Unknown)?;
    // An object that does not exist has no defaults either.
    let values = shape.fields.iter().zip(state.children_mut());
    for ((field, value), _) in values.zip(is_left_out).filter(|(_, it)| *it) {
        *value = field.unset();
    }
    Ok(StateResponse::of(encode::msgpack(shape, &state)))
}
