use godot::prelude::*;
use idle_court_core::study::{Campaign, Outcome};
use serde_json::Value;

use crate::support::json;
use crate::support::worker::Worker;

#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct CourtCampaign {
    #[var(get, no_set)]
    progress: PhantomVar<f64>,
    worker: Option<Worker<Outcome>>,
}

#[godot_api]
impl CourtCampaign {
    #[func]
    fn is_finished(&self) -> bool {
        self.worker.as_ref().is_none_or(Worker::is_finished)
    }

    #[func]
    fn get_report(&mut self) -> VarDictionary {
        match self.worker.as_mut().map(|worker| serde_json::to_value(worker.wait())) {
            Some(Ok(Value::Object(fields))) => json::to_dictionary(&fields),
            _ => VarDictionary::new(),
        }
    }

    #[func]
    fn get_progress(&self) -> f64 {
        self.worker.as_ref().map_or(1.0, Worker::share_done)
    }
}

impl CourtCampaign {
    pub fn start(campaign: Campaign) -> Gd<Self> {
        let worker = Worker::start(campaign.steps(), |progress| campaign.play(progress));
        Gd::from_object(Self { progress: PhantomVar::default(), worker: Some(worker) })
    }
}
