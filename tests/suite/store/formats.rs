//! Stored data keeps opening: the samples in `tests/formats` were written by the release that brought each format.

use super::old_screens::assert_all_found;
use super::{copy_of, fresh, records, stats};
use crate::player::{open_store, Player};
use crate::typist::{assert_transcript_holds, Text};
use quadrille::testing::app::{Event, System};
use quadrille::testing::catalog;
use quadrille::testing::rules::{Game, Medal};
use quadrille::testing::store::{code, Ghost, Help, Memory, Notice, Store};
use quadrille::testing::ui::vec2;
use std::collections::HashSet;

pub fn sample(path: &str) -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/formats")
        .join(path)
}

pub fn folder(path: &str) -> Memory {
    let memory = Memory::default();
    for file in std::fs::read_dir(sample(path)).unwrap().map(Result::unwrap) {
        memory.files.borrow_mut().insert(
            file.file_name().into_string().unwrap(),
            std::fs::read(file.path()).unwrap(),
        );
    }
    memory
}

/// Each line is a game's name, turn, score and board, then its code.
fn expected() -> Vec<(&'static str, &'static str)> {
    include_str!("../../formats/codes-1.txt")
        .lines()
        .map(|line| line.rsplit_once(' ').unwrap())
        .collect()
}

fn summary(game: &dyn Game) -> String {
    format!(
        "{} {} {} {}",
        game.name(),
        game.turn(),
        game.standing().score,
        game.board()
    )
}

fn assert_holds_the_samples(store: &mut Store) {
    let mut ids = super::keys(store);
    ids.reverse();
    let games: Vec<String> = ids
        .into_iter()
        .map(|id| summary(&*store.peek(id).unwrap().0))
        .collect();
    assert_eq!(
        games,
        expected().iter().map(|sample| sample.0).collect::<Vec<_>>()
    );
    assert_eq!(store.take_notices(), []);
}

#[test]
fn codes_of_format_1_open() {
    assert_eq!(expected().len(), 8);
    for (expected, code) in expected() {
        assert_eq!(
            summary(&*code::open(code, &catalog::rulesets()).unwrap().game),
            expected
        );
    }
}

/// Long games through every obstacle, special and gravity. A record replays only if each rule is as it was.
#[test]
fn recorded_games_play_out_as_they_did() {
    let first = include_str!("../../formats/rules-1.txt").lines();
    let later = include_str!("../../formats/rules-2.txt").lines();
    let games: Vec<_> = first
        .chain(later)
        .filter_map(|line| line.rsplit_once(' '))
        .collect();
    assert_eq!(games.len(), 38 + 58);
    for (expected, code) in games {
        assert_eq!(
            summary(&*code::open(code, &catalog::rulesets()).unwrap().game),
            expected
        );
    }
}

#[test]
fn saves_of_format_1_open() {
    assert_holds_the_samples(&mut open_store(&folder("saves-1"), 2));
}

#[test]
fn a_backup_of_format_1_imports() {
    let (_, mut store) = fresh();
    assert_eq!(
        store
            .import(include_bytes!("../../formats/backup-1.txt"))
            .unwrap()
            .damaged,
        0
    );
    assert_holds_the_samples(&mut store);
}

#[test]
fn races_of_the_second_release_open_with_their_help() {
    let lines = include_str!("../../formats/codes-2.txt").lines();
    let opened = lines.map(|line| {
        let (expected, code) = line.rsplit_once(' ').unwrap();
        let opened = code::open(code, &catalog::rulesets()).unwrap();
        assert_eq!(summary(&*opened.game), expected);
        Ghost::of_friend(&opened, &catalog::rulesets()).unwrap();
        opened.senders_help.unwrap()
    });
    assert_eq!(
        Vec::from_iter(opened),
        [Help::None, Help::Assisted].repeat(2)
    );
}

