//! A save as JSON. Strict where a guess could lose progress, forgiving where it could not.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::fields;
use crate::court::MAX_BALLS;
use crate::economy::{
    Absence, Absences, AwayReport, IdleSamples, Layouts, MAX_AWAY_REPORTS, MAX_FRIENDS,
    MAX_WAITING_ABSENCES, MAX_WISHES, Minutes, Pages, Progression, RECENT_RALLIES, SAMPLED_MINUTES,
    Today, Wish, Wishes, usable_rate,
};
use crate::language::Language;

pub const VERSION: i64 = 1;
/// The limit for each part that `check_size` lists, without indentation. Loading and saving share
/// these limits, and records added by play count toward none, so any save that loads can be saved.
const MAX_PART_BYTES: usize = 1 << 20;
/// Room for the three parts that cannot be dropped, and the rest of the fields.
pub const MAX_FILE_BYTES: usize = 4 << 20;
/// The extra field that holds the host's own data.
pub const CUSTOM: &str = "custom";
const RATE: &str = "idle_fp_per_minute";
pub(super) const HISTORY: &str = "write_history";

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}", self.describe(Language::ENGLISH))]
pub enum FormatError {
    TooLarge,
    PartTooLarge(&'static str),
    Empty,
    NotText,
    NotJson(String),
    NotAnObject,
    NotASave,
    Field { field: String, reason: String },
    Newer(i64),
}

impl FormatError {
    /// Details from the JSON parser are not translated.
    pub fn describe(&self, language: Language) -> String {
        match self {
            Self::TooLarge => language.say("it is larger than the limit of 4 MiB", &[]),
            Self::PartTooLarge(part) => {
                language.say("its {part} are larger than the limit of 1 MiB", &[("part", part)])
            }
            Self::Empty => language.say("it is empty", &[]),
            Self::NotText => language.say("it is not UTF-8 text", &[]),
            Self::NotJson(cause) => {
                language.say("it is not valid JSON: {cause}", &[("cause", cause)])
            }
            Self::NotAnObject => language.say("it is not a JSON object", &[]),
            Self::NotASave => language.say("it has none of a save's fields", &[]),
            Self::Field { field, reason } => format!("{field} {reason}"),
            Self::Newer(number) => language.say(
                "it comes from a newer version of the game (save format {number})",
                &[("number", &number.to_string())],
            ),
        }
    }
}

/// How each field of a `Progression` is stored. A missing one takes its default.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Progression", default = "Progression::default")]
struct Stored {
    #[serde(deserialize_with = "fields::whole")]
    soul_balance: i64,
    #[serde(deserialize_with = "fields::fraction")]
    soul_remainder: f64,
    #[serde(deserialize_with = "fields::whole")]
    best_volley: i64,
    #[serde(deserialize_with = "fields::whole")]
    best_manual_volley: i64,
    #[serde(deserialize_with = "fields::whole")]
    best_auto_volley: i64,
    #[serde(deserialize_with = "fields::whole")]
    best_away_volley: i64,
    #[serde(flatten, with = "StoredToday")]
    today: Today,
    #[serde(deserialize_with = "fields::whole")]
    lifetime_hits: i64,
    #[serde(deserialize_with = "fields::rallies")]
    recent_rallies: ArrayVec<i64, RECENT_RALLIES>,
    #[serde(deserialize_with = "fields::whole_or_zero")]
    last_quit_at: i64,
    #[serde(deserialize_with = "fields::measure")]
    idle_fp_per_minute: f64,
    #[serde(flatten, with = "StoredSamples")]
    idle_samples: IdleSamples,
    #[serde(deserialize_with = "fields::choice")]
    auto_play: Option<bool>,
    #[serde(deserialize_with = "fields::levels")]
    purchases: Arc<BTreeMap<String, i64>>,
    #[serde(deserialize_with = "fields::text")]
    venue: Arc<str>,
    #[serde(deserialize_with = "fields::whole")]
    racked_balls: i64,
    #[serde(deserialize_with = "fields::places")]
    racked_places: ArrayVec<u8, MAX_BALLS>,
    #[serde(deserialize_with = "fields::text")]
    chosen_ball: Arc<str>,
    #[serde(deserialize_with = "fields::text")]
    chosen_friend: Arc<str>,
    #[serde(deserialize_with = "fields::friends", serialize_with = "fields::write_by_id")]
    friend_volleys: ArrayVec<(Arc<str>, i64), MAX_FRIENDS>,
    #[serde(rename = "toy_layouts", deserialize_with = "fields::layouts")]
    layouts: Arc<Layouts>,
    #[serde(flatten, with = "StoredWishes")]
    wishes: Wishes,
    #[serde(rename = "scrapbook_pages")]
    #[serde(deserialize_with = "fields::pages", serialize_with = "fields::write_by_id")]
    pages: Pages,
    #[serde(flatten, with = "StoredAbsences")]
    absences: Absences,
    #[serde(skip)]
    extra_fields: Arc<Map<String, Value>>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Absences", default = "Absences::default")]
struct StoredAbsences {
    #[serde(rename = "absences_waiting")]
    #[serde(deserialize_with = "fields::records::<_, _, MAX_WAITING_ABSENCES>")]
    waiting: Arc<[Absence]>,
    #[serde(rename = "absences_played")]
    #[serde(deserialize_with = "fields::records::<_, _, MAX_AWAY_REPORTS>")]
    played: Arc<[AwayReport]>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Wishes", default = "Wishes::default")]
struct StoredWishes {
    #[serde(rename = "wishes_waiting", deserialize_with = "fields::records::<_, _, MAX_WISHES>")]
    waiting: Arc<[Wish]>,
    #[serde(rename = "wishes_closed", deserialize_with = "fields::whole")]
    closed: i64,
    #[serde(rename = "last_wish_due_at", deserialize_with = "fields::whole_or_zero")]
    last_due_at: i64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "IdleSamples", default = "IdleSamples::default")]
struct StoredSamples {
    #[serde(flatten, with = "StoredCourtMinutes")]
    court: Minutes,
    #[serde(flatten, with = "StoredAwardMinutes")]
    awards: Minutes,
    #[serde(rename = "idle_open_seconds", deserialize_with = "fields::whole_or_zero")]
    open_seconds: i64,
    #[serde(rename = "idle_studied", deserialize_with = "fields::optional_sample")]
    studied: Option<f64>,
    #[serde(rename = "idle_rate_is_written", deserialize_with = "fields::flag")]
    is_written: bool,
    #[serde(rename = "idle_scripted_seconds", deserialize_with = "fields::whole_or_zero")]
    scripted_seconds: i64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Minutes", default = "Minutes::default")]
struct StoredCourtMinutes {
    #[serde(rename = "idle_minutes", deserialize_with = "fields::samples")]
    closed: ArrayVec<f64, SAMPLED_MINUTES>,
    #[serde(rename = "idle_open_friendship", deserialize_with = "fields::sample")]
    open: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Minutes", default = "Minutes::default")]
struct StoredAwardMinutes {
    #[serde(rename = "idle_award_minutes", deserialize_with = "fields::samples")]
    closed: ArrayVec<f64, SAMPLED_MINUTES>,
    #[serde(rename = "idle_open_awards", deserialize_with = "fields::sample")]
    open: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Today", default = "Today::default")]
struct StoredToday {
    #[serde(rename = "today_number", deserialize_with = "fields::whole_or_zero")]
    day: i64,
    #[serde(rename = "today_best_volley", deserialize_with = "fields::whole_or_zero")]
    best_volley: i64,
}

/// Read first, because the rest of a newer save may mean something else.
#[derive(Deserialize)]
struct Header {
    #[serde(default, deserialize_with = "fields::version")]
    version: i64,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Body(#[serde(with = "Stored")] Progression);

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
    encode_with(progression, None)
}

/// `history` is the value of `write_history`, which only files have.
pub(super) fn encode_with(
    progression: &Progression,
    history: Option<Value>,
) -> Result<Vec<u8>, FormatError> {
    check_size(progression)?;
    let mut json = Value::Object(to_json(progression));
    if let Some(history) = history {
        json[HISTORY] = history;
    }
    // Indenting a deep extra field can multiply its size.
    let mut text = format!("{json:#}\n");
    if text.len() > MAX_FILE_BYTES {
        text = json.to_string();
    }
    // These hold nothing earned, so drop them to fit.
    for list in ["absences_played", "absences_waiting", "toy_layouts", "wishes_waiting"] {
        if text.len() > MAX_FILE_BYTES {
            json[list] = json!([]);
            text = json.to_string();
        }
    }
    Ok(text.into_bytes())
}

pub fn check_size(progression: &Progression) -> Result<(), FormatError> {
    let Progression { purchases, venue, chosen_ball, chosen_friend, .. } = progression;
    let friends: Vec<_> = progression.friend_volleys.iter().map(|(id, _)| id).collect();
    let parts = [
        ("custom and unknown fields", json!(progression.extra_fields)),
        ("purchases and venue", json!([purchases, venue])),
        ("choices and friends", json!([chosen_ball, chosen_friend, friends])),
        ("layouts and wishes", json!([progression.layouts, progression.wishes.waiting])),
    ];
    match parts.iter().find(|(_, part)| part.to_string().len() > MAX_PART_BYTES) {
        Some((name, _)) => Err(FormatError::PartTooLarge(name)),
        None => Ok(()),
    }
}

pub fn to_json(progression: &Progression) -> Map<String, Value> {
    let idle_fp_per_minute = usable_rate(progression.idle_fp_per_minute);
    let known = Progression { idle_fp_per_minute, ..progression.clone() };
    let mut json = Map::from_iter([("version".into(), VERSION.into())]);
    if let Ok(Value::Object(fields)) = Stored::serialize(&known, serde_json::value::Serializer) {
        json.extend(fields);
    }
    json.extend((*progression.extra_fields).clone());
    json
}

pub fn from_json(json: Value) -> Result<Progression, FormatError> {
    let Value::Object(mut fields) = json else { return Err(FormatError::NotAnObject) };
    let Header { version } = read(&fields)?;
    if version > VERSION {
        return Err(FormatError::Newer(version));
    }
    let Body(known) = read(&fields)?;
    fields.retain(|name, _| !is_known_field(name));
    let progression = Progression { extra_fields: Arc::new(fields), ..known };
    check_size(&progression).map(|()| progression)
}

/// Any other field is carried as an extra one.
pub fn is_known_field(name: &str) -> bool {
    static KNOWN: LazyLock<Map<String, Value>> = LazyLock::new(|| to_json(&Progression::default()));
    name == HISTORY || KNOWN.contains_key(name)
}

fn read<'a, T: Deserialize<'a>>(fields: &'a Map<String, Value>) -> Result<T, FormatError> {
    serde_path_to_error::deserialize(fields).map_err(|error| FormatError::Field {
        field: error.path().to_string(),
        reason: error.into_inner().to_string(),
    })
}

pub(super) fn to_text(bytes: &[u8]) -> Result<Cow<'_, str>, FormatError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FormatError::TooLarge);
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        return Err(FormatError::NotText);
    }
    if text.trim_matches(|c: char| c == '\0' || c.is_whitespace()).is_empty() {
        return Err(FormatError::Empty);
    }
    Ok(text)
}

pub(super) fn parse(bytes: &[u8]) -> Result<Value, FormatError> {
    let text = to_text(bytes)?;
    serde_json::from_str(&text).or_else(|error| {
        let retried = without_rate(&text).and_then(|text| serde_json::from_str(&text).ok());
        retried.ok_or_else(|| FormatError::NotJson(error.to_string()))
    })
}

/// Replaces the rate with `null`. Some tools write NaN or infinity, which must not make the save unreadable.
fn without_rate(text: &str) -> Option<String> {
    let key = text.find(&format!("\"{RATE}\""))?;
    let (head, rest) = text.split_at(key + text[key..].find(':')? + 1);
    let tail = rest
        .trim_start()
        .trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "+-.".contains(c));
    Some(format!("{head}null{tail}"))
}
