use godot::prelude::*;
use idle_court_core::progress::Progression;
use idle_court_core::save::format;

use crate::convert::{json_to_variant, variant_to_json};

/// The core's `Progression` holds the values; this gives each whole number a property.
macro_rules! progression_data {
    ($($field:ident: $get:ident, $set:ident;)*) => {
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
            pub values: Progression,
        }

        #[godot_api]
        impl ProgressionData {
            #[func]
            fn to_dict(&self) -> VarDictionary {
                json_to_variant(&format::to_json(&self.values)).to()
            }

            #[func(gd_self)]
            fn from_dict(mut this: Gd<Self>, dict: AnyDictionary) -> Option<Gd<Self>> {
                let values = read(&dict).inspect_err(|cause| godot_error!("ProgressionData.from_dict: {cause}.")).ok()?;
                this.bind_mut().values = values;
                Some(this)
            }

            #[func]
            fn get_idle_fp_per_minute(&self) -> f64 {
                self.values.idle_fp_per_minute
            }

            #[func]
            fn set_idle_fp_per_minute(&mut self, rate: f64) {
                self.values.idle_fp_per_minute = rate;
            }

            #[func]
            fn get_recent_rallies(&self) -> PackedInt64Array {
                self.values.recent_rallies.as_slice().into()
            }

            $(
                #[func]
                fn $get(&self) -> i64 {
                    self.values.$field
                }

                #[func]
                fn $set(&mut self, value: i64) {
                    if value < 0 {
                        return godot_error!("ProgressionData: {} must be 0 or more, but is {value}.", stringify!($field));
                    }
                    self.values.$field = value;
                }
            )*
        }
    };
}

progression_data! {
    soul_balance: get_soul_balance, set_soul_balance;
    best_volley: get_best_volley, set_best_volley;
    best_manual_volley: get_best_manual_volley, set_best_manual_volley;
    best_auto_volley: get_best_auto_volley, set_best_auto_volley;
    lifetime_hits: get_lifetime_hits, set_lifetime_hits;
    last_quit_at: get_last_quit_at, set_last_quit_at;
}

fn read(dict: &AnyDictionary) -> Result<Progression, String> {
    let json = variant_to_json(&dict.to_variant()).ok_or("it is nested too deeply")?;
    format::from_json(json).map_err(|error| error.to_string())
}
