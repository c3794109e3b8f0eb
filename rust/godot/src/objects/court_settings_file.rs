use godot::prelude::*;
use idle_court_core::save::settings::{self, Settings};
use idle_court_core::save::{Problem, RealDisk};

use crate::support::convert::{describe, system_path};
use crate::support::json;

#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct CourtSettingsFile {
    #[var]
    #[init(val = "user://settings.json".into())]
    path: GString,
    #[var(no_set)]
    problem: GString,
    /// Blocks writes, which would replace settings that may be intact.
    is_unreadable: bool,
}

#[godot_api]
impl CourtSettingsFile {
    #[func]
    fn read(&mut self) -> VarDictionary {
        self.take(settings::read(&RealDisk, &system_path(&self.path)))
    }

    #[func]
    fn read_config_file(&mut self, old_path: GString) -> VarDictionary {
        self.take(settings::read_config_file(&RealDisk, &system_path(&old_path)))
    }

    #[func]
    fn write(&mut self, values: AnyDictionary) -> bool {
        if self.is_unreadable {
            return false;
        }
        let fields = values.iter_shared().map(|(name, value)| {
            let name = name.to_string();
            json::to_plain_json(&name, &value).map(|value| (name, value))
        });
        let problem = match fields.collect() {
            Ok(fields) => settings::write(&RealDisk, &system_path(&self.path), fields).err(),
            Err(error) => {
                godot_error!("CourtSettingsFile: {error}.");
                return false;
            }
        };
        self.set_problem(problem.as_ref());
        problem.is_none()
    }
}

impl CourtSettingsFile {
    fn take(&mut self, outcome: Result<Settings, Problem>) -> VarDictionary {
        self.is_unreadable = outcome.is_err();
        let Settings { values, problem } = outcome
            .unwrap_or_else(|problem| Settings { problem: Some(problem), ..Settings::default() });
        self.set_problem(problem.as_ref());
        json::to_dictionary(&values)
    }

    fn set_problem(&mut self, problem: Option<&Problem>) {
        self.problem = GString::from(&problem.map(describe).unwrap_or_default());
    }
}
