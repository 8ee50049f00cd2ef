//! Match 3 moves written as boards. In them a leading `_` is filler that matches nothing.

use crate::{board_of, rows, setup};
use quadrille::testing::rules::match3::{Event, Match3, Wave};
use quadrille::testing::rules::Game;

pub fn filled(board: &str) -> String {
    let mut cells = rows(board);
    for (y, row) in cells.iter_mut().enumerate() {
        for (x, cell) in row.iter_mut().enumerate() {
            if let Some(marks) = cell.strip_prefix('_') {
                *cell = format!("{}{marks}", 3 + (x + 2 * y) % 5);
            }
        }
    }
    board_of(&cells)
}

pub fn masked(board: &impl ToString) -> String {
    let mut cells = rows(&board.to_string());
    for cell in cells.iter_mut().flatten() {
        if let Some(marks) = cell.strip_prefix(['3', '4', '5', '6', '7']) {
            *cell = format!("_{marks}");
        }
    }
    board_of(&cells)
}

pub fn play(board: &str, keys: &str, mv: &str) -> Box<dyn Game> {
    let mut game = setup("match3", &filled(board), keys);
    game.play_text(mv).unwrap();
    game
}

pub fn events(game: &dyn Game) -> &[Event] {
    game.timeline::<Match3>().last_move().unwrap().1
}

pub fn opening_wave(board: &str, keys: &str, mv: &str) -> Wave {
    let game = play(board, keys, mv);
    events(&*game).iter().find_map(Event::wave).unwrap().clone()
}

/// The board after the first wave, before anything falls.
pub fn first_wave(board: &str, mv: &str) -> String {
    masked(&opening_wave(board, "", mv).after)
}
