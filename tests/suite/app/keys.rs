//! Keys as the platforms report them, in several layouts.

use super::dealt;
use crate::player::Player;
use quadrille::testing::platform::protocol::{HostEvent, Reply};
use quadrille::testing::platform::translate;
use serde_json::json;

/// Each is a key's name or what it types, then what a US keyboard has in its place, then how it is pressed. They
/// reach the game as a host's do.
fn strike(player: &mut Player, strokes: &[&str]) {
    let mut events = Vec::new();
    for stroke in strokes {
        let words: Vec<&str> = stroke.split(' ').collect();
        let is_named = words[0].len() > 1 && words[0].starts_with(char::is_uppercase);
        let press = json!({
            "named": is_named.then_some(words[0]),
            "typed": words[0],
            "place": words[1].trim_start_matches("keypad"),
            "is_keypad": words[1].starts_with("keypad"),
            "is_command": words.contains(&"command"),
            "is_shifted": words.contains(&"shift"),
            "is_repeat": words.contains(&"held"),
        });
        let line = format!("{}\n", json!({ "Key": { "press": press } }));
        let reply = Reply::<HostEvent>::read(line.into()).unwrap();
        events.extend(translate::event(reply));
    }
    player.send(&events);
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
        ["Up none", "Right none", "Down none", "Left none"],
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
        player.settle();
        // The coach either plays at once, or first asks whether it may.
        for key in ["button.take-over", "spoiler.show"] {
            assert!(player.lacks_button(key), "{letter}");
        }
    }
}
