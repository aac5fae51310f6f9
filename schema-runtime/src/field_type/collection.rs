//! The standard collections.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, btree_map, hash_map};
use std::hash::{BuildHasher, Hash};

use super::{FieldType, read_value};
use crate::expand::collection::{MapBuilder, read_items, read_map};
use crate::expand::{Context, Input, Missed, Place};
use crate::flatten::{ListView, MapView, View};
use crate::table::shape::Shape;

macro_rules! sequence {
    ([$($generics:tt)*] $type:ty, $shape:ident, $view:ident, $new:expr, $add:ident) => {
        impl<$($generics)*> FieldType for $type {
            const ATTRIBUTE_SHAPE: Shape = Shape::$shape(&T::ATTRIBUTE_SHAPE);
            const DEFAULTS_TO_EMPTY: bool = true;

            #[inline]
            fn read_attribute(
                out: &mut Option<Self>,
                input: &mut Input<'_>,
                place: Place,
                context: &mut Context,
            ) -> Result<(), Missed> {
                let mut items: Self = $new(input.size_hint());
                read_items(input, place, context, &T::ATTRIBUTE_SHAPE, &mut |item, place, context| {
                    items.$add(read_value(item, place, context)?);
                    Ok(())
                })?;
                *out = Some(items);
                Ok(())
            }

            #[inline]
            fn view_attribute(&self) -> View<'_> {
                View::$view(self)
            }
        }

        impl<$($generics)*> ListView for $type {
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
    key: Option<K>,
    value: Option<V>,
}

macro_rules! map {
    ([$($generics:tt)*] $type:ty, $module:ident, $sorted:expr) => {
        impl<$($generics)*> FieldType for $type {
            const ATTRIBUTE_SHAPE: Shape = Shape::Map(&K::ATTRIBUTE_SHAPE, &V::ATTRIBUTE_SHAPE);
            const DEFAULTS_TO_EMPTY: bool = true;

            #[inline]
            fn read_attribute(
                out: &mut Option<Self>,
                input: &mut Input<'_>,
                place: Place,
                context: &mut Context,
            ) -> Result<(), Missed> {
                let mut builder = Builder::<Self, K, V> { map: Self::default(), key: None, value: None };
                read_map(input, place, context, &V::ATTRIBUTE_SHAPE, &mut builder)?;
                *out = Some(builder.map);
                Ok(())
            }

            #[inline]
            fn view_attribute(&self) -> View<'_> {
                View::Map(self)
            }
        }

        impl<$($generics)*> MapBuilder for Builder<$type, K, V> {
            #[inline(always)]
            fn stage_key(&mut self, key: &str, place: Place, context: &mut Context) -> Result<(), Missed> {
                K::read_attribute(&mut self.key, &mut Input::Text(key), place, context)
            }

            #[inline(always)]
            fn stage_value(&mut self, input: &mut Input<'_>, place: Place, context: &mut Context) -> Result<(), Missed> {
                V::read_attribute(&mut self.value, input, place, context)
            }

            #[inline(always)]
            fn insert(&mut self) -> Result<(), String> {
                if let (Some(key), Some(value)) = (self.key.take(), self.value.take()) {
                    match self.map.entry(key) {
                        $module::Entry::Vacant(entry) => entry.insert(value),
                        $module::Entry::Occupied(entry) => return Err(entry.key().view_attribute().text(false).into()),
                    };
                }
                Ok(())
            }
        }

        impl<$($generics)*> MapView for $type {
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

map!([K: FieldType + Ord, V: FieldType] BTreeMap<K, V>, btree_map, K::SORTS_AS_TEXT);
map!([K: FieldType + Eq + Hash, V: FieldType, S: BuildHasher + Default] HashMap<K, V, S>, hash_map, false);
