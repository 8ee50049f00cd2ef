//! What players have met, through text mode: each case with its right result.

use super::{forge, lines_in};
use crate::player::{open_store, NOW};
use crate::typist::{solution, Text};
use quadrille::testing::store::Memory;
use serde_json::{json, Value};

fn friends_code(deal: &str, moves: usize) -> String {
    let mut friend = Text::on(&Memory::default());
    friend.say(deal);
    friend.wander(moves)["code"].as_str().unwrap().into()
}

const DAILY: &str = "new link daily=2026-12-25";

#[test]
fn a_second_window_that_only_looked_costs_the_first_nothing() {
    let memory = Memory::default();
    let (mut a, mut b) = (Text::on(&memory), Text::on(&memory));
    a.say("new 2048 size=6x6");
    b.say("resume 2048");
    let played = a.wander(60);
    drop(a);
    let replies = ["new 2048 size=6x6"; 2].map(|line| b.say(line));
    assert!(replies.iter().all(|reply| reply["notice"].is_null()));
    let games = Text::on(&memory).history();
    assert_eq!(
        (games.len(), &games[0]["turn"], &games[0]["kept"]),
        (1, &json!(60), &json!(true))
    );
    assert_eq!(games[0]["score"], played["score"]);
}

#[test]
fn a_win_stands_beside_a_move_in_a_window_that_was_behind() {
    let (memory, deal) = (Memory::default(), "new link level=1 seed=3");
    let (mut a, mut b) = (Text::on(&memory), Text::on(&memory));
    a.say(deal);
    b.say("resume link");
    let stars = a.play(&solution(deal))["stars"].clone();
    let first = &solution(deal)[0];
    let other = b
        .moves("moves")
        .into_iter()
        .find(|mv| !first.contains(&mv[..2]))
        .unwrap();
    assert!(b.play(&[other])["notice"]
        .as_str()
        .unwrap()
        .contains("Both are kept"));
    let games = Text::on(&memory).history();
    assert_eq!(
        [&games[0]["turn"], &games[1]["won"], &games[1]["stars"]],
        [&json!(1), &json!(true), &stars]
    );
    let rest = b.moves("solution");
    b.play(&rest);
    assert_eq!(
        b.history()
            .iter()
            .filter(|game| game["won"] == true)
            .count(),
        1,
        "one game is won once"
    );
}

#[test]
fn after_a_kill_a_game_is_kept_and_counted_whatever_became_of_the_other_files() {
    let faults: [fn(&mut Vec<u8>); 3] = [
        |_| (),
        |file| file.truncate(file.len().saturating_sub(5)),
        Vec::clear,
    ];
    for (fault, name) in faults
        .into_iter()
        .flat_map(|fault| ["tally.txt", "index.txt"].map(|name| (fault, name)))
    {
        let memory = Memory::default();
        let mut killed = Text::on(&memory);
        killed.say("new 2048 size=6x6");
        let score = killed.wander(60)["score"].clone();
        fault(memory.files.borrow_mut().entry(name.into()).or_default());
        let mut next = Text::on(&memory);
        (0..3).for_each(|_| drop(next.say("new 2048 size=6x6")));
        assert_eq!(
            [next.latest("best"), next.latest("kept")],
            [score.clone(), json!(true)]
        );
        assert_eq!(open_store(&memory, 9).tally().top_score("2048"), score);
    }
}

#[test]
fn an_old_backup_lowers_nothing() {
    let memory = Memory::default();
    let mut text = Text::on(&memory);
    text.say("new match3 daily=2026-12-24");
    text.wander(30);
    text.say("new match3 daily=2026-12-25");
    text.wander(1);
    let (backup, _) = open_store(&memory, 1).export().unwrap();
    text.wander(29);
    let finished = text.history();
    for _ in 0..510 {
        text.say("new 2048");
        text.wander(1);
    }
    text.say("new 2048");
    let before = text.history();
    assert_eq!(
        open_store(&memory, 2)
            .import(backup.as_bytes())
            .unwrap()
            .damaged,
        0
    );
    let after = text.history();
    assert_eq!(after.len(), before.len());
    for (now, then) in after[510..].iter().zip(finished) {
        assert!(
            ["id", "status", "score", "won", "best_alone"]
                .iter()
                .all(|field| now[field] == then[field]),
            "{now}"
        );
    }
}

