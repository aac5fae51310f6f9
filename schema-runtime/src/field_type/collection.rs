//! Lists, sets and maps.
#![allow(missing_docs, clippy::missing_errors_doc, reason = "not public API")]

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque, btree_map, hash_map};
use std::hash::{BuildHasher, Hash};

use super::FieldType;
use crate::expand::collection::{MapBuilder, SequenceBuilder, read_items, read_map};
use crate::expand::{Context, Input, Missed, Place};
use crate::flatten::{ListView, MapView, View};
use crate::table::shape::Shape;

/// A type that a conversion reaches through.
pub trait Container {
    type Item;
}

#[derive(Clone, Copy, Debug)]
pub enum Order {
    List,
    Set,
    /// A set whose own order may differ from run to run.
    Hashed,
}

impl Order {
    pub(super) const fn shape(self, item: &'static Shape) -> Shape {
        match self {
            Self::List => Shape::List(item),
            Self::Set | Self::Hashed => Shape::Set(item),
        }
    }

    #[inline]
    pub(super) fn view(self, items: &dyn ListView) -> View<'_> {
        match self {
            Self::List | Self::Set => View::List(items),
            Self::Hashed => View::Unordered(items),
        }
    }
}

pub trait Sequence: Container + Sized {
    const ORDER: Order;
    fn with_room(items: usize) -> Self;
    fn add(&mut self, item: Self::Item);
    fn items(&self) -> impl Iterator<Item = &Self::Item>;
}

pub trait Mapping: Container + Default {
    type Key: FieldType;
    /// Gives the key's text if the map has it already.
    fn add(&mut self, key: Self::Key, value: Self::Item) -> Result<(), String>;
    fn entries(&self) -> impl Iterator<Item = (&Self::Key, &Self::Item)>;
}

