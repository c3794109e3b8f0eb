//! Compares layouts at several stages of the game: searched ones and random ones.

use std::sync::Arc;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::{items, on_all_cores};
use crate::economy::{Goal, Layout, LineUp};
use crate::game::{Game, Preview};
use crate::study::search::{Search, random_layout};
use crate::study::{Aim, MAX_STUDY_SECONDS, Progress, sample};

const STEPS: usize = 300;
const RANDOM_LAYOUTS: usize = 50;
const GOOD_AIMS: [Aim; 3] = [Aim::Pay, Aim::Height, Aim::Chain];
/// These try to break the game. With more balls, one that is trapped would go unnoticed.
const BAD_AIMS: [(Aim, bool); 4] =
    [(Aim::Fall, false), (Aim::Stall, true), (Aim::Safety, true), (Aim::Safety, false)];

/// A layout, and the moment of the game that it is for.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Entry {
    /// The stage is the last one with this many slots. Every gift is owned.
    slots: usize,
    venue: Arc<str>,
    has_one_ball: bool,
    /// `None` for a random layout.
    aim: Option<Aim>,
    layout: Layout,
}

#[derive(Debug, Clone, Serialize)]
pub struct Trial {
    #[serde(flatten)]
    pub entry: Entry,
    /// Whether everything is bought.
    pub is_end: bool,
    pub friendship_per_minute: f64,
    pub median: u64,
    pub p99: u64,
    pub longest_chain: i64,
    pub longest_seconds: f64,
    pub longest_lull_seconds: f64,
}

/// Before the end it searches in the newest venue, and at the end in all of them.
pub(super) fn search(new_game: &Game, progress: &Progress) -> Vec<Entry> {
    let (stages, mut wanted) = (stages(new_game), Vec::new());
    for (index, stage) in stages.iter().enumerate() {
        let (is_end, newest) = (index + 1 == stages.len(), stage.line_up().venue);
        let entry = |venue, (aim, has_one_ball)| Entry {
            slots: slots(stage),
            venue,
            has_one_ball,
            aim: Some(aim),
            layout: Layout::new(),
        };
        for venue in if is_end { venues(stage) } else { vec![newest.clone()] } {
            wanted.extend(GOOD_AIMS.map(|aim| entry(venue.clone(), (aim, false))));
        }
        wanted
            .extend(BAD_AIMS.map(|aim| entry(newest.clone(), aim)).into_iter().filter(|_| is_end));
    }
    let wanted = Vec::from_iter(wanted.into_iter().zip((0..).map(|index| new_game.seed() ^ index)));
    let found = on_all_cores(&wanted, |(entry, seed)| {
        // Misses are rare, so a layout takes longer to judge by them.
        let (aim, game) = (entry.aim?, entry.game(&stages)?);
        let seconds = if matches!(aim, Aim::Height | Aim::Safety) { 1800.0 } else { 600.0 };
        let rng = &mut Pcg32::seed_from_u64(*seed);
        let layout = Search { aim, steps: STEPS, seconds }.run(&game, rng, progress).layout;
        Some(Entry { layout, ..entry.clone() })
    });
    found.into_iter().flatten().collect()
}

/// Plays each of `found` for 1.5 times `seconds`. Then it plays random layouts at the end, in each venue
/// in turn, for half of `seconds`.
pub(super) fn play(
    new_game: &Game,
    found: &[Entry],
    seconds: f64,
    seed: u64,
    progress: &Progress,
) -> Vec<Trial> {
    let (stages, rng) = (stages(new_game), &mut Pcg32::seed_from_u64(seed));
    let Some(end) = stages.last() else { return Vec::new() };
    let random = venues(end).into_iter().cycle().take(RANDOM_LAYOUTS).filter_map(|venue| {
        let layout = Layout::new();
        let entry = Entry { slots: slots(end), venue, has_one_ball: false, aim: None, layout };
        Some(Entry { layout: random_layout(&entry.game(&stages)?.ground()?, rng), ..entry })
    });
    let entries = Vec::from_iter(found.iter().cloned().chain(random).zip(0..));
    let trials = on_all_cores(&entries, |(entry, index)| {
        let game = entry.game(&stages)?;
        let game = game.with_line_up(&LineUp { layout: entry.layout.clone(), ..game.line_up() });
        let seconds = if entry.aim.is_some() { 1.5 * seconds } else { seconds / 2.0 };
        let report = sample(&game, seconds.min(MAX_STUDY_SECONDS), seed ^ index, progress);
        Some(Trial {
            entry: Entry { layout: game.layout().clone(), ..entry.clone() },
            is_end: entry.slots == slots(end),
            friendship_per_minute: report.friendship_per_minute,
            median: report.percentile(50),
            p99: report.percentile(99),
            longest_chain: report.best(Goal::Chain, 0),
            longest_seconds: report.longest_seconds,
            longest_lull_seconds: report.longest_lull_seconds,
        })
    });
    trials.into_iter().flatten().collect()
}

impl Entry {
    /// Its stage, in its venue, with the toys where they put themselves.
    fn game(&self, stages: &[Game]) -> Option<Game> {
        let mut game = stages.iter().find(|stage| slots(stage) == self.slots)?.clone();
        if !self.venue.is_empty() {
            game.choose_venue(&self.venue).ok()?;
        }
        if self.has_one_ball {
            game.set_balls_in_use(1);
        }
        Some(game)
    }
}

/// For each number of slots, the game after the last purchase that leaves that many. A single slot
/// is left out, unless there are never more.
fn stages(new_game: &Game) -> Vec<Game> {
    let Some(catalog) = new_game.catalog() else { return Vec::new() };
    let mut stages = Vec::<Game>::new();
    for purchases in (0..=catalog.purchases()).rev() {
        let mut owned = Preview { purchases, ..Preview::default() }.progression(catalog);
        catalog.items().iter().filter(|item| item.is_gift).for_each(|gift| owned.add_level(gift));
        let mut game = new_game.clone();
        game.load(owned);
        let wanted = stages.first().map_or(1..usize::MAX, |later| 2..slots(later));
        if wanted.contains(&slots(&game)) {
            stages.insert(0, game);
        }
    }
    stages
}

fn slots(game: &Game) -> usize {
    game.ground().map_or(0, |ground| ground.slots())
}

/// A shop with no venue has one, with an empty id.
fn venues(game: &Game) -> Vec<Arc<str>> {
    let owned = items(game).iter().filter(|item| item.is_owned_venue(game.progression()));
    let ids = Vec::from_iter(owned.map(|item| item.id.clone()));
    if ids.is_empty() { vec![Arc::default()] } else { ids }
}
