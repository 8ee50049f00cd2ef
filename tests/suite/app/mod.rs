mod aim;
mod asking;
mod awards;
mod browsers;
mod calm;
mod classics;
mod clear;
mod coach_cases;
mod coaching;
mod contrast;
mod daily;
mod day_card;
mod elements;
mod feel;
mod first_frame;
mod first_steps;
mod flows;
mod friends;
mod gestures;
mod in_motion;
mod journey;
mod keyboard;
mod keys;
mod languages;
mod legible;
mod link_stages;
mod match3;
mod medley;
mod monkey;
mod newcomer;
mod path;
mod races;
mod reach;
mod remote;
mod repeated_taps;
mod results;
mod rush;
mod screen;
mod settings;
mod shaping;
mod shisen;
mod sloppy;
mod thinking;
mod training;
mod undo;
mod villages;
mod vision;
mod workshop;
mod zoom;

use crate::player::Player;

/// A player at a given board.
fn at(game: &str, board: &str, keys: &str) -> Player {
    let mut player = Player::new();
    player.sit_down(crate::setup(game, board, keys));
    player
}

/// A player at a given board of 2048 who has had its lessons, for which a toast would wait.
fn taught_at(board: &str) -> Player {
    let mut player = Player::new();
    crate::player::open_store(&player.memory, 1).set("taught.2048", "3");
    player.sit_down(crate::setup("2048", board, ""));
    player
}

fn dealt(game: &str, keys: &str) -> Player {
    let mut player = Player::new();
    player.sit_down(crate::deal(game, keys, 1));
    player
}

fn frames(player: &mut Player, seconds: f64) {
    (0..(60.0 * seconds).round() as u32).for_each(|_| player.send(&[]));
}

fn selected(player: &Player) -> Vec<&str> {
    let selected = player
        .output()
        .controls
        .iter()
        .filter(|control| control.selected == Some(true));
    selected
        .map(|control| control.label.split(' ').next().unwrap())
        .collect()
}

const EMPTY_5X5: &str = ".,.,.,.,./.,.,.,.,./.,.,.,.,./.,.,.,.,./.,.,.,.,.";
