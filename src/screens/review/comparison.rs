//! Shows the played move and the better move side by side, and plays out what follows each.

use crate::catalog::GameKind;
use crate::coach::{Advice, Note};
use crate::rules::Game;
use crate::screens::toolkit::{marks, Context, Surface};
use crate::thinking::{Pending, Thinker};
use crate::ui::Rect;
use crate::views::{LiveBoard, Scene};

/// How many moves "Show me why" plays out from the better move, if the coach has no proved sequence
/// of moves that says how far to go.
const SEQUEL: usize = 6;
const LONGEST_SEQUEL: usize = 80;
/// The pause, in seconds, between the first moves that "Show me why" plays out. Those matter most,
/// so later moves come faster.
const FIRST_PAUSE: f64 = 0.7;
const SHORTEST_PAUSE: f64 = 0.1;

pub(super) struct Comparison {
    pub note: Note,
    kind: &'static GameKind,
    /// The two boards that a review compares: the first follows the move that the player made, and
    /// the second the coach's better move.
    pub sides: [Side; 2],
    show: Option<Show>,
}

pub(super) struct Side {
    pub game: Box<dyn Game>,
    board: LiveBoard,
    /// The moves that one board of the comparison plays out: those already shown, and those known
    /// to follow. The coach adds the rest, up to `length` moves.
    line: Vec<u32>,
    length: usize,
    thinking: Option<Pending<Advice>>,
}

/// The progress of "Show me why", which plays out what follows the played move and the better one.
/// It holds how many moves have been shown, and when the last one was.
struct Show {
    played: usize,
    last_step: f64,
}

impl Side {
    fn new(kind: &GameKind, position: &dyn Game, line: &[u32], length: usize) -> Self {
        Self {
            game: position.duplicate(),
            board: LiveBoard::new(kind.about()),
            line: line.into(),
            length: length.min(LONGEST_SEQUEL),
            thinking: None,
        }
    }

    fn has_move(&self, number: usize) -> bool {
        number < self.length && !self.game.moves().is_empty()
    }

    /// Returns whether the move at index `number` of `line` is known. If not, the coach is asked for it.
    fn knows_move(&mut self, number: usize, thinker: &Thinker) -> bool {
        if self.line.len() <= number {
            let thinking = self
                .thinking
                .get_or_insert_with(|| thinker.advice(&*self.game));
            if let Some(advice) = thinking.poll() {
                self.line.push(advice.mv);
                self.thinking = None;
            }
        }
        self.line.len() > number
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

    /// Whether "Show me why" follows the played move with the player's own later moves, rather than
    /// the coach's.
    pub(super) fn replays_game(&self) -> bool {
        self.note.shortfall.is_some()
    }

    /// Returns how many moves "Show me why" has played out, or `None` if it has not been started.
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

    /// Keeps "Show me why" going: the coach finds each board's next move, and both are played when
    /// due. Returns whether another frame is needed.
    pub(super) fn work(&mut self, context: &Context) -> bool {
        let clock = context.clock;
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
            .all(|side| side.knows_move(number, &context.thinker));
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
