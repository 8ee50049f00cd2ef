//! Gestures that land while the board, or a button, is on the move.

use super::screen::{cell_under, fruit, pitch, shows_cross, sprites};
use super::{at, dealt, frames, selected, EMPTY_5X5};
use crate::player::Player;
use quadrille::testing::app::Event;
use quadrille::testing::rules::Cell;
use quadrille::testing::ui::{vec2, Figure, Phase, Role, Touch, Vec2};

/// A whole gesture in which no time passes.
fn instantly(player: &mut Player, strokes: &[(Vec2, Vec2)]) {
    for &(from, to) in strokes {
        for (phase, at) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
            player.time -= 1.0 / 60.0;
            player.touch(1, phase, at);
        }
    }
}

/// A deal with long cascades after `e6-f6`, `c2-d2` and `f4-g4`.
fn cascading() -> Player {
    let board =
        "5,3,5,2,2,5,3/5,1,2,4,1,1,4/1,2,5,2,1,2,1/4,2,1,3,3,5,3/2,1,2,1,1,5,5/2,3,5,3,5,3,1";
    let keys = "kinds=5 moves=20 goals=banana:15,blueberry:15";
    let ruleset = quadrille::testing::catalog::find("match3").unwrap().ruleset;
    let mut player = Player::new();
    player.open(&*ruleset.setup(board, keys, 0).unwrap());
    player
}

#[test]
fn a_swipe_during_a_cascade_makes_the_match_on_screen_or_is_refused_for_free() {
    for (first, second) in [("e6-f6", "c4-c5"), ("c2-d2", "g2-g3"), ("f4-g4", "e5-e6")] {
        let mut player = cascading();
        player.make(first);
        frames(&mut player, 0.4);
        let cells: Vec<Cell> = second
            .split('-')
            .map(|cell| cell.parse().unwrap())
            .collect();
        let seen = fruit(&player);
        let (record, board) = (
            player.game().record().clone(),
            crate::rows(&player.game().board()),
        );
        let strokes = [(player.cell(cells[0]), player.cell(cells[1]))];
        instantly(&mut player, &strokes);
        if player.game().record() == &record {
            assert!(shows_cross(&player), "{second}");
        } else {
            for (played, meant) in player.last_move().split('-').zip(&cells) {
                let played: Cell = played.parse().unwrap();
                let kind = board[played.y as usize][played.x as usize].as_bytes()[0] - b'1';
                assert_eq!(
                    quadrille::testing::rules::match3::FRUIT[usize::from(kind)],
                    seen[meant].name,
                    "{second}"
                );
            }
        }
        let names = |fruit: &std::collections::BTreeMap<Cell, super::screen::Sprite>| {
            Vec::from_iter(fruit.iter().map(|(&cell, fruit)| (cell, fruit.name)))
        };
        assert_eq!(
            names(&fruit(&player)),
            names(&seen),
            "the board jumped at {second}"
        );
    }
}

const TWO_CORNERS: &str = "3,4,1,6,7/1,1,7,3,4/7,3,4,5,6/4,5,2,7,3/2,2,3,4,5";

#[test]
fn a_swap_that_the_cascade_will_not_touch_is_shown_at_once_and_hurries_it() {
    let mut unhurried = at("match3", TWO_CORNERS, "");
    unhurried.make("c1-c2");
    let mut player = at("match3", TWO_CORNERS, "");
    player.make("c1-c2");
    let before = fruit(&player);
    player.make("c4-c5");
    assert_eq!(player.game().turn(), 2);
    frames(&mut player, 0.1);
    let (c4, c5) = (Cell::new(2, 3), Cell::new(2, 4));
    assert_eq!(
        [fruit(&player)[&c4].name, fruit(&player)[&c5].name],
        [before[&c5].name, before[&c4].name]
    );
    frames(&mut unhurried, 0.1 + 4.0 / 60.0);
    let gone = |player: &Player| {
        fruit(player)
            .get(&Cell::new(0, 1))
            .is_none_or(|fruit| fruit.name != "strawberry")
    };
    assert!(gone(&player) && !gone(&unhurried));
}

#[test]
fn a_new_move_never_makes_the_board_jump() {
    let places = |player: &Player| -> Vec<Vec2> {
        let numbers = player.output().shapes.iter().filter(|shape| {
            matches!(&shape.figure, Figure::Text { text, .. } if text.parse::<u32>().is_ok())
                && cell_under(player, shape.rect.centre()).is_some()
        });
        numbers
            .map(|shape| shape.rect)
            .chain(sprites(player).iter().map(|sprite| sprite.rect))
            .map(|rect| rect.centre())
            .collect()
    };
    for (game, keys) in [
        ("link", "size=6x8 kinds=6 gravity=down"),
        ("match3", ""),
        ("2048", "size=6x6"),
    ] {
        let mut player = dealt(game, keys);
        for turn in 0..if game == "link" { 20 } else { 80 } {
            frames(&mut player, [0.02, 0.05, 0.2, 0.27][turn % 4]);
            let before = places(&player);
            let mv = player.game().move_text(player.game().moves()[0]);
            let strokes = match mv.split_once('-') {
                Some((a, b)) if game == "link" => {
                    vec![
                        (player.cell(a), player.cell(a)),
                        (player.cell(b), player.cell(b)),
                    ]
                }
                Some((a, b)) => vec![(player.cell(a), player.cell(b))],
                None => {
                    let (x, y) = mv
                        .parse::<quadrille::testing::rules::Direction>()
                        .unwrap()
                        .delta();
                    vec![(
                        player.cell("c3"),
                        player.cell("c3") + 60.0 * vec2(x as f32, y as f32),
                    )]
                }
            };
            instantly(&mut player, &strokes);
            let after = places(&player);
            for place in before {
                assert!(
                    after
                        .iter()
                        .any(|now| now.distance(place) < 0.12 * pitch(&player)),
                    "{game} {turn}: {place}"
                );
            }
        }
        assert!(player.game().turn() >= 5, "{game}");
    }
}

