//! How the words read: counts, joined sentences, and failures in the player's own language.

use crate::player::{Player, NOW};
use quadrille::testing::app::{App, Event};
use quadrille::testing::store::{Storage, Store};
use quadrille::testing::text::Interpreter;
use quadrille::testing::ui::{Strings, LANGUAGES};
use std::io;

/// Whether the text has a count of one before a plural, as in "1 cells".
fn miscounts(text: &str) -> bool {
    let words: Vec<&str> = text.split([' ', ',', '.', ':', ';', '!']).collect();
    let is_plural = |word: &str| word.ends_with('s') && word.len() > 3 && !word.ends_with("ss");
    words
        .windows(2)
        .any(|pair| pair[0] == "1" && is_plural(pair[1]))
}

#[test]
fn one_of_anything_is_singular() {
    // Their counts are fixed by the game, and are never one.
    const NEVER_ONE: [&str; 10] = [
        "workshop.file-too-large",
        "workshop.name-limit",
        "workshop.pieces-limit",
        "levels.summary",
        "trophy.days",
        "star.chain",
        "stake.chain",
        "why.clears-lines.both",
        "why.sets-up-lines.both",
        "nearly.clears-jelly",
    ];
    // What these are filled with is no count.
    const OF_MOVES: [&str; 1] = ["contrast.dead-board"];
    let english = Strings::new(0);
    let mut faults = Vec::new();
    for (key, text) in LANGUAGES[0].entries() {
        let filled = english.fill(key, &[&1, &1, &1, &1, &1]);
        let is_exempt = NEVER_ONE.contains(&key) || OF_MOVES.contains(&key);
        if text.contains('{') && miscounts(&filled) && !is_exempt {
            faults.push(format!("{key}: {filled}"));
        }
    }
    assert_eq!(faults, [""; 0]);
    let piece = english.fill("blocks.piece", &[&1, &4, &2, &2, &"xx/xx"]);
    assert!(piece.starts_with("Piece 1: 4 cells,"), "{piece}");
}

#[test]
fn no_two_choices_of_a_game_share_a_name() {
    for (index, language) in LANGUAGES.iter().enumerate() {
        let strings = Strings::new(index);
        let [gravity, rotation] =
            ["mode.gravity.cycle", "mode.rotate.on"].map(|key| strings.get(key));
        assert_ne!(gravity, rotation, "{}", language.tag);
    }
}

#[test]
fn a_move_that_ends_in_a_shuffle_is_told_in_separate_sentences() {
    let kind = quadrille::testing::catalog::find("match3").unwrap();
    let after_one_move = |seed| {
        let mut game = crate::deal("match3", "size=5x5 kinds=7", seed);
        game.play(game.moves()[0]).unwrap();
        game
    };
    let mut games = (0..2000).map(after_one_move);
    let game = games.find(|game| game.report().reshuffled == Some(true));
    let told = (kind.about().tell)(&*game.unwrap(), &Strings::new(0));
    assert!(told.ends_with(". Shuffled."), "{told}");
}

/// As in a browser that forbids storage.
struct Forbidden;

fn refusal<T>() -> io::Result<T> {
    Err(io::Error::other("SecurityError"))
}

impl Storage for Forbidden {
    fn list(&mut self) -> io::Result<Vec<(String, u64)>> {
        refusal()
    }

    fn read(&mut self, _: &str) -> io::Result<Option<Vec<u8>>> {
        refusal()
    }

    fn ends_with(&mut self, _: &str, _: &[u8]) -> io::Result<bool> {
        refusal()
    }

    fn append(&mut self, _: &str, _: &[u8], _: &[u8]) -> io::Result<bool> {
        refusal()
    }

    fn replace(&mut self, _: &str, _: Option<&[u8]>, _: &[u8]) -> io::Result<bool> {
        refusal()
    }

    fn remove(&mut self, _: &str, _: &[u8]) -> io::Result<bool> {
        refusal()
    }
}

fn forbidden_store() -> Store {
    Store::open(
        Box::new(Forbidden),
        quadrille::testing::catalog::rulesets(),
        NOW,
        1,
    )
}

#[test]
fn a_player_never_reads_the_systems_own_errors() {
    let mut player = Player::new();
    player.system.locale = "zh-CN".into();
    player.app = App::new(forbidden_store(), 1, player.mind.line());
    player.send(&[Event::Open("2048".into())]);
    player.settle();
    assert!(player.shows("无法保存") && !player.shows("Error"));

    let backup = include_bytes!("../formats/backup-1.txt");
    player.send(&[Event::File(backup.into())]);
    player.settle();
    assert!(player.shows("无法导入") && !player.shows("Error"));
}

#[test]
fn text_mode_still_tells_why_storage_refused() {
    let reply = Interpreter::new(forbidden_store(), 1, 0).answer("new 2048");
    let reply = reply.unwrap();
    assert!(reply.contains("Games cannot be saved just now (SecurityError)."));
}

#[test]
fn a_reason_names_the_other_move_only_if_that_throws_a_win_away() {
    let mut text = Interpreter::new(forbidden_store(), 1, 0);
    let mut seen = [false; 2];
    for level in 1..=24 {
        text.answer(&format!("new 2048 level={level}"));
        let hint: serde_json::Value = serde_json::from_str(&text.answer("hint").unwrap()).unwrap();
        let (reason, rival) = (hint["reason"].as_str().unwrap(), &hint["claim"]["against"]);
        let throws_win_away = rival["outcome"].is_string();
        assert_eq!(
            reason.contains(". After sliding "),
            throws_win_away,
            "{hint}"
        );
        assert_eq!(reason.contains("sliding"), throws_win_away, "{hint}");
        seen[usize::from(throws_win_away)] |= rival.is_object();
    }
    assert_eq!(seen, [true; 2]);
}
