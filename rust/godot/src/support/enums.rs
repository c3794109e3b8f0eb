//! Exposes the core's enums to scripts as class enums, such as `Paddle.Side`.
//!
//! The bindings have no public API for that. This is the only file that uses their private API.

use std::fmt::Debug;
use std::marker::PhantomData;

use enum_map::Enum;
use godot::meta::ClassId;
use godot::meta::conv::ByValue;
use godot::meta::shape::{EnumeratorShape, GodotShape};
use godot::prelude::*;
use godot::register::private::constant::{ConstantKind, ExportConstant, IntegerConstant};
use godot::register::property::SimpleVar;
use idle_court_core::control::{Controller, Flaw};
use idle_court_core::court::{BallState, Side};
use idle_court_core::economy::{FeatMetric, Goal, Trigger};
use idle_court_core::replay::MomentKind;

pub trait ClassEnum: Enum + Copy + Debug {
    const CLASS: &str;
    const NAME: &str;

    fn number(self) -> i64;

    fn all() -> impl Iterator<Item = Self> {
        (0..Self::LENGTH).map(Self::from_usize)
    }

    /// `PlayArc` gives `PLAY_ARC`.
    fn constant(self) -> String {
        GString::from(&format!("{self:?}")).to_snake_case().to_upper().to_string()
    }
}

macro_rules! class_enums {
    ($($type:ty => $class:ident.$name:ident,)*) => {
        $(impl ClassEnum for $type {
            const CLASS: &str = stringify!($class);
            const NAME: &str = stringify!($name);

            fn number(self) -> i64 {
                self as i64
            }
        })*

        /// Call it once the classes are registered.
        pub fn register_all() {
            $(register::<$type>();)*
        }
    };
}

class_enums! {
    BallState => Ball.State,
    Side => Paddle.Side,
    Controller => Paddle.Controller,
    Flaw => CourtFriend.Flaw,
    FeatMetric => CourtFeat.Measure,
    Trigger => CourtAbility.Trigger,
    Goal => CourtWish.Goal,
    MomentKind => CourtReplay.Moment,
}

fn register<T: ClassEnum>() {
    let constants = T::all().map(|each| IntegerConstant::new(&each.constant(), each.number()));
    let kind = ConstantKind::Enum { name: T::NAME.into(), enumerators: constants.collect() };
    ExportConstant::new(ClassId::new_dynamic(T::CLASS), kind).register();
}

/// A property or an argument of an enum's type. A script can still pass any int.
#[derive(Debug, Clone, Copy)]
pub struct EnumValue<T>(i64, PhantomData<T>);

impl<T: ClassEnum> EnumValue<T> {
    /// `None`, with an error that names `member`, for a number that is not in the enum.
    pub fn get(self, member: &str) -> Option<T> {
        let found = T::all().find(|each| each.number() == self.0);
        if found.is_none() {
            let constants = Vec::from_iter(T::all().map(T::constant)).join(", ");
            godot_error!("{member} must be one of {constants}, but is {}.", self.0);
        }
        found
    }
}

impl<T: ClassEnum> From<T> for EnumValue<T> {
    fn from(value: T) -> Self {
        Self(value.number(), PhantomData)
    }
}

impl<T: ClassEnum> GodotConvert for EnumValue<T> {
    type Via = i64;

    fn godot_shape() -> GodotShape {
        let enumerator = |each: T| EnumeratorShape {
            name: GString::from(&each.constant()).capitalize().to_string().into(),
            value: Some(each.number()),
        };
        GodotShape::Enum {
            variant_type: VariantType::INT,
            enumerators: T::all().map(enumerator).collect(),
            godot_name: Some(format!("{}.{}", T::CLASS, T::NAME).into()),
            is_bitfield: false,
        }
    }
}

impl<T: ClassEnum> ToGodot for EnumValue<T> {
    type Pass = ByValue;

    fn to_godot(&self) -> i64 {
        self.0
    }
}

impl<T: ClassEnum> FromGodot for EnumValue<T> {
    fn try_from_godot(number: i64) -> Result<Self, ConvertError> {
        Ok(Self(number, PhantomData))
    }
}

impl<T: ClassEnum> SimpleVar for EnumValue<T> {}

impl<T: ClassEnum> Export for EnumValue<T> {}