/// They hold medals, later tries, races, a review, a mistake and an attempt at it.
#[test]
fn saves_and_a_backup_of_format_2_give_the_replies_that_they_gave() {
    let (imported, mut store) = fresh();
    let outcome = store.import(include_bytes!("../../formats/backup-2.txt"));
    assert_eq!(outcome.unwrap().damaged, 0);
    for memory in [folder("saves-2"), imported] {
        let mut store = open_store(&memory, 3);
        let medal = |game| store.tally().medal(game, "2026-12-26".parse().unwrap());
        assert_eq!([medal("link"), medal("blocks")], [Some(Medal::Gold), None]);
        let kinds = store
            .results()
            .practice()
            .map(std::mem::discriminant)
            .collect::<HashSet<_>>();
        assert_eq!((kinds.len(), store.take_notices()), (3, Vec::new()));
        let mut text = Text::on(&memory);
        assert_transcript_holds(include_str!("../../formats/replies-2.txt"), |commands| {
            commands.lines().map(|line| text.say(line)).collect()
        });
    }
}

fn assert_shows_its_screens(player: &mut Player, version: u32) {
    let screens =
        std::fs::read_to_string(sample(&format!("player-{version}/screens.txt"))).unwrap();
    assert_all_found(player, &screens, |label| Some(label.into()));
    player.send(&[Event::Open("2048".into())]);
    let record = player.game().record();
    assert_eq!(
        (record.cursor, record.moves.len()),
        (27, 30),
        "the undone moves are still there"
    );
}

#[test]
fn a_players_folder_and_backup_show_what_their_own_release_showed() {
    for version in [1, 2] {
        let memory = folder(&format!("player-{version}/folder"));
        let mut player = Player::on(memory, vec2(360.0, 640.0), System::default());
        player.press("Got it");
        player.go_home();
        player.press("Continue");
        assert_eq!(
            player.game().name(),
            "2048",
            "it leads to where the player was"
        );
        assert_shows_its_screens(&mut player, version);
        player.relaunch();
        assert_shows_its_screens(&mut player, version);

        let mut player = Player::new();
        player.send(&[Event::File(
            std::fs::read(sample(&format!("player-{version}/backup.txt"))).unwrap(),
        )]);
        assert_shows_its_screens(&mut player, version);
    }
}

#[test]
fn a_returning_player_is_told_once_what_is_new_and_a_newcomer_never() {
    for version in [1, 2] {
        let memory = folder(&format!("player-{version}/folder"));
        let mut player = Player::on(memory, vec2(360.0, 640.0), System::default());
        assert!(player.shows("Welcome back"));
        player.press("Got it");
        player.go_home();
        player.press("Continue");
        player.relaunch();
        assert_eq!(player.game().name(), "2048");
        player.go_home();
        assert!(player.lacks("Welcome back"));
    }
    assert!(Player::new().lacks("Welcome back"));
}

#[test]
fn an_old_game_with_a_garbled_ghost_survives_a_backup() {
    let old = std::fs::read_to_string(sample("everything-2/backup.txt")).unwrap();
    let garbled = old
        .lines()
        .map(|line| match line.rsplit_once(' ').unwrap().0 {
            race if race.starts_with("race ") => format!("{race} and more\n"),
            other => format!("{other}\n"),
        });
    let garbled = String::from_iter(garbled);
    assert!(garbled.contains(" and more"));
    let mut store = fresh().1;
    let games = store
        .import(&super::forge::journal(&garbled))
        .unwrap()
        .games;
    let again = fresh()
        .1
        .import(store.export().unwrap().0.as_bytes())
        .unwrap();
    assert_eq!((again.games, again.damaged), (games, 0));
}