/// Reads one value into an `Option`, as [`FieldType::read_attribute`] does.
pub(super) trait ReadItem<T>:
    Fn(&mut Option<T>, &mut Input<'_>, Place, &mut Context) -> Result<(), Missed>
{
}

impl<T, F> ReadItem<T> for F where
    F: Fn(&mut Option<T>, &mut Input<'_>, Place, &mut Context) -> Result<(), Missed>
{
}

#[inline]
pub(super) fn read_sequence<S: Sequence>(
    input: &mut Input<'_>,
    place: Place,
    context: &mut Context,
    item_shape: &Shape,
    read: impl ReadItem<S::Item>,
) -> Result<S, Missed> {
    let items = S::with_room(input.size_hint());
    let mut builder = Converting { items, read };
    read_items(input, place, context, item_shape, &mut builder)?;
    Ok(builder.items)
}

struct Converting<S, R> {
    items: S,
    read: R,
}

impl<S: Sequence, R: ReadItem<S::Item>> SequenceBuilder for Converting<S, R> {
    fn push(
        &mut self,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<(), Missed> {
        let mut item = None;
        (self.read)(&mut item, input, place, context)?;
        self.items.add(item.ok_or(Missed::Failed)?);
        Ok(())
    }
}

#[inline]
pub(super) fn read_mapping<M: Mapping>(
    input: &mut Input<'_>,
    place: Place,
    context: &mut Context,
    value_shape: &Shape,
    read: impl ReadItem<M::Item>,
) -> Result<M, Missed> {
    let mut builder = Builder {
        map: M::default(),
        key: None,
        value: None,
        read,
    };
    read_map(input, place, context, value_shape, &mut builder)?;
    Ok(builder.map)
}

struct Builder<M: Mapping, R> {
    map: M,
    key: Option<M::Key>,
    value: Option<M::Item>,
    read: R,
}

impl<M: Mapping, R: ReadItem<M::Item>> MapBuilder for Builder<M, R> {
    #[inline]
    fn stage_key(&mut self, key: &str, place: Place, context: &mut Context) -> Result<(), Missed> {
        M::Key::read_attribute(&mut self.key, &mut Input::Text(key), place, context)
    }

    #[inline]
    fn stage_value(
        &mut self,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<(), Missed> {
        (self.read)(&mut self.value, input, place, context)
    }

    #[inline]
    fn insert(&mut self) -> Result<(), String> {
        match (self.key.take(), self.value.take()) {
            (Some(key), Some(value)) => self.map.add(key, value),
            _ => Ok(()),
        }
    }
}

/// The parameters beyond `T`, and the bounds on `T` that the collection itself has.
macro_rules! sequence {
    ([$($more:tt)*] [$($bounds:tt)*] $type:ty, $order:ident, $new:expr, $add:ident) => {
        impl<T, $($more)*> Container for $type {
            type Item = T;
        }

        impl<T: $($bounds)*, $($more)*> Sequence for $type {
            const ORDER: Order = Order::$order;

            #[inline]
            fn with_room(items: usize) -> Self {
                $new(items)
            }

            #[inline]
            fn add(&mut self, item: T) {
                Self::$add(self, item);
            }

            fn items(&self) -> impl Iterator<Item = &T> {
                self.iter()
            }
        }

        impl<T: FieldType + $($bounds)*, $($more)*> FieldType for $type {
            const ATTRIBUTE_SHAPE: Shape = Order::$order.shape(&T::ATTRIBUTE_SHAPE);
            const DEFAULTS_TO_EMPTY: bool = true;

            #[inline]
            fn read_attribute(
                out: &mut Option<Self>,
                input: &mut Input<'_>,
                place: Place,
                context: &mut Context,
            ) -> Result<(), Missed> {
                let mut items: Self = $new(input.size_hint());
                read_items(input, place, context, &T::ATTRIBUTE_SHAPE, &mut items)?;
                *out = Some(items);
                Ok(())
            }

            #[inline]
            fn view_attribute(&self) -> View<'_> {
                Order::$order.view(self)
            }

            #[inline]
            fn is_empty_attribute(&self) -> bool {
                self.is_empty()
            }
        }

        impl<T: FieldType + $($bounds)*, $($more)*> SequenceBuilder for $type {
            fn push(
                &mut self,
                input: &mut Input<'_>,
                place: Place,
                context: &mut Context,
            ) -> Result<(), Missed> {
                let mut item = None;
                T::read_attribute(&mut item, input, place, context)?;
                let Some(item) = item else {
                    return Err(Missed::Failed);
                };
                Self::$add(self, item);
                Ok(())
            }
        }

        impl<T: FieldType, $($more)*> ListView for $type {
            fn count(&self) -> usize {
                self.len()
            }

            fn each<'a>(&'a self, visit: &mut dyn FnMut(View<'a>)) {
                for item in self {
                    visit(item.view_attribute());
                }
            }
        }
    };
}

sequence!([] [] Vec<T>, List, Vec::with_capacity, push);
sequence!([] [] VecDeque<T>, List, VecDeque::with_capacity, push_back);
sequence!([] [Ord] BTreeSet<T>, Set, |_| BTreeSet::new(), insert);
sequence!(
    [S: BuildHasher + Default] [Eq + Hash] HashSet<T, S>,
    Hashed, |len| HashSet::with_capacity_and_hasher(len, S::default()), insert
);
#[cfg(feature = "indexmap")]
sequence!(
    [S: BuildHasher + Default] [Eq + Hash] indexmap::IndexSet<T, S>,
    Set, |len| indexmap::IndexSet::with_capacity_and_hasher(len, S::default()), insert
);

/// As for a sequence, with the bounds on `K`.
macro_rules! map {
    ([$($more:tt)*] [$($bounds:tt)*] $type:ty, $($module:ident)::+, $sorted:expr) => {
        impl<K, V, $($more)*> Container for $type {
            type Item = V;
        }

        impl<K: FieldType + $($bounds)*, V, $($more)*> Mapping for $type {
            type Key = K;

            #[inline]
            fn add(&mut self, key: K, value: V) -> Result<(), String> {
                match self.entry(key) {
                    $($module)::+::Entry::Vacant(entry) => entry.insert(value),
                    $($module)::+::Entry::Occupied(entry) => {
                        return Err(entry.key().view_attribute().text(false).into());
                    }
                };
                Ok(())
            }

            fn entries(&self) -> impl Iterator<Item = (&K, &V)> {
                self.iter()
            }
        }

        impl<K: FieldType + $($bounds)*, V: FieldType, $($more)*> FieldType for $type {
            const ATTRIBUTE_SHAPE: Shape = Shape::Map(&K::ATTRIBUTE_SHAPE, &V::ATTRIBUTE_SHAPE);
            const DEFAULTS_TO_EMPTY: bool = true;

            #[inline]
            fn read_attribute(
                out: &mut Option<Self>,
                input: &mut Input<'_>,
                place: Place,
                context: &mut Context,
            ) -> Result<(), Missed> {
                *out = Some(read_mapping(input, place, context, &V::ATTRIBUTE_SHAPE, V::read_attribute)?);
                Ok(())
            }

            #[inline]
            fn view_attribute(&self) -> View<'_> {
                View::Map(self)
            }

            #[inline]
            fn is_empty_attribute(&self) -> bool {
                self.is_empty()
            }
        }

        impl<K: FieldType, V: FieldType, $($more)*> MapView for $type {
            fn count(&self) -> usize {
                self.len()
            }

            fn value_shape(&self) -> &'static Shape {
                &V::ATTRIBUTE_SHAPE
            }

            fn is_sorted(&self) -> bool {
                $sorted
            }

            fn each<'a>(&'a self, visit: &mut dyn FnMut(View<'a>, View<'a>)) {
                for (key, value) in self {
                    visit(key.view_attribute(), value.view_attribute());
                }
            }
        }
    };
}

map!([] [Ord] BTreeMap<K, V>, btree_map, K::SORTS_AS_TEXT);
map!([S: BuildHasher + Default] [Eq + Hash] HashMap<K, V, S>, hash_map, false);
#[cfg(feature = "indexmap")]
map!([S: BuildHasher + Default] [Eq + Hash] indexmap::IndexMap<K, V, S>, indexmap::map, false);
