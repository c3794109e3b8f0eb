use idle_court_core::DVec2;
use idle_court_core::control::{Input, Steering};
use idle_court_core::court::{Ball, BallId, Config, Court, Event, PaddleId, Side};
use idle_court_core::economy::GameConfig;
use idle_court_core::game::{self, Game};

pub const BALL: BallId = BallId(0);
pub const SECOND_BALL: BallId = BallId(1);
pub const PLAYER: PaddleId = PaddleId(0);
pub const PARTNER: PaddleId = PaddleId(1);

/// A game, and all that it has reported.
pub struct Rig {
    pub game: Game,
    /// The court's.
    pub events: Vec<Event>,
    pub other_events: Vec<game::Event>,
}

impl Rig {
    pub fn of(game: Game) -> Self {
        Self { game, events: Vec::new(), other_events: Vec::new() }
    }

    pub fn new(court: Config, balls: usize) -> Self {
        Self::of(
            Game::standard(GameConfig { court, ..GameConfig::default() }, balls as u64, 1).unwrap(),
        )
    }

    pub fn usual() -> Self {
        Self::new(Config::default(), 1)
    }

    /// No paddles, and bands too far off to matter.
    pub fn open_field(config: Config, balls: usize) -> Self {
        let mut rig = Self::new(Config { side_band_x: 100_000.0, ..config }, balls);
        rig.game.set_paddles(&[]).unwrap();
        rig
    }

    pub fn on_auto_play(mut self) -> Self {
        self.game.choose_auto_play(true);
        self
    }

    pub fn reseed(&mut self, seed: u64) {
        self.game.reseed(seed);
    }

    pub fn court(&self) -> &Court {
        self.game.court()
    }

    pub fn balls(&self) -> &[Ball] {
        self.court().balls()
    }

    pub fn ball(&self) -> Ball {
        self.balls()[0]
    }

    pub fn player_y(&self) -> f64 {
        self.court().first_paddle(Side::Player).unwrap().y
    }

    /// The balance, with the fraction that is carried.
    pub fn friendship(&self) -> f64 {
        self.game.progression().soul_balance as f64 + self.game.progression().soul_remainder
    }

    pub fn change<T>(&mut self, command: impl FnOnce(&mut Court) -> T) -> T {
        self.game.change_court(command)
    }

    pub fn edit_config(&mut self, edit: impl FnOnce(&mut GameConfig)) {
        let mut config = self.game.base_config();
        edit(&mut config);
        self.game.set_config(config).unwrap();
    }

    pub fn steer(&mut self, paddle: PaddleId, edit: impl FnOnce(&mut Steering)) {
        let mut setup = self.game.paddle_setup(paddle).unwrap();
        edit(&mut setup.steering);
        self.game.set_paddle(setup).unwrap();
    }

    pub fn remove_paddle(&mut self, paddle: PaddleId) {
        let others: Vec<_> = self.game.paddle_setups().filter(|setup| setup.id != paddle).collect();
        self.game.set_paddles(&others).unwrap();
    }

    pub fn launch(&mut self, position: impl Into<DVec2>, velocity: impl Into<DVec2>) {
        self.launch_ball(BALL, position, velocity);
    }

    pub fn launch_ball(
        &mut self,
        id: BallId,
        position: impl Into<DVec2>,
        velocity: impl Into<DVec2>,
    ) {
        self.change(|court| court.launch(id, position.into(), velocity.into())).unwrap();
    }

    /// One return by the player.
    pub fn hit(&mut self) {
        self.launch((-275.0, self.player_y()), (-600.0, 0.0));
        let hits = self.hits();
        self.run_until(2, |rig| rig.hits() > hits);
    }

    pub fn miss(&mut self) {
        self.launch((359.0, -50.0), (300.0, 0.0));
        self.run(1);
    }

    pub fn take_events(&mut self) {
        while let Some(event) = self.game.take_event() {
            match event {
                game::Event::Court(event) => self.events.push(event),
                event => self.other_events.push(event),
            }
        }
    }

    /// One tick, with the player's keys.
    pub fn step_with(&mut self, input: Input) {
        self.game.play(1, &[input], None);
        self.take_events();
    }

    pub fn run(&mut self, ticks: u64) {
        let end = self.court().ticks() + ticks;
        while self.court().ticks() < end {
            self.game.play(end - self.court().ticks(), &[], None);
            self.take_events();
        }
    }

    /// Returns the ticks that it took.
    #[track_caller]
    pub fn run_until(&mut self, max_ticks: u32, mut is_done: impl FnMut(&Self) -> bool) -> u32 {
        let done_at = (1..=max_ticks).find(|_| {
            self.run(1);
            is_done(self)
        });
        done_at.expect("it never happened")
    }

    pub fn count(&self, is_wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_wanted(event)).count()
    }

    pub fn hits(&self) -> usize {
        self.count(|event| matches!(event, Event::Hit { .. }))
    }

    pub fn hits_by(&self, id: PaddleId) -> usize {
        self.count(|event| matches!(event, Event::Hit { paddle, .. } if *paddle == id))
    }

    pub fn misses(&self) -> usize {
        self.count(|event| matches!(event, Event::Missed(_)))
    }
}

/// A velocity that is `degrees` above the rightward horizontal.
pub fn rising(degrees: f64, speed: f64) -> DVec2 {
    DVec2::from_angle(-degrees.to_radians()) * speed
}
