//! Shows the played move and the better move side by side, and plays out what follows each.

use crate::catalog::GameKind;
use crate::coach::{AnyCoach, Note};
use crate::rules::Game;
use crate::screens::toolkit::{marks, Surface};
use crate::ui::Rect;
use crate::views::{LiveBoard, Scene};

/// How many moves are played out if there is no sure line to say how far to go.
const SEQUEL: usize = 6;
const LONGEST_SEQUEL: usize = 80;
/// The seconds between the first moves. Those matter most, so later moves come faster.
const FIRST_PAUSE: f64 = 0.7;
const SHORTEST_PAUSE: f64 = 0.1;

pub(super) struct Comparison {
    pub note: Note,
    kind: &'static GameKind,
    /// The two boards: the first follows the played move, and the second the better one.
    pub sides: [Side; 2],
    show: Option<Show>,
}

pub(super) struct Side {
    pub game: Box<dyn Game>,
    board: LiveBoard,
    /// The moves that this side has played, and those that are known to follow. The coach adds the
    /// rest, up to `length`.
    line: Vec<u32>,
    length: usize,
    thinking: Option<Box<dyn AnyCoach>>,
}

/// The progress of "Show me why", which is under way or has reached its end.
struct Show {
    played: usize,
    last_step: f64,
}

impl Side {
    fn new(kind: &GameKind, position: &dyn Game, line: &[u32], length: usize) -> Self {
        Self {
            game: position.duplicate(),
            board: LiveBoard::new(kind.about),
            line: line.into(),
            length: length.min(LONGEST_SEQUEL),
            thinking: None,
        }
    }

    fn has_move(&self, number: usize) -> bool {
        number < self.length && !self.game.moves().is_empty()
    }

    /// Lets the coach look for the move at index `number` of `line`. Returns whether that move is
    /// known.
    fn think(&mut self, kind: &GameKind, number: usize, has_time: &dyn Fn() -> bool) -> bool {
        while self.line.len() <= number {
            let coach = self.thinking.get_or_insert_with(|| {
                let mut coach = (kind.coach)();
                coach.consider(&*self.game, None);
                coach
            });
            if let Some(advice) = coach.think() {
                self.line.push(advice.mv);
                self.thinking = None;
            } else if !has_time() {
                return false;
            }
        }
        true
    }

    fn play(&mut self, number: usize, clock: f64) {
        if self.game.play(self.line[number]).is_err() {
            self.length = number;
            return;
        }
        self.board.show(&*self.game, clock);
    }
}

impl Comparison {
    pub(super) fn new(kind: &'static GameKind, position: &dyn Game, note: Note) -> Self {
        let better = match &note.line[..] {
            [] => Side::new(kind, position, &[note.better], SEQUEL),
            line => Side::new(kind, position, line, line.len()),
        };
        // The player's later moves are replayed only if this move lost. Otherwise they would be
        // held against it unfairly.
        let played = if note.shortfall.is_some() {
            let moves = &position.record().moves[position.turn()..];
            let length = moves.len().min(better.length + SEQUEL);
            Side::new(kind, position, &moves[..length], length)
        } else {
            Side::new(kind, position, &[note.played], better.length)
        };
        Self {
            note,
            kind,
            sides: [played, better],
            show: None,
        }
    }

    /// Whether the played move is followed by the player's own later moves, rather than the
    /// coach's.
    pub(super) fn replays_game(&self) -> bool {
        self.note.shortfall.is_some()
    }

    /// Returns how many moves have been played out, or `None` if "Show me why" has not been
    /// started.
    pub(super) fn moves_shown(&self) -> Option<usize> {
        self.show.as_ref().map(|show| show.played)
    }

    pub(super) fn start_or_stop(&mut self, position: &dyn Game, clock: f64) {
        match self.show {
            Some(_) => *self = Self::new(self.kind, position, self.note.clone()),
            None => {
                self.show = Some(Show {
                    played: 0,
                    last_step: clock,
                });
            }
        }
    }

    /// Plays the next move on both boards when it is due. Returns whether another frame is needed.
    pub(super) fn work(&mut self, has_time: &dyn Fn() -> bool, clock: f64) -> bool {
        let Some(show) = &mut self.show else {
            return false;
        };
        let number = show.played;
        let mut sides = Vec::from_iter(self.sides.iter_mut().filter(|it| it.has_move(number)));
        if sides.is_empty() {
            return false;
        }
        let is_ready = sides
            .iter_mut()
            .all(|side| side.think(self.kind, number, has_time));
        let busy = sides.iter().map(|side| side.board.view.busy_until());
        let still_since = busy.fold(show.last_step, f64::max);
        let pause = (FIRST_PAUSE / (1 + number / 2) as f64).max(SHORTEST_PAUSE);
        if is_ready && clock >= still_since + pause {
            sides.into_iter().for_each(|side| side.play(number, clock));
            show.played += 1;
            show.last_step = clock;
        }
        true
    }

    pub(super) fn draw(&mut self, ui: &mut Surface, places: [Rect; 2]) {
        let is_marked = self.moves_shown().unwrap_or(0) == 0;
        let moves = [self.note.played, self.note.better];
        for ((side, place), mv) in self.sides.iter_mut().zip(places).zip(moves) {
            let scene = Scene {
                is_picture: true,
                ..Scene::new(place, is_marked.then_some(mv))
            };
            // The sounds are discarded, since those of two boards at once would be noise.
            side.board.due_sounds(ui.now);
            side.board.draw(ui, &*side.game, scene);
            let outer = ui.clip;
            ui.clip = outer.intersection(place);
            side.board.draw_effects(ui);
            ui.clip = outer;
        }
        if is_marked {
            marks::draw_reason(
                ui,
                &self.sides[1].board.view.lattice(),
                &self.note.claim,
                &[],
            );
        }
    }
}
