//! 2048 on screen.

mod about;
mod emblem;
mod ghosts;
mod ladder;
mod layout;
mod merge;
mod plan;
mod puzzle;
mod slides;
mod tile;
mod tiny;

pub(crate) use about::ABOUT;

use super::lattice::{heading, spot};
use super::meters::{Gain, Meters};
use super::pinch::PinchGuard;
use super::well::LAMPLIGHT;
use super::{ice, Gesture, KeyReply, Lattice, Lesson, Scene, View};
use crate::rules::twenty48::{Content, Event, Twenty48};
use crate::rules::{Direction, Game, Move, Rules, Standing};
use crate::ui::{
    Canvas, Color, Effects, Key, Phase, Rect, Role, Shake, Sound, Sprite, Swipe, Touch, Vec2,
};
use ghosts::Ghosts;
use ladder::Climb;
use layout::{Arrow, Layout, MARGIN};
use merge::Merges;
use slides::{merges, Slides, SLIDE_TIME};

/// A tile's side, in cells.
const TILE: f32 = 0.92;
/// How far the tiles shake when a slide can move nothing, in cells.
const NUDGE: f32 = 0.07;
/// How far right of and below a cell's middle the cross for a lost tile is, in cells.
const CROSS_OFFSET: f32 = 0.34;
const WALL_TIME: f64 = 0.3;
const WALL_COLOR: Color = Color::hex(0xff8a94);
/// If the board moves by more than this many layout units, it has been laid out anew, and swipes
/// under way are dropped.
const RELAYOUT: f32 = 8.0;
/// Half the length of the swipe that the lesson's hand makes, in cells.
const LESSON_REACH: f32 = 0.9;

/// A slide that the player tried, but in which nothing could move. It is kept to shake the tiles
/// and light up the wall.
#[derive(Clone, Copy)]
struct Refusal {
    since: f64,
    direction: Direction,
}

#[derive(Default)]
struct Twenty48View {
    layout: Layout,
    swipes: Vec<Swipe>,
    pinch: PinchGuard,
    slides: Slides,
    refusal: Option<Refusal>,
    climb: Option<Climb>,
    shake: Shake,
    meters: Meters,
}

fn direction_of(step: (i32, i32)) -> Option<Direction> {
    Direction::ALL.into_iter().find(|way| way.delta() == step)
}

impl Twenty48View {
    fn attempt(
        &mut self,
        direction: Direction,
        position: &Twenty48,
        effects: &mut Effects,
    ) -> Option<Direction> {
        if position.moves().contains(&direction) {
            return Some(direction);
        }
        let since = effects.now;
        self.refusal = Some(Refusal { since, direction });
        effects.sound(0.0, Sound::Refuse);
        None
    }

    fn lay_out(&mut self, canvas: &Canvas, position: &Twenty48, scene: &Scene) {
        let size = position.tiles().size();
        let layout = if scene.is_picture {
            Layout::board_alone(size, scene.area)
        } else {
            Layout::in_play(position, scene.area, canvas.style)
        };
        // A swipe's start means nothing once the screen has changed size.
        if layout.lattice.corner.distance(self.layout.lattice.corner) > RELAYOUT {
            self.swipes.clear();
        }
        self.layout = layout;
    }

    fn draw_board(&mut self, canvas: &mut Canvas, position: &Twenty48) {
        let lattice = self.layout.lattice;
        lattice.draw_well(canvas, MARGIN);
        for cell in lattice.size.cells() {
            let rect = lattice.rect(cell).scaled(TILE);
            canvas.fill(rect, 0.17 * lattice.pitch, canvas.theme.empty_cell);
            if position.content(cell) == Content::Stone {
                canvas.sprite(Sprite::STONE, lattice.rect(cell));
            }
        }
        if let Some(mark) = position.mark() {
            puzzle::draw_mark_ground(canvas, &lattice, mark);
        }
        let ghosts = Ghosts::of(position);
        ghosts.draw_under_tiles(canvas, &lattice);
        let nudge = match self.refusal {
            Some(refusal) => heading(refusal.direction) * canvas.shake(refusal.since, NUDGE).x,
            None => Vec2::ZERO,
        };
        let place = |at| Rect::square(lattice.point(at + nudge), TILE * lattice.pitch);
        self.slides.draw(canvas, position, place);
        if let Some(mark) = position.mark() {
            puzzle::draw_mark(canvas, &lattice, mark);
        }
        ghosts.draw_over_tiles(canvas, &lattice);
        if let Some(refusal) = self.refusal {
            self.draw_wall(canvas, refusal);
        }
    }

