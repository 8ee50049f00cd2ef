//! Games that go between two devices, by backups and by sync tools, and clocks that are wrong.

use super::copy_of;
use crate::player::{open_store, Player, NOW};
use crate::typist::{solution, Text};
use quadrille::testing::app::{Event, System};
use quadrille::testing::store::Memory;
use quadrille::testing::ui::vec2;
use serde_json::{json, Value};

fn backup(memory: &Memory) -> Vec<u8> {
    open_store(memory, 1).export().unwrap().0.into()
}

fn send(from: &Memory, to: &Memory) {
    assert_eq!(open_store(to, 2).import(&backup(from)).unwrap().damaged, 0);
}

/// Runs commands in a launch of their own at this time, and gives the replies.
fn run_at(memory: &Memory, time: u64, script: &str) -> Vec<Value> {
    let mut output = Vec::new();
    Text::on(memory)
        .0
        .run(script.as_bytes(), &mut output, || time)
        .unwrap();
    String::from_utf8(output)
        .unwrap()
        .lines()
        .map(|line| line.parse().unwrap())
        .collect()
}

fn turns(memory: &Memory) -> Vec<u64> {
    let games = Text::on(memory).history();
    games
        .iter()
        .map(|game| game["turn"].as_u64().unwrap())
        .collect()
}

/// A second device that has been handed a game after its first `moves` moves.
fn hand_over(deal: &str, moves: usize) -> (Memory, Memory) {
    let (a, b) = (Memory::default(), Memory::default());
    let mut text = Text::on(&a);
    text.say(deal);
    text.wander(moves);
    send(&a, &b);
    (a, b)
}

fn resumed(memory: &Memory, game: &str) -> Text {
    let mut text = Text::on(memory);
    text.say(&format!("resume {game}"));
    text
}

#[test]
fn an_import_never_changes_which_game_is_being_played() {
    // The old phone's games are older than today's game, or were played since.
    for (games, time) in [
        (511, NOW - 9_000_000),
        (20, NOW - 60_000),
        (20, NOW + 60_000),
    ] {
        let (old, new) = (Memory::default(), Memory::default());
        let script = |seed| format!("new 2048 seed={seed}\nplay left\nplay up\nplay right\n");
        run_at(&old, time, &String::from_iter((0..games).map(script)));
        let mut text = Text::on(&new);
        text.say("new 2048 seed=9999");
        let played = text.wander(60);
        send(&old, &new);
        (0..3).for_each(|_| drop(text.say("new link")));

        let history = text.history();
        assert_eq!(
            (history.len(), &history[0]["turn"]),
            (games + 1, &json!(60))
        );
        assert!(history.iter().all(|game| game["kept"] == true));
        assert_eq!(resumed(&new, "2048").say("code"), played);
        let mut player = Player::on(new, vec2(360.0, 640.0), System::default());
        assert!(player.shows(&format!("Continue: 2048, Classic · {}", played["score"])));
        player.press("2048, Go on");
        assert_eq!(player.game().turn(), 60);
    }
}

#[test]
fn a_finish_on_one_device_carries_the_same_moves_on_the_other() {
    let (a, b) = hand_over("new 2048 daily=2026-12-25", 5);
    let mut text = Text::on(&a);
    text.say("new link");
    text.wander(1);
    resumed(&a, "2048").wander(1);
    let end = resumed(&b, "2048").wander(200);
    for (from, to) in [(&a, &b), (&b, &a)] {
        send(from, to);
        assert_eq!(
            (turns(to).len(), resumed(to, "2048").say("code")),
            (2, end.clone())
        );
    }
}

#[test]
fn undoing_and_redoing_does_not_outweigh_playing_on() {
    let (a, b) = hand_over("new 2048 size=6x6", 10);
    resumed(&b, "2048").wander(40);
    let mut text = resumed(&a, "2048");
    (0..60)
        .flat_map(|_| ["undo", "redo"])
        .for_each(|line| drop(text.say(line)));
    for (from, to) in [(&a, &b), (&b, &a)] {
        send(from, to);
        assert_eq!(turns(to), [50]);
    }
}

#[test]
fn a_game_handed_back_and_forth_with_undos_is_one_row() {
    let (mut here, mut there) = hand_over("new 2048 size=6x6", 10);
    for sitting in 1..=8 {
        let mut text = resumed(&there, "2048");
        text.say("undo");
        let moves = text.moves("moves");
        text.play(&moves[sitting % moves.len()..][..1]);
        let played = text.wander(3);
        send(&there, &here);
        assert_eq!(
            (turns(&here).len(), resumed(&here, "2048").say("code")),
            (1, played)
        );
        std::mem::swap(&mut here, &mut there);
    }
}

