//! Structs: routes each attribute to its slot.

use std::convert::Infallible;

use super::block::{object_entries, read_only_block};
use super::field::fill;
use super::{Context, Entries, Input, Missed, Place, ProblemKind, Slot, Taker, siblings};

use crate::table::field::{Field, Flags};
use crate::table::index::{Blank, Found};
use crate::table::layout::Nesting;
use crate::{Scope, Table};

/// What became of one field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// The input did not name it.
    Absent,
    /// It is null, or means that.
    Unset,
    /// It holds the value that was given.
    Set,
    /// It is not known until apply, when it may turn out null.
    Unknown,
    /// It was given, but is wrong or holds something unknown.
    Failed,
    /// It is required and was not given.
    Missing,
}

/// Where a struct of any type is built. Unlike a closure, it compiles to one function a type.
pub trait Target {
    /// Gives `None` if there is no value.
    fn build(&mut self, reader: &mut Reader<'_, '_>) -> Option<()>;
}

/// Reads a derived struct, for its `FieldType::read_attribute`.
///
/// # Errors
///
/// Why there is no value.
pub fn read_object(
    input: &mut Input<'_>,
    place: Place,
    context: &mut Context,
    table: &'static Table,
    target: &mut dyn Target,
) -> Result<(), Missed> {
    if let Some(refined) = context.refined.take() {
        let result = read_object(input, place, context, refined, target);
        // For the next element.
        context.refined = Some(refined);
        return result;
    }
    let mut read = |input: &mut Input<'_>, context: &mut Context| {
        let mut built = None;
        object_entries(input, context, |entries, context| {
            built = target.build(&mut Reader {
                table,
                entries,
                context,
                starts_empty: true,
            });
        })?;
        built.ok_or(Missed::Failed)
    };
    match (place.layout().nesting, &*input) {
        (Nesting::List, Input::List(_) | Input::Object(_)) | (Nesting::Single, Input::List(_)) => {
            read_only_block(input, context, |block, context| read(block, context))
        }
        _ => read(input, context),
    }
}

/// What generated code builds a struct through.
#[allow(missing_debug_implementations, reason = "not public API")]
pub struct Reader<'a, 'input> {
    table: &'static Table,
    entries: &'a mut Entries<'input>,
    context: &'a mut Context,
    /// Whether every string and collection is empty before it is read, so that an empty input
    /// needs no call. A struct's own `Default` may say otherwise.
    pub starts_empty: bool,
}

impl Reader<'_, '_> {
    /// Fills one slot for each row of the table, and checks what the table alone can.
    #[inline]
    pub fn fill<const N: usize>(&mut self, slots: &mut [&mut dyn Slot; N]) -> [State; N] {
        let mut states = [State::Absent; N];
        self.fill_slots(slots, &mut states);
        states
    }

    fn fill_slots(&mut self, slots: &mut [&mut dyn Slot], states: &mut [State]) {
        let (table, context, starts_empty) = (self.table, &mut *self.context, self.starts_empty);
        match self.entries {
            _ if table.any.has(Flags::INLINE) => {
                let mut frame = Frame::new(table, slots, states, starts_empty);
                frame.join_inline(0, &mut |_, _, _| false, self.entries, context);
            }
            // The same as below, in a loop of its own so that the frame stays in registers.
            Entries::Values(entries) => {
                let mut frame = Frame::new(table, slots, states, starts_empty);
                for (name, value) in *entries {
                    if !frame.take(name, &mut value.into(), context) {
                        report_unknown(table, name, context);
                    }
                }
            }
            _ => {
                let mut frame = Frame::new(table, slots, states, starts_empty);
                offer(
                    table,
                    self.entries,
                    context,
                    #[inline(always)]
                    |name, input, context| frame.take(name, input, context),
                );
            }
        }
        siblings::complete(table, slots, states, context);
    }

    /// Runs a field's `validate` function, if the field was given and is sound so far.
    pub fn validate(
        &mut self,
        states: &mut [State],
        row: usize,
        refusal: impl FnOnce() -> Option<Option<String>>,
    ) {
        let field = &self.table.fields[row];
        let mut mode = self.context.mode.inside(field);
        if states[row] == State::Set
            && mode.runs_checks
            && let Some(Some(reason)) = refusal()
        {
            states[row] = State::Failed;
            mode.secret |= field.holds_secret();
            self.context
                .in_mode(mode, |context| siblings::refuse(field, &reason, context));
        }
    }

    /// Runs the function of the rule at `position` in the table, if every field is sound.
    pub fn rule(&mut self, states: &[State], position: usize, holds: impl FnOnce() -> bool) {
        let mode = self.context.mode;
        let sound = states
            .iter()
            .all(|state| matches!(state, State::Absent | State::Unset | State::Set));
        if sound && mode.runs_checks && !mode.needs_lookup && !holds() {
            self.context.report(ProblemKind::Rule, |_| {
                self.table.rules[position].to_string()
            });
        }
    }
}

