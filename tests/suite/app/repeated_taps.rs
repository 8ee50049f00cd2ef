//! Tapping one spot again and again does the same thing again, though the screen changes under the finger.

use super::{at, dealt};
use crate::player::{open_store, Player};
use quadrille::testing::app::System;
use quadrille::testing::store::Memory;
use quadrille::testing::ui::{vec2, Vec2};

/// One move past a shuffle, with a dead end behind it.
fn past_a_dead_end(size: Vec2, hand: &str) -> Player {
    let memory = Memory::default();
    open_store(&memory, 1).set("hand", hand);
    let mut player = Player::on(memory, size, System::default());
    player.open(at("link", "1,2,3/2,1,3", "").game());
    player.make("c1-c2");
    player.rest();
    player.press("Shuffle");
    player.rest();
    player.make_any(0);
    player.rest();
    player
}

#[test]
fn undo_and_redo_stay_where_they_are_through_a_dead_end() {
    for size in [
        vec2(360.0, 640.0),
        vec2(844.0, 390.0),
        vec2(1280.0, 720.0),
        vec2(480.0, 320.0),
    ] {
        for (hand, across) in ["right", "left"]
            .into_iter()
            .flat_map(|hand| [(hand, 0.2), (hand, 0.8)])
        {
            let mut player = past_a_dead_end(size, hand);
            let record = player.game().record().clone();
            for (label, end) in [("Undo", 0), ("Redo", record.cursor)] {
                let rect = player.find(label).unwrap().rect;
                for _ in 0..record.cursor {
                    player.tap(
                        vec2(rect.x + across * rect.w, rect.centre().y) * player.output().scale,
                    );
                    player.rest();
                    player.pause(0.5);
                }
                assert_eq!(player.game().turn(), end, "{label} at {size}, {hand} hand");
            }
            assert_eq!(player.game().record(), &record);
        }
    }
}

#[test]
fn a_double_tap_on_the_coach_does_not_stop_it() {
    let mut player = dealt("2048", "");
    player.choose("Coach plays");
    player.rest();
    player.pause(0.5);
    let button = player.place("Show me");
    player.tap(button);
    (0..6).for_each(|_| player.send(&[]));
    player.tap(button);
    assert!(player.find("Take over").is_some());
    (0..30).for_each(|_| player.send(&[]));
    player.tap(button);
    assert!(player.lacks_button("button.take-over"));
}
