//! What the app does for the sake of a browser.

use super::dealt;
use crate::player::Player;
use quadrille::testing::app::{Effect, Event};
use quadrille::testing::ui::Key;

#[test]
fn a_tab_on_ios_is_told_once_at_home_how_to_keep_its_games() {
    let mut player = dealt("2048", "");
    player.make_any(0);
    player.system.is_ios_tab = true;
    player.rest();
    assert!(player.lacks("Add to Home Screen"));
    player.press("Back");
    assert!(player.shows("Add to Home Screen") && player.shows("starts empty"));
    player.press("Export");
    assert!(matches!(player.effects.last(), Some(Effect::Export { .. })));
    player.key(Key::Back);
    player.relaunch();
    assert!(player.lacks("Add to Home Screen") && player.shows("Continue"));

    let mut newcomer = Player::new();
    newcomer.system.is_ios_tab = true;
    newcomer.pause(0.5);
    assert!(newcomer.shows("Add to Home Screen") && newcomer.lacks("starts empty"));
}

#[test]
fn the_android_app_is_offered_only_to_whoever_does_not_play_in_this_browser() {
    let mut player = dealt("2048", "");
    player.send(&[Event::LinkMayBeForApp]);
    player.pause(0.4);
    player.press("Open app");
    assert!(player.effects.contains(&Effect::OpenInApp));
    player.make_any(0);
    player.send(&[Event::LinkMayBeForApp]);
    assert!(player.lacks("Open app"));
}

#[test]
fn a_backup_that_went_by_the_clipboard_can_be_pasted() {
    let mut player = dealt("2048", "");
    player.make_any(0);
    let backup = player.export();
    for pasted in [
        backup.clone(),
        format!("\n {}", backup.replace('\n', "\r\n")),
    ] {
        let mut newcomer = Player::new();
        newcomer.send(&[Event::Open(pasted)]);
        assert!(newcomer.shows("Imported 1 game."));
    }
}

/// The page keeps one entry of the browser's history for each.
#[test]
fn each_back_takes_one_from_the_depth() {
    for way in [
        &["You", "Settings", "About"][..],
        &["Daily", "2048", "Menu", "Settings", "Keys"],
        &["2048, ", "Modes", "Classic", "Menu"],
    ] {
        let mut player = Player::new();
        player.follow(way);
        let depth = player.output().depth;
        assert!(depth >= 2, "{way:?}");
        for left in (0..depth).rev() {
            player.key(Key::Back);
            assert_eq!(player.output().depth, left, "{way:?}");
        }
    }
}