/// Offers each entry to `take`, and reports those that nothing knows.
#[inline]
fn offer(
    table: &'static Table,
    entries: &mut Entries<'_>,
    context: &mut Context,
    mut take: impl FnMut(&str, &mut Input<'_>, &mut Context) -> bool,
) {
    if let Entries::Shared(join) = entries {
        return join(&mut take, context);
    }
    entries.each(
        #[inline(always)]
        |name, input| {
            if !take(name, input, context) {
                report_unknown(table, name, context);
            }
        },
    );
}

/// The row of a name that did not arrive in order.
#[inline(never)]
fn find(table: &'static Table, name: &str) -> Option<Found> {
    let Table { fields, index, .. } = table;
    let is_alias = |field: &&Field| {
        field.flags.has(Flags::ALIASED) && field.extras.api_aliases.contains(&name)
    };
    index.find(fields, name).or_else(|| {
        let aliased = table
            .any
            .has(Flags::ALIASED)
            .then(|| fields.iter().find(is_alias))??;
        index.find(fields, aliased.name)
    })
}

#[cold]
fn report_unknown(table: &'static Table, name: &str, context: &mut Context) {
    context.unknown_attribute(name, &|| spellings(table));
}

fn spellings(table: &'static Table) -> Vec<(&'static str, &'static str)> {
    let attributes = table.block(Scope::Resource).attributes();
    let own = attributes
        .clone()
        .map(|attribute| (attribute.name(), attribute.name()));
    let others = attributes.flat_map(|attribute| {
        let names = attribute
            .renamed_from()
            .iter()
            .copied()
            .chain([attribute.api_name()]);
        names.map(move |name| (name, attribute.name()))
    });
    own.chain(others).collect()
}

/// One struct that is being filled.
struct Frame<'a, 'slots> {
    table: &'static Table,
    slots: &'a mut [&'slots mut dyn Slot],
    states: &'a mut [State],
    /// Where in name order the next attribute will be, if they arrive sorted.
    next_rank: usize,
    starts_empty: bool,
}

impl<'a, 'slots> Frame<'a, 'slots> {
    #[inline(always)]
    fn new(
        table: &'static Table,
        slots: &'a mut [&'slots mut dyn Slot],
        states: &'a mut [State],
        starts_empty: bool,
    ) -> Self {
        Self {
            table,
            slots,
            states,
            next_rank: 0,
            starts_empty,
        }
    }

    #[inline(always)]
    fn take(&mut self, name: &str, input: &mut Input<'_>, context: &mut Context) -> bool {
        let Table { fields, index, .. } = self.table;
        // Not `or_else`: where that is not inlined, it takes a sixth of the time.
        let found = match index.guess(fields, name, self.next_rank) {
            Some(found) => found,
            None => match find(self.table, name) {
                Some(found) => found,
                None => return false,
            },
        };
        self.next_rank = found.rank + 1;
        let state = &mut self.states[found.row];
        *state = match input {
            _ if *state != State::Absent => {
                context.at_attribute(name, |context| context.repeated(name));
                State::Failed
            }
            // Most of a real state is null or empty, which needs no call.
            Input::Null => State::Unset,
            _ if input.is(found.blank) && found.blank == Blank::Blocks => State::Unset,
            _ if input.is(found.blank) && self.starts_empty => State::Set,
            _ => fill(&fields[found.row], input, self.slots[found.row], context),
        };
        true
    }

    /// Opens each `inline` struct from `first_row` on, one within the other, so that all are open
    /// when the entries go by.
    fn join_inline(
        &mut self,
        first_row: usize,
        opened: &mut Taker<'_>,
        entries: &mut Entries<'_>,
        context: &mut Context,
    ) {
        let fields = self.table.fields;
        let Some(row) = (first_row..fields.len()).find(|&row| fields[row].flags.has(Flags::INLINE))
        else {
            return offer(self.table, entries, context, |name, input, context| {
                opened(name, input, context) || self.take(name, input, context)
            });
        };
        let lent: &'static mut Lent = &mut [];
        let slot = std::mem::replace(&mut self.slots[row], lent);
        let mut join = |inner: &mut Taker<'_>, context: &mut Context| {
            let mut both = |name: &str, input: &mut Input<'_>, context: &mut Context| {
                opened(name, input, context) || inner(name, input, context)
            };
            self.join_inline(row + 1, &mut both, entries, context);
        };
        let mark = context.mark();
        let filled = context.refined_by(&fields[row], |context| {
            slot.fill(
                &mut Input::Object(Entries::Shared(&mut join)),
                Place::ROOT,
                context,
            )
        });
        self.states[row] = if filled.is_ok() && !context.failed_since(mark) {
            State::Set
        } else {
            State::Failed
        };
    }
}

/// Stands in for an `inline` field's slot while that is in use. No name leads to it. Only an
/// empty array can be borrowed mutably for ever.
type Lent = [Infallible; 0];

impl Slot for Lent {
    fn fill(&mut self, _: &mut Input<'_>, _: Place, _: &mut Context) -> Result<(), Missed> {
        Err(Missed::Unset)
    }

    fn flattened(&self, _: &'static Field) -> Option<serde_json::Value> {
        None
    }
}
