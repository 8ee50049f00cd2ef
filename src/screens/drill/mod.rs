//! The screen that takes the player through a run of drills, one position at a time.

mod picture;
mod puzzle;

use super::toolkit::{Board, Context, Navigation, Screen, Ui};
use crate::session::training::{Drill, Source};
use crate::ui::{Key, Touch};
use crate::views::{KeyReply, LiveBoard};
use puzzle::{Progress, Puzzle};

pub(super) struct Drilling {
    puzzle: Puzzle,
    to_come: std::vec::IntoIter<Drill>,
    total: usize,
    /// Whether the player's answers to the drills are stored as progress in training. They are not
    /// if the player has just seen the solutions in a review.
    counts: bool,
    is_answer_kept: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Hint,
    /// Leaves the drill with this number. Each drill so has a button of its own, on which the second
    /// tap of a double tap is ignored.
    Next(usize),
}

impl Drilling {
    pub(super) fn open(
        mut drills: Vec<Drill>,
        first: usize,
        counts: bool,
        context: &mut Context,
    ) -> Navigation {
        let total = drills.len();
        let mut to_come = drills.split_off(first).into_iter();
        let Some(puzzle) = to_come.find_map(|drill| Puzzle::new(drill, context)) else {
            context.reply("drill.unreadable");
            return Navigation::Stay;
        };
        Navigation::open(Self {
            puzzle,
            to_come,
            total,
            counts,
            is_answer_kept: false,
        })
    }
}

impl Screen for Drilling {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        ui.is_watched = true;
        ui.shortcut('h', Action::Hint);
        for sound in self.puzzle.board.due_sounds(context.clock) {
            context.sound(sound);
        }
        let number = self.total - self.to_come.len();
        ui.shortcut('n', Action::Next(number));
        picture::draw(ui, &mut self.puzzle, (number, self.total), context);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::Hint => self.puzzle.ask_hint(),
            Action::Next(_) => {
                let Some(next) = self.to_come.find_map(|it| Puzzle::new(it, context)) else {
                    return Navigation::Back;
                };
                self.puzzle = next;
                self.is_answer_kept = false;
            }
        }
        Navigation::Stay
    }

    fn work(&mut self, _: Option<&Action>, context: &mut Context) -> bool {
        let is_busy = self.puzzle.work(context);
        // A drill of the course is ticked once it is solved, at whichever try. A mistake is due again
        // according to the first try alone.
        let is_settled = self.puzzle.progress == Progress::Solved
            || matches!(self.puzzle.drill.source, Source::Mine(_));
        let outcome = self.puzzle.outcome.filter(|_| is_settled);
        if let Some(is_right) = outcome.filter(|_| self.counts && !self.is_answer_kept) {
            self.puzzle.drill.keep_attempt(&mut context.store, is_right);
            self.is_answer_kept = true;
        }
        is_busy
    }

    fn board(&mut self) -> Option<&mut dyn Board> {
        Some(self)
    }
}

impl Board for Drilling {
    fn live(&mut self) -> Option<&mut LiveBoard> {
        Some(&mut self.puzzle.board)
    }

    fn fingers(&mut self) -> &mut Vec<u64> {
        &mut self.puzzle.board.fingers
    }

    fn touch(&mut self, touch: Touch, context: &mut Context) {
        let puzzle = &mut self.puzzle;
        let game = (puzzle.progress == Progress::Asking).then_some(&*puzzle.game);
        if let Some(mv) = puzzle.board.touch(touch, game, context.clock) {
            puzzle.play(mv, context.clock);
        }
    }

    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        let puzzle = &mut self.puzzle;
        let game = (puzzle.progress == Progress::Asking).then_some(&*puzzle.game);
        let reply = puzzle.board.key(key, game, context.clock);
        if let KeyReply::Move(mv) = reply {
            puzzle.play(mv, context.clock);
        }
        reply != KeyReply::Ignored
    }
}
