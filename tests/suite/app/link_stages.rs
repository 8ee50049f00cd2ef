//! Link's run of stages in the window, above all at a stage's border.

use super::journey::on_phone;
use crate::deal;
use crate::player::Player;
use quadrille::testing::rules::Game;

fn stage(player: &Player) -> u32 {
    player.game().standing().climb.unwrap().stage
}

/// Returns a run in which one pair of this stage is left.
fn at_end_of(stage: u32) -> Box<dyn Game> {
    let mut game = deal("link", "stages=on", 1);
    for _ in 0..stage {
        let line = game.solution().unwrap();
        line.into_iter().for_each(|mv| game.play(mv).unwrap());
    }
    let mut record = game.record().clone();
    record.truncate(game.turn() - 1);
    let kind = quadrille::testing::catalog::find("link").unwrap();
    kind.ruleset.load(record).unwrap()
}

#[test]
fn the_last_pair_brings_a_larger_board_which_undo_and_redo_take_away_and_bring_back() {
    let mut player = on_phone();
    player.sit_down(at_end_of(1));
    player.win();
    let board = player.game().board();
    assert_eq!(stage(&player), 2);
    player.skip_news();
    player.press_word("button.undo");
    assert_eq!(stage(&player), 1);
    player.press_word("button.redo");
    player.rest();
    assert_eq!(player.game().board(), board);
    player.win();
    assert_eq!(stage(&player), 3);
}

#[test]
fn the_largest_stage_is_played_on_a_phone_without_zooming() {
    let mut player = on_phone();
    player.sit_down(at_end_of(7));
    player.win();
    player.rest();
    let pitch = (player.cell("b1") - player.cell("a1")).length() / player.output().scale;
    assert!(pitch >= 40.0, "{pitch}");
    player.win();
    assert_eq!(stage(&player), 9);
}

#[test]
fn the_coach_plays_on_into_the_next_stage() {
    let mut player = on_phone();
    let game = at_end_of(1);
    let turn = game.turn();
    player.sit_down(game);
    player.start_coach();
    (0..200).for_each(|_| player.pause(0.1));
    assert!(stage(&player) >= 2 && player.game().turn() > turn + 3);
}
