//! The Train tab: the course, and mistakes that come back.

use super::coaching::{lose_a_puzzle, puzzle};
use crate::player::{open_store, Player};
use crate::setup;
use quadrille::testing::catalog::{self, GAMES};
use quadrille::testing::content::course;
use quadrille::testing::rules::Game;
use quadrille::testing::store::Memory;

const DAY: f64 = 24.0 * 60.0 * 60.0;

/// The coach's move, and the tempting one.
fn answers(game: &dyn Game) -> [String; 2] {
    let advice = (catalog::find(game.name()).unwrap().coach)().advise(game);
    let tempting = advice.claim.contrast.map_or(advice.mv, |it| it.mv);
    [advice.mv, tempting].map(|mv| game.move_text(mv))
}

fn answer(player: &mut Player, game: &dyn Game, mv: &str) {
    player.pause(0.35);
    player.make_in(game, mv);
    player.rest();
}

fn with_a_mistake() -> Player {
    let mut player = Player::new();
    lose_a_puzzle(&mut player);
    player.follow(&["Menu", "Review", "Back", "Back", "You", "Train"]);
    player
}

#[test]
fn a_drill_takes_back_the_tempting_move_and_is_ticked_at_the_second_try() {
    for kind in GAMES {
        let name = kind.ruleset.name;
        let exercise = course(name).next().unwrap();
        let game = setup(name, exercise.board, exercise.keys);
        let [right, tempting] = answers(&*game);
        let mut player = Player::new();
        player.visit("Train");
        player.press_word(&format!("game.{name}"));
        let title = format!("course.{name}.{}", exercise.idea);
        player.press_word(&title);
        answer(&mut player, &*game, &tempting);
        assert!(
            player.shows("Try again") || player.shows("Good, and"),
            "{name}"
        );
        answer(&mut player, &*game, &right);
        assert!(player.shows("Correct!"), "{name}");
        player.press("Back");
        assert!(player.shows("Course: 1 of"));
        player.press_word(&title);
        answer(&mut player, &*game, &right);
        player.relaunch();
        player.visit("Train");
        player.press_word(&format!("game.{name}"));
        assert!(player.shows("Course: 1 of") && player.shows("Lately: 50%"));
    }
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_solved() {
    let mut player = with_a_mistake();
    let game = puzzle();
    let [right, _] = answers(&*game);
    for (first_try, days) in [("1@a5", 1), (&right, 3), (&right, 7), (&right, 0)] {
        player.press("Solve");
        answer(&mut player, &*game, first_try);
        player.press(if first_try == right { "Done" } else { "Skip" });
        for _ in 0..days {
            assert!(player.lacks_button("train.start"), "within {days} days");
            player.pause(DAY);
        }
    }
    assert!(player.shows("You’ve solved it"));
}

#[test]
fn finding_the_better_move_in_a_review_accepts_any_that_is_as_good() {
    for (mv, reply) in [
        ("1@b3", "Correct!"),
        ("2@d2", "Correct!"),
        ("1@a5", "That’s what you played last time"),
        ("1@c1", "Try again"),
    ] {
        let mut player = Player::new();
        lose_a_puzzle(&mut player);
        player.choose("Review");
        player.press("Practise this move");
        answer(&mut player, &*puzzle(), mv);
        assert!(player.shows(reply), "{mv}");
    }
}

#[test]
fn practice_travels_in_a_backup_and_is_put_aside_by_a_fresh_start() {
    let mut player = with_a_mistake();
    player.press("Solve");
    answer(&mut player, &*puzzle(), "1@a5");
    let mut store = open_store(&player.memory, 1);
    let practice_of = |store: &mut quadrille::testing::store::Store| {
        Vec::from_iter(store.results().practice().cloned())
    };
    let (practice, backup) = (practice_of(&mut store), store.export().unwrap().0);
    assert_eq!(practice.len(), 2);
    let memory = Memory::default();
    for _ in 0..2 {
        open_store(&memory, 2).import(backup.as_bytes()).unwrap();
        assert_eq!(practice_of(&mut open_store(&memory, 3)), practice);
    }
    open_store(&memory, 4).start_afresh(&[]);
    assert_eq!(practice_of(&mut open_store(&memory, 5)), []);
}
