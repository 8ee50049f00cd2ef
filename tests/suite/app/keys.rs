//! Keys as the platforms report them, in several layouts.

use super::dealt;
use crate::player::Player;
use quadrille::platform::keys::Stroke;

/// Each is what the key types, then what a US keyboard has in its place.
fn strike(player: &mut Player, strokes: &[&str]) {
    player.send(&Vec::from_iter(
        strokes
            .iter()
            .filter_map(|stroke| Stroke::read(stroke).event()),
    ));
}

#[test]
fn slides_go_by_the_place_of_a_key() {
    for strokes in [
        ["w w", "d d", "s s", "a a"],
        ["W w shift", "D d", "S s held", "A a"],
        ["z w", "d d", "s s", "q a"],
        ["ц w", "в d", "ы s", "ф a"],
        ["w w", "s d", "r s", "a a"],
        ["w none", "d none", "s none", "a none"],
        ["8 keypad8", "6 keypad6", "2 keypad2", "4 keypad4"],
        [
            "none keypad8",
            "none keypad6",
            "none keypad2",
            "none keypad4",
        ],
        ["up none", "right none", "down none", "left none"],
    ] {
        let mut player = dealt("2048", "size=8x8");
        strike(&mut player, &strokes);
        let moves: Vec<_> = player
            .game()
            .record()
            .moves
            .iter()
            .map(|&mv| player.game().move_text(mv))
            .collect();
        assert_eq!(moves, ["up", "right", "down", "left"], "{strokes:?}");
    }
}

#[test]
fn shortcuts_go_by_letter_and_fall_back_to_the_place() {
    for (game, undo, redo) in [
        ("2048", "u u", "y y"),
        ("2048", "г u", "н y"),
        ("2048", "я z command", "я z command shift"),
        ("2048", "z w command", "y y command"),
        ("2048", "z y", "y z"),
        ("link", "z w", "y y"),
    ] {
        let mut player = dealt(game, "");
        player.make_any(0);
        strike(&mut player, &[undo]);
        assert_eq!(player.game().turn(), 0, "{undo}");
        strike(&mut player, &[redo]);
        assert_eq!(player.game().turn(), 1, "{redo}");
    }
    for stroke in ["2 2", "é 2", "2 keypad2"] {
        let mut player = dealt("blocks", "");
        strike(&mut player, &[stroke]);
        assert_eq!(
            player.find("Piece 2").unwrap().selected,
            Some(true),
            "{stroke}"
        );
    }
}

#[test]
fn a_slide_key_is_no_shortcut_once_the_board_has_jammed() {
    let mut player = super::at("2048", "32,32,8/16,128,256/128,256,512", "");
    player.make("left");
    let record = player.game().record().clone();
    strike(&mut player, &["z w", "r s"]);
    assert_eq!(player.game().record(), &record);
}

#[test]
fn no_single_letter_starts_the_coach() {
    for letter in 'a'..='z' {
        let mut player = dealt("2048", "");
        strike(&mut player, &[&format!("{letter} {letter}")]);
        assert!(player.find("Take over").is_none(), "{letter}");
    }
}
