//! Carries a converter through `Option`s, pointers and collections.

use std::marker::PhantomData;
use std::sync::Arc;

use super::held::{Entries, Held, Items};
use super::{Conversion, Converter};
use crate::expand::{Context, Input, Missed, Place};
use crate::field_type::FieldType;
use crate::field_type::array::{Exactly, read_array};
use crate::field_type::collection::{Mapping, Order, Sequence, read_mapping, read_sequence};
use crate::table::shape::Shape;

/// A type that is, or holds, what `C` converts. `Way` names the steps there, so that the impls do
/// not overlap; only one way exists, and the compiler finds it.
#[diagnostic::on_unimplemented(
    message = "this conversion is not for `{Self}`",
    label = "converts another type",
    note = "write `pub fn expand(value: R) -> Result<T, E>` and `pub fn flatten(value: &T) -> R`, where `T` is the field's type or what its `Option` or collection holds"
)]
pub trait Reach<C: Converter, Way>: Sized {
    const SHAPE: Shape;

    fn read(
        converter: &C,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<Self, Missed>;

    fn hold(&self, converter: &C) -> Held<'_, C::Mirror>;
}

pub struct Here;
pub struct InWrapper<Way>(Way);
pub struct InSequence<Way>(Way);
pub struct InMapping<Way>(Way);

/// The conversion of a field of type `F`.
pub fn reach<F: Reach<C, Way>, C: Converter, Way>(converter: C) -> impl Conversion<Field = F> {
    Reached(converter, PhantomData::<(F, Way)>)
}

struct Reached<C, F, Way>(C, PhantomData<(F, Way)>);

impl<C: Converter, F: Reach<C, Way>, Way> Conversion for Reached<C, F, Way> {
    type Field = F;
    type Mirror = C::Mirror;
    const SHAPE: Shape = F::SHAPE;

    fn read(
        &self,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<F, Missed> {
        F::read(&self.0, input, place, context)
    }

    fn hold<'a>(&self, field: &'a F) -> Held<'a, C::Mirror> {
        field.hold(&self.0)
    }
}

/// One impl, from its header, its shape, its reader and its holder.
macro_rules! reach {
    (
        [$($generics:tt)*] $way:ty, $type:ty, $shape:expr,
        |$converter:ident, $input:ident, $place:ident, $context:ident| $read:expr,
        |$value:ident| $hold:expr
    ) => {
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> Reach<C, $way> for $type {
            const SHAPE: Shape = $shape;

            fn read(
                $converter: &C,
                $input: &mut Input<'_>,
                $place: Place,
                $context: &mut Context,
            ) -> Result<Self, Missed> {
                $read
            }

            fn hold(&self, $converter: &C) -> Held<'_, C::Mirror> {
                let $value = self;
                $hold
            }
        }
    };
}

reach!(
    [T, C: Converter<Item = T>] Here, T, C::SHAPE,
    |converter, input, place, context| converter.read(input, place, context),
    |item| converter.mirror(item).map_or_else(Held::Lost, Held::Mirror)
);

reach!(
    [T: Reach<C, Way>, C: Converter, Way] InWrapper<Way>, Option<T>, Shape::Option(&T::SHAPE),
    |converter, input, place, context| match input {
        Input::Zero => Ok(None),
        _ => T::read(converter, input, place, context).map(Some),
    },
    |option| option.as_ref().map_or(Held::Null, |item| item.hold(converter))
);

reach!(
    [T: Reach<C, Way>, C: Converter, Way] InWrapper<Way>, Box<T>, T::SHAPE,
    |converter, input, place, context| T::read(converter, input, place, context).map(Self::new),
    |pointer| T::hold(pointer, converter)
);

reach!(
    [T: Reach<C, Way>, C: Converter, Way] InWrapper<Way>, Arc<T>, T::SHAPE,
    |converter, input, place, context| T::read(converter, input, place, context).map(Self::new),
    |pointer| T::hold(pointer, converter)
);

reach!(
    [S: Sequence<Item: Reach<C, Way>>, C: Converter, Way] InSequence<Way>, S,
    S::ORDER.shape(&S::Item::SHAPE),
    |converter, input, place, context| {
        read_sequence(input, place, context, &S::Item::SHAPE, into_option(converter))
    },
    |sequence| {
        let items = sequence.items().map(|item| item.hold(converter));
        Held::Sequence(S::ORDER, Items(items.collect()))
    }
);

reach!(
    [M: Mapping<Item: Reach<C, Way>>, C: Converter, Way] InMapping<Way>, M,
    Shape::Map(&M::Key::ATTRIBUTE_SHAPE, &M::Item::SHAPE),
    |converter, input, place, context| {
        read_mapping(input, place, context, &M::Item::SHAPE, into_option(converter))
    },
    |map| Held::Mapping(Entries {
        entries: (map.entries())
            .map(|(key, item)| (key.view_attribute(), item.hold(converter)))
            .collect(),
        value_shape: &M::Item::SHAPE,
    })
);

reach!(
    [T: Reach<C, Way>, C: Converter, Way, const N: usize] InWrapper<Way>, [T; N],
    Shape::Array(&Shape::List(&T::SHAPE), Exactly::<N>::LENGTH),
    |converter, input, place, context| {
        read_array(input, place, context, &T::SHAPE, into_option(converter))
    },
    |array| {
        let items = array.iter().map(|item| item.hold(converter));
        Held::Sequence(Order::List, Items(items.collect()))
    }
);

fn into_option<T: Reach<C, Way>, C: Converter, Way>(
    converter: &C,
) -> impl Fn(&mut Option<T>, &mut Input<'_>, Place, &mut Context) -> Result<(), Missed> {
    move |out, input, place, context| {
        *out = Some(T::read(converter, input, place, context)?);
        Ok(())
    }
}
