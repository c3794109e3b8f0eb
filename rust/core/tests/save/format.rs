use std::sync::Arc;

use idle_court_core::economy::{
    Absences, AwayReport, Catalog, IdleSamples, Item, Minutes, Progression, Today,
};
use idle_court_core::save::format::{FormatError, decode, decode_import, encode};

use crate::folder::with_balance;
use crate::support::rig::Rig;
use crate::{SCRAPBOOK, VERSION_1};

fn load(text: &str) -> Result<Progression, FormatError> {
    decode(text.as_bytes())
}

#[track_caller]
fn assert_saved_whole(text: &str) {
    let before: serde_json::Map<_, _> = serde_json::from_str(text).unwrap();
    let after: serde_json::Value =
        serde_json::from_slice(&encode(&load(text).unwrap()).unwrap()).unwrap();
    for (field, value) in before {
        assert_eq!(after[&field], value, "{field}");
    }
}

#[test]
fn the_save_of_ac7ecd8_is_saved_the_same() {
    assert_saved_whole(include_str!("../../../../tests/fixtures/ac7ecd8/save.json"));
}

#[test]
fn the_version_1_fixture_opens_whole() {
    let purchases = [("extra_ball", 1), ("paddle_speed", 2), ("ridge", 1)];
    let expected = Progression {
        soul_balance: 1234,
        soul_remainder: 0.5,
        best_volley: 63,
        best_manual_volley: 61,
        best_auto_volley: 44,
        lifetime_hits: 30211,
        recent_rallies: [18, 0, 44].into_iter().collect(),
        last_quit_at: 1_798_200_000,
        idle_fp_per_minute: 20.25,
        idle_samples: IdleSamples {
            court: Minutes { closed: [19.5, 21.0].into_iter().collect(), open: 4.5 },
            open_seconds: 17,
            ..IdleSamples::default()
        },
        auto_play: Some(true),
        purchases: Arc::new(purchases.map(|(id, level)| (id.into(), level)).into()),
        venue: "ridge".into(),
        racked_balls: 1,
        ..Progression::default()
    };
    assert_eq!(load(VERSION_1), Ok(expected));
}

#[test]
fn the_fixture_with_friends_opens_whole_and_is_saved_the_same() {
    let text = include_str!("../../../../tests/fixtures/save_v1_friends.json");
    let loaded = load(text).unwrap();
    assert_eq!((&*loaded.chosen_ball, &*loaded.chosen_friend), ("beach_ball", "wren"));
    assert_eq!(["pip", "wren", "olive"].map(|id| loaded.volleys_with(id)), [5120, 760, 0]);
    assert_eq!(loaded.today, Today { day: 20_813, best_volley: 140 });
    assert_saved_whole(text);
}

#[test]
fn the_fixture_with_a_scrapbook_opens_whole_and_is_saved_the_same() {
    let loaded = load(SCRAPBOOK).unwrap();
    assert!(loaded.page_date("welcome").is_some());
    assert_eq!(
        (loaded.absences.waiting[0].seed, loaded.absences.played[0].rallies.longest),
        (4_000_000_007, 70)
    );
    assert_saved_whole(SCRAPBOOK);
    // As Godot's own JSON writes it.
    let with_points = SCRAPBOOK.replace(": 70,", ": 70.0,").replace("4000000007", "4000000007.0");
    assert_eq!(load(&with_points), Ok(loaded));
}

