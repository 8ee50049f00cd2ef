//! A recorded game on screen, which goes to whatever move it is told.

use crate::catalog::GameKind;
use crate::rules::Game;
use crate::session::race::score_history;
use crate::ui::Canvas;
use crate::views::{LiveBoard, Scene};

pub struct Reel {
    pub game: Box<dyn Game>,
    pub board: LiveBoard,
    /// The turn and the score before the first move, and after each.
    pub history: Vec<(usize, u64)>,
    at: usize,
}

impl Reel {
    /// Of the moves up to where the game stands.
    pub fn new(kind: &GameKind, mut game: Box<dyn Game>) -> Self {
        let history = score_history(&*game);
        game.seek(0);
        Self {
            game,
            board: LiveBoard::new(kind.about),
            history,
            at: 0,
        }
    }

    pub fn length(&self) -> usize {
        self.history.len() - 1
    }

    /// The next move is shown, and any other is jumped to. Past its last it stays there.
    pub fn go_to(&mut self, at: usize, clock: f64) {
        let at = at.min(self.length());
        let before = std::mem::replace(&mut self.at, at);
        let (turn, _) = self.history[at];
        if at == before + 1 {
            while self.game.turn() < turn && self.game.redo().is_ok() {}
        } else if at != before {
            self.game.seek(turn);
        } else {
            return;
        }
        self.board.show(&*self.game, clock);
    }

    /// The board looks as it does in play, but takes no input.
    pub fn draw(&mut self, canvas: &mut Canvas, scene: Scene) {
        let first_control = canvas.controls.len();
        let style = canvas.style;
        canvas.style.arrow_buttons = false;
        canvas.style.nudges = false;
        self.board.draw(canvas, &*self.game, scene);
        canvas.style = style;
        canvas.controls.truncate(first_control);
    }
}
