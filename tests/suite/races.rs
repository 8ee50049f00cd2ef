//! Races, through text mode.

use crate::player::open_store;
use crate::typist::Text;
use crate::{deal, wander, MODES};
use quadrille::testing::catalog;
use quadrille::testing::rules::Rng;
use quadrille::testing::store::{code, Help, Memory};
use serde_json::Value;

/// A friend's race code, with their score before the first move and after each.
fn friends_race(deal: &str, moves: usize) -> (String, Vec<Value>) {
    let mut friend = Text::on(&Memory::default());
    let mut scores = vec![friend.say(deal)["score"].clone()];
    while let Some(mv) = friend
        .moves("moves")
        .last()
        .filter(|_| scores.len() <= moves)
    {
        scores.push(friend.say(&format!("play {mv}"))["score"].clone());
    }
    (
        friend.say("code race")["code"].as_str().unwrap().into(),
        scores,
    )
}

#[test]
fn every_reply_of_a_race_has_the_ghosts_score_at_that_turn() {
    for (name, keys) in MODES {
        let (code, scores) = friends_race(&format!("new {name} {keys}"), 8);
        let memory = Memory::default();
        let mut text = Text::on(&memory);
        let start = text.say(&format!("race {code}"));
        assert_eq!(
            [&start["turn"], &start["rival_score"]],
            [0, 0],
            "{name} {keys}"
        );
        let mut turn = 0;
        while let Some(mv) = text.moves("moves").first().filter(|_| turn < 11) {
            turn += 1;
            let reply = text.say(&format!("play {mv}"));
            assert_eq!(
                reply["rival_score"],
                scores[turn.min(scores.len() - 1)],
                "{name} {keys}"
            );
        }
        let expected = &scores[(turn - 1).min(scores.len() - 1)];
        assert_eq!(&text.say("undo")["rival_score"], expected);

        let resumed = Text::on(&memory).say(&format!("resume {name}"));
        assert_eq!(&resumed["rival_score"], expected, "after a kill");
        let elsewhere = Memory::default();
        let (backup, _) = open_store(&memory, 1).export().unwrap();
        assert_eq!(
            open_store(&elsewhere, 2)
                .import(backup.as_bytes())
                .unwrap()
                .damaged,
            0
        );
        let imported = Text::on(&elsewhere).say(&format!("resume {name}"));
        assert_eq!(&imported["rival_score"], expected, "from a backup");
        assert_eq!(text.say(&format!("new {name}"))["rival_score"], Value::Null);
    }
}

#[test]
fn a_race_is_ones_own_game_and_on_a_daily_ones_own_result() {
    let (code, _) = friends_race("new match3 daily=2026-12-25", 99);
    let memory = Memory::default();
    let mut text = Text::on(&memory);
    (0..2).for_each(|_| drop(text.say(&format!("race {code}"))));
    assert_eq!(open_store(&memory, 1).games().count(), 1);
    assert!(text.wander(99)["medals"].is_array());
    assert_eq!(
        [text.latest("mode"), text.latest("help")],
        ["daily=2026-12-25", "alone"]
    );
    let day = "2026-12-25".parse().unwrap();
    assert!(open_store(&memory, 1)
        .tally()
        .has_finished_daily("match3", day));
}

#[test]
fn the_senders_help_travels_with_a_race_and_leaves_a_plain_code_as_it_is() {
    let mut friend = Text::on(&Memory::default());
    friend.say("new blocks");
    let plain = friend.wander(4)["code"].clone();
    let mut help_in = |command: &str| {
        let code = friend.say(command)["code"].clone();
        friend.say("hint");
        let race = format!("race {}", code.as_str().unwrap());
        (
            Text::on(&Memory::default()).say(&race)["rival_help"].clone(),
            code,
        )
    };
    assert_eq!(help_in("code race").0, "alone");
    assert_eq!(help_in("code race").0, "assisted");
    assert_eq!(help_in("code"), ("unknown".into(), plain));
}

#[test]
fn waiting_in_rush_is_no_move_of_a_race() {
    let mut friend = Text::on(&Memory::default());
    friend.say("new link rush=on");
    let line = friend.moves("solution");
    let first = friend.play(&line[..1])["score"].clone();
    friend.say("play wait:50");
    let second = friend.play(&line[1..2])["score"].clone();
    let code = friend.say("code")["code"].clone();
    let mut text = Text::on(&Memory::default());
    text.say(&format!("race {}", code.as_str().unwrap()));
    text.play(&line[..1]);
    (0..3).for_each(|_| assert_eq!(text.say("play wait:1")["rival_score"], first));
    assert_eq!(text.play(&line[1..2])["rival_score"], second);
}

#[test]
fn the_first_releases_codes_can_be_raced() {
    let samples = [
        include_str!("../formats/codes-1.txt"),
        include_str!("../formats/rules-1.txt"),
    ];
    let mut raced = 0;
    for (summary, code) in samples
        .concat()
        .lines()
        .filter_map(|line| line.rsplit_once(' '))
    {
        if summary.split(' ').nth(1) != Some("0") {
            Text::on(&Memory::default()).say(&format!("race {code}"));
            raced += 1;
        }
    }
    assert!(raced > 40);
}

fn assert_refused(code: &str, cause: &str) {
    let memory = Memory::default();
    let mut text = Text::on(&memory);
    text.say("new 2048 seed=1");
    let before = (text.wander(3), memory.files.borrow().clone());
    let reply = text.try_to(&format!("race {code}"));
    let error = reply["error"].as_str().unwrap_or_default();
    assert!(error.contains(cause), "{code}: {reply}");
    assert!(before == (text.say("code"), memory.files.borrow().clone()));
}

#[test]
fn a_cut_or_altered_race_code_is_refused_and_changes_nothing() {
    let (code, _) = friends_race("new blocks seed=4", 7);
    for at in 2..code.len() {
        assert_refused(&code[..at], "cut or mistyped");
        let other = if &code[at..=at] == "g" { "A" } else { "g" };
        assert_refused(
            &[&code[..at], other, &code[at + 1..]].concat(),
            "cut or mistyped",
        );
    }
    assert_refused("", "no Quadrille code");
    let ruleset = catalog::find("link").unwrap().ruleset;
    assert_refused(
        &code::of_deal(&*deal("link", "", 1), 500, &ruleset),
        "no moves to race",
    );
}

#[test]
fn a_ghost_that_chose_its_own_trays_is_refused() {
    let mut game = deal("blocks", "daily=2026-12-25", 0);
    wander(&mut *game, 3, &mut Rng::new(1));
    let mut record = game.record().clone();
    record.supplies[0].text = "2:x+x+x".into();
    let ruleset = catalog::find("blocks").unwrap().ruleset;
    let forged = code::of_race(&*ruleset.load(record).unwrap(), Help::None, &ruleset);
    assert_refused(&forged, "not those of its deal");
}

#[test]
fn a_score_written_in_a_code_is_not_believed() {
    let text = "deal 2048 1 1 7||2,2,./.,.,./.,.,.|||\n1 1 99999";
    let mut racer = Text::on(&Memory::default());
    racer.say(&format!("race {}", crate::store::forge::code(text, &[0])));
    assert_eq!(racer.say("play down")["rival_score"], 4);
}
