//! A property that shows as a typed Array or Dictionary, and accepts any other.
//!
//! The engine does not convert an untyped script's `[item]` for a typed property, and the bindings
//! refuse it before the setter runs.

use std::marker::PhantomData;

use godot::meta::GodotType;
use godot::meta::conv::ByValue;
use godot::meta::shape::GodotShape;
use godot::prelude::*;
use godot::register::property::SimpleVar;

/// `Any` is `AnyArray` or `AnyDictionary`.
#[derive(Debug, Clone)]
pub struct Coerced<Typed, Any>(pub Any, PhantomData<Typed>);

pub type CoercedArray<T> = Coerced<Array<Option<Gd<T>>>, AnyArray>;

/// `None`, with an error that starts with `owner`, if one of them is of another class.
pub fn typed_array<T: GodotClass>(
    any: CoercedArray<T>,
    owner: &str,
) -> Option<Array<Option<Gd<T>>>> {
    let typed = any.0.try_cast_array().or_else(|untyped| {
        untyped.iter_shared().map(|each| each.try_to::<Option<Gd<T>>>().map_err(|_| each)).collect()
    });
    let class = T::class_id();
    typed.map_err(|each| godot_error!("{owner} must each be a {class}, but one is {each}.")).ok()
}

impl<Typed, Any> Coerced<Typed, Any> {
    pub fn new(value: Any) -> Self {
        Self(value, PhantomData)
    }
}

impl<Typed: GodotConvert, Any: GodotType> GodotConvert for Coerced<Typed, Any> {
    type Via = Any;

    fn godot_shape() -> GodotShape {
        Typed::godot_shape()
    }
}

impl<Typed: GodotConvert, Any: GodotType + Clone> ToGodot for Coerced<Typed, Any> {
    type Pass = ByValue;

    fn to_godot(&self) -> Any {
        self.0.clone()
    }
}

impl<Typed: GodotConvert, Any: GodotType> FromGodot for Coerced<Typed, Any> {
    fn try_from_godot(value: Any) -> Result<Self, ConvertError> {
        Ok(Self::new(value))
    }
}

impl<Typed: GodotConvert + Clone, Any: GodotType + Clone> SimpleVar for Coerced<Typed, Any> {}

impl<Typed: GodotConvert + Clone, Any: GodotType + Clone> Export for Coerced<Typed, Any> {}
