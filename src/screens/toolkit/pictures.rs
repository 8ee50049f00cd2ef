//! Boards that are only looked at.

use crate::catalog::GameKind;
use crate::rules::Game;
use crate::session::Speed;
use crate::ui::{Canvas, Rect};
use crate::views::{LiveBoard, Scene};

/// A board that cannot be played, with a move marked on it.
pub fn picture(
    canvas: &mut Canvas,
    kind: &GameKind,
    game: &dyn Game,
    area: Rect,
    hint: Option<u32>,
) {
    if !area.intersection(canvas.clip).is_empty() {
        LiveBoard::new(kind.about).draw(
            canvas,
            game,
            Scene {
                is_picture: true,
                has_tray: false,
                ..Scene::new(area, hint)
            },
        );
    }
}

/// At the top speed a board changes so fast that it would flash, so it is shown faintly.
pub fn dim_if_racing(canvas: &mut Canvas, board: Rect, speed: Option<Speed>) {
    if speed == Some(Speed::Fastest) {
        let veil = canvas.theme.background.faded(0.6);
        canvas.fill(board.inset(-4.0), 0.0, veil);
    }
}
