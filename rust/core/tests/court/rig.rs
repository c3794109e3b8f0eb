use idle_court_core::DVec2;
use idle_court_core::court::{AutoPlay, Ball, BallId, Config, Court, Event, Input, Side};

pub struct Rig {
    pub court: Court,
    pub events: Vec<Event>,
}

impl Rig {
    pub fn new(config: Config, balls: usize) -> Self {
        Self { court: Court::ready_to_play(config, balls, 1).unwrap(), events: Vec::new() }
    }

    pub fn usual() -> Self {
        Self::new(Config::default(), 1)
    }

    /// No paddles, and bands too far off to matter.
    pub fn open_field(config: Config, balls: usize) -> Self {
        let mut rig = Self::new(Config { side_band_x: 100_000.0, ..config }, balls);
        for side in Side::BOTH {
            rig.court.seat_paddle(side, false);
        }
        rig
    }

    pub fn on_auto_play(mut self) -> Self {
        self.court.set_auto_play(AutoPlay { chosen: true, ..AutoPlay::default() }).unwrap();
        self
    }

    pub fn ball(&self) -> Ball {
        self.court.balls()[0]
    }

    pub fn id(&self) -> BallId {
        self.ball().id
    }

    pub fn player_y(&self) -> f64 {
        self.court.paddle(Side::Player).unwrap().y
    }

    pub fn launch(&mut self, position: impl Into<DVec2>, velocity: impl Into<DVec2>) {
        self.court.launch(self.id(), position.into(), velocity.into()).unwrap();
    }

    pub fn step_with(&mut self, input: Input) {
        let physics = self.court.config().physics;
        self.court.step(input, &physics);
        self.events.extend(std::iter::from_fn(|| self.court.take_event()));
    }

    pub fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.step_with(Input::default());
        }
    }

    /// Returns the ticks that it took.
    #[track_caller]
    pub fn run_until(&mut self, most_ticks: u32, mut is_done: impl FnMut(&Self) -> bool) -> u32 {
        let done_at = (1..=most_ticks).find(|_| {
            self.run(1);
            is_done(self)
        });
        done_at.expect("it never happened")
    }

    pub fn hits(&self) -> usize {
        self.events.iter().filter(|event| matches!(event, Event::Hit(_))).count()
    }

    pub fn misses(&self) -> usize {
        self.events.iter().filter(|event| matches!(event, Event::Missed(_))).count()
    }
}

/// A velocity that is `degrees` above the rightward horizontal.
pub fn rising(degrees: f64, speed: f64) -> DVec2 {
    DVec2::from_angle(-degrees.to_radians()) * speed
}
