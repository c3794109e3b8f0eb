use godot::prelude::*;
use idle_court_core::economy::Progression;
use idle_court_core::save::{Prepare, Problem, format};
use serde_json::{Map, Value};

use crate::objects::shared_game::{Notice, SharedGame};
use crate::support::coerced::Coerced;
use crate::support::custom::{self, LastStored};
use crate::support::json;

type Custom = Coerced<VarDictionary, AnyDictionary>;

enum Values {
    Own(Box<Progression>),
    /// While it is a SaveManager's `progression`.
    Live(SharedGame),
}

/// The core's `Progression` holds the values; this gives each whole number a property.
macro_rules! progression_data {
    ($($field:ident,)*) => { pastey::paste! {
        #[derive(GodotClass)]
        #[class(tool, init, base = RefCounted)]
        pub struct ProgressionData {
            $(
                #[var(get, set)]
                $field: PhantomVar<i64>,
            )*
            #[var(get, set)]
            idle_fp_per_minute: PhantomVar<f64>,
            #[var(get, no_set)]
            recent_rallies: PhantomVar<PackedInt64Array>,
            #[var(get, no_set)]
            today_best_volley: PhantomVar<i64>,
            // Scripts edit this in place, so it is copied into `Progression` only by `prepare_custom`.
            #[var]
            #[init(val = empty_custom())]
            custom: Custom,

            last_stored: LastStored,
            #[init(val = Values::Own(Box::default()))]
            values: Values,
        }

        #[godot_api]
        impl ProgressionData {
            #[func(rename = to_dict)]
            fn make_dictionary(&self) -> VarDictionary {
                let mut values = self.read(Progression::clone);
                if let Err(Problem::CustomNotSaved(cause)) = self.prepare_custom()(&mut values) {
                    godot_error!("ProgressionData.to_dict: {cause}.");
                }
                json::to_dictionary(&format::to_json(&values))
            }

            #[func(gd_self)]
            fn from_dict(mut this: Gd<Self>, dict: AnyDictionary) -> Option<Gd<Self>> {
                let refuse = |cause: &String| godot_error!("ProgressionData.from_dict: {cause}.");
                let mut progression = from_dictionary(&dict).inspect_err(refuse).ok()?;
                if dict.contains_key("idle_fp_per_minute") {
                    progression.adopt_written_rate();
                }
                this.bind_mut().take_custom(&progression);
                Self::load(&this, progression);
                Some(this)
            }

            #[func]
            fn get_idle_fp_per_minute(&self) -> f64 {
                self.read(|values| values.idle_fp_per_minute)
            }

            #[func]
            fn set_idle_fp_per_minute(&mut self, rate: f64) {
                self.write(|values| values.write_idle_rate(rate));
            }

            #[func]
            fn get_recent_rallies(&self) -> PackedInt64Array {
                self.read(|values| values.recent_rallies.as_slice().into())
            }

            #[func]
            fn get_today_best_volley(&self) -> i64 {
                self.read(|values| values.today.best_volley)
            }

            $(
                #[func]
                fn [<get_ $field>](&self) -> i64 {
                    self.read(|values| values.$field)
                }

                #[func]
                fn [<set_ $field>](&mut self, value: i64) {
                    if value < 0 {
                        return godot_error!("ProgressionData: {} must be 0 or more, but is {value}.", stringify!($field));
                    }
                    self.write(|values| values.$field = value);
                }
            )*
        }
    } };
}

progression_data! {
    soul_balance,
    best_volley,
    best_manual_volley,
    best_auto_volley,
    best_away_volley,
    lifetime_hits,
    last_quit_at,
}

impl ProgressionData {
    pub fn read<T>(&self, read: impl FnOnce(&Progression) -> T) -> T {
        match &self.values {
            Values::Own(values) => read(values),
            Values::Live(game) => game.read(|game| read(game.progression())),
        }
    }

    /// Makes it a view of the game's progress.
    pub fn attach(&mut self, game: SharedGame) {
        self.values = Values::Live(game);
    }

    /// Leaves it with a copy of the progress that it showed.
    pub fn detach(&mut self) {
        self.values = Values::Own(Box::new(self.read(Progression::clone)));
    }

    /// Itself, or a copy if it is already a view of some game.
    pub fn unattached(this: Gd<Self>) -> Gd<Self> {
        if matches!(this.bind().values, Values::Own(_)) {
            return this;
        }
        let mut copy = Self::new_gd();
        copy.bind_mut().values = Values::Own(Box::new(this.bind().read(Progression::clone)));
        copy.bind_mut().custom = Coerced::new(this.bind().custom.0.duplicate_deep());
        copy
    }

    /// Replaces the values. If attached to a game, its court and shop update as when a save is loaded.
    pub fn load(this: &Gd<Self>, progression: Progression) {
        let game = match &mut this.clone().bind_mut().values {
            Values::Own(values) => return **values = progression,
            Values::Live(game) => game.clone(),
        };
        game.command(|game| game.load(progression));
        game.notify_save_manager(Notice::ProgressReplaced);
    }

    /// Captures `custom` now, and returns a closure that stores it in the progress being saved.
    pub fn prepare_custom(&self) -> Prepare {
        self.last_stored.prepare(&self.custom.0)
    }

    /// Takes `custom` from progress that has just been loaded.
    pub fn load_custom(&mut self) {
        self.take_custom(&self.read(Progression::clone));
    }

    fn take_custom(&mut self, progression: &Progression) {
        self.custom = custom::read(progression).map_or_else(empty_custom, Coerced::new);
        self.last_stored = LastStored::default();
    }

    fn write(&mut self, write: impl FnOnce(&mut Progression)) {
        match &mut self.values {
            Values::Own(values) => write(values),
            Values::Live(game) => game.write(|game| write(game.progression_mut())),
        }
    }
}

fn empty_custom() -> Custom {
    Coerced::new(VarDictionary::new().upcast_any_dictionary())
}

fn from_dictionary(dictionary: &AnyDictionary) -> Result<Progression, String> {
    let mut fields = Map::new();
    for (key, value) in dictionary.iter_shared() {
        if ![VariantType::STRING, VariantType::STRING_NAME].contains(&key.get_type()) {
            return Err(format!("the key {key} must be text"));
        }
        let name = key.to_string();
        let to_json =
            if format::is_known_field(&name) { json::to_plain_json } else { json::to_exact_json };
        let value = to_json(&name, &value)?;
        fields.insert(name, value);
    }
    format::from_json(Value::Object(fields)).map_err(|error| error.to_string())
}
