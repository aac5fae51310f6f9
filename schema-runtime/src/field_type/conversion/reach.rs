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

/// A type that is, or holds, a `T`. `Way` names the steps there, so that the impls do not overlap;
/// only one way exists, and the compiler finds it.
#[diagnostic::on_unimplemented(
    message = "this module converts `{T}`, and the field is `{Self}`",
    label = "converts another type",
    note = "write `pub fn expand(value: R) -> Result<T, E>` and `pub fn flatten(value: &T) -> R`, where `T` is the field's type or what its `Option` or collection holds"
)]
pub trait Reach<T, Way>: Sized {
    /// The shape of `Self`, given that of `T`.
    type Around<Inner: Shaped>: Shaped;

    fn read<C: Converter<Item = T>>(
        converter: &C,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<Self, Missed>;

    fn hold<C: Converter<Item = T>>(&self, converter: &C) -> Held<'_, C::Mirror>;
}

/// A shape as a type, since a constant cannot be generic.
pub trait Shaped {
    const SHAPE: Shape;
}

pub struct Here<C = ()>(C);
pub struct InOption<Inner>(Inner);
pub struct InPointer<Inner>(Inner);
pub struct InArray<Inner, const N: usize>(Inner);
pub struct InSequence<S, Inner>(S, Inner);
pub struct InMapping<M, Inner>(M, Inner);

impl<C: Converter> Shaped for Here<C> {
    const SHAPE: Shape = C::SHAPE;
}

impl<Inner: Shaped> Shaped for InOption<Inner> {
    const SHAPE: Shape = Shape::Option(&Inner::SHAPE);
}

impl<Inner: Shaped, const N: usize> Shaped for InArray<Inner, N> {
    const SHAPE: Shape = Shape::Array(&Shape::List(&Inner::SHAPE), Exactly::<N>::LENGTH);
}

impl<S: Sequence, Inner: Shaped> Shaped for InSequence<S, Inner> {
    const SHAPE: Shape = S::ORDER.shape(&Inner::SHAPE);
}

impl<M: Mapping, Inner: Shaped> Shaped for InMapping<M, Inner> {
    const SHAPE: Shape = Shape::Map(&M::Key::ATTRIBUTE_SHAPE, &Inner::SHAPE);
}

/// The conversion of a field of type `F`.
pub fn reach<F, C, Way>(converter: C) -> Reached<C, F, Way> {
    Reached(converter, PhantomData)
}

pub struct Reached<C, F, Way>(C, PhantomData<(F, Way)>);

impl<C: Converter, F: Reach<C::Item, Way>, Way> Conversion<F> for Reached<C, F, Way> {
    type Mirror = C::Mirror;
    const SHAPE: Shape = F::Around::<Here<C>>::SHAPE;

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
        [$($generics:tt)*] $way:ty, $type:ty, $around:ty,
        |$converter:ident, $input:ident, $place:ident, $context:ident| $read:expr,
        |$value:ident| $hold:expr
    ) => {
        #[diagnostic::do_not_recommend]
        impl<T, $($generics)*> Reach<T, $way> for $type {
            type Around<Inner: Shaped> = $around;

            fn read<C: Converter<Item = T>>(
                $converter: &C,
                $input: &mut Input<'_>,
                $place: Place,
                $context: &mut Context,
            ) -> Result<Self, Missed> {
                $read
            }

            fn hold<C: Converter<Item = T>>(&self, $converter: &C) -> Held<'_, C::Mirror> {
                let $value = self;
                $hold
            }
        }
    };
}

/// The shape of `E`, which holds what `C` converts.
const fn shape_of<E: Reach<C::Item, Way>, C: Converter, Way>() -> &'static Shape {
    &E::Around::<Here<C>>::SHAPE
}

reach!(
    [] Here, T, Inner,
    |converter, input, place, context| converter.read(input, place, context),
    |item| converter.mirror(item).map_or_else(Held::Lost, Held::Mirror)
);

reach!(
    [E: Reach<T, Way>, Way] InOption<Way>, Option<E>, InOption<E::Around<Inner>>,
    |converter, input, place, context| match input {
        Input::Zero => Ok(None),
        _ => E::read(converter, input, place, context).map(Some),
    },
    |option| option.as_ref().map_or(Held::Null, |item| item.hold(converter))
);

reach!(
    [E: Reach<T, Way>, Way] InPointer<Way>, Box<E>, E::Around<Inner>,
    |converter, input, place, context| E::read(converter, input, place, context).map(Self::new),
    |pointer| E::hold(pointer, converter)
);

reach!(
    [E: Reach<T, Way>, Way] InPointer<Way>, Arc<E>, E::Around<Inner>,
    |converter, input, place, context| E::read(converter, input, place, context).map(Self::new),
    |pointer| E::hold(pointer, converter)
);

reach!(
    [S: Sequence<Item: Reach<T, Way>>, Way] InSequence<(), Way>, S,
    InSequence<S, <S::Item as Reach<T, Way>>::Around<Inner>>,
    |converter, input, place, context| {
        read_sequence(input, place, context, shape_of::<S::Item, C, Way>(), into_option(converter))
    },
    |sequence| {
        let items = sequence.items().map(|item| item.hold(converter));
        Held::Sequence(S::ORDER, Items(items.collect()))
    }
);

reach!(
    [M: Mapping<Item: Reach<T, Way>>, Way] InMapping<(), Way>, M,
    InMapping<M, <M::Item as Reach<T, Way>>::Around<Inner>>,
    |converter, input, place, context| {
        read_mapping(input, place, context, shape_of::<M::Item, C, Way>(), into_option(converter))
    },
    |map| Held::Mapping(Entries {
        entries: (map.entries())
            .map(|(key, item)| (key.view_attribute(), item.hold(converter)))
            .collect(),
        value_shape: shape_of::<M::Item, C, Way>(),
    })
);

reach!(
    [E: Reach<T, Way>, Way, const N: usize] InArray<Way, N>, [E; N], InArray<E::Around<Inner>, N>,
    |converter, input, place, context| {
        read_array(input, place, context, shape_of::<E, C, Way>(), into_option(converter))
    },
    |array| {
        let items = array.iter().map(|item| item.hold(converter));
        Held::Sequence(Order::List, Items(items.collect()))
    }
);

fn into_option<E: Reach<C::Item, Way>, C: Converter, Way>(
    converter: &C,
) -> impl Fn(&mut Option<E>, &mut Input<'_>, Place, &mut Context) -> Result<(), Missed> {
    move |out, input, place, context| {
        *out = Some(E::read(converter, input, place, context)?);
        Ok(())
    }
}
