//! Gestures that land while the board, or a button, is on the move.

use super::screen::{cell_under, fruit, outline, pitch, shows_cross, sprites};
use super::{at, dealt, selected, EMPTY_5X5};
use crate::player::Player;
use quadrille::app::{Event, System, Wake};
use quadrille::rules::{Cell, Status};
use quadrille::store::Memory;
use quadrille::ui::{vec2, Figure, Key, Phase, Role, Touch, Vec2};

fn frames(player: &mut Player, seconds: f64) {
    (0..(60.0 * seconds).round() as u32).for_each(|_| player.send(&[]));
}

fn last_move(player: &Player) -> String {
    player
        .game()
        .move_text(player.game().record().moves[player.game().turn() - 1])
}

/// A whole gesture in which no time passes.
fn instantly(player: &mut Player, strokes: &[(Vec2, Vec2)]) {
    for &(from, to) in strokes {
        for (phase, at) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
            player.time -= 1.0 / 60.0;
            player.touch(1, phase, at);
        }
    }
}

fn level_two() -> Player {
    let mut player = Player::new();
    player.open(&*crate::deal("match3", "level=2", 0));
    player
}

#[test]
fn a_swipe_during_a_cascade_makes_the_match_on_screen_or_is_refused_for_free() {
    for (first, second) in [("e6-f6", "c4-c5"), ("c2-d2", "g2-g3"), ("f4-g4", "e5-e6")] {
        let mut player = level_two();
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
            for (played, meant) in last_move(&player).split('-').zip(&cells) {
                let played: Cell = played.parse().unwrap();
                let kind = board[played.y as usize][played.x as usize].as_bytes()[0] - b'1';
                assert_eq!(
                    quadrille::rules::match3::FRUIT[usize::from(kind)],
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
                    let (x, y) = mv.parse::<quadrille::rules::Direction>().unwrap().delta();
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

fn zoomed() -> Player {
    let mut player = dealt("link", "size=20x20 kinds=24 gravity=down");
    player.press("Zoom in");
    player
}

fn is_in_view(player: &Player, mv: &str) -> bool {
    mv.split('-')
        .map(|cell| player.find(&format!("{cell} ")).unwrap())
        .all(|cell| cell.visible.size().abs_diff_eq(cell.rect.size(), 0.1))
}

#[test]
fn on_a_zoomable_board_a_tap_is_for_the_tile_that_it_landed_on() {
    let mut player = zoomed();
    let edge = player.cell("k11") + vec2(0.5 * pitch(&player) - 2.0, 0.0);
    player.drag(1, edge, edge + vec2(12.0, 0.0));
    assert_eq!(selected(&player), ["k11"]);
    player.tap(player.cell("k11"));

    let (held, before) = (player.cell("j10"), player.cell("a1"));
    player.touch(1, Phase::Down, held);
    player.key(Key::Char('h'));
    player.settle();
    assert_ne!(player.cell("a1"), before, "the hint moves the view");
    player.touch(1, Phase::Up, held);
    assert_eq!(selected(&player), ["j10"]);
}

#[test]
fn a_tile_that_falls_from_under_a_held_finger_is_still_the_one_tapped() {
    let wide = |row: &str| format!("{row}{}", ",#".repeat(12));
    let mut player = at(
        "link",
        &["1,3", "2,1", "2,3"].map(wide).join("/"),
        "gravity=down",
    );
    assert!(player.find("Zoom in").is_some());
    let held = player.cell("a1");
    player.touch(2, Phase::Down, held);
    player.make("a2-a3");
    player.settle();
    player.touch(2, Phase::Up, held);
    assert_eq!(selected(&player), ["a3"]);
}

#[test]
fn the_zoomed_view_follows_a_hint_an_undo_and_a_redo() {
    let mut player = zoomed();
    let pan_away = |player: &mut Player, mv: &str| {
        player.key(Key::Char('+'));
        player.key(Key::Char('+'));
        player.key(Key::Char('+'));
        player.key(Key::Char('+'));
        let middle = player.output().board.unwrap().centre();
        for way in [2000.0, -2000.0] {
            if is_in_view(player, mv) {
                player.drag(1, middle, middle + way);
            }
        }
        assert!(!is_in_view(player, mv));
    };
    player.key(Key::Char('h'));
    let mut mv = String::new();
    while mv.is_empty() {
        mv = player
            .output()
            .announcement
            .split(':')
            .next()
            .unwrap()
            .trim()
            .into();
        player.send(&[]);
    }
    player.settle();
    pan_away(&mut player, &mv);
    player.press("Hint");
    assert!(is_in_view(&player, &mv));
    player.make(&mv);
    for button in ["Undo", "Redo"] {
        player.settle();
        pan_away(&mut player, &mv);
        player.press(button);
        assert!(is_in_view(&player, &mv), "{button}");
    }
}

#[test]
fn the_zoom_button_goes_to_the_tiles_that_are_left() {
    let mut rows = vec![vec!["."; 20]; 20];
    rows[19][..4].copy_from_slice(&["1", "2", "1", "2"]);
    let mut player = at("link", &crate::board_of(&rows), "");
    player.press("Zoom in");
    assert!(pitch(&player) >= 36.0 && is_in_view(&player, "a20-d20"));
}

#[test]
fn a_tap_that_slips_twelve_dp_is_a_tap_where_it_landed() {
    let slip = |player: &mut Player, from: Vec2, way: Vec2| {
        player.drag(1, from, from + 12.0 * player.system.density * way)
    };
    let small = |game: &str, board: &str, keys: &str| {
        let system = System {
            density: 2.625,
            ..System::default()
        };
        let mut player = Player::on(Memory::default(), 2.625 * vec2(320.0, 480.0), system);
        player.open(&*crate::setup(game, board, keys));
        player.pause(1.0);
        player
    };
    let mut player = small("blocks", EMPTY_5X5, "tray=xx+x rotate=on");
    for _ in 0..2 {
        let slot = player.place("Piece 1");
        slip(&mut player, slot, Vec2::NEG_Y);
    }
    assert_eq!(player.game().turn(), 0);
    let edge = player.cell("b1") + vec2(0.5 * 2.625 * pitch(&player) - 3.0, 0.0);
    slip(&mut player, edge, Vec2::X);
    assert_eq!(last_move(&player), "1r@b1");

    let mut player = small(
        "match3",
        &crate::deal("match3", "size=10x10", 1).board(),
        "",
    );
    let cell = player.cell("c3");
    slip(&mut player, cell, Vec2::X);
    assert_eq!((player.game().turn(), selected(&player)), (0, vec!["c3"]));

    let mut player = small("2048", "2,.,./.,.,./.,.,.", "");
    player.turn_on_arrows();
    player.pause(1.0);
    let edge = player.place("Slide right") + vec2(0.0, 2.625 * 21.0);
    slip(&mut player, edge, Vec2::Y);
    assert_eq!(last_move(&player), "right");
    ["Menu", "Settings"]
        .into_iter()
        .for_each(|label| player.press(label));
    player.pause(1.0);
    let button = player.place("Next: Theme");
    slip(&mut player, button, Vec2::NEG_Y);
    assert!(player.shows("Theme: Light"));
}

#[test]
fn a_piece_that_is_brought_back_to_the_tray_springs_back() {
    for size in [vec2(320.0, 480.0), vec2(390.0, 844.0), vec2(844.0, 390.0)] {
        let mut player = at("blocks", EMPTY_5X5, "tray=x+x+x");
        player.size = size;
        player.send(&[]);
        for slot in ["Piece 1", "Piece 2", "Piece 3"] {
            let rect = player.find(slot).unwrap().rect.inset(1.0);
            for end in [
                rect.corner(),
                rect.centre(),
                vec2(rect.centre().x, rect.y),
                vec2(rect.x, rect.centre().y),
            ] {
                player.touch(1, Phase::Down, player.place("Piece 2"));
                player.touch(1, Phase::Move, player.cell("c3"));
                player.touch(1, Phase::Move, end);
                player.touch(1, Phase::Up, end);
                assert_eq!(player.game().turn(), 0, "{size} {slot} {end}");
            }
        }
    }
}

#[test]
fn every_cell_of_blocks_is_in_easy_reach_of_a_finger() {
    const EDGE: i32 = 24;
    const STEP: i32 = 4;
    for (width, height, hand) in [
        (844, 390, "Right"),
        (640, 360, "Left"),
        (320, 480, "Right"),
        (390, 844, "Right"),
    ] {
        let mut player = at(
            "blocks",
            &crate::board_of(&vec![vec!["."; 8]; 8]),
            "tray=x+x",
        );
        if hand == "Left" {
            ["Menu", "Settings", "Next: Hand", "Back"]
                .into_iter()
                .for_each(|label| player.press(label));
        }
        player.size = vec2(width as f32, height as f32);
        player.pause(1.0);
        player.touch(1, Phase::Down, player.place("Piece 1"));
        let mut areas = std::collections::BTreeMap::new();
        for y in (EDGE..height - EDGE).step_by(STEP as usize) {
            for x in (EDGE..width - EDGE).step_by(STEP as usize) {
                player.touch(1, Phase::Move, vec2(x as f32, y as f32));
                outline(&player)
                    .into_iter()
                    .for_each(|cell| *areas.entry(cell).or_insert(0) += STEP * STEP);
            }
        }
        let least = *areas.values().min().unwrap() as f32;
        assert!(
            areas.len() == 64 && least >= 0.3 * pitch(&player).powi(2),
            "{width}x{height}: {areas:?}"
        );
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
    player.press("Review");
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
    player.press("Menu");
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
fn undo_and_redo_repeat_while_they_are_held() {
    let mut player = dealt("2048", "size=6x6");
    (0..30).for_each(|n| player.make_any(n));
    for (button, end) in [("Undo", 0), ("Redo", 30)] {
        let at = player.place(button);
        player.touch(1, Phase::Down, at);
        assert_ne!(
            player.output().wake,
            Wake::OnInput,
            "it wakes itself to repeat"
        );
        player.rest();
        player.touch(1, Phase::Up, at);
        assert_eq!(player.game().turn(), end);
    }
    let at = player.place("Undo");
    player.touch(1, Phase::Down, at);
    frames(&mut player, 0.5);
    player.touch(1, Phase::Up, at);
    assert_eq!(player.game().turn(), 29, "the release adds no step");
    player.send(&[
        Event::Key(Key::Char('u')),
        Event::KeyRepeat(Key::Char('u')),
        Event::KeyRepeat(Key::Char('z')),
    ]);
    assert_eq!(player.game().turn(), 26);
    player.send(&[
        Event::Focus(player.find("Undo").unwrap().id),
        Event::KeyRepeat(Key::Enter),
    ]);
    player.send(&[
        Event::KeyRepeat(Key::Char('n')),
        Event::KeyRepeat(Key::Char('r')),
    ]);
    assert_eq!(player.game().turn(), 25);
}

#[test]
fn redo_crosses_a_shuffle() {
    for way_across in ["Redo", "Shuffle"] {
        let mut player = at("link", "1,2,3,4/2,1,4,3/#,#,#,#/5,6,#,#/6,5,#,#", "");
        while player.game().standing().status == Status::Playing {
            player.make_any(0);
        }
        player.rest();
        player.press("Shuffle");
        for _ in 0..3 {
            player.make(
                &player
                    .game()
                    .move_text(player.game().solution().unwrap()[0]),
            );
            player.rest();
        }
        let record = player.game().record().clone();
        (0..4).for_each(|_| player.press("Undo"));
        assert_eq!(player.game().standing().status, Status::Stuck);
        [way_across, "Redo", "Redo", "Redo"]
            .into_iter()
            .for_each(|label| player.press(label));
        assert_eq!(player.game().record(), &record);
    }
}

#[test]
fn the_screen_stays_on_at_a_board_until_the_player_has_been_away_for_five_minutes() {
    let mut player = dealt("2048", "");
    ["Menu", "Settings"]
        .into_iter()
        .for_each(|label| player.press(label));
    assert!(!player.shows("Keep screen on"));
    player.system.can_keep_screen_on = true;
    player.send(&[]);
    player.press("Next: Keep screen on");
    assert!(!player.output().keeps_screen_on);
    player.press("Back");
    let Wake::At(end) = player.output().wake else {
        panic!("nothing would let the screen go")
    };
    assert!(player.output().keeps_screen_on && (299.0..=300.0).contains(&(end - player.time)));
    player.rest();
    assert!(!player.output().keeps_screen_on);
    player.make_any(0);
    assert!(player.output().keeps_screen_on);
    player.send(&[Event::Hidden]);
    assert!(!player.output().keeps_screen_on);
}

#[test]
fn the_meters_count_only_what_has_been_seen_to_pop() {
    let mut player = level_two();
    player.make("e6-f6");
    frames(&mut player, 0.3);
    let is_written = |player: &Player, wanted: &str| {
        player
            .output()
            .shapes
            .iter()
            .any(|shape| matches!(&shape.figure, Figure::Text { text, .. } if text == wanted))
    };
    assert!(is_written(&player, "30") && is_written(&player, "15") && !player.shows("striped"));
    player.rest();
    assert!(is_written(
        &player,
        &quadrille::ui::grouped(player.game().standing().score)
    ));
}

#[test]
fn a_mouse_holds_a_piece_by_the_cell_that_it_took() {
    let mut player = at("blocks", EMPTY_5X5, "tray=x../x../xxx+x+x");
    let slot = player
        .output()
        .controls
        .iter()
        .find(|control| control.role == Role::Piece)
        .unwrap()
        .rect;
    player.drag(
        Touch::MOUSE,
        slot.centre() - 0.3 * slot.size().min_element(),
        player.cell("a1"),
    );
    assert_eq!(last_move(&player), "1@a1");
}
