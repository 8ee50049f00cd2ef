//! Hints, warnings, the way back and reviews, by gestures.

use super::at;
use crate::player::{open_store, Player};
use crate::{deal, setup, wander, PUZZLE};
use quadrille::testing::app::Wake;
use quadrille::testing::catalog;
use quadrille::testing::content::course;
use quadrille::testing::rules::{Game, Rng, Status};
use quadrille::testing::store::Help;
use quadrille::testing::ui::Figure;

/// `1@b2` leaves no room for the square, and `1@e5` does.
const TIGHT: &str = ".,.,.,1,./.,.,.,.,1/.,.,.,1,./1,.,1,.,1/.,1,.,1,.";

pub fn puzzle() -> Box<dyn Game> {
    setup("blocks", PUZZLE.0, PUZZLE.1)
}

pub fn lose_a_puzzle(player: &mut Player) {
    player.sit_down(puzzle());
    for mv in ["1@a5", "2@c6", "3@f6"] {
        player.make(mv);
        player.rest();
    }
    assert_eq!(player.game().standing().status, Status::Lost);
}

#[test]
fn a_hint_gives_the_move_first_and_the_tempting_move_only_with_its_reason() {
    let mut player = at("2048", "2,.,.,./4,2,.,./8,4,.,./64,64,8,2", "");
    player.press("Hint");
    assert!(player.shows("Slide left") && !player.shows("This "));
    let first_step = player.output().shapes.clone();
    player.press("Why?");
    assert!(player.shows("This "));
    assert!(player.output().shapes != first_step);
    player.make("left");
    player.rest();
    assert!(!player.shows("This ") && player.find("Hint").is_some());
}

#[test]
fn a_hint_in_a_lost_puzzle_says_so_and_leads_back_to_a_win() {
    let mut player = Player::new();
    player.sit_down(puzzle());
    player.make("1@a5");
    player.rest();
    player.press("Hint");
    assert!(player.shows("no way to win from here"));
    player.press("Rewind");
    assert!(player.shows("Back to move 1. You can win from here"));
    assert_eq!(player.game().turn(), 0);
}

#[test]
fn a_stuck_link_board_offers_the_way_back_to_its_last_win() {
    let exercise = course("link")
        .find(|it| it.idea == "stays-winnable")
        .unwrap();
    let mut player = at("link", exercise.board, exercise.keys);
    let advice = (catalog::find("link").unwrap().coach)().advise(player.game());
    player.make(&player.game().move_text(advice.claim.contrast.unwrap().mv));
    while player.game().standing().status == Status::Playing {
        player.make_any(0);
    }
    player.rest();
    player.press("Rewind");
    assert_eq!(player.game().turn(), 0);
}

#[test]
fn a_game_lost_to_luck_goes_back_to_where_the_chance_fell() {
    let mut game = deal("2048", "size=3x3", 1);
    wander(&mut *game, 999, &mut Rng::new(1));
    let end = game.turn();
    let last = game.record().moves[end - 1];
    game.seek(end - 1);
    let mut player = Player::new();
    player.sit_down(game);
    player.make(&player.game().move_text(last));
    player.rest();
    player.press("Rewind");
    assert!(player.shows("where your chances dropped most"));
    assert!((end.saturating_sub(40)..end).contains(&player.game().turn()));
}

#[test]
fn a_warning_comes_only_when_asked_for_and_proved_and_returns_with_its_position() {
    for (is_on, mv, is_warned) in [
        (true, "1@b2", true),
        (true, "1@e5", false),
        (false, "1@b2", false),
    ] {
        let mut player = at("blocks", TIGHT, "tray=x+xxx/xxx/xxx+x");
        if is_on {
            player.change_setting("Dead-end warning");
        }
        player.make(mv);
        player.rest();
        assert_eq!(player.shows("won’t all fit now"), is_warned, "{mv}");
        player.press("Undo");
        assert!(player.lacks("won’t all fit now"));
        player.press("Redo");
        assert_eq!(player.shows("won’t all fit now"), is_warned, "{mv}");
    }
}

#[test]
fn a_review_names_the_losing_move_and_plays_out_both_ways() {
    let mut player = Player::new();
    lose_a_puzzle(&mut player);
    player.choose("Review");
    for words in ["Move 1 lost the game", "You played: 1@a5", "Blunders: 1"] {
        assert!(player.shows(words), "{words}");
    }
    player.press("Show me why");
    assert!(player.shows("Won") && player.shows("Lost"));
    player.press("Try again from here");
    let help = open_store(&player.memory, 0)
        .places()
        .iter()
        .next()
        .unwrap()
        .1
        .state
        .help();
    assert_eq!((player.game().turn(), help), (0, Help::Assisted));
}

#[test]
fn a_blocks_note_draws_the_tray_beside_both_moves() {
    let shapes_with = |last_piece: &str| {
        let keys = format!("tray=x/x+xx+{last_piece} moves=3 goals=gems");
        let mut player = Player::new();
        player.size = [390.0, 844.0].into();
        player.sit_down(setup("blocks", PUZZLE.0, &keys));
        player.make("1@a5");
        player.rest();
        player.choose("Review");
        player.press("Show me");
        assert!(player.shows("Move 1 lost the game"));
        let shapes = player.output().shapes.iter();
        shapes
            .filter(|it| !matches!(it.figure, Figure::Text { .. }))
            .count()
    };
    // The last piece is in neither move, so only the two trays can show its second block.
    assert!(shapes_with("xx") >= shapes_with("x") + 2);
}

#[test]
fn trying_again_from_a_running_game_offers_the_way_back_to_it() {
    let mut player = Player::new();
    player.sit_down(puzzle());
    player.make("1@a5");
    player.rest();
    player.choose("Review");
    player.press("Show me");
    player.press("Try again from here");
    assert_eq!(player.game().turn(), 0);
    player.press("Go back");
    assert_eq!(player.game().turn(), 1);
}

#[test]
fn a_review_shows_its_progress_and_stops_when_it_is_left() {
    let mut long = deal("2048", "size=5x5", 1);
    wander(&mut *long, 400, &mut Rng::new(0));
    let mut player = Player::new();
    player.open(&*long);
    player.rest();
    player.follow(&["Menu", "More"]);
    player.pause(0.35);
    player.tap(player.place("Review"));
    player.pause(0.35);
    assert!(player.shows("Reviewing…"));
    player.tap(player.place("Back"));
    player.pause(1.0);
    player.pause(1.0);
    assert!(player.find("Menu").is_some() && player.output().wake != Wake::NextFrame);
}

#[test]
fn after_the_solution_the_same_deal_is_offered_first() {
    let mut player = Player::new();
    player.sit_down(deal("match3", "level=12", 3));
    let opening = player.game().board();
    while player.game().standing().status == Status::Playing {
        player.make_any(0);
    }
    for label in ["Solution", "Back", "Try this deal again"] {
        player.rest();
        player.press(label);
    }
    assert_eq!(player.game().board(), opening);
}
