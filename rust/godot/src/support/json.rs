//! Between Godot's values and a save's JSON. Godot's own JSON makes every number a float, and
//! its `from_native` rounds them.
//!
//! A value that JSON holds exactly is stored as itself. Any other is stored as
//! `{"$godot": "..."}`, with the engine's own binary form in base64. Objects are never stored.

use godot::classes::Marshalls;
use godot::meta::inspect::ElementType;
use godot::prelude::*;
use serde_json::{Map, Value, json};

const TAG: &str = "$godot";
/// The deepest nesting that a save's field allows. It also stops a container that contains itself.
const MAX_DEPTH: u32 = 126;

pub fn to_variant(json: &Value) -> Variant {
    match json {
        Value::Null => Variant::nil(),
        Value::Bool(flag) => flag.to_variant(),
        Value::Number(number) => match number.as_i64() {
            Some(whole) => whole.to_variant(),
            None => number.as_f64().unwrap_or_default().to_variant(),
        },
        Value::String(text) => text.to_variant(),
        Value::Array(items) => items.iter().map(to_variant).collect::<VarArray>().to_variant(),
        // A tag that cannot be read stays a Dictionary, so that it is saved again and not lost.
        Value::Object(fields) => {
            untag(fields).unwrap_or_else(|| to_dictionary(fields).to_variant())
        }
    }
}

pub fn to_dictionary(fields: &Map<String, Value>) -> VarDictionary {
    let mut dictionary = VarDictionary::new();
    for (name, value) in fields {
        dictionary.set(name.as_str(), &to_variant(value));
    }
    dictionary
}

/// For a host's value, which must come back with the same types. An error starts with its `key`.
pub fn to_exact_json(key: &str, value: &Variant) -> Result<Value, String> {
    check_first(key, value, usize::MAX)?;
    Ok(convert(value, true))
}

/// For a field of our own, where a typed Array or a StringName is as good as a plain one.
pub fn to_plain_json(key: &str, value: &Variant) -> Result<Value, String> {
    check_first(key, value, usize::MAX)?;
    Ok(convert(value, false))
}

/// Whether the first `count` values in it can be saved.
pub fn check_first(key: &str, value: &Variant, mut count: usize) -> Result<(), String> {
    check(value, MAX_DEPTH, &mut count).map_err(|error| format!("{key}{error}"))
}

fn convert(value: &Variant, is_exact: bool) -> Value {
    if is_exact && needs_tag(value) {
        return json!({ TAG: Marshalls::singleton().variant_to_base64(value).to_string() });
    }
    let inner = || {
        entries(value, usize::MAX).into_iter().map(|(key, item)| (key, convert(&item, is_exact)))
    };
    match value.get_type() {
        VariantType::NIL => Value::Null,
        VariantType::BOOL => value.to::<bool>().into(),
        VariantType::INT => value.to::<i64>().into(),
        VariantType::FLOAT => value.to::<f64>().into(),
        VariantType::ARRAY => inner().map(|(_, item)| item).collect(),
        VariantType::DICTIONARY => inner().map(|(key, item)| (key.to_string(), item)).collect(),
        _ => value.to_string().into(),
    }
}

/// Whether plain JSON would change the value itself, leaving aside the values in it.
fn needs_tag(value: &Variant) -> bool {
    match value.get_type() {
        VariantType::NIL | VariantType::BOOL | VariantType::INT | VariantType::STRING => false,
        VariantType::FLOAT => !value.to::<f64>().is_finite(),
        VariantType::ARRAY | VariantType::DICTIONARY
            if element_types(value).iter().any(ElementType::is_typed) =>
        {
            true
        }
        VariantType::ARRAY => false,
        VariantType::DICTIONARY => {
            let is_plain =
                |key: Variant| key.get_type() == VariantType::STRING && key.to_string() != TAG;
            !entries(value, usize::MAX).into_iter().all(|(key, _)| is_plain(key))
        }
        _ => true,
    }
}

/// An error gives the path to the value that cannot be stored, then the reason.
fn check(value: &Variant, depth_left: u32, values_left: &mut usize) -> Result<(), String> {
    use VariantType as Type;
    let is_live = |kind| [Type::OBJECT, Type::CALLABLE, Type::SIGNAL, Type::RID].contains(&kind);
    if is_live(value.get_type())
        || element_types(value).iter().any(|each| is_live(each.variant_type()))
    {
        return Err(" holds an Object, Callable, Signal or RID, which cannot be saved".into());
    }
    let is_container = [Type::ARRAY, Type::DICTIONARY].contains(&value.get_type());
    if depth_left == 0 && (is_container || needs_tag(value)) {
        return Err(" is nested too deeply".into());
    }
    let entries = entries(value, *values_left);
    *values_left -= entries.len();
    entries.iter().try_for_each(|(key, item)| {
        let checked = check(key, depth_left - 1, values_left)
            .and_then(|()| check(item, depth_left - 1, values_left));
        // The first few keys are enough to find it by.
        checked.map_err(
            |error| if depth_left + 4 > MAX_DEPTH { format!("[{key}]{error}") } else { error },
        )
    })
}

/// An Array's keys are its indices.
fn entries(value: &Variant, max: usize) -> Vec<(Variant, Variant)> {
    match value.get_type() {
        VariantType::ARRAY => {
            let items = value.to::<AnyArray>();
            (0_i64..).map(Variant::from).zip(items.iter_shared()).take(max).collect()
        }
        VariantType::DICTIONARY => value.to::<AnyDictionary>().iter_shared().take(max).collect(),
        _ => Vec::new(),
    }
}

fn element_types(value: &Variant) -> Vec<ElementType> {
    match value.get_type() {
        VariantType::ARRAY => vec![value.to::<AnyArray>().element_type()],
        VariantType::DICTIONARY => {
            let dictionary = value.to::<AnyDictionary>();
            vec![dictionary.key_element_type(), dictionary.value_element_type()]
        }
        _ => Vec::new(),
    }
}

fn untag(fields: &Map<String, Value>) -> Option<Variant> {
    let text = fields.get(TAG).filter(|_| fields.len() == 1)?.as_str()?;
    // By default the engine refuses to build an object, so nothing in a file can run.
    let value = Marshalls::singleton().base64_to_variant(text);
    if value.is_nil() {
        godot_warn!("A {TAG} value in the save could not be read, and is kept as it is.");
    }
    (!value.is_nil()).then_some(value)
}
