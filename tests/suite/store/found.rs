//! The faults that the model has found, each in its shortest form.

use crate::player::Player;

#[test]
fn a_daily_that_was_restarted_gives_continue_back_when_it_ends() {
    let mut player = Player::new();
    player.sit_down(crate::deal("2048", "", 1));
    player.make_any(0);
    player.go_home();
    player.press("Today’s Match 3");
    player.make_any(0);
    player.choose("Restart");
    player.win();
    player.go_home();
    assert!(player.shows("Continue: 2048"), "{:?}", player.labels());
}
