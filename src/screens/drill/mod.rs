//! A run of drills, one position at a time.

mod picture;
mod puzzle;

use super::toolkit::{Board, Context, Navigation, Screen, Ui, Work};
use crate::session::training::Drill;
use crate::ui::{Key, Phase as TouchPhase, Role, Touch, Vec2};
use crate::views::KeyReply;
use puzzle::{Phase, Puzzle};

pub struct Drilling {
    puzzle: Puzzle,
    to_come: std::vec::IntoIter<Drill>,
    total: usize,
    /// Whether answers go into the player's progress. Those just seen in a review do not.
    counts: bool,
    is_answer_kept: bool,
    fingers: Vec<u64>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Action {
    Hint,
    Next,
}

impl Drilling {
    pub fn open(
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
            fingers: Vec::new(),
        })
    }
}

impl Screen for Drilling {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        self.puzzle.effects.now = context.clock;
        for sound in self.puzzle.effects.due_sounds() {
            context.sound(sound);
        }
        let number = self.total - self.to_come.len();
        picture::draw(ui, &mut self.puzzle, (number, self.total), context);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::Hint => self.puzzle.ask_hint(),
            Action::Next => {
                let Some(next) = self.to_come.find_map(|it| Puzzle::new(it, context)) else {
                    return Navigation::Back;
                };
                self.puzzle = next;
                self.is_answer_kept = false;
            }
        }
        Navigation::Stay
    }

    fn shortcut(&self, key: Key, _focus: Option<Role>) -> Option<Action> {
        match key {
            Key::Char('h') => Some(Action::Hint),
            Key::Char('n') => Some(Action::Next),
            _ => None,
        }
    }

    fn work(&mut self, work: Work<Action>, context: &mut Context) -> bool {
        let mut has_worked = false;
        while self.puzzle.step(context) {
            has_worked = true;
            if !(work.has_time)() {
                break;
            }
        }
        let outcome = self.puzzle.outcome;
        if let Some(is_right) = outcome.filter(|_| self.counts && !self.is_answer_kept) {
            self.puzzle.drill.keep_attempt(&mut context.store, is_right);
            self.is_answer_kept = true;
        }
        has_worked || matches!(self.puzzle.phase, Phase::Refused(_))
    }

    fn shows_game(&self) -> bool {
        true
    }

    fn board(&mut self) -> Option<&mut dyn Board> {
        Some(self)
    }
}

impl Board for Drilling {
    fn touch(&mut self, touch: Touch, context: &mut Context) {
        let puzzle = &mut self.puzzle;
        puzzle.effects.now = context.clock;
        if touch.phase == TouchPhase::Down {
            puzzle.view.hurry(&mut puzzle.effects);
        }
        if puzzle.phase == Phase::Asking {
            let mv = puzzle.view.touch(touch, &*puzzle.game, &mut puzzle.effects);
            mv.into_iter().for_each(|mv| puzzle.play(mv));
        }
    }

    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        let puzzle = &mut self.puzzle;
        if puzzle.phase != Phase::Asking {
            return false;
        }
        puzzle.effects.now = context.clock;
        let reply = puzzle.view.key(key, &*puzzle.game, &mut puzzle.effects);
        if let KeyReply::Move(mv) = reply {
            puzzle.play(mv);
        }
        reply != KeyReply::Ignored
    }

    fn wheel(&mut self, at: Vec2, notches: f32) {
        self.puzzle.view.wheel(at, notches);
    }

    fn is_steered(&self) -> bool {
        self.puzzle.drill.kind.about.is_steered
    }

    fn fingers(&mut self) -> &mut Vec<u64> {
        &mut self.fingers
    }

    fn window_changed(&mut self) {
        self.puzzle.effects.clear();
    }
}