    /// Lights up the wall that a refused slide went towards. With reduced motion nothing shakes, so
    /// this is the only visible sign of the refusal.
    fn draw_wall(&self, canvas: &mut Canvas, refusal: Refusal) {
        let [from, to] = self.wall(refusal.direction);
        let faded = canvas.progress(refusal.since, WALL_TIME);
        let width = 0.06 * self.layout.lattice.pitch;
        canvas.line(from, to, width, WALL_COLOR.faded(1.0 - faded));
    }

    fn draw_arrows(&self, canvas: &mut Canvas, hint: Option<Direction>) {
        let theme = canvas.theme;
        for &Arrow { rect, direction } in &self.layout.arrows {
            let label = canvas.strings.get(&format!("slide.{direction}"));
            canvas.control(direction.name(), Role::ViewButton, rect, label);
            if !self.layout.shows_arrows {
                continue;
            }
            let is_held = self.swipes.iter().any(|swipe| rect.contains(swipe.from));
            let (paper, ink) = if hint == Some(direction) {
                (LAMPLIGHT, Color::INK)
            } else {
                (theme.surface, theme.ink)
            };
            let face = canvas.cap(rect, 14.0, paper, is_held);
            canvas.arrow(Rect::square(face.centre(), 19.0), heading(direction), ink);
        }
    }

    /// Shows a hint by lighting up the wall to slide towards, with an arrow on it.
    fn draw_hint(&self, canvas: &mut Canvas, direction: Direction) {
        let lattice = self.layout.lattice;
        let board = lattice.bounds();
        let radius = (0.26 * lattice.pitch).max(11.0);
        let way = heading(direction);
        canvas.beam(&self.wall(direction), 0.22 * radius, LAMPLIGHT);
        // The arrow sits at a seam between two tiles, where it hides no number.
        let seam = lattice.point(spot(lattice.size.middle()) - 0.5) - board.centre();
        let at =
            board.centre() + way * (board.size() / 2.0 - 0.75 * radius) + seam * way.perp().abs();
        canvas.disc(at, radius + 2.5, Color::INK);
        canvas.disc(at, radius, LAMPLIGHT);
        canvas.arrow(Rect::square(at, 1.25 * radius), way, Color::INK);
    }

    /// Returns the two ends of the board's edge on the side that `direction` points to.
    fn wall(&self, direction: Direction) -> [Vec2; 2] {
        let board = self.layout.lattice.bounds();
        let way = heading(direction);
        let middle = board.centre() + way * board.size() / 2.0;
        let along = way.perp() * (board.size() - 0.4 * self.layout.lattice.pitch) / 2.0;
        [middle - along, middle + along]
    }
}

impl View for Twenty48View {
    fn draw(&mut self, canvas: &mut Canvas, game: &dyn Game, scene: Scene) {
        let position: &Twenty48 = game.now();
        let hint = scene.hint.map(Direction::unpack);
        self.lay_out(canvas, position, &scene);
        self.shake
            .draw(canvas, |canvas| self.draw_board(canvas, position));
        if let Some(band) = self.layout.band {
            ladder::draw(canvas, band, position.largest(), self.climb);
        }
        ghosts::describe(canvas, self.layout.well(), position);
        let strings = canvas.strings;
        let contents = |cell| puzzle::describe(strings, position, cell);
        self.layout.lattice.label(canvas, None, |_| false, contents);
        self.draw_arrows(canvas, hint);
        if let Some(direction) = hint {
            self.draw_hint(canvas, direction);
        }
    }