#[test]
fn looking_changes_nothing() {
    let memory = Memory::default();
    let mut text = Text::on(&memory);
    for deal in ["new 2048 size=3x3", "new 2048"] {
        text.say(deal);
        text.wander(500);
    }
    let before = text.history();
    let mut later = Vec::new();
    let script = "resume 2048 size=3x3\nmoves\ncode\nreview\nhistory";
    Text::on(&memory)
        .0
        .run(script.as_bytes(), &mut later, || NOW + 9 * 86_400_000)
        .unwrap();
    let replies = String::from_utf8(later).unwrap();
    assert_eq!(replies.matches(r#""ok":true"#).count(), 5, "{replies}");
    assert_eq!(text.history(), before);
}

#[test]
fn a_wrong_date_harms_only_the_game_played_under_it() {
    let memory = Memory::default();
    for (size, time) in [
        ("3x3", NOW),
        ("4x4", NOW + 3650 * 86_400_000),
        ("5x5", NOW),
        ("6x6", 0),
    ] {
        let script = format!("new 2048 size={size} seed=1\nplay left\nplay right");
        Text::on(&memory)
            .0
            .run(script.as_bytes(), &mut Vec::new(), || time)
            .unwrap();
    }
    let dates: Vec<Value> = Text::on(&memory)
        .history()
        .iter()
        .map(|game| game["date"].clone())
        .collect();
    assert_eq!(
        dates,
        ["1970-01-01", "2026-12-25", "2036-12-22", "2026-12-25"]
    );
}

#[test]
fn the_game_last_played_in_any_window_comes_first() {
    let memory = Memory::default();
    let (mut a, mut b) = (Text::on(&memory), Text::on(&memory));
    a.say("new 2048 size=5x5");
    b.say("new 2048 size=6x6");
    for (window, mode) in [(0, "size=5x5"), (1, "size=6x6"), (0, "size=5x5")] {
        [&mut a, &mut b][window].wander(3);
        assert_eq!(Text::on(&memory).latest("mode"), mode);
    }
}

#[test]
fn once_its_solution_was_seen_no_copy_of_a_deal_is_alone() {
    for (seen, again) in [
        (DAILY, DAILY),
        ("new blocks level=3 seed=1", "new blocks level=3 seed=2"),
    ] {
        for second_window in [false, true] {
            let memory = Memory::default();
            let (mut a, mut b) = (Text::on(&memory), Text::on(&memory));
            if second_window {
                b.say(again);
            }
            a.say(seen);
            let line = a.moves("solution");
            if !second_window {
                (0..20).for_each(|_| drop(a.say(again)));
                b = Text::on(&memory);
                b.say(again);
            }
            b.play(&line);
            assert_eq!(
                [b.latest("help"), b.latest("best_alone"), b.latest("won")],
                [json!("assisted"), json!(0), json!(true)]
            );
        }
    }
}

#[test]
fn the_solution_of_a_board_that_was_set_up_by_hand_is_help_with_its_deal() {
    let memory = Memory::default();
    let mut text = Text::on(&memory);
    let board = text.say(DAILY)["board"].clone();
    text.wander(1);
    text.say(&format!("setup link {}", board.as_str().unwrap()));
    text.say("solution");
    let mut later = Text::on(&memory);
    later.say("resume link daily=2026-12-25");
    later.wander(1);
    assert_eq!(
        [later.latest("mode"), later.latest("help")],
        ["daily=2026-12-25", "assisted"]
    );
}

#[test]
fn a_friends_daily_is_not_ones_own_and_is_help_only_once_it_is_watched() {
    for (looks, help) in [
        (&["moves", "code"][..], "alone"),
        (&["undo"], "assisted"),
        (&["review"], "assisted"),
    ] {
        let mut text = Text::on(&Memory::default());
        text.say(&format!("open {}", friends_code(DAILY, 99)));
        looks.iter().for_each(|line| drop(text.say(line)));
        assert_eq!(text.try_to("resume link daily=2026-12-25")["ok"], false);
        text.say(DAILY);
        text.wander(1);
        assert_eq!(text.latest("help"), help);
    }
}

#[test]
fn a_code_opened_twice_is_one_game_until_a_move_is_made_in_it() {
    let (mut text, code) = (
        Text::on(&Memory::default()),
        friends_code("new 2048 seed=1", 9),
    );
    let opened = text.say(&format!("open {code}"));
    text.say("undo");
    assert_eq!(
        (text.say(&format!("open {code}")), text.history().len()),
        (opened.clone(), 1)
    );
    text.wander(1);
    assert_eq!(
        (text.say(&format!("open {code}")), text.history().len()),
        (opened, 2)
    );
}

#[test]
fn a_code_earns_stars_or_a_best_only_on_a_board_that_this_release_deals() {
    for (mode, board, keys, mv) in [
        (
            "link 1 1 7|level=60",
            "1,1/.,.",
            "gravity=none stars=1,2",
            "a1-b1",
        ),
        (
            "link 1 1 7|daily=2026-12-25",
            "1,1/.,.",
            "gravity=none",
            "a1-b1",
        ),
        (
            "2048 1 1 7|",
            "1024,1024,.,./.,.,.,./.,.,.,./.,.,.,.",
            "",
            "left",
        ),
    ] {
        let memory = Memory::default();
        let mut text = Text::on(&memory);
        text.say(&format!(
            "open {}",
            forge::code(&format!("deal {mode}|{board}|{keys}||\n0 0 0"), &[])
        ));
        text.say(&format!("play {mv}"));
        assert_eq!(
            [text.latest("mode"), text.latest("stars")],
            [json!("shared"), json!(0)]
        );
        let store = open_store(&memory, 1);
        assert!(!store
            .tally()
            .has_finished_daily("link", "2026-12-25".parse().unwrap()));
    }
    let (mut text, deal) = (Text::on(&Memory::default()), "new link level=2 seed=5");
    text.say(&format!("open {}", friends_code(deal, 0)));
    let stars = text.play(&solution(deal))["stars"].clone();
    assert_eq!(
        [
            text.latest("mode"),
            text.latest("stars"),
            text.latest("help")
        ],
        [json!("level=2"), stars, json!("alone")]
    );
}

#[test]
fn deals_with_no_move_do_not_pile_up() {
    let memory = Memory::default();
    let mut text = Text::on(&memory);
    (0..200).for_each(|_| drop(text.say("new link")));
    assert_eq!(memory.files.borrow().len(), 2, "one deal and the index");
    (1..=60).for_each(|level| drop(text.say(&format!("new link level={level}"))));
    assert!(
        memory.files.borrow().len() <= 15
            && lines_in(&memory, "index.txt") < 300
            && text.history().is_empty()
    );
}

#[test]
fn scripts_survive_other_line_ends() {
    let text = Text::on(&Memory::default());
    let mut output = Vec::new();
    text.0
        .run(
            &b"new 2048\rmoves\r\nhelp\rquit\rmoves"[..],
            &mut output,
            || NOW,
        )
        .unwrap();
    let replies: Vec<Value> = String::from_utf8(output)
        .unwrap()
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    assert!(replies.len() == 4 && replies.iter().all(|reply| reply["ok"] == true));
}

#[test]
fn help_history_and_quit_need_no_game_and_are_no_help() {
    let mut text = Text::on(&Memory::default());
    assert_eq!(text.say("history"), json!({"ok": true, "games": []}));
    for command in text.say("help")["commands"].as_array().unwrap().clone() {
        let reply = Text::on(&Memory::default()).try_to(command.as_str().unwrap());
        assert!(!reply["error"]
            .as_str()
            .unwrap_or_default()
            .contains("not a command"));
    }
    text.say("setup 2048 2,2,./.,.,./.,.,. seed=1");
    ["help", "history", "play left"]
        .into_iter()
        .for_each(|line| drop(text.say(line)));
    let mut game = text.history().remove(0);
    assert_eq!(game["id"].take().as_str().unwrap().len(), 16);
    let expected = json!({
        "id": null, "game": "2048", "mode": "setup", "date": "2026-12-25", "status": "playing", "score": 4, "turn": 1,
        "help": "alone", "best": 4, "best_alone": 4, "stars": 0, "won": false, "kept": true, "origin": "own",
    });
    assert_eq!(game, expected);
}
