//! A save as JSON. Strict where a guess could lose progress, forgiving where it could not.

use serde_json::{Map, Value, json};

use crate::progress::{IdleSamples, Progression, RECENT_RALLIES, usable_rate};

pub const VERSION: i64 = 1;
pub const MOST_BYTES: usize = 1 << 20;
const RATE: &str = "idle_fp_per_minute";
/// Far above any real minute, and low enough that sums of samples stay finite.
const LARGEST_SAMPLE: f64 = 1e15;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum FormatError {
    #[error("it is larger than the limit of 1 MiB")]
    TooLarge,
    #[error("it is empty")]
    Empty,
    #[error("it is not UTF-8 text")]
    NotText,
    #[error("it is not valid JSON: {0}")]
    NotJson(String),
    #[error("it is not a JSON object")]
    NotAnObject,
    #[error("it has none of a save's fields")]
    NotASave,
    #[error("{field} must be {expected}")]
    Field { field: &'static str, expected: &'static str },
    #[error("it comes from a newer version of the game (save format {0})")]
    Newer(i64),
}

pub fn decode(bytes: &[u8]) -> Result<Progression, FormatError> {
    from_json(parse(bytes)?)
}

/// As `decode`, for a file that a person picked, which may be JSON that has nothing to do with the game.
pub fn decode_import(bytes: &[u8]) -> Result<Progression, FormatError> {
    let json = parse(bytes)?;
    let has_balance = json.get("soul_balance").is_some();
    from_json(json)
        .and_then(|progression| has_balance.then_some(progression).ok_or(FormatError::NotASave))
}

pub fn encode(progression: &Progression) -> Result<Vec<u8>, FormatError> {
    let json = to_json(progression);
    // Indenting a large unknown field could make a file that will not load again.
    let text =
        [format!("{json:#}\n"), json.to_string()].into_iter().find(|text| text.len() <= MOST_BYTES);
    text.map(String::into_bytes).ok_or(FormatError::TooLarge)
}

fn parse(bytes: &[u8]) -> Result<Value, FormatError> {
    if bytes.len() > MOST_BYTES {
        return Err(FormatError::TooLarge);
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        return Err(FormatError::NotText);
    }
    if text.trim_matches(|c: char| c == '\0' || c.is_whitespace()).is_empty() {
        return Err(FormatError::Empty);
    }
    serde_json::from_str(&text).or_else(|error| {
        let retried = without_rate(&text).and_then(|text| serde_json::from_str(&text).ok());
        retried.ok_or_else(|| FormatError::NotJson(error.to_string()))
    })
}

/// JSON has no word for NaN or infinity, so tools write their own. A bad rate must not cost the balance.
fn without_rate(text: &str) -> Option<String> {
    let key = text.find(&format!("\"{RATE}\""))?;
    let (head, rest) = text.split_at(key + text[key..].find(':')? + 1);
    let tail = rest
        .trim_start()
        .trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "+-.".contains(c));
    Some(format!("{head}null{tail}"))
}

pub fn to_json(progression: &Progression) -> Value {
    let known = [
        ("version", json!(VERSION)),
        ("soul_balance", json!(progression.soul_balance)),
        ("soul_remainder", json!(progression.soul_remainder)),
        ("best_volley", json!(progression.best_volley)),
        ("best_manual_volley", json!(progression.best_manual_volley)),
        ("best_auto_volley", json!(progression.best_auto_volley)),
        ("lifetime_hits", json!(progression.lifetime_hits)),
        ("recent_rallies", json!(progression.recent_rallies)),
        ("last_quit_at", json!(progression.last_quit_at)),
        (RATE, json!(usable_rate(progression.idle_fp_per_minute))),
        ("idle_minutes", json!(progression.idle_samples.minutes)),
        ("idle_open_seconds", json!(progression.idle_samples.open_seconds)),
        ("idle_open_friendship", json!(progression.idle_samples.open_friendship)),
        ("auto_play", json!(progression.auto_play)),
        ("purchases", json!(progression.purchases)),
        ("venue", json!(progression.venue)),
        ("racked_balls", json!(progression.racked_balls)),
    ];
    let mut fields = progression.unknown_fields.clone();
    fields.extend(known.map(|(name, value)| (name.to_owned(), value)));
    Value::Object(fields)
}

