//! Link boards that are too large to show whole.

use super::screen::pitch;
use super::{at, dealt, selected};
use crate::player::Player;
use quadrille::testing::ui::{vec2, Key, Phase};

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
    player.skip_news();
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
    player.press("Hint");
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
