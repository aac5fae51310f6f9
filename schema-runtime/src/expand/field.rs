//! Reads one field under its own flags.

use super::block::{object_entries, read_only_block};
use super::context::Mark;
use super::place::AlsoUnset;
use super::{Context, Input, Missed, Place, Slot, State};
use crate::Step;
use crate::table::field::{Field, Flags};
use crate::table::layout::Layout;
use crate::table::shape::Shape;

/// Reads a value that was given for `field`, and says what became of it.
#[inline(always)]
pub(super) fn fill(
    field: &'static Field,
    input: &mut Input<'_>,
    slot: &mut dyn Slot,
    context: &mut Context,
) -> State {
    let (mark, assignments) = (context.mark(), context.assignments);
    let result = read_field(field, input, slot, context);
    let state = match result {
        _ if context.failed_since(mark) => {
            let is_blank = context.assignments == assignments;
            after_failure(field, result, slot, mark, is_blank, context)
        }
        Ok(()) => State::Set,
        Err(_) => return State::Unset,
    };
    context.assignments += usize::from(!matches!(field.shape, Shape::Struct(_)));
    state
}

#[cold]
fn after_failure(
    field: &'static Field,
    result: Result<(), Missed>,
    slot: &dyn Slot,
    mark: Mark,
    is_blank: bool,
    context: &mut Context,
) -> State {
    if result == Err(Missed::Unknown) {
        return State::Unknown;
    }
    // Rust cannot tell such a block from an absent one, so nothing in it is demanded.
    let is_absent = matches!(field.shape, Shape::Struct(_))
        && !field.flags.has(Flags::REQUIRED)
        && (is_blank || (result.is_ok() && holds_its_default(field, slot)))
        && context.waive_demands(mark);
    if is_absent {
        return State::Unset;
    }
    context.place(mark, &|| Some(Step::Attribute(field.name.to_owned())));
    State::Failed
}

fn holds_its_default(field: &'static Field, slot: &dyn Slot) -> bool {
    slot.flattened(field)
        .zip(field.unset)
        .is_some_and(|(held, default)| held == default(field))
}

#[inline(always)]
pub(super) fn read_field(
    field: &'static Field,
    input: &mut Input<'_>,
    slot: &mut dyn Slot,
    context: &mut Context,
) -> Result<(), Missed> {
    let flags = field.flags;
    let unusual = Flags::NULLABLE
        .with(Flags::ZERO_IS_UNSET)
        .with(Flags::SKIP_NULLS)
        .with(Flags::REFINED);
    if flags.has(unusual) || context.mode.sdk_v2 || context.mode.changes_inside(field) {
        return read_unusual_field(field, input, slot, context);
    }
    slot.fill(
        input,
        Place::new(field.checks, field.layout, also_unset(flags, false)),
        context,
    )
}

#[inline(always)]
fn also_unset(flags: Flags, sdk_v2: bool) -> AlsoUnset {
    if flags.has(Flags::ZERO_IS_UNSET) {
        AlsoUnset::AnyZero
    } else if flags.has(Flags::REQUIRED) {
        AlsoUnset::Nothing
    } else if sdk_v2 && super::sdk_zero::stands_for_unset(flags) && !flags.has(Flags::NULLABLE) {
        AlsoUnset::StoredZero
    } else {
        AlsoUnset::BlankScalar
    }
}

#[inline(never)]
fn read_unusual_field(
    field: &Field,
    input: &mut Input<'_>,
    slot: &mut dyn Slot,
    context: &mut Context,
) -> Result<(), Missed> {
    let unset = also_unset(field.flags, context.mode.sdk_v2);
    context.in_mode(context.mode.inside(field), |context| match input {
        Input::List(_) | Input::Object(_) if field.flags.has(Flags::NULLABLE) => {
            let place = Place::new(field.checks, Layout::ELEMENT, unset);
            read_only_block(input, context, |block, context| {
                let mut result = None;
                object_entries(block, context, |entries, context| {
                    entries.each(
                        #[inline(always)]
                        |name, input| match name {
                            "value" if result.is_some() => {
                                result =
                                    Some(Err(context
                                        .at_attribute(name, |context| context.repeated(name))));
                            }
                            "value" => {
                                result = Some(context.at_attribute(name, |context| {
                                    slot.fill(input, place, context)
                                }));
                            }
                            _ => context.unknown_attribute(name, &|| vec![("value", "value")]),
                        },
                    );
                })?;
                result.unwrap_or(Err(Missed::Unset))
            })
        }
        _ => {
            let place = Place::new(field.checks, field.layout, unset)
                .skipping_nulls(field.flags.has(Flags::SKIP_NULLS));
            context.refined_by(field, |context| slot.fill(input, place, context))
        }
    })
}
