//! The whole game can be worked without a pointer.

use super::{at, dealt, EMPTY_5X5};
use crate::player::Player;
use crate::tour;
use quadrille::testing::app::System;
use quadrille::testing::ui::{vec2, Key, Role};
use std::collections::BTreeSet;

#[test]
fn every_control_of_every_screen_is_reached_by_the_keyboard() {
    tour::walk(vec2(360.0, 640.0), System::default(), |name, player| {
        let wanted: BTreeSet<u32> = player
            .output()
            .controls
            .iter()
            .filter(|control| {
                control.takes_focus()
                    && !control.is_passed_by
                    && !matches!(control.role, Role::Cell(..))
            })
            .map(|control| control.id)
            .collect();
        let mut reached = BTreeSet::new();
        for _ in 0..wanted.len() + 1 {
            player.key(Key::Tab);
            let focused = player
                .output()
                .controls
                .iter()
                .find(|control| Some(control.id) == player.output().focus)
                .unwrap();
            assert!(
                focused.visible.h > 0.9 * focused.rect.h,
                "{name}: {focused:?} is out of view"
            );
            reached.insert(focused.id);
        }
        assert!(reached.is_superset(&wanted), "{name}");
    });
}

#[test]
fn the_board_games_are_played_by_keyboard_alone() {
    fn visit(player: &mut Player, cell: &str) {
        for _ in 0..30 {
            let focused = player
                .output()
                .controls
                .iter()
                .find(|control| Some(control.id) == player.output().focus);
            let way = focused.map_or(vec2(9.0, 0.0), |focused| {
                player.cell(cell) - focused.rect.centre()
            });
            if way.length() < 1.0 {
                return player.key(Key::Enter);
            }
            player.key(if way.x.abs() > 1.0 {
                Key::Arrow(way.x.signum() as i32, 0)
            } else {
                Key::Arrow(0, way.y.signum() as i32)
            });
        }
        panic!("{cell} cannot be reached");
    }
    for name in ["link", "match3"] {
        let mut player = dealt(name, "");
        for turn in 1..=5 {
            let mv = player.game().move_text(player.game().moves()[0]);
            mv.split('-').for_each(|cell| visit(&mut player, cell));
            player.rest();
            assert_eq!(player.game().turn(), turn);
        }
    }
    let mut player = at("blocks", EMPTY_5X5, "tray=x+xxx");
    player.key(Key::Char('2'));
    visit(&mut player, "c4");
    assert!(player.shows("b4 filled") && player.shows("d4 filled"));
}
