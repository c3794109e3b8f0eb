//! Plays the tutorial and each example from the zip. These need no display, and run on every system.

use std::net::UdpSocket;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::desktop::TIMEOUT;
use crate::host::{Host, result_of};

fn play(host: &Host, example: &str) -> Result<Value> {
    result_of(host.probe("example_probe.gd", Some("60"), &[example])?)
}

#[test]
fn the_first_example_and_the_tutorial_play_and_leave_the_host_alone() -> Result<()> {
    let host = Host::imported("[physics]\ncommon/physics_ticks_per_second=120\n")?;
    for page in ["tutorial", "venues"] {
        let text = host.read_in_addon(&format!("docs/{page}.md"))?;
        let code = text.split("```gdscript\n").nth(1).and_then(|rest| rest.split("```").next());
        host.write(&format!("{page}.gd"), code.context("the page has no script")?)?;
    }
    for scene in ["example", "tutorial"] {
        let result = result_of(host.probe("host_probe.gd", Some("90"), &[scene])?)?;
        assert!((3595..=3605).contains(&result["ticks"].as_i64().unwrap()), "{result}");
        assert!(result["friendship"].as_i64().unwrap() >= 5 && result["is_host_untouched"] == true);
        let shown = format!("Friendship {}", result["friendship"]);
        assert!(result["score"].as_str().unwrap().contains(&shown));
    }
    Ok(())
}

#[test]
fn two_players_each_have_their_keys_and_one_wins() -> Result<()> {
    let result = play(&Host::imported("")?, "two_players")?;
    assert_eq!(result["moves"], json!([[-1, 0], [1, 0], [0, -1], [0, 1]]));
    assert!(result["score"].as_str().unwrap().ends_with("Right wins!"), "{result}");
    assert_eq!(result["after_enter"], "0 : 0");
    Ok(())
}

#[test]
fn the_opponent_returns_balls_and_the_hoop_pays_its_bonus() -> Result<()> {
    let result = play(&Host::imported("")?, "opponent")?;
    let count = |name: &str| result[name].as_i64().unwrap();
    assert!(count("returns") > 20 && count("hoops") >= 5, "{result}");
    // Auto-play earns half of a hit and of a hoop, and all of a bonus.
    let earned = (count("hits") + 10 * count("hoops")) / 2 + 50 * (count("hoops") / 5);
    assert_eq!(count("friendship"), earned);
    Ok(())
}

#[test]
fn a_game_with_no_court_keeps_its_mills_and_is_paid_for_an_hour_away() -> Result<()> {
    let host = Host::imported("")?;
    let first = play(&host, "time_away")?;
    assert!((119.0..=121.0).contains(&first["rate"].as_f64().unwrap()), "{first}");
    let second = play(&host, "time_away_return")?;
    assert!(second["stock"].as_str().unwrap().contains("Mills 2"), "{second}");
    for paid in [&second["at_launch"], &second["after_button"]] {
        assert!((7100..=7350).contains(&paid.as_i64().unwrap()), "{second}");
    }
    let third = play(&host, "time_away_return")?;
    assert!(third["at_launch"].as_i64().unwrap() >= 7100, "the button spoiled the stamp: {third}");
    Ok(())
}

#[test]
fn two_copies_on_a_bad_line_end_on_one_checksum_unless_one_cheats() -> Result<()> {
    let host = Host::imported("")?;
    for role in ["join", "cheat"] {
        let port = UdpSocket::bind("127.0.0.1:0")?.local_addr()?.port().to_string();
        let mut first = host.probe("rollback_probe.gd", None, &["host", &port])?;
        first.wait_for_text(TIMEOUT, "Waiting")?;
        let second = host.probe("rollback_probe.gd", None, &[role, &port])?;
        let results = [result_of(first)?, result_of(second)?];
        assert_eq!(results[0]["checksum"] == results[1]["checksum"], role == "join");
        for result in results {
            let count = |name: &str| result[name].as_i64().unwrap();
            assert!(count("dropped") > 20 && count("wrong_guesses") > 20, "{result}");
            assert_eq!(result["is_in_step"], role == "join");
        }
    }
    Ok(())
}
