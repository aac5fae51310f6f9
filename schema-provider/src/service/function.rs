//! Calling a function.

use schema_runtime::{Path, Step};

use super::call::{Call, catch_panic};
use super::configuration::problems;
use super::registry::Service;
use super::signature::Operand;
use crate::protocol::calls::{CallFunctionRequest, CallFunctionResponse, FunctionError};
use crate::tree::{Node, decode, encode, json};
use crate::{Diagnostic, Result};

pub(super) fn call(service: &Service, request: &CallFunctionRequest) -> CallFunctionResponse {
    let mut call = service.begin();
    match catch_panic(|| evaluate(service, &mut call, request)).flatten() {
        Ok(result) => CallFunctionResponse {
            result: Some(result.into()),
            error: None,
        },
        Err(error) => {
            let error = call.redacted(error);
            let argument = service.function(&request.name).ok().and_then(|served| {
                argument_at(&served.parameters(), &error.path)
                    .filter(|&index| index < request.arguments.len())
            });
            let error = FunctionError {
                text: error.at_path(Path::default()).to_string(),
                argument: argument.and_then(|index| index.try_into().ok()),
            };
            CallFunctionResponse {
                result: None,
                error: Some(error),
            }
        }
    }
}

fn evaluate<'a>(
    service: &'a Service,
    call: &mut Call<'a>,
    request: &CallFunctionRequest,
) -> Result<Vec<u8>> {
    let served = service.function(&request.name)?;
    let shape = served.shape();
    let miscount = || Diagnostic::new("The function was given the wrong number of arguments");
    let (mut object, mut arguments) = (shape.unset(), request.arguments.iter());
    for parameter in served.parameters() {
        let read = |argument| decode::lone(parameter.wire_type(), argument);
        object.children_mut()[parameter.position] = if parameter.is_variadic {
            Node::List(arguments.by_ref().map(read).collect::<Result<_>>()?)
        } else {
            match read(arguments.next().ok_or_else(miscount)?)? {
                Node::Null => parameter.field.unset(),
                only if parameter.is_listed() => Node::List(vec![only]),
                value => value,
            }
        };
    }
    if arguments.next().is_some() {
        return Err(miscount());
    }
    let output = served.output();
    if object.holds_unknown() {
        return Ok(encode::lone(output.wire_type(), &Node::Unknown));
    }
    call.concerns(shape, &[&object]);
    if let Some(problem) = problems(served, &object).into_iter().next() {
        return Err(Diagnostic::new(problem.detail).at_path(problem.path));
    }
    let result = (served.code.call)(call, &json::write_object(shape, &object))?;
    let result = json::read(&served.code.output, result)?;
    Ok(encode::lone(
        output.wire_type(),
        output.passed(&result.children()[0]),
    ))
}

fn argument_at(parameters: &[Operand<'_>], path: &Path) -> Option<usize> {
    let [Step::Attribute(name), rest @ ..] = path.steps() else {
        return None;
    };
    let index = parameters
        .iter()
        .position(|parameter| parameter.field.name == name)?;
    match rest {
        [Step::Index(offset), ..] if parameters[index].is_variadic => index.checked_add(*offset),
        _ => Some(index),
    }
}
