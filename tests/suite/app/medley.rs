//! The Medley, by gestures.

use crate::player::{open_store, Player};
use quadrille::testing::app::Event;
use quadrille::testing::medley::RULESET;
use quadrille::testing::rules::{LevelId, Mode};
use quadrille::testing::ui::{Key, Layer};

fn in_medley(mode: Mode, seed: u64) -> Player {
    let mut player = Player::new();
    player.sit_down(RULESET.begin(&mode, seed).unwrap().finish().unwrap());
    player.skip_news();
    player
}

fn purse(player: &Player) -> u32 {
    let label = player
        .labels()
        .into_iter()
        .find(|it| it.starts_with("Spare"))
        .unwrap();
    label
        .split([' ', '.'])
        .find_map(|word| word.parse().ok())
        .unwrap()
}

fn win_board(player: &mut Player) {
    player.skip_news();
    player.win();
    player.rest();
}

#[test]
fn a_hint_is_free_while_the_lessons_move_is_still_being_chosen() {
    for seed in 0..6 {
        let mut player = in_medley(Mode::Run, seed);
        player.make_any(0);
        player.rest();
        let press = |label| Event::Activate(player.find(label).unwrap().id);
        player.send(&["Undo, costs 1", "Hint"].map(press));
        player.rest();
        assert_eq!(purse(&player), 9, "seed {seed}");
    }
}

#[test]
fn undo_and_hint_are_paid_for_and_are_no_help() {
    let mut player = in_medley(Mode::Run, 1);
    player.make_any(0);
    player.rest();
    player.press("Undo, costs 1");
    assert_eq!((purse(&player), player.game().turn()), (9, 0));
    // The lesson's hand shows a move for nothing, so a hint costs nothing until the lessons are over.
    assert!(player.lacks("Hint, costs"));
    player.press("Hint");
    assert_eq!(purse(&player), 9);
    while player
        .output()
        .shapes
        .iter()
        .any(|it| it.layer == Layer::Hand)
    {
        player.make_any(0);
        player.rest();
    }
    player.press("Hint, costs 2");
    player.press("Hint");
    assert_eq!(purse(&player), 7);
    player.relaunch();
    assert_eq!(purse(&player), 7);
    player.press("Menu");
    assert!(player.lacks("Restart") && player.shows("End Medley"));
    player.key(Key::Back);
    win_board(&mut player);
    let entry = open_store(&player.memory, 9).history()[0].entry.clone();
    assert_eq!((entry.best_alone, entry.state.help().name()), (1, "alone"));
}

#[test]
fn a_choice_survives_a_relaunch_and_home_leads_back_to_it() {
    let mut player = Player::new();
    player.press("Medley");
    win_board(&mut player);
    let cards = |player: &Player| {
        Vec::from_iter(
            player
                .labels()
                .into_iter()
                .filter(|it| it.contains("Win: +")),
        )
    };
    let offered = cards(&player);
    assert!(offered[0].contains("gentle") && offered[1].contains("hard"));
    player.relaunch();
    assert_eq!(cards(&player), offered);
    player.go_home();
    player.press("Continue: Medley");
    player.press(&offered[1]);
    assert!(
        player.shows("Board 2")
            && offered[1].starts_with(player.word(&format!("game.{}", player.game().name())))
    );
    player.make_any(0);
    player.go_home();
    assert_eq!(player.history().len(), 1);
}

#[test]
fn a_run_ends_with_its_boards_a_rank_and_a_top_ten_and_can_be_watched() {
    let mut player = in_medley(Mode::Run, 2);
    win_board(&mut player);
    while player.lacks("Play again") {
        player.key(Key::Enter);
        player.settle();
        player.press("Menu");
        let label = if player.shows("End Medley") {
            "End Medley"
        } else {
            "Give up"
        };
        player.press(label);
        player.press(label);
        player.rest();
    }
    assert!(player.shows("board won") && player.shows("Newcomer"));
    player.press("Top ten");
    assert!(player.shows("1. 1 board, "));
    player.go_home();
    player.visit("History");
    player.press("Watch");
    player.pause(60.0);
    player.settle();
    assert!(player.lacks("Play on"));
}

#[test]
fn a_finale_earns_its_stars_on_the_map_and_leads_into_the_next_world() {
    let mut player = in_medley(Mode::Level(LevelId(1)), 1);
    for board in 1..=4 {
        assert!(player.shows(&format!("Board {board} of 4")));
        win_board(&mut player);
        if board < 4 {
            player.key(Key::Enter);
            player.settle();
        }
    }
    assert!(player.shows("Finale won!") && player.shows("On to The Shore"));
    assert!(player.shows(player.word("world.meadow.farewell")));
    player.key(Key::Back);
    player.settle();
    assert!(player.shows("Medley, Finale: The Meadow, 3 "));
    player.press("Medley, Finale");
    assert!(player.shows("Board 1 of 4"));
}
