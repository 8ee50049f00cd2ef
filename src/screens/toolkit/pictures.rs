//! Draws boards that the player only looks at.

use crate::catalog::GameKind;
use crate::rules::Game;
use crate::session::Speed;
use crate::ui::{Canvas, Rect};
use crate::views::{LiveBoard, Scene};

/// Draws a board that cannot be played. If `hint` holds a move, that move is marked on it.
pub(crate) fn picture(
    canvas: &mut Canvas,
    kind: &GameKind,
    game: &dyn Game,
    area: Rect,
    hint: Option<u32>,
) {
    if !area.intersection(canvas.clip).is_empty() {
        LiveBoard::new(kind.about()).draw(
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

/// Dims the board if moves are being played at the top speed, at which it would otherwise flash.
pub(crate) fn dim_if_racing(canvas: &mut Canvas, board: Rect, speed: Option<Speed>) {
    if speed == Some(Speed::Fastest) {
        let veil = canvas.theme.board.faded(0.6);
        canvas.fill(board.inset(-4.0), 16.0, veil);
    }
}
