//! Draws a world's village: its ground, the pieces that are built, and those that are arriving.

use super::{Context, Surface, Ui, TARGET};
use crate::content::{Mood, Piece, Subject, World, PIECES};
use crate::session::Village;
use crate::ui::motion::{bump, ease_out, LONG_AGO};
use crate::ui::{vec2, Color, Rect, Sound, Vec2};
use std::f32::consts::TAU;
use std::hash::Hash;

/// The part of the drawing that holds every piece, and where the host stands in it.
const CORE: Rect = Rect {
    x: 830.0,
    y: 380.0,
    w: 740.0,
    h: 570.0,
};
const HOST: Rect = Rect {
    x: 1137.0,
    y: 790.0,
    w: 125.0,
    h: 150.0,
};
const ARRIVAL_TIME: f64 = 0.7;
const HOP_TIME: f64 = 0.45;
const SPARKLES: u8 = 7;

#[derive(Clone, Copy)]
pub(crate) struct VillageScene {
    pub village: Village,
    /// The rewards from this one on arrive in turn, the first at `since` and one every `pace` seconds.
    pub first_new: usize,
    pub since: f64,
    pub pace: f64,
    /// The animal that was last tapped, and when.
    pub hop: (usize, f64),
}

/// Where the drawing lies on screen.
#[derive(Clone, Copy)]
pub(crate) struct Site {
    origin: Vec2,
    scale: f32,
}

impl Site {
    /// Fits the village into `room`, or as nearly as lets its ground span the window. If it then
    /// overflows the room, it is moved so that the `newest` piece is in there.
    fn new(room: Rect, window: Rect, newest: Option<&Piece>) -> Self {
        let site = Self::around(CORE.centre().x, room, window);
        let Some(piece) = newest.map(|it| site.square(it)) else {
            return site;
        };
        let overflow = (piece.right() - room.right()).max(0.0) - (room.x - piece.x).max(0.0);
        Self::around(CORE.centre().x + overflow / site.scale, room, window)
    }

    /// Puts the drawing's vertical line at `x` in the middle of the room.
    fn around(x: f32, room: Rect, window: Rect) -> Self {
        let to_span = ((room.centre().x - window.x) / x)
            .max((window.right() - room.centre().x) / (Subject::Village.view_box().x - x));
        let scale = (room.size() / CORE.size())
            .min_element()
            .max(to_span)
            .max(0.01);
        // The sky is better to look at than the flat ground, so it gets most of the spare room.
        let bottom = room.bottom() - 0.25 * (room.h - scale * CORE.h).max(0.0);
        let origin = vec2(room.centre().x, bottom) - scale * vec2(x, CORE.bottom());
        Self { origin, scale }
    }

    fn place(self, centre: Vec2, size: Vec2) -> Rect {
        Rect::around(self.origin + self.scale * centre, self.scale * size)
    }

    pub(crate) fn host(self) -> Rect {
        self.place(HOST.centre(), HOST.size())
    }

    /// A piece is drawn in a square, whatever its shape.
    fn square(self, piece: &Piece) -> Rect {
        self.place(piece.centre, Vec2::splat(piece.size.max_element()))
    }
}

impl VillageScene {
    pub(crate) fn at_rest(village: Village) -> Self {
        Self {
            village,
            first_new: village.built,
            since: LONG_AGO,
            pace: 0.0,
            hop: (0, LONG_AGO),
        }
    }

    fn arrives_at(&self, reward: usize) -> f64 {
        reward
            .checked_sub(self.first_new)
            .map_or(LONG_AGO, |turn| self.since + self.pace * turn as f64)
    }

    /// Returns when the last new reward has come to rest.
    pub(crate) fn end(&self) -> f64 {
        self.arrives_at(self.village.built.saturating_sub(1)) + ARRIVAL_TIME
    }

    /// Covers the window with the village's land, and stands its pieces in `room`.
    pub(crate) fn draw(&self, ui: &mut Surface, room: Rect, mood: Mood) -> Site {
        // The pieces belong to their places on the painted land, so a village is never mirrored.
        let (room, outer) = (ui.in_window(room), ui.set_mirrored(false));
        let (world, built) = (self.village.world, self.village.built);
        let newest = (self.first_new < built).then(|| Piece::numbered(world, built - 1));
        let site = Site::new(room, ui.clip, newest.flatten());
        draw_ground(ui, world, site);
        let things = Piece::all_in(world).filter(|it| !it.is_animal);
        for piece in things.chain(Piece::all_in(world).filter(|it| it.is_animal)) {
            if piece.number < self.village.built {
                self.draw_piece(ui, piece, site);
            } else if piece.number == self.village.built {
                draw_outline(ui, piece, site.square(piece));
            }
        }
        ui.host(world, mood, site.host());
        if self.village.built > PIECES {
            let landed = ui.arrival(self.arrives_at(PIECES), ARRIVAL_TIME);
            let place = site.host().moved(vec2(0.0, (landed - 1.0) * site.host().h));
            ui.faded(landed, |ui| {
                _ = ui.drawing(world, Subject::Crown, place, 0.0)
            });
        }
        ui.set_mirrored(outer);
        site
    }

