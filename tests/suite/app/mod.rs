mod flows;
mod gestures;
mod monkey;
mod reach;

use crate::player::Player;

/// A player at a given board.
fn at(game: &str, board: &str, keys: &str) -> Player {
    let mut player = Player::new();
    player.open(&*crate::setup(game, board, keys));
    player
}

fn dealt(game: &str, keys: &str) -> Player {
    let mut player = Player::new();
    player.open(&*crate::deal(game, keys, 1));
    player
}

const EMPTY_5X5: &str = ".,.,.,.,./.,.,.,.,./.,.,.,.,./.,.,.,.,./.,.,.,.,.";
