//! Match 3 on screen.
//!
//! A move's events become the shots of a film. Each frame, the shot on screen gives every item a
//! pose, and the poses are both what is drawn and what the next gesture is read against.

mod about;
mod board;
mod cast;
mod cues;
mod draw;
mod elements;
mod emblem;
mod feats;
mod film;
mod fruit;
mod hand;
mod idle;
mod legend;
mod nudges;
mod plan;
mod pose;
mod shots;
mod sight;
mod tiny;
mod well;

pub(crate) use about::ABOUT;

use super::lattice::Lattice;
use super::{Gesture, KeyReply, Lesson, Scene, View};
use crate::rules::match3::{Board, Match3, Swap};
use crate::rules::{Cell, Game, Move, Rules, Standing};
use crate::ui::{Canvas, Effects, Key, Pass, Style, Touch, Vec2};
use cues::Layout;
use film::Film;
use hand::{Hand, Play};
use idle::Idle;

/// A drag is dropped if the layout moves the board by more than this many layout units.
const LAYOUT_SLACK: f32 = 8.0;

const TAPPING_LESSON: usize = 1;

#[derive(Default)]
struct Match3View {
    layout: Layout,
    film: Option<Film>,
    hand: Hand,
    idle: Idle,
}

impl Match3View {
    fn lay_out(&mut self, position: &Match3, scene: &Scene, style: Style) {
        let squares = position.squares();
        let mut margin = well::MARGIN;
        // In a picture, a border that is all holes is left outside the area, so it takes no room.
        if scene.is_picture && has_rim_of_holes(squares) {
            margin -= 1.0;
        }
        let lattice = well::fit(squares, scene.area, margin);
        let layout = &mut self.layout;
        if lattice.corner.distance(layout.lattice.corner) > LAYOUT_SLACK {
            self.hand.drop_drag();
        }
        layout.lattice = lattice;
        layout.style = style;
        layout.moves_counter = scene.moves_counter;
        layout.counters.clear();
        for (quest, &place) in position.quests().iter().zip(scene.counters) {
            layout.counters.push((quest.target, place));
        }
    }
}

fn has_rim_of_holes(squares: &Board) -> bool {
    let size = squares.size();
    let is_on_rim = |cell: Cell| {
        cell.x == 0 || cell.y == 0 || cell.x == size.columns - 1 || cell.y == size.rows - 1
    };
    let mut rim = size.cells().filter(|&cell| is_on_rim(cell));
    rim.all(|cell| squares[cell].item.is_absent())
}

impl View for Match3View {
    fn draw(&mut self, canvas: &mut Canvas, game: &dyn Game, scene: Scene) {
        let position: &Match3 = game.now();
        let hint = scene
            .hint
            .map(Swap::unpack)
            .filter(|&it| it != Swap::SHUFFLE);
        self.lay_out(position, &scene, canvas.style);
        let squares = position.squares();
        let lattice = self.layout.lattice;
        let film = self.film.get_or_insert_with(|| Film::still(squares));
        let held = self.hand.held();
        let is_looking = held.is_none() && hint.is_none() && !position.is_over();
        if is_looking && canvas.style.nudges && !canvas.style.calm && !scene.is_picture {
            self.idle.wait(canvas, position, film);
        } else {
            self.idle.interrupt();
        }

        let sight = board::draw(canvas, squares, &self.layout, film, held);
        if canvas.pass == Pass::Screen && !scene.is_picture {
            self.hand.on_screen = Some(sight);
        }
        if let Some(hint) = hint.filter(|_| canvas.now >= film.end) {
            draw::hint(canvas, &lattice, hint);
        }
        let selected = self.hand.selected.and_then(|tag| film.last.find(tag));
        let strings = canvas.strings;
        let style = canvas.style;
        let is_bare = |cell| !squares[cell].is_loose();
        lattice.label(canvas, selected, is_bare, |cell| {
            legend::describe(strings, style, squares, cell)
        });
    }

    fn touch(&mut self, touch: Touch, game: &dyn Game, effects: &mut Effects) -> Option<u32> {
        self.idle.interrupt();
        let mut play = Play {
            position: game.now(),
            lattice: &self.layout.lattice,
            film: self.film.as_mut()?,
            effects,
        };
        self.hand.touch(touch, &mut play).map(Move::pack)
    }

    fn key(&mut self, key: Key, _: &dyn Game, _: &mut Effects) -> KeyReply {
        match key {
            Key::Back if self.hand.selected.take().is_some() => KeyReply::Taken,
            _ => KeyReply::Ignored,
        }
    }

    fn hurry(&mut self, effects: &mut Effects) {
        if let Some(film) = &mut self.film {
            film.hurry(effects);
        }
    }

    fn show(&mut self, game: &dyn Game, effects: &mut Effects) {
        let (before, after): (&Match3, &Match3) = (game.before(), game.now());
        let events = game.events::<Match3>();
        let film = self
            .film
            .get_or_insert_with(|| Film::still(before.squares()));
        let standing = before.standing();
        film.extend(standing, events, after.squares(), &self.layout, effects);
        self.hand.selected = None;
        self.idle = Idle::default();
    }

    fn reset(&mut self) {
        *self = Self {
            layout: std::mem::take(&mut self.layout),
            ..Self::default()
        };
    }

    fn busy_until(&self) -> f64 {
        self.film.as_ref().map_or(0.0, Film::busy_until)
    }

    fn standing_on_screen(&self, now: f64) -> Option<&Standing> {
        self.film.as_ref()?.standing_at(now)
    }

    fn takes_tap(&self, game: &dyn Game, cell: Cell) -> bool {
        game.now::<Match3>().squares()[cell].is_loose()
    }

    fn sign_at(&self, game: &dyn Game, at: Vec2) -> Option<&'static str> {
        const BURROW: &str = "new.burrow";
        let lattice = self.layout.lattice;
        let things = |down: f32| {
            let cell = lattice.cell_at(at + down * lattice.pitch * Vec2::Y);
            cell.map_or(Vec::new(), |cell| {
                legend::things_at(game, cell, Style::default())
            })
        };
        // A burrow's mound reaches half a cell beyond its own.
        let is_near = [-0.5, 0.5]
            .into_iter()
            .flat_map(things)
            .any(|it| it.key == BURROW);
        (is_near && things(0.0).is_empty()).then_some(BURROW)
    }

    fn lattice(&self) -> Lattice {
        self.layout.lattice
    }

    fn gesture(&self, _game: &dyn Game, mv: u32, lesson: Lesson) -> Option<Gesture> {
        let (Swap(a, b), lattice) = (Move::unpack(mv), &self.layout.lattice);
        let gesture = match lesson.number {
            TAPPING_LESSON => Gesture::Taps,
            _ => Gesture::Drag,
        };
        Some(gesture(lattice.centre(a), lattice.centre(b)))
    }
}
