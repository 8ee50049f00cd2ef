//! Settings that reach beyond the screen that shows them.

use super::dealt;
use crate::player::Player;
use quadrille::testing::app::{Event, System, Wake};
use quadrille::testing::content::Light;
use quadrille::testing::store::Memory;
use quadrille::testing::ui::{vec2, Palette};

#[test]
fn the_screen_stays_on_at_a_board_until_the_player_has_been_away_for_five_minutes() {
    let mut player = dealt("2048", "");
    player.follow(&["Menu", "Settings"]);
    assert!(player.lacks("Keep screen on"));
    player.system.can_keep_screen_on = true;
    player.send(&[]);
    player.press("Keep screen on");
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
fn settings_are_stored_and_override_the_systems() {
    let mut player = Player::on(
        Memory::default(),
        vec2(360.0, 640.0),
        System {
            dark: true,
            ..System::default()
        },
    );
    let sky = |player: &Player, light| Palette::of(player.output().world, light).sky;
    assert_eq!(player.output().background, sky(&player, Light::Dusk));
    player.follow(&["Settings", "Theme: Light", "Effects: Off", "Language", "繁"]);
    player.relaunch();
    player.press("連連看, ");
    assert_eq!(player.output().background, sky(&player, Light::Day));
    assert!(player.effects.is_empty());
}