#[test]
fn a_bad_absence_is_left_out_but_a_bad_page_is_damage() {
    let edited = SCRAPBOOK.replace(r#""longest": 70"#, r#""longest": "70""#);
    let absences = load(&edited).unwrap().absences;
    assert_eq!((absences.played.len(), absences.waiting.len()), (0, 1));
    let error = load(r#"{"scrapbook_pages": {"first": -1}}"#).unwrap_err();
    assert!(error.to_string().starts_with("scrapbook_pages must be"), "{error}");
}

#[test]
fn damaged_friends_are_refused_by_their_field() {
    let too_many = Vec::from_iter((0..33).map(|id| format!("\"{id}\": 1"))).join(",");
    for friends in ["[]".into(), r#"{"pip": -1}"#.into(), format!("{{{too_many}}}")] {
        let error = load(&format!(r#"{{"friend_volleys": {friends}}}"#)).unwrap_err();
        assert!(error.to_string().starts_with("friend_volleys must be"), "{error}");
    }
}

#[test]
fn a_save_from_a_text_editor_loads_the_same() {
    let utf_16 = [0xfeff].into_iter().chain(VERSION_1.encode_utf16()).flat_map(u16::to_le_bytes);
    assert_eq!(decode(&utf_16.collect::<Vec<_>>()), load(VERSION_1));
    for edited in [
        format!("\u{feff}{VERSION_1}"),
        VERSION_1.replace('\n', "\r\n"),
        VERSION_1.replace('\n', "\r").replace("  ", "\t"),
        VERSION_1.replace("1234", "1234.0").replace("\"version\": 1", "\"version\": 1.0"),
        VERSION_1.replace("1234", "1.234e3"),
    ] {
        assert_eq!(load(&edited), load(VERSION_1), "{edited:?}");
    }
}

#[test]
fn missing_fields_take_defaults_and_extra_ones_are_written_back() {
    assert_eq!(load(r#"{"soul_balance": 5}"#), Ok(with_balance(5)));
    let written = encode(&load(r#"{"note": {"a": [1]}}"#).unwrap()).unwrap();
    assert_eq!(decode(&written).unwrap().extra_fields["note"].to_string(), r#"{"a":[1]}"#);
}

#[test]
fn whole_numbers_round_trip_exactly_and_saturate() {
    for balance in [0, (1 << 53) + 1, i64::MAX] {
        assert_eq!(decode(&encode(&with_balance(balance)).unwrap()), Ok(with_balance(balance)));
    }
    for huge in ["9223372036854775808", "99999999999999999999999", "1e300"] {
        assert_eq!(load(&format!(r#"{{"soul_balance": {huge}}}"#)), Ok(with_balance(i64::MAX)));
    }
}

#[test]
fn a_bad_rate_is_zero_and_the_balance_stays() {
    for rate in ["null", "-3", "\"fast\"", "NaN", "-Infinity", "1e999", "[]"] {
        let text = format!(r#"{{"idle_fp_per_minute": {rate}, "soul_balance": 7}}"#);
        assert_eq!(load(&text), Ok(with_balance(7)), "{rate}");
    }
    let written = encode(&Progression { idle_fp_per_minute: f64::NAN, ..with_balance(7) });
    assert_eq!(decode(&written.unwrap()), Ok(with_balance(7)));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    for (text, cause) in [
        (String::new(), "empty"),
        ("\0".repeat(400), "empty"),
        (VERSION_1[..200].into(), "not valid JSON"),
        ("[1]".into(), "not a JSON object"),
        (r#"{"soul_balance": "12"}"#.into(), "soul_balance must be"),
        (r#"{"soul_balance": -1}"#.into(), "soul_balance must be"),
        (r#"{"best_volley": 1.5}"#.into(), "best_volley must be"),
        (r#"{"version": 2, "soul_balance": {}}"#.into(), "newer version"),
        (format!("{{{}}}", " ".repeat(4 << 20)), "4 MiB"),
        (format!(r#"{{"note": "{}"}}"#, "x".repeat(1 << 20)), "1 MiB"),
        (r#"{"version": 0}"#.into(), "version must be"),
        (r#"{"purchases": {"a": -1}}"#.into(), "purchases must be"),
        ("[".repeat(500_000), "recursion limit"),
    ] {
        let error = load(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn some_other_programs_json_is_not_imported_as_a_new_game() {
    assert_eq!(decode_import(br#"{"name": "x"}"#), Err(FormatError::NotASave));
}

#[test]
fn whatever_loads_near_a_limit_can_be_played_saved_and_loaded_again() {
    let text = |length: usize| "x".repeat(length);
    for spare in [0, 40] {
        let room = (1 << 20) - spare;
        for file in [
            format!(r#"{{"note":"{}"}}"#, text(room - 11)),
            format!(r#"{{"venue":"{}"}}"#, text(room - 12)),
            format!(r#"{{"note":"{0}","venue":"{0}"}}"#, text(room - 11)),
            format!(r#"{{"note":"{0}","venue":"{0}","chosen_ball":"{0}"}}"#, text(room - 11)),
            // Written out, these numbers are four times as long, and indenting adds more.
            format!(r#"{{"note":[[[[{}1]]]]}}"#, "1e15,".repeat(room / 20)),
            format!(r#"{{"note":[[[[{}1]]]]}}"#, "1,".repeat(room / 2 - 10)),
        ] {
            let mut rig = Rig::usual().on_auto_play();
            rig.game.load(load(&file).unwrap());
            rig.run(60 * 3600);
            let played = rig.game.progression_to_save(1.8e9);
            assert_eq!(decode(&encode(&played).unwrap()), Ok(played));
        }
    }
}

#[test]
fn an_absence_in_a_shop_of_two_thousand_items_is_read_back() {
    let item = |id| Item { id, prices: vec![0; 2], ..Item::default() };
    let ids = Vec::from_iter((0..2000).map(|number| format!("an_item_with_a_long_name_{number}")));
    let purchases = Arc::new(ids.iter().map(|id| (id.clone(), 1)).collect());
    let mut game = Rig::usual().game;
    game.set_catalog(Some(Catalog::new(ids.iter().map(|id| item(id.as_str().into())))));
    let saved =
        Progression { purchases, last_quit_at: 1, idle_fp_per_minute: 1.0, ..with_balance(0) };
    game.resume(Some(saved), 3600.0);
    game.buy(&ids[0]).unwrap();
    assert!(game.progression().absences.waiting[0].owned.is_some());
    assert_eq!(decode(&encode(game.progression()).unwrap()).as_ref(), Ok(game.progression()));
}

#[test]
fn reports_that_would_take_a_file_past_its_limit_give_way_to_the_progress() {
    let report = AwayReport { pages: vec!["x".repeat(5 << 20).into()], ..AwayReport::default() };
    let absences = Absences { played: [report].into(), ..Absences::default() };
    let written = encode(&Progression { absences, ..with_balance(7) }).unwrap();
    assert_eq!(decode(&written), Ok(with_balance(7)));
}
