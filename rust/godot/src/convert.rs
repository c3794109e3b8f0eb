//! Between the core's types and Godot's.

use godot::prelude::*;
use idle_court_core::DVec2;
use idle_court_core::court::Side;
use serde_json::Value;

/// As deep as a save file may be. It also stops a container that holds itself.
const DEEPEST: u32 = 100;

pub fn to_core(vector: Vector2) -> DVec2 {
    DVec2::new(vector.x.into(), vector.y.into())
}

pub fn to_godot(vector: DVec2) -> Vector2 {
    Vector2::new(vector.x as f32, vector.y as f32)
}

pub fn to_side(number: i64) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| side as i64 == number)
}

/// Unlike Godot's own JSON, this keeps whole numbers whole.
pub fn json_to_variant(json: &Value) -> Variant {
    match json {
        Value::Null => Variant::nil(),
        Value::Bool(flag) => flag.to_variant(),
        Value::Number(number) => match number.as_i64() {
            Some(whole) => whole.to_variant(),
            None => number.as_f64().unwrap_or_default().to_variant(),
        },
        Value::String(text) => text.to_variant(),
        Value::Array(items) => items.iter().map(json_to_variant).collect::<VarArray>().to_variant(),
        Value::Object(fields) => {
            let mut dictionary = VarDictionary::new();
            for (name, value) in fields {
                dictionary.set(name.as_str(), &json_to_variant(value));
            }
            dictionary.to_variant()
        }
    }
}

/// `None` when it is nested too deeply.
pub fn variant_to_json(variant: &Variant) -> Option<Value> {
    nested_to_json(variant, DEEPEST)
}

fn nested_to_json(variant: &Variant, depth_left: u32) -> Option<Value> {
    let inner = |item: &Variant| nested_to_json(item, depth_left.checked_sub(1)?);
    Some(match variant.get_type() {
        VariantType::NIL => Value::Null,
        VariantType::BOOL => variant.to::<bool>().into(),
        VariantType::INT => variant.to::<i64>().into(),
        VariantType::FLOAT => variant.to::<f64>().into(),
        VariantType::ARRAY => variant
            .to::<AnyArray>()
            .iter_shared()
            .map(|item| inner(&item))
            .collect::<Option<_>>()?,
        VariantType::DICTIONARY => {
            let dictionary = variant.to::<AnyDictionary>();
            let fields = dictionary
                .iter_shared()
                .map(|(name, value)| Some((name.to_string(), inner(&value)?)));
            Value::Object(fields.collect::<Option<_>>()?)
        }
        _ => variant.to_string().into(),
    })
}
