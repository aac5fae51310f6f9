//! The forms in which a block may arrive.

use super::{Context, Entries, Input, Missed};

/// Reads a list of blocks, or one bare block as `.tf.json` allows, and gives their number.
///
/// A null block arrives as [`Input::Zero`]: present and empty.
#[inline(always)]
pub(super) fn read_blocks(
    input: &mut Input<'_>,
    context: &mut Context,
    mut read: impl FnMut(usize, &mut Input<'_>, &mut Context),
) -> Result<usize, Missed> {
    let mut read = |index, block: &mut Input<'_>, context: &mut Context| {
        context.at_index(index, |context| match block {
            Input::Null => read(index, &mut Input::Zero, context),
            _ => read(index, block, context),
        });
    };
    match input {
        Input::List(blocks) => match blocks.each(
            #[inline(always)]
            |index, block| read(index, block, context),
        ) {
            0 => Err(Missed::Unset),
            count => Ok(count),
        },
        Input::Object(_) => {
            read(0, input, context);
            Ok(1)
        }
        _ => Err(context.not_a("a block", input)),
    }
}

#[inline(always)]
pub(super) fn read_only_block(
    input: &mut Input<'_>,
    context: &mut Context,
    mut read: impl FnMut(&mut Input<'_>, &mut Context) -> Result<(), Missed>,
) -> Result<(), Missed> {
    let mut result = Ok(());
    let count = read_blocks(input, context, |index, block, context| {
        if index == 0 {
            result = read(block, context);
        }
    })?;
    if count > 1 {
        Err(context.too_many_blocks(count, 1))
    } else {
        result
    }
}

#[inline(always)]
pub(super) fn object_entries(
    input: &mut Input<'_>,
    context: &mut Context,
    read: impl FnOnce(&mut Entries<'_>, &mut Context),
) -> Result<(), Missed> {
    match input {
        Input::Object(entries) => read(entries, context),
        Input::Zero => read(&mut Entries::None, context),
        _ => return Err(context.not_a("an object", input)),
    }
    Ok(())
}
