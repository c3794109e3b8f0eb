//! Kills a real process while it is saving, and opens what it left. `KILLS` sets how often.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use idle_court_core::save::{RealDisk, Store};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

const SAVE_VARIABLE: &str = "IDLE_COURT_SAVE_UNTIL_KILLED";
const NAME: &str = "a_kill_at_any_moment_keeps_the_last_finished_save";

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    if let Some(path) = std::env::var_os(SAVE_VARIABLE) {
        save_until_killed(path.into());
    } else if arguments.iter().any(|argument| argument == "--list") {
        if !arguments.iter().any(|argument| argument == "--ignored") {
            println!("{NAME}: test");
        }
    } else if arguments.iter().all(|word| word.starts_with('-') || NAME.contains(word.as_str())) {
        kill_many();
    }
}

/// Prints each balance once it is saved.
fn save_until_killed(path: PathBuf) {
    let opened = Store::open(Box::new(RealDisk), path, 0.0);
    let (mut progression, mut store) =
        (opened.progression.unwrap_or_default(), opened.store.unwrap());
    loop {
        progression.soul_balance += 1;
        // Long strides keep the backups rotating too.
        progression.last_quit_at += 2000;
        store.write(&progression).unwrap();
        println!("{}", progression.soul_balance);
    }
}

/// An emulator cannot start another program of its guest's kind, so it is named in a variable.
fn own_command() -> Command {
    let program = std::env::current_exe().unwrap().into_os_string();
    let mut words = std::env::var_os("IDLE_COURT_RUNNER").into_iter().chain([program]);
    let mut command = Command::new(words.next().unwrap());
    command.args(words);
    command
}

fn kill_many() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.json");
    let (mut rng, mut caught_writing) = (Pcg32::seed_from_u64(1), 0);
    let kills = std::env::var("KILLS").map_or(1000, |count| count.parse().unwrap());
    for _ in 0..kills {
        let mut command = own_command();
        let mut child = command.env(SAVE_VARIABLE, &path).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        lines.next().expect("the saver never saved");
        // A save is timed, so that the kills spread over all of one on a slow system too.
        let started = Instant::now();
        let second = lines.next().expect("the saver stopped");
        std::thread::sleep(started.elapsed().mul_f64(rng.random_range(0.0..2.0)));
        child.kill().unwrap();
        child.wait().unwrap();
        let finished: i64 = lines.last().unwrap_or(second).parse().unwrap();

        let drafts = ["tmp", "backup-latest.tmp"].map(|name| path.with_added_extension(name));
        caught_writing += u32::from(drafts.iter().any(|draft| draft.exists()));
        let opened = Store::open(Box::new(RealDisk), path.clone(), 0.0);
        assert!(opened.problem.is_none(), "{:?}", opened.problem);
        assert!((finished..=finished + 1).contains(&opened.progression.unwrap().soul_balance));
    }
    assert!(caught_writing > 0, "no kill landed inside a write");
    println!("test {NAME} ... ok ({kills} kills, {caught_writing} with a file half written)");
}