#[test]
fn a_tap_on_a_falling_tile_selects_that_tile() {
    for seconds in [0.05, 0.2, 0.25, 0.3] {
        let mut player = at("link", "1,3,4/2,1,3/2,4,#", "gravity=down");
        player.make("a2-a3");
        frames(&mut player, seconds);
        let fox = sprites(&player)
            .into_iter()
            .filter(|sprite| sprite.name == "fox")
            .min_by_key(|fox| fox.rect.x as i32);
        player.tap(fox.unwrap().rect.centre());
        assert_eq!(selected(&player), ["a3"], "after {seconds} s");
    }
}

#[test]
fn the_second_tap_of_a_double_tap_presses_nothing_that_has_just_appeared() {
    let mut player = dealt("2048", "");
    (0..3).for_each(|n| player.make_any(n));
    player.start_coach();
    player.pause(0.4);
    let take_over = player.find("Take over").unwrap().rect;
    let at = take_over.centre();
    player.tap(at);
    let record = player.game().record().clone();
    frames(&mut player, 0.2);
    player.tap(at);
    assert!(player.find("Undo").unwrap().rect.contains(at) && player.game().record() == &record);
    frames(&mut player, 0.1);
    player.tap(at);
    assert_eq!(
        player.game().turn(),
        record.cursor - 1,
        "after 300 ms it is a button like any other"
    );

    let mut player = super::at(
        "blocks",
        ".,.,.,1,./.,.,.,.,1/.,.,.,1,./1,.,1,.,1/.,1,.,1,.",
        "tray=x+xxx/xxx/xxx",
    );
    player.make("1@b2");
    player.rest();
    player.choose("Review");
    player.pause(0.4);
    let at = player.place("Try again from here");
    player.tap(at);
    let record = player.game().record().clone();
    frames(&mut player, 0.15);
    player.tap(at);
    assert_eq!(player.game().record(), &record);
}

#[test]
fn cells_and_pieces_answer_the_moment_that_they_appear() {
    let mut player = Player::new();
    player.tap(player.place("Link, "));
    player.tap(player.cell("c3"));
    assert_eq!(selected(&player), ["c3"]);
    let mut player = at("blocks", EMPTY_5X5, "tray=x");
    player.make("1@a1");
    player.tap(player.place("Piece 2"));
    assert!(player
        .output()
        .controls
        .iter()
        .any(|control| control.role == Role::Piece && control.selected == Some(true)));
}

#[test]
fn a_piece_that_was_dealt_but_not_yet_drawn_cannot_be_picked_up() {
    let mut player = at("blocks", EMPTY_5X5, "tray=x");
    let (slot, cell) = (player.place("Piece 1"), player.cell("c3"));
    let drag = [(Phase::Down, slot), (Phase::Move, cell), (Phase::Up, cell)];
    let again = [
        (Phase::Down, slot + vec2(110.0, 0.0)),
        (Phase::Move, cell - 60.0),
        (Phase::Up, cell - 60.0),
    ];
    let events = drag.into_iter().chain(again).map(|(phase, at)| {
        Event::Touch(Touch {
            id: Touch::MOUSE,
            phase,
            at,
        })
    });
    player.send(&events.collect::<Vec<_>>());
    assert_eq!(player.game().turn(), 1);
}

#[test]
fn play_on_from_here_is_from_the_move_that_showed_when_the_finger_landed() {
    let mut player = dealt("2048", "");
    (0..10).for_each(|n| player.make_any(n));
    player.follow(&["Menu", "More"]);
    player.pause(0.4);
    player.tap(player.place("Replay"));
    while !player.shows("Move 2 of") {
        player.send(&[]);
    }
    let at = player.place("Play on from here");
    player.touch(1, Phase::Down, at);
    frames(&mut player, 2.0);
    player.touch(1, Phase::Up, at);
    assert_eq!(player.game().turn(), 2);
}

#[test]
fn the_meters_count_only_what_has_been_seen_to_pop() {
    let mut player = cascading();
    player.make("e6-f6");
    frames(&mut player, 0.3);
    let is_written = |player: &Player, wanted: &str| {
        player
            .output()
            .shapes
            .iter()
            .any(|shape| matches!(&shape.figure, Figure::Text { text, .. } if text == wanted))
    };
    assert!(is_written(&player, "30") && is_written(&player, "15") && player.lacks("striped"));
    player.rest();
    assert!(is_written(
        &player,
        &crate::grouped(player.game().standing().score)
    ));
}
