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
    let found = json::read(shape, found)?;
    call.concerns(shape, &[&found]);
    let state = refresh(shape, found, config, Blocks::Unknown)?;
    Ok(StateResponse::of(encode::msgpack(shape, &state)))
}
