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
pub struct Loose<Typed, Any>(pub Any, PhantomData<Typed>);

impl<Typed, Any> Loose<Typed, Any> {
    pub fn new(value: Any) -> Self {
        Self(value, PhantomData)
    }
}

impl<Typed: GodotConvert, Any: GodotType> GodotConvert for Loose<Typed, Any> {
    type Via = Any;

    fn godot_shape() -> GodotShape {
        Typed::godot_shape()
    }
}

impl<Typed: GodotConvert, Any: GodotType + Clone> ToGodot for Loose<Typed, Any> {
    type Pass = ByValue;

    fn to_godot(&self) -> Any {
        self.0.clone()
    }
}

impl<Typed: GodotConvert, Any: GodotType> FromGodot for Loose<Typed, Any> {
    fn try_from_godot(value: Any) -> Result<Self, ConvertError> {
        Ok(Self::new(value))
    }
}

impl<Typed: GodotConvert + Clone, Any: GodotType + Clone> SimpleVar for Loose<Typed, Any> {}

impl<Typed: GodotConvert + Clone, Any: GodotType + Clone> Export for Loose<Typed, Any> {}
