//! The standard Shisen board, which has four tiles of each of Link's 36 kinds.

use super::at;
use crate::player::Player;
use crate::typist::{solution, Text};
use quadrille::testing::app::System;
use quadrille::testing::rules::{Cell, Status};
use quadrille::testing::store::Memory;
use quadrille::testing::ui::{vec2, Role, Strings, TileSet};
use std::collections::BTreeSet;

const KEYS: &str = "size=18x8 kinds=36";

fn assert_four_of_each(board: &str) {
    let rows = crate::rows(board);
    assert_eq!((rows[0].len(), rows.len()), (18, 8));
    let mut kinds = Vec::from_iter(rows.concat().iter().map(|it| it.parse::<u8>().unwrap()));
    kinds.sort();
    assert_eq!(kinds, Vec::from_iter((1..=36).flat_map(|kind| [kind; 4])));
}

#[test]
fn text_mode_deals_four_of_each_and_the_solution_wins() {
    let mut text = Text::on(&Memory::default());
    for seed in 0..crate::effort(10, 300) {
        let dealt = text.say(&format!("new link {KEYS} seed={seed}"));
        assert_four_of_each(dealt["board"].as_str().unwrap());
        let line = text.moves("solution");
        assert_eq!(line.len(), 72);
        assert_eq!(text.play(&line)["status"], "won");
    }
}

#[test]
fn a_game_is_resumed_and_shared_and_its_hints_finish_it() {
    let memory = Memory::default();
    let mut text = Text::on(&memory);
    text.say(&format!("new link {KEYS} seed=7"));
    let left = text.wander(9);
    let mut text = Text::on(&memory);
    assert_eq!(text.say("resume link")["board"], left["board"]);
    let mut friend = Text::on(&Memory::default());
    let mut reply = friend.say(&format!("open {}", left["code"].as_str().unwrap()));
    assert_eq!(reply["board"], left["board"]);
    for _ in 9..72 {
        let hint = friend.say("hint");
        reply = friend.say(&format!("play {}", hint["move"].as_str().unwrap()));
    }
    assert_eq!(reply["status"], "won");
}

#[test]
fn a_custom_game_starts_it_and_taps_win_it() {
    let mut player = Player::on(Memory::default(), vec2(1280.0, 720.0), System::default());
    player.open_modes("Link");
    player.press("Custom game");
    (5..8).for_each(|_| player.press("Next: Other side"));
    (6..18).for_each(|_| player.press("Next: One side"));
    // The dial goes round from 1 to the most kinds.
    (0..5).for_each(|_| player.press("Previous: Kinds"));
    player.press("Play this");
    assert_eq!(player.game().mode().to_string(), KEYS);
    assert_four_of_each(&player.game().board());
    player.win();
    assert_eq!(player.game().standing().status, Status::Won);
}

#[test]
fn a_thirty_seventh_kind_is_refused_and_is_not_taken_for_a_key() {
    let mut text = Text::on(&Memory::default());
    for line in ["new link size=18x8 kinds=37", "setup link 37,37/1,1"] {
        let error = text.try_to(line)["error"].to_string();
        assert!(error.contains("1 to 36"), "{error}");
    }
    text.say("setup link 25,25,g1/k1,k1,.");
    assert_eq!(text.say("play a1-b1")["board"], ".,.,g1/k1,k1,.");
    assert_eq!(text.say("play a2-b2")["board"], ".,.,./.,.,.");
}

#[test]
fn koalas_and_no_other_animals_are_a_rare_sight() {
    let mut linked_before_koalas = BTreeSet::new();
    for seed in 0..12 {
        let mut text = Text::on(&Memory::default());
        let dealt = text.say(&format!("new link {KEYS} seed={seed}"));
        let tiles = crate::rows(dealt["board"].as_str().unwrap());
        for mv in solution(&format!("new link {KEYS} seed={seed}")) {
            let cell: Cell = mv.split('-').next().unwrap().parse().unwrap();
            let kind = &tiles[cell.y as usize][cell.x as usize];
            text.say(&format!("play {mv}"));
            let awards = text.say("awards");
            let mut awards = awards["awards"].as_array().unwrap().iter();
            let award = awards.find(|it| it["name"] == "link-zoo").unwrap();
            assert_eq!(award["earned"], kind == "24", "seed {seed}, kind {kind}");
            if kind == "24" {
                break;
            }
            linked_before_koalas.insert(kind.clone());
        }
    }
    assert_eq!(linked_before_koalas.len(), 35);
}

#[test]
fn every_kind_has_a_name_of_its_own_and_every_animal_a_hint_in_each_language() {
    let pairs = Vec::from_iter((1..=36).map(|kind| [kind; 2]));
    let board = crate::board_of(&Vec::from_iter(pairs.chunks(4).map(|it| it.concat())));
    let player = at("link", &board, "");
    let cells = player.output().controls.iter();
    let cells = cells.filter(|it| matches!(it.role, Role::Cell(..)));
    let animals = BTreeSet::from_iter(cells.map(|it| it.label.split_once(' ').unwrap().1));
    assert_eq!(animals.len(), 36);
    let snacks = (0..36).map(|kind| TileSet::Snacks.sprite(kind).name());
    for strings in (0..3).map(Strings::new) {
        let text = |key: String| strings.find(&key).unwrap_or_else(|| panic!("no {key}"));
        let faces = animals.iter().copied().chain(snacks.clone());
        let names = BTreeSet::from_iter(faces.map(|it| text(format!("face.{it}"))));
        let hints = BTreeSet::from_iter(animals.iter().map(|it| text(format!("ask.{it}"))));
        assert_eq!((names.len(), hints.len()), (72, 36));
    }
}
