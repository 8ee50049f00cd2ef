//! Where a finger or a mouse takes a tile or a piece, and where it leaves it.

use super::screen::{outline, pitch};
use super::{at, selected, EMPTY_5X5};
use crate::player::Player;
use quadrille::testing::app::System;
use quadrille::testing::store::Memory;
use quadrille::testing::ui::{vec2, Phase, Role, Touch, Vec2};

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
    assert_eq!(player.last_move(), "1r@b1");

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
    assert_eq!(player.last_move(), "right");
    player.follow(&["Menu", "Settings"]);
    player.pause(1.0);
    let button = player.place("Theme: Light");
    slip(&mut player, button, Vec2::NEG_Y);
    assert_eq!(player.find("Theme: Light").unwrap().selected, Some(true));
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
            player.change_setting("Left hand");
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
    assert_eq!(player.last_move(), "1@a1");
}