pub fn from_json(json: Value) -> Result<Progression, FormatError> {
    let Value::Object(fields) = json else { return Err(FormatError::NotAnObject) };
    let mut fields = Fields(fields);
    let version = fields
        .take("version", "a whole number from 1 up", |value| whole(value).filter(|&v| v >= 1))?;
    if version > VERSION {
        return Err(FormatError::Newer(version));
    }
    let mut recent_rallies: Vec<i64> =
        fields.take("recent_rallies", "a list of whole numbers", |value| {
            value.as_array()?.iter().map(whole).collect()
        })?;
    recent_rallies.drain(..recent_rallies.len().saturating_sub(RECENT_RALLIES));
    Ok(Progression {
        soul_balance: fields.whole("soul_balance")?,
        soul_remainder: fields.measure("soul_remainder").fract(),
        best_volley: fields.whole("best_volley")?,
        best_manual_volley: fields.whole("best_manual_volley")?,
        best_auto_volley: fields.whole("best_auto_volley")?,
        lifetime_hits: fields.whole("lifetime_hits")?,
        recent_rallies,
        last_quit_at: fields.stamp("last_quit_at"),
        idle_fp_per_minute: fields.measure(RATE),
        idle_samples: IdleSamples {
            minutes: fields.samples("idle_minutes"),
            open_seconds: fields.stamp("idle_open_seconds"),
            open_friendship: fields.measure("idle_open_friendship").min(LARGEST_SAMPLE),
        },
        auto_play: fields.take("auto_play", "true or false", |value| match value {
            Value::Null => Some(None),
            value => value.as_bool().map(Some),
        })?,
        purchases: fields.take("purchases", "an object of whole numbers", |value| {
            value.as_object()?.iter().map(|(id, level)| Some((id.clone(), whole(level)?))).collect()
        })?,
        venue: fields.take("venue", "text", |value| value.as_str().map(str::to_owned))?,
        racked_balls: fields.whole("racked_balls")?,
        unknown_fields: fields.0,
    })
}

/// The fields not yet read. A missing one takes its default.
struct Fields(Map<String, Value>);

impl Fields {
    fn take<T: Default>(
        &mut self,
        field: &'static str,
        expected: &'static str,
        read: impl FnOnce(&Value) -> Option<T>,
    ) -> Result<T, FormatError> {
        match self.0.remove(field) {
            Some(value) => read(&value).ok_or(FormatError::Field { field, expected }),
            None => Ok(T::default()),
        }
    }

    fn whole(&mut self, field: &'static str) -> Result<i64, FormatError> {
        self.take(field, "a whole number, 0 or more", whole)
    }

    /// Something the game measures again as it plays, so a bad one is just 0.
    fn measure(&mut self, field: &str) -> f64 {
        self.0.remove(field).and_then(|value| value.as_f64()).map_or(0.0, usable_rate)
    }

    /// A measure in whole seconds. Godot's clock gives fractions, which are dropped.
    fn stamp(&mut self, field: &str) -> i64 {
        let exact = self.0.get(field).and_then(whole);
        let rounded = self.measure(field) as i64;
        exact.unwrap_or(rounded)
    }

    fn samples(&mut self, field: &str) -> Vec<f64> {
        let Some(Value::Array(values)) = self.0.remove(field) else { return Vec::new() };
        values
            .iter()
            .filter_map(Value::as_f64)
            .filter(|sample| (0.0..=LARGEST_SAMPLE).contains(sample))
            .collect()
    }
}

/// 42 and 42.0 are the same number, and one too large saturates.
fn whole(value: &Value) -> Option<i64> {
    match value.as_u64() {
        Some(exact) => Some(i64::try_from(exact).unwrap_or(i64::MAX)),
        None => value
            .as_f64()
            .filter(|&number| number >= 0.0 && number.fract() == 0.0)
            .map(|number| number as i64),
    }
}
