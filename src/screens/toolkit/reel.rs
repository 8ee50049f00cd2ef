//! A recorded game on screen, which can be wound to any of its moves.

use crate::catalog::GameKind;
use crate::medley::{self, Run};
use crate::rules::Game;
use crate::session::race::score_history;
use crate::ui::Canvas;
use crate::views::{LiveBoard, Scene};

pub(crate) struct Reel {
    pub game: Box<dyn Game>,
    pub board: LiveBoard,
    /// The recorded game's turn and score before its first move, and after each move.
    pub history: Vec<(usize, u64)>,
    at: usize,
}

impl Reel {
    /// Makes a reel, which replays the moves up to where `game` stands. It is wound back to the
    /// start.
    pub(crate) fn new(kind: &GameKind, mut game: Box<dyn Game>) -> Self {
        let history = score_history(&*game);
        game.seek(0);
        let kind = medley::kind_of(&*game).unwrap_or(kind);
        Self {
            game,
            board: LiveBoard::new(kind.about()),
            history,
            at: 0,
        }
    }

    pub(crate) fn length(&self) -> usize {
        self.history.len() - 1
    }

    /// Goes to the position after `at` moves, or to the last one if there are fewer. A step to the
    /// next move is animated, and any other move is jumped to.
    pub(crate) fn go_to(&mut self, at: usize, clock: f64) {
        let at = at.min(self.length());
        let before = std::mem::replace(&mut self.at, at);
        let (turn, _) = self.history[at];
        let place = |game: &dyn Game| {
            (
                medley::run_of(game).map(Run::board_number),
                medley::board_of(game).turn(),
            )
        };
        let shown = place(&*self.game);
        if at == before + 1 {
            while self.game.turn() < turn && self.game.redo().is_ok() {}
        } else if at != before {
            self.game.seek(turn);
        } else {
            return;
        }
        let now = place(&*self.game);
        match medley::kind_of(&*self.game) {
            Ok(kind) if now.0 != shown.0 || now.0.is_some() && at != before + 1 => {
                self.board = LiveBoard::new(kind.about())
            }
            _ if now != shown => self.board.show(medley::board_of(&*self.game), clock),
            _ => {}
        }
    }

    /// Draws the board as it looks in play, but without any controls.
    pub(crate) fn draw(&mut self, canvas: &mut Canvas, scene: Scene) {
        self.board.draw(
            canvas,
            medley::board_of(&*self.game),
            Scene {
                is_picture: true,
                ..scene
            },
        );
    }
}
