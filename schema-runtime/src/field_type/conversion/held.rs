//! A converted field, which flatten borrows from for as long as it takes.

use crate::field_type::FieldType;
use crate::field_type::collection::Order;
use crate::flatten::{ListView, MapView, View};
use crate::table::shape::Shape;

pub enum Held<'a, M> {
    Null,
    Mirror(M),
    /// With the reason.
    Lost(String),
    Sequence(Order, Items<'a, M>),
    Mapping(Entries<'a, M>),
}

pub struct Items<'a, M>(pub(super) Vec<Held<'a, M>>);

pub struct Entries<'a, M> {
    pub(super) entries: Vec<(View<'a>, Held<'a, M>)>,
    pub(super) value_shape: &'static Shape,
}

impl<M: FieldType> Held<'_, M> {
    pub fn view(&self) -> View<'_> {
        match self {
            Self::Null => View::Null,
            Self::Mirror(mirror) => mirror.view_attribute(),
            Self::Lost(reason) => View::Lost(reason),
            Self::Sequence(order, items) => order.view(items),
            Self::Mapping(entries) => View::Map(entries),
        }
    }
}

impl<M: FieldType> ListView for Items<'_, M> {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn each<'a>(&'a self, visit: &mut dyn FnMut(View<'a>)) {
        self.0.iter().for_each(|item| visit(item.view()));
    }
}

impl<M: FieldType> MapView for Entries<'_, M> {
    fn count(&self) -> usize {
        self.entries.len()
    }

    fn value_shape(&self) -> &'static Shape {
        self.value_shape
    }

    fn is_sorted(&self) -> bool {
        false
    }

    fn each<'a>(&'a self, visit: &mut dyn FnMut(View<'a>, View<'a>)) {
        for (key, value) in &self.entries {
            visit(*key, value.view());
        }
    }
}
