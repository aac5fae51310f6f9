//! Values that the user's own code accepts too.
//!
//! The table says nothing of what `validate`, `with`, `text` and `rule` allow, so the part of a
//! value that one of them refuses is drawn again.

use serde_json::Value;

use super::draw::Drawer;
use super::request::{Aim, Extent};
use super::structure::{along, declared, is_opaque};
use super::subject::Subject;
use crate::table::{Block, Rule, Type};
use crate::{Path, Problem, ProblemKind, Step};

const ROUNDS: usize = 300;

/// Why no value was found: the last refusal, if the table itself allowed any.
pub(super) type GaveUp = Option<String>;

/// Whether the problem may come from the user's own code rather than from the table.
pub(super) fn is_users_verdict(subject: &Subject, problem: &Problem) -> bool {
    let (attributes, ty) = along(subject.ty(), problem.path().steps());
    let block = ty.block().map(declared);
    match problem.kind() {
        ProblemKind::Rule => block.is_some_and(|block| {
            (block.rules()).any(
                |rule| matches!(rule, Rule::Check { message, .. } if message == problem.message()),
            )
        }),
        // The `validate` of an `inline` field speaks of the whole object.
        ProblemKind::Invalid if matches!(ty, Type::Object(_)) => true,
        ProblemKind::Invalid | ProblemKind::Unparsable => attributes.into_iter().any(is_opaque),
        _ => false,
    }
}

/// A value that expand accepts, or that it refuses although nothing in the value gives it cause.
pub(super) fn draw_valid(
    subject: &Subject,
    drawer: &mut Drawer,
    extent: Extent,
    aim: Aim<'_>,
) -> Result<Value, GaveUp> {
    let vary = |drawer: &mut Drawer| drawer.extent = Extent::Some(drawer.random.draw(0..24_usize));
    drawer.extent = extent;
    let mut value = (0..ROUNDS / 10)
        .find_map(|_| {
            let value = drawer.block(subject.block, aim);
            vary(drawer);
            value
        })
        .ok_or(None)?;
    let mut refusal = None;
    for _ in 0..ROUNDS {
        let Err(error) = (subject.expand)(&value) else {
            return Ok(value);
        };
        let is_mendable = |problem: &Problem| {
            is_users_verdict(subject, problem) && is_set(&value, problem.path())
        };
        if !error.problems().iter().all(is_mendable) {
            return Ok(value);
        }
        for problem in error.problems() {
            vary(drawer);
            redraw(
                drawer,
                subject.block,
                &mut value,
                problem.path().steps(),
                aim,
            );
        }
        refusal = error.problems().first().map(ToString::to_string);
    }
    Err(refusal)
}

/// Whether `value` holds something at `path`.
pub(super) fn is_set(value: &Value, path: &Path) -> bool {
    let found = path.steps().iter().fold(value, |value, step| match step {
        Step::Attribute(name) | Step::Key(name) => &value[name],
        Step::Index(index) => &value[index],
    });
    !found.is_null()
}

/// Draws again the least part of `object` around `path` that can change on its own.
fn redraw(
    drawer: &mut Drawer,
    block: Block,
    object: &mut Value,
    path: &[Step],
    aim: Aim<'_>,
) -> Option<()> {
    let (name, rest) = match path {
        // Now and then the block around it too, which may do without the attribute.
        [Step::Attribute(name), rest @ ..] if !rest.is_empty() || drawer.random.chance(0.9) => {
            (name, rest)
        }
        _ => {
            *object = drawer.block(block, aim)?;
            return Some(());
        }
    };
    let attribute = declared(block).attribute(name)?;
    let aim = aim.inside(attribute).unwrap_or(Aim::NON_ZERO);
    let value = object.get_mut(name)?;
    let ty = attribute.ty();
    let inner = ty.block().filter(|inner| inner.table().is_some());
    let has_identity = matches!(ty, Type::Set(_)) || attribute.key().next().is_some();
    match (ty, inner, rest) {
        (Type::Object(_), Some(inner), [_, ..]) => redraw(drawer, inner, value, rest, aim),
        (Type::List(_), Some(inner), [Step::Index(index), rest @ ..]) if !has_identity => {
            let aim = if *index == 0 { aim } else { Aim::ANY };
            redraw(drawer, inner, value.get_mut(index)?, rest, aim)
        }
        _ => {
            *value = drawer.attribute(attribute, aim)?;
            Some(())
        }
    }
}
