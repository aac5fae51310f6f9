//! Lists, sets and maps, as plain values or as repeated blocks.

use super::block::{object_entries, read_blocks};
use super::scalar::read_text;
use super::{Context, Entries, Input, Missed, Place, ProblemKind};

use crate::table::shape::Shape;
use crate::table::validator::Subject;

/// A list or a set that is being built.
pub(crate) trait SequenceBuilder {
    fn push(
        &mut self,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<(), Missed>;
}

/// A map that is being built. A key and a value are each staged, in any order, and then inserted.
pub(crate) trait MapBuilder {
    fn stage_key(&mut self, key: &str, place: Place, context: &mut Context) -> Result<(), Missed>;
    fn stage_value(
        &mut self,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<(), Missed>;
    /// Clears the stage. Gives the key back if the map had it already.
    fn insert(&mut self) -> Result<(), String>;
}

pub(crate) fn read_items(
    input: &mut Input<'_>,
    place: Place,
    context: &mut Context,
    element: &Shape,
    sequence: &mut dyn SequenceBuilder,
) -> Result<(), Missed> {
    let inner = place.element();
    match input {
        Input::Zero => Ok(()),
        _ if place.layout().allows_blocks() && element.is_struct() => {
            let count = read_blocks(input, context, |_, block, context| {
                let _ = sequence.push(block, inner, context);
            })?;
            context.validate(place, Subject::Blocks(count));
            Ok(())
        }
        Input::List(items) => {
            let count = items.each(
                #[inline(always)]
                |index, item| {
                    context.at_index(
                        index,
                        #[inline(always)]
                        |context| {
                            read_element(item, inner, context, element, |item, place, context| {
                                sequence.push(item, place, context)
                            });
                        },
                    );
                },
            );
            finish(count, place, context)
        }
        _ => Err(context.not_a("a list", input)),
    }
}

#[inline]
fn finish(count: usize, place: Place, context: &mut Context) -> Result<(), Missed> {
    if count == 0 && place.drops_zero() {
        return Err(Missed::Unset);
    }
    context.validate(place, Subject::Items(count));
    Ok(())
}

#[inline(always)]
fn read_element(
    input: &mut Input<'_>,
    place: Place,
    context: &mut Context,
    shape: &Shape,
    mut push: impl FnMut(&mut Input<'_>, Place, &mut Context) -> Result<(), Missed>,
) {
    let result = match input {
        Input::Null if shape.is_option() || context.mode.sdk_v2 => {
            push(&mut Input::Zero, place, context)
        }
        _ => push(input, place, context),
    };
    if result == Err(Missed::Unset) {
        context.report(ProblemKind::NullElement, |_| {
            "an element cannot be null; give it a value or remove it".into()
        });
    }
}

pub(crate) fn read_map(
    input: &mut Input<'_>,
    place: Place,
    context: &mut Context,
    value: &Shape,
    map: &mut dyn MapBuilder,
) -> Result<(), Missed> {
    match input {
        Input::Zero => Ok(()),
        _ if place.layout().has_entries(value) => {
            let count = read_blocks(input, context, |_, block, context| {
                if matches!(block, Input::Zero) && context.mode.sdk_v2 {
                    return;
                }
                let _ = object_entries(block, context, |entries, context| {
                    read_entry(entries, place, context, value, map);
                });
            });
            match count {
                // Unlike blocks, a nested attribute tells an empty list from none.
                Err(Missed::Unset)
                    if !place.layout().allows_blocks() && matches!(input, Input::List(_)) =>
                {
                    finish(0, place, context)
                }
                _ => count.map(|count| context.validate(place, Subject::Blocks(count))),
            }
        }
        Input::Object(entries) => {
            let mut count = 0;
            entries.each(
                #[inline(always)]
                |key, item| {
                    if matches!(item, Input::Null) && place.skips_nulls() {
                        return;
                    }
                    count += 1;
                    context.at_key(
                        key,
                        #[inline(always)]
                        |context| {
                            let _ = map.stage_key(key, place.key(), context);
                            read_element(
                                item,
                                place.element(),
                                context,
                                value,
                                |item, place, context| map.stage_value(item, place, context),
                            );
                            if map.insert().is_err() {
                                context.repeated(key);
                            }
                        },
                    );
                },
            );
            finish(count, place, context)
        }
        _ => Err(context.not_a("a map", input)),
    }
}

/// Reads one block of `key` and `value`.
fn read_entry(
    entries: &mut Entries<'_>,
    place: Place,
    context: &mut Context,
    value: &Shape,
    map: &mut dyn MapBuilder,
) {
    let (mut key_read, mut value_read) = (None, None);
    entries.each(
        #[inline(always)]
        |name, input| match name {
            "key" | "value" if (if name == "key" { key_read } else { value_read }).is_some() => {
                context.at_attribute(name, |context| context.repeated(name));
            }
            "key" => {
                key_read = Some(context.at_attribute(name, |context| {
                    let key = read_text(input, Place::ROOT, context)?;
                    map.stage_key(&key, place.key(), context)
                }));
            }
            "value" => {
                value_read = Some(context.at_attribute(name, |context| {
                    map.stage_value(input, place.entry_value(), context)
                }));
            }
            _ => context.unknown_attribute(name, &|| vec![("key", "key"), ("value", "value")]),
        },
    );
    if matches!(key_read, None | Some(Err(Missed::Unset))) {
        context.at_attribute("key", Context::missing);
    }
    if matches!(value_read, None | Some(Err(Missed::Unset))) {
        context.at_attribute("value", |context| {
            // Their zero is an amount, which nobody asked for.
            let has_no_empty_value =
                matches!(value, Shape::String(format) if format.has_no_empty_value());
            let demanded = has_no_empty_value
                || context.mode.demands_required && place.layout().entry_needs_value(value);
            let mode = context.mode.unchecked();
            if demanded
                || context.in_mode(mode, |context| {
                    map.stage_value(&mut Input::Zero, place.entry_value(), context)
                }) == Err(Missed::Unset)
            {
                context.missing();
            }
        });
    }
    if let Err(key) = map.insert() {
        context.at_attribute("key", |context| context.repeated(&key));
    }
}