    fn draw_piece(&self, ui: &mut Surface, piece: &Piece, site: Site) {
        let (mut place, start) = (site.square(piece), self.arrives_at(piece.number));
        let landed = ui.arrival(start, ARRIVAL_TIME / 2.0);
        if landed < 1.0 {
            draw_outline(ui, piece, place);
        }
        place.y -= 0.5 * place.h * (1.0 - landed);
        if piece.is_animal && self.hop.0 == piece.number && !ui.style.calm {
            place.y -= 0.35 * place.h * bump(ui.progress(self.hop.1, HOP_TIME));
        }
        let subject = Subject::Piece(piece.number);
        ui.faded(landed, |ui| {
            _ = ui.drawing(piece.world, subject, place, 0.0)
        });
        if !ui.style.calm {
            let age = ui.progress(start + ARRIVAL_TIME / 3.0, ARRIVAL_TIME);
            draw_sparkles(ui, site.square(piece), age);
        }
    }

    /// Makes an animal answer a tap, with a hop, a call and a word.
    pub(crate) fn greet(&mut self, animal: usize, context: &mut Context) {
        self.hop = (animal, context.clock);
        context.sound(Sound::Chick);
        context.announce(context.strings.get("village.hello"));
    }

    /// Lets each animal that has moved in, and that stands within `room`, be tapped.
    pub(crate) fn offer_animals<A: Eq + Hash + 'static>(
        &self,
        ui: &mut Ui<A>,
        site: Site,
        room: Rect,
        greet: fn(usize) -> A,
    ) {
        let animals = Piece::all_in(self.village.world).filter(|it| it.is_animal);
        for animal in animals.filter(|it| it.number < self.village.built) {
            let square = ui.in_window(site.square(animal));
            let target = Rect::square(square.centre(), square.w.max(TARGET));
            if target.intersection(room).h >= target.h - 0.5
                && target.intersection(ui.area).w >= target.w - 0.5
            {
                ui.hit(target, ui.word(&animal.name_key()), greet(animal.number));
            }
        }
    }
}

impl Surface<'_> {
    fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.opacity;
        self.opacity *= opacity;
        draw(self);
        self.opacity = outer;
    }
}

/// The drawing's top and bottom edges are flat colours, which go on to the window's edges.
fn draw_ground(ui: &mut Surface, world: World, site: Site) {
    let (window, palette, view) = (ui.clip, ui.palette(world), Subject::Village.view_box());
    let whole = site.place(view / 2.0, view);
    let reach = (whole.centre().x - window.x).max(window.right() - whole.centre().x);
    let scene = whole.narrowed(2.0 * reach + 2.0);
    let mut below = window;
    let above = below.cut_top((scene.y + 1.0 - window.y).max(0.0));
    below.cut_top((scene.h - 2.0 + (scene.y - window.y).min(0.0)).max(0.0));
    ui.gradient(above, palette.sky, palette.sky);
    ui.gradient(below, palette.ground, palette.ground);
    if !ui.drawing(world, Subject::Village, scene, 0.0) {
        ui.gradient(scene, palette.sky, palette.ground);
    }
}

/// A dark copy just under the pale one makes it show on snow and sand too.
fn draw_outline(ui: &mut Surface, piece: &Piece, place: Rect) {
    let subject = Subject::Silhouette(piece.number);
    ui.tinted_drawing(
        piece.world,
        subject,
        place.moved(vec2(1.0, 1.5)),
        Color::INK.faded(0.22),
    );
    // At dusk a bright shape would look built.
    let strength = if ui.theme.scheme.is_dark() { 0.3 } else { 0.72 };
    ui.tinted_drawing(piece.world, subject, place, Color::WHITE.faded(strength));
}

fn draw_sparkles(ui: &mut Surface, around: Rect, age: f32) {
    for index in (0..SPARKLES).filter(|_| 0.0 < age && age < 1.0) {
        let way = Vec2::from_angle(TAU * f32::from(index) / f32::from(SPARKLES));
        let at = around.centre() + way * (0.25 + 0.4 * ease_out(age)) * around.w.min(140.0);
        ui.sparkle(at, 26.0 * bump(age), 2.0 * age, Color::GOLD);
    }
}

/// Draws one reward alone: a piece, or the host in its crown.
pub(crate) fn draw_reward(ui: &mut Surface, world: World, reward: usize, place: Rect) {
    if reward < PIECES {
        ui.drawing(world, Subject::Piece(reward), place, 0.0);
    } else {
        ui.crowned_host(world, place, true);
    }
}
