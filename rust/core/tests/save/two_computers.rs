//! Two games share one file through a sync that is late, out of order, or writes in place.
//! `SYNC_CASES` sets how many stories are played.

use std::collections::BTreeSet;
use std::fs;
use std::sync::Arc;

use idle_court_core::save::{Reason, import, list_copies};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::computer::Computer;
use crate::support::{amount, seeded};

const START: f64 = 1.8e9;
/// The save, its lock, four backups and one unsettled copy.
const USUAL_FILES: usize = 7;

#[derive(Debug, Clone)]
enum Step {
    /// After a kill, if it was running.
    Launch,
    Quit,
    /// Buys something that no other step does, and saves.
    Progress,
    Autosave,
    /// For both computers.
    Hours(u8),
    Resolve {
        keeps_mine: bool,
    },
    Upload,
    /// Any upload of either computer arrives, whole or cut short.
    Download {
        upload: Index,
        is_whole: bool,
    },
    /// The other's file arrives at once.
    Sync,
}

fn stories() -> impl Strategy<Value = Vec<(usize, Step)>> {
    let step = prop_oneof![
        3 => Just(Step::Launch),
        2 => Just(Step::Quit),
        4 => Just(Step::Progress),
        2 => Just(Step::Autosave),
        2 => (1..6_u8).prop_map(Step::Hours),
        3 => any::<bool>().prop_map(|keeps_mine| Step::Resolve { keeps_mine }),
        2 => Just(Step::Upload),
        3 => (any::<Index>(), prop::bool::weighted(0.7))
            .prop_map(|(upload, is_whole)| Step::Download { upload, is_whole }),
        2 => Just(Step::Sync),
    ];
    prop::collection::vec((0..2_usize, step), 1..50)
}

/// The purchases that are in play, or in a copy that no backup will roll over.
fn safe_purchases(computer: &Computer) -> BTreeSet<String> {
    let copies = list_copies(&computer.folder.path("")).into_iter();
    let kept = copies.filter(|&(reason, _)| reason != Reason::Backup);
    let games =
        kept.map(|(_, copy)| import(&copy.path).unwrap()).chain([computer.progression().clone()]);
    games.flat_map(|game| Vec::from_iter(game.purchases.keys().cloned())).collect()
}

proptest! {
    #![proptest_config(seeded(amount("SYNC_CASES", 150)))]

    #[test]
    fn no_progress_is_lost_no_second_is_paid_twice_and_files_do_not_pile_up(story in stories()) {
        let (mut computers, mut now) = ([Computer::new(), Computer::new()], START);
        let (mut bought, mut told, mut uploads) = ([(); 2].map(|()| BTreeSet::new()), [0; 2], Vec::new());
        let ending = [(0, Step::Launch), (1, Step::Launch)];
        for (number, (side, step)) in ending.clone().into_iter().chain(story).chain(ending).enumerate() {
            // No two launches share an instant.
            now += 0.001;
            let (other_file, here) = (computers[1 - side].file(), &mut computers[side]);
            match step {
                Step::Launch => told[side] += usize::from(here.launch(now).is_some()),
                Step::Quit => here.quit(now),
                Step::Progress if here.session.is_some() => {
                    Arc::make_mut(&mut here.game.progression_mut().purchases).insert(number.to_string(), 1);
                    bought[side].insert(number.to_string());
                    here.save(now);
                }
                Step::Autosave => here.save(now),
                Step::Hours(hours) => now += 3600.0 * f64::from(hours),
                Step::Resolve { keeps_mine } if here.has_conflict() => {
                    told[side] += usize::from(here.resolve(keeps_mine, now).is_ok());
                }
                Step::Upload => uploads.push(here.file()),
                Step::Download { upload, is_whole } if !uploads.is_empty() => {
                    let bytes: &Vec<u8> = upload.get(&uploads);
                    here.receive(&bytes[..if is_whole { bytes.len() } else { bytes.len() / 2 }]);
                }
                Step::Sync => here.receive(other_file),
                Step::Progress | Step::Resolve { .. } | Step::Download { .. } => {}
            }
            if here.session.is_some() {
                prop_assert!(bought[side].is_subset(&safe_purchases(here)), "step {number}");
            }
            // Each second that passes is time away, and pays 1.
            prop_assert!(here.progression().soul_balance as f64 <= now - START);
            // A launch that tells the player can keep both a damaged file and an unsettled copy.
            let files = fs::read_dir(here.folder.path("").parent().unwrap()).unwrap().count();
            prop_assert!(files <= USUAL_FILES + 2 * told[side]);
        }
    }
}