#[test]
fn a_game_that_went_two_ways_is_kept_both_ways_and_each_device_stays_in_its_own() {
    let (a, b) = hand_over("new 2048 size=6x6 seed=1", 10);
    let codes = [(&a, 0), (&b, 1)].map(|(memory, choice)| {
        let mut text = resumed(memory, "2048");
        let moves = text.moves("moves");
        text.play(&moves[choice..=choice]);
        text.say("code")
    });
    for _ in 0..2 {
        send(&a, &b);
        send(&b, &a);
    }
    for (memory, code) in [&a, &b].into_iter().zip(codes) {
        assert_eq!(
            (turns(memory), resumed(memory, "2048").say("code")),
            (vec![11, 11], code)
        );
    }
}

#[test]
fn the_copy_that_a_sync_tool_leaves_is_taken_in_as_a_backup_is() {
    for mark in [
        ".sync-conflict-20270102-101500-ABCDEFG",
        " (conflicted copy)",
        "-LAPTOP",
        " 2",
    ] {
        let memory = Memory::default();
        let mut text = Text::on(&memory);
        text.say("new 2048 size=6x6");
        text.wander(10);
        let elsewhere = copy_of(&memory);
        let mut text = resumed(&elsewhere, "2048");
        text.wander(40);
        // This win is deleted there, so only the copy of the results brings its stars.
        text.say("new link level=1 seed=1");
        text.play(&solution("new link level=1 seed=1"));
        let won = u64::from_str_radix(text.latest("id").as_str().unwrap(), 16).unwrap();
        assert!(open_store(&elsewhere, 3).delete(won));
        for (name, bytes) in elsewhere.files.take() {
            memory
                .files
                .borrow_mut()
                .insert(name.replace(".txt", &format!("{mark}.txt")), bytes);
        }
        let reply = Text::on(&memory).say("levels link");
        assert!(
            reply["notice"]
                .as_str()
                .unwrap()
                .contains("up to date here now"),
            "{mark}"
        );
        assert_eq!(
            (turns(&memory), &reply["levels"][0]["stars"]),
            (vec![50], &json!(3))
        );
        assert!(memory
            .files
            .borrow()
            .keys()
            .all(|name| !name.contains(mark)));
    }
}

#[test]
fn files_that_are_not_the_games_are_left_alone() {
    let memory = Memory::default();
    let names = [
        "save-the-date.txt",
        "results-2026.txt.bak",
        "profile notes.txt",
        "games.txt",
    ];
    memory
        .files
        .borrow_mut()
        .extend(names.map(|name| (name.into(), b"my own words".into())));
    let mut text = Text::on(&memory);
    text.say("new 2048");
    assert!(text.wander(3)["notice"].is_null());
    assert!(names
        .iter()
        .all(|&name| memory.files.borrow()[name] == b"my own words"));
}

#[test]
fn a_clock_that_was_a_year_ahead_does_not_hold_new_drills_back() {
    let memory = Memory::default();
    let review = |seeds: std::ops::Range<u64>, time| {
        let moves = "play left\nplay up\nplay right\nplay down\n".repeat(25);
        let script = seeds.map(|seed| format!("new 2048 size=3x3 seed={seed}\n{moves}review\n"));
        let replies = run_at(&memory, time, &(String::from_iter(script) + "drills"));
        let drills = replies.last().unwrap()["drills"]
            .as_array()
            .unwrap()
            .clone();
        Vec::from_iter(drills.into_iter().filter(|drill| drill["source"] == "mine"))
    };
    let before = review(100..130, NOW + 365 * 86_400_000);
    let after = review(20..25, NOW);
    let alone = Memory::default();
    std::mem::swap(
        &mut *alone.files.borrow_mut(),
        &mut *memory.files.borrow_mut(),
    );
    let expected = review(20..25, NOW);
    assert!(before.len() == 30 && expected.len() > 3);
    assert_eq!(after[..expected.len()], expected);
}

#[test]
fn achievements_are_the_same_however_the_results_arrived() {
    let memory = Memory::default();
    let mut text = Text::on(&memory);
    let award = |text: &mut Text, name: &str| {
        let awards = text.say("awards")["awards"].as_array().unwrap().clone();
        awards
            .into_iter()
            .find(|award| award["name"] == name)
            .unwrap()
    };
    for level in 1..=34 {
        let stars =
            json!({"name": "stars-100", "earned": false, "have": 3 * level - 3, "need": 100});
        assert_eq!(award(&mut text, "stars-100"), stars);
        let deal = format!("new link level={level} seed=1");
        text.say(&deal);
        text.play(&solution(&deal));
    }
    for name in ["stars-100", "ten-levels", "three-stars", "link-clear"] {
        assert_eq!(award(&mut text, name)["earned"], true, "{name}");
    }
    let mut player = Player::new();
    player.send(&[Event::File(backup(&memory))]);
    assert_eq!(
        Text::on(&player.memory).say("awards")["awards"],
        text.say("awards")["awards"]
    );
    player.go_home();
    player.visit("Collection");
    assert!(player.shows("Collect 100 stars. Earned"));
}
