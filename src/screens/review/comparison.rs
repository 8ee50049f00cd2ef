//! The played and the better move side by side, and what follows each.

use crate::catalog::GameKind;
use crate::coach::{AnyCoach, Note};
use crate::rules::Game;
use crate::screens::toolkit::{marks, Surface};
use crate::ui::{Effects, Rect};
use crate::views::{AnyView, Scene};

/// How many moves are played out, where no sure line says how far to go.
const SEQUEL: usize = 8;
const LONGEST_SEQUEL: usize = 80;
/// Between moves. The first ones matter most, so later ones come faster.
const FIRST_PAUSE: f64 = 0.7;
const SHORTEST_PAUSE: f64 = 0.1;

pub struct Comparison {
    pub note: Note,
    kind: &'static GameKind,
    /// The game as it went, and as it might have gone.
    pub sides: [Side; 2],
    show: Option<Show>,
}

pub struct Side {
    pub game: Box<dyn Game>,
    view: Box<dyn AnyView>,
    effects: Effects,
}

/// "Show me why", under way or at its end.
struct Show {
    played: usize,
    last_step: f64,
    is_over: bool,
    coach: Box<dyn AnyCoach>,
    /// The better side's next move, once it is known.
    next: Option<u32>,
    is_thinking: bool,
}

impl Side {
    fn new(kind: &GameKind, position: &dyn Game) -> Self {
        Self {
            game: position.duplicate(),
            view: (kind.view)(),
            effects: Effects::default(),
        }
    }

    fn show_move(&mut self, clock: f64) {
        self.effects.now = clock;
        self.view.show(&*self.game, &mut self.effects);
    }
}

impl Comparison {
    pub fn new(kind: &'static GameKind, position: &dyn Game, note: Note) -> Self {
        let mut sides = [(); 2].map(|()| Side::new(kind, position));
        // A slide has no place to mark, so its outcome is shown.
        if kind.about.is_steered {
            let _ = sides[0].game.redo();
            let _ = sides[1].game.play(note.better);
        }
        Self {
            note,
            kind,
            sides,
            show: None,
        }
    }

    /// How many moves have been played out.
    pub fn moves_shown(&self) -> Option<usize> {
        self.show.as_ref().map(|show| show.played)
    }

    pub fn start_or_stop(&mut self, position: &dyn Game, clock: f64) {
        if self.show.is_some() {
            *self = Self::new(self.kind, position, self.note.clone());
            return;
        }
        self.sides = [(); 2].map(|()| Side::new(self.kind, position));
        self.show = Some(Show {
            played: 0,
            last_step: clock,
            is_over: false,
            coach: (self.kind.coach)(),
            next: Some(self.note.better),
            is_thinking: false,
        });
    }

    /// Returns whether it needs another frame.
    pub fn work(&mut self, has_time: &dyn Fn() -> bool, clock: f64) -> bool {
        let Some(show) = self.show.as_mut().filter(|show| !show.is_over) else {
            return false;
        };
        while show.is_thinking {
            show.next = show.coach.think().map(|advice| advice.mv);
            show.is_thinking = show.next.is_none();
            if !has_time() {
                return true;
            }
        }
        let [actual, better] = &mut self.sides;
        let still_since = show
            .last_step
            .max(actual.view.busy_until())
            .max(better.view.busy_until());
        let pause = (FIRST_PAUSE / (1 + show.played / 2) as f64).max(SHORTEST_PAUSE);
        if clock < still_since + pause {
            return true;
        }
        if actual.game.redo().is_ok() {
            actual.show_move(clock);
        }
        if show
            .next
            .take()
            .is_some_and(|mv| better.game.play(mv).is_ok())
        {
            better.show_move(clock);
        }
        show.played += 1;
        show.last_step = clock;
        let line = &self.note.line;
        let length = if line.is_empty() {
            SEQUEL
        } else {
            line.len().min(LONGEST_SEQUEL)
        };
        let is_better_over = show.played >= length || better.game.moves().is_empty();
        // A game that ended soon after is shown to its end.
        let moves_to_end = actual.game.record().moves.len() - actual.game.turn();
        show.is_over = is_better_over && !(1..=SEQUEL).contains(&moves_to_end);
        show.next = line.get(show.played).copied();
        show.is_thinking = show.next.is_none() && !is_better_over;
        if show.is_thinking {
            show.coach.consider(&*better.game, None);
        }
        true
    }

    pub fn draw(&mut self, ui: &mut Surface, places: [Rect; 2]) {
        let is_marked = self
            .moves_shown()
            .map_or(!self.kind.about.is_steered, |moves| moves == 0);
        let moves = [self.note.played, self.note.better];
        for ((side, place), mv) in self.sides.iter_mut().zip(places).zip(moves) {
            let scene = Scene {
                is_picture: true,
                ..Scene::new(place, is_marked.then_some(mv))
            };
            side.effects.now = ui.now;
            // Two boards' sounds at once would be noise.
            side.effects.due_sounds().into_iter().for_each(drop);
            side.view.draw(ui, &*side.game, scene);
            let outer = ui.clip;
            ui.clip = outer.intersection(place);
            side.effects.draw(ui);
            ui.clip = outer;
        }
        if is_marked {
            marks::draw_reason(ui, &self.sides[1].view.lattice(), &self.note.claim, &[]);
        }
    }
}