/// It has every kind of line, a reset, a deletion and games whose moves had been dropped.
#[test]
fn the_second_releases_fullest_player_keeps_all_that_stood_and_nothing_that_was_withdrawn() {
    let text =
        |name: &str| std::fs::read_to_string(sample(&format!("everything-2/{name}"))).unwrap();
    let (imported, mut store) = fresh();
    assert_eq!(
        store.import(text("backup.txt").as_bytes()).unwrap().damaged,
        0
    );
    for memory in [folder("everything-2/folder"), imported] {
        let mut player = Player::on(memory.clone(), vec2(360.0, 640.0), System::default());
        assert!(player.lacks("damaged"));
        assert_all_found(&mut player, &text("screens.txt"), |label| {
            // Start afresh has replaced the reset, and a friend's deal no longer fills Continue.
            let has_gone = label.starts_with("Reset") || label == "Match 3, Continue · 60";
            // The endless game has left Home's card, and is looked for among the modes below.
            let has_gone = has_gone || label == "Match 3, Continue · 420";
            // That release gave no achievement for what was played in text mode.
            // Its February of gold medals also earns two achievements that came later.
            let label = label.replace("4 of 32", "7 of 32");
            (!has_gone)
                .then(|| label.replace("days in a row. Not yet earned", "days in a row. Earned"))
        });
        let mut typist = Text::on(&memory);
        // Two rows there still showed results that had been reset.
        let replies = text("replies.txt")
            .replace(
                r#""best":264,"best_alone":264"#,
                r#""best":0,"best_alone":0"#,
            )
            .replace(
                r#""best":438,"best_alone":438"#,
                r#""best":0,"best_alone":0"#,
            )
            .replace(r#""score":438,"stars":3"#, r#""score":438,"stars":0"#)
            .replacen(r#""won":true}],"ok""#, r#""won":false}],"ok""#, 1);
        assert_transcript_holds(&replies, |commands| {
            commands.lines().map(|line| typist.say(line)).collect()
        });
    }
    let mut visitor = Player::on(
        folder("everything-2/folder"),
        vec2(360.0, 640.0),
        System::default(),
    );
    visitor.go_home();
    visitor.open_modes("Match 3");
    assert!(visitor.shows("Zen, Play as long as you like, Go on · 420"));
}

#[test]
fn a_volume_that_the_second_release_has_lost_is_told_of() {
    let memory = folder("everything-2/folder");
    memory.files.borrow_mut().remove("results-0000.txt");
    let mut store = open_store(&memory, 1);
    assert!(store.take_notices() == [Notice::Loss] && store.export().is_err());
}

#[test]
fn a_migration_that_is_stopped_at_any_write_loses_nothing() {
    let old = folder("player-1/folder");
    assert_migrates_with_any_kill(&folder("everything-2/folder"), 52);
    // Some games have left only their figures.
    let names: Vec<String> = old.files.borrow().keys().step_by(4).cloned().collect();
    old.files
        .borrow_mut()
        .retain(|name, _| name == "profile.txt" || !names.contains(name));
    assert_migrates_with_any_kill(&old, 18);
}

fn assert_migrates_with_any_kill(old: &Memory, games: usize) {
    let contents = |store: &mut Store| {
        (
            super::rows(store),
            records(store),
            stats(store),
            store.tally().clone(),
            store.setting("theme").map(String::from),
        )
    };
    let whole = copy_of(old);
    let expected = contents(&mut open_store(&whole, 1));
    assert!(
        expected.0.len() == games
            && whole
                .files
                .borrow()
                .keys()
                .all(|name| !name.starts_with("game-"))
    );
    for writes in 0.. {
        let memory = copy_of(old);
        memory.writes_left.set(Some(writes));
        let mut stopped = open_store(&memory, 1);
        assert_eq!(
            contents(&mut stopped),
            expected,
            "while storage refuses, after {writes} writes"
        );
        let was_stopped = memory.writes_left.take() == Some(0);
        assert_eq!(
            contents(&mut open_store(&memory, 2)),
            expected,
            "after {writes} writes"
        );
        if !was_stopped {
            assert!(writes > 20);
            return;
        }
    }
}

#[test]
fn what_the_old_release_plays_in_a_migrated_folder_is_taken_in() {
    let memory = folder("player-1/folder");
    let before = open_store(&memory, 1).history().len();
    let played = folder("saves-1");
    memory.files.borrow_mut().extend(
        played
            .files
            .take()
            .into_iter()
            .filter(|(name, _)| name != "profile.txt"),
    );
    assert_eq!(open_store(&memory, 2).history().len(), before + 8);
}

#[test]
fn old_files_with_a_later_heading_are_never_touched_though_the_profile_knows_them() {
    let memory = folder("saves-1");
    for bytes in memory.files.borrow_mut().values_mut().take(2) {
        bytes.splice(..25, *b"quadrille game 2 12345678");
    }
    let later: Vec<_> = memory.files.borrow().clone().into_iter().take(2).collect();
    let mut store = open_store(&memory, 1);
    (0..60).for_each(|_| drop(super::play(&mut store, "2048", "", 1)));
    assert!(later
        .iter()
        .all(|(name, bytes)| memory.files.borrow()[name] == *bytes));
    assert_eq!(store.take_notices(), [Notice::Newer]);
}
