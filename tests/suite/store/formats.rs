//! Stored data keeps opening: the samples in `tests/formats` were written by the release that brought each format.

use super::fresh;
use crate::player::open_store;
use quadrille::catalog;
use quadrille::rules::Game;
use quadrille::store::{code, Store};

/// Each line is a game's name, turn, score and board, then its code.
fn expected() -> Vec<(&'static str, &'static str)> {
    include_str!("../../formats/codes-1.txt").lines().map(|line| line.rsplit_once(' ').unwrap()).collect()
}

fn summary(game: &dyn Game) -> String {
    format!("{} {} {} {}", game.name(), game.turn(), game.standing().score, game.board())
}

fn assert_holds_the_samples(store: &mut Store) {
    let ids: Vec<u64> = store.entries().rev().map(|entry| entry.id).collect();
    let games: Vec<String> = ids.into_iter().map(|id| summary(&*store.peek(id).unwrap())).collect();
    assert_eq!(games, expected().iter().map(|sample| sample.0).collect::<Vec<_>>());
    assert_eq!(store.take_notices(), []);
}

#[test]
fn codes_of_format_1_open() {
    assert_eq!(expected().len(), 8);
    for (expected, code) in expected() {
        assert_eq!(summary(&*code::open(code, &catalog::kits()).unwrap().game), expected);
    }
}

/// Long games through every obstacle, special and gravity. A record replays only if each rule is as it was.
#[test]
fn games_of_rules_1_play_out_as_they_did() {
    let games: Vec<_> =
        include_str!("../../formats/rules-1.txt").lines().filter_map(|line| line.rsplit_once(' ')).collect();
    assert_eq!(games.len(), 38);
    for (expected, code) in games {
        assert_eq!(summary(&*code::open(code, &catalog::kits()).unwrap().game), expected);
    }
}

#[test]
fn saves_of_format_1_open() {
    let (memory, _) = fresh();
    for file in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/saves-1")).unwrap().map(Result::unwrap)
    {
        memory.files.borrow_mut().insert(file.file_name().into_string().unwrap(), std::fs::read(file.path()).unwrap());
    }
    assert_holds_the_samples(&mut open_store(&memory, 2));
}

#[test]
fn a_backup_of_format_1_imports() {
    let (_, mut store) = fresh();
    assert_eq!(store.import(include_bytes!("../../formats/backup-1.txt")).unwrap().damaged, 0);
    assert_holds_the_samples(&mut store);
}
