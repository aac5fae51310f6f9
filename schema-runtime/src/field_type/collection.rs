//! The standard collections.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::hash::{BuildHasher, Hash};

use super::FieldType;
use crate::expand::collection::{MapBuilder, read_items, read_map};
use crate::expand::{Context, Input, Missed, Place};
use crate::flatten::{ListView, MapView, View};
use crate::table::shape::Shape;

macro_rules! sequence {
    ([$($generics:tt)*] $type:ty, $shape:ident, $view:ident, $new:expr, $add:ident) => {
        impl<$($generics)*> FieldType for $type {
            const SHAPE: Shape = Shape::$shape(&T::SHAPE);

            fn read(input: &mut Input<'_>, place: Place, context: &mut Context) -> Result<Self, Missed> {
                let mut items: Self = $new(input.size_hint());
                read_items(input, place, context, &T::SHAPE, &mut |item, place, context| {
                    items.$add(T::read(item, place, context)?);
                    Ok(())
                })?;
                Ok(items)
            }

            #[inline]
            fn view(&self) -> View<'_> {
                View::$view(self)
            }
        }

        impl<$($generics)*> ListView for $type {
            fn count(&self) -> usize {
                self.len()
            }

            fn each<'a>(&'a self, visit: &mut dyn FnMut(View<'a>)) {
                for item in self {
                    visit(item.view());
                }
            }
        }
    };
}

sequence!([T: FieldType] Vec<T>, List, List, Vec::with_capacity, push);
sequence!([T: FieldType + Ord] BTreeSet<T>, Set, List, |_| BTreeSet::new(), insert);
sequence!(
    [T: FieldType + Eq + Hash, S: BuildHasher + Default] HashSet<T, S>,
    Set,
    Unordered,
    |len| HashSet::with_capacity_and_hasher(len, S::default()),
    insert
);

struct Builder<M, K, V> {
    map: M,
    insert: fn(&mut M, K, V) -> Option<V>,
    key: Option<K>,
    value: Option<V>,
}

impl<M, K: FieldType, V: FieldType> MapBuilder for Builder<M, K, V> {
    fn stage_key(
        &mut self,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<(), Missed> {
        self.key = Some(K::read(input, place, context)?);
        Ok(())
    }

    fn stage_value(
        &mut self,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<(), Missed> {
        self.value = Some(V::read(input, place, context)?);
        Ok(())
    }

    fn insert(&mut self) -> bool {
        match (self.key.take(), self.value.take()) {
            (Some(key), Some(value)) => (self.insert)(&mut self.map, key, value).is_none(),
            _ => true,
        }
    }
}

macro_rules! map {
    ([$($generics:tt)*] $type:ty, $sorted:expr) => {
        impl<$($generics)*> FieldType for $type {
            const SHAPE: Shape = Shape::Map(&K::SHAPE, &V::SHAPE);

            fn read(input: &mut Input<'_>, place: Place, context: &mut Context) -> Result<Self, Missed> {
                let mut builder = Builder { map: Self::default(), insert: Self::insert, key: None, value: None };
                read_map(input, place, context, &V::SHAPE, &mut builder)?;
                Ok(builder.map)
            }

            #[inline]
            fn view(&self) -> View<'_> {
                View::Map(self)
            }
        }

        impl<$($generics)*> MapView for $type {
            fn count(&self) -> usize {
                self.len()
            }

            fn value_shape(&self) -> &'static Shape {
                &V::SHAPE
            }

            fn is_sorted(&self) -> bool {
                $sorted
            }

            fn each<'a>(&'a self, visit: &mut dyn FnMut(View<'a>, View<'a>)) {
                for (key, value) in self {
                    visit(key.view(), value.view());
                }
            }
        }
    };
}

map!([K: FieldType + Ord, V: FieldType] BTreeMap<K, V>, K::SORTS_AS_TEXT);
map!([K: FieldType + Eq + Hash, V: FieldType, S: BuildHasher + Default] HashMap<K, V, S>, false);
