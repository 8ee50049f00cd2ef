//! The least that a Macroquad program can be, for `tools/measure` to compare the game with.

use macroquad::prelude::{clear_background, next_frame, Conf, WHITE};

fn main() {
    let conf = Conf {
        window_width: 420,
        window_height: 720,
        high_dpi: true,
        ..Conf::default()
    };
    macroquad::Window::from_config(conf, async {
        loop {
            clear_background(WHITE);
            next_frame().await;
        }
    });
}