    fn touch(&mut self, touch: Touch, game: &dyn Game, effects: &mut Effects) -> Option<u32> {
        let touch = self.pinch.filter(touch, effects.now);
        if touch.phase == Phase::Down {
            self.swipes.retain(|swipe| swipe.id != touch.id);
            self.swipes.push(Swipe {
                id: touch.id,
                from: touch.at,
            });
            return None;
        }
        let index = self.swipes.iter().position(|swipe| swipe.id == touch.id)?;
        let swipe = self.swipes[index];
        let swiped = swipe.direction(touch.at, Swipe::LENGTH);
        if swiped.is_none() && touch.phase == Phase::Move {
            return None;
        }
        self.swipes.remove(index);
        if touch.phase == Phase::Cancel {
            return None;
        }
        let direction = match swiped {
            Some(step) => direction_of(step)?,
            None if self.layout.shows_arrows => self.layout.arrow_at(swipe.from)?,
            None if touch.id == Touch::FOCUS => self.layout.arrow_centred_on(swipe.from)?,
            None => return None,
        };
        self.attempt(direction, game.now(), effects).map(Move::pack)
    }

    fn key(&mut self, key: Key, game: &dyn Game, effects: &mut Effects) -> KeyReply {
        let Key::Arrow(x, y) = key else {
            return KeyReply::Ignored;
        };
        let Some(direction) = direction_of((x, y)) else {
            return KeyReply::Taken;
        };
        match self.attempt(direction, game.now(), effects) {
            Some(direction) => KeyReply::Move(direction.pack()),
            None => KeyReply::Taken,
        }
    }

    fn show(&mut self, game: &dyn Game, effects: &mut Effects) {
        let (before, after): (&Twenty48, &Twenty48) = (game.before(), game.now());
        let events = game.events::<Twenty48>();
        self.refusal = None;
        let landing = self.slides.push(events, effects) + SLIDE_TIME;
        effects.sound(0.0, Sound::Glide);
        let lattice = self.layout.lattice;
        let thawed = events.iter().filter_map(|event| match event {
            Event::Thawed(cell) => Some(lattice.centre(*cell)),
            _ => None,
        });
        ice::shatter(effects, landing, &Vec::from_iter(thawed), lattice.pitch);
        let has_spawned = events.iter().any(|it| matches!(it, Event::Spawned { .. }));
        let was_due = before
            .coming()
            .first()
            .filter(|_| after.coming().len() < before.coming().len());
        if let Some(lost) = was_due.filter(|_| !has_spawned) {
            // The cross goes in a corner, since the tile that took the cell has its number in the
            // middle.
            effects.refuse(lattice.point(spot(lost.at) + CROSS_OFFSET));
            effects.announce(landing, "coming.lost");
        }
        let merges = Merges {
            merges: &merges(events),
            record: before.largest(),
            landing,
        };
        self.shake = merges
            .celebrate(&self.layout, effects)
            .unwrap_or(self.shake);
        let at = effects.now + landing;
        if after.largest() > merges.record {
            self.climb = Some(Climb {
                at,
                from: merges.record,
            });
        }
        let gain = Gain {
            at,
            points: merges.points(),
            goal: None,
        };
        self.meters
            .hold_back(effects.now, &[gain], before.standing(), after.standing());
    }

    fn standing_on_screen(&self, now: f64) -> Option<&Standing> {
        self.meters.on_screen(now)
    }

    fn busy_until(&self) -> f64 {
        self.slides.busy_until()
    }

    fn reset(&mut self) {
        *self = Self::default();
    }

    fn sign_at(&self, _: &dyn Game, at: Vec2) -> Option<&'static str> {
        self.layout.band?.contains(at).then_some("ladder.rule")
    }

    fn lattice(&self) -> Lattice {
        self.layout.lattice
    }

    fn gesture(&self, _game: &dyn Game, mv: u32, _: Lesson) -> Option<Gesture> {
        let middle = self.layout.lattice.bounds().centre();
        let reach = heading(Move::unpack(mv)) * self.layout.lattice.pitch * LESSON_REACH;
        Some(Gesture::Drag(middle - reach, middle + reach))
    }
}
