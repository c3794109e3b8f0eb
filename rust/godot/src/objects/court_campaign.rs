use godot::prelude::*;
use idle_court_core::study::{Builder, Campaign};
use serde_json::{Value, json};

use crate::support::json;
use crate::support::worker::Worker;

#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct CourtCampaign {
    #[var(get, no_set)]
    progress: PhantomVar<f64>,
    worker: Option<Worker<Value>>,
}

#[godot_api]
impl CourtCampaign {
    #[func]
    fn is_finished(&self) -> bool {
        self.worker.as_ref().is_none_or(Worker::is_finished)
    }

    #[func]
    fn get_report(&mut self) -> VarDictionary {
        match self.worker.as_mut().map(Worker::wait) {
            Some(Value::Object(fields)) => json::to_dictionary(fields),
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
        Self::of(Worker::start(campaign.steps(), |progress| json!(campaign.play(progress))))
    }

    pub fn start_builder(builder: Builder) -> Gd<Self> {
        Self::of(Worker::start(Builder::STEPS, |progress| json!(builder.play(progress))))
    }

    fn of(worker: Worker<Value>) -> Gd<Self> {
        Gd::from_object(Self { progress: PhantomVar::default(), worker: Some(worker) })
    }
}
