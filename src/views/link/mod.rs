//! Link on screen.

mod camera;
mod draw;

use super::lattice::{spot, Lattice};
use super::{those, About, Choice, Gesture, Illustration, Scene, Values, View};
use crate::rules::link::{Event, Gravity, Link, LinkMove, Slot, LIMITS, MAX_KINDS};
use crate::rules::{Cell, Grid};
use crate::ui::motion::{bump, ease_out, overshoot, pop, LONG_AGO};
use crate::ui::{vec2, Canvas, Color, Effects, Key, Rect, Sound, Strings, Tint, Touch, Vec2};
use camera::Camera;
use draw::Mark;
use std::cell::LazyCell;

const TRACE_TIME: f64 = 0.11;
const POP_TIME: f64 = 0.22;
const FALL_START: f64 = 0.17;
const FALL_TIME: f64 = 0.17;
const SQUASH_TIME: f64 = 0.12;
const SHUFFLE_TIME: f64 = 0.45;

#[derive(Default)]
pub struct LinkView {
    camera: Camera,
    selected: Option<Cell>,
    /// Pairs that are still popping, with their paths.
    pops: Vec<(f64, Vec<Cell>, Slot)>,
    /// Where each tile was before it fell or was shuffled, and whether it was the latter.
    moved: Option<(f64, Grid<Option<Cell>>, bool)>,
    shaken: Option<(f64, [Cell; 2])>,
    /// The hint that the camera has already turned to.
    revealed: Option<LinkMove>,
}

impl LinkView {
    fn tap(&mut self, cell: Cell, position: &Link, effects: &mut Effects) -> Option<LinkMove> {
        if let Some((start, origins, _)) = &self.moved {
            // What showed at this cell was not yet the tile that is there, so the tap only hurries things along.
            let was_left = || origins.values().contains(&Some(cell));
            if effects.now < start + FALL_TIME && (origins[cell].is_some() || was_left()) {
                self.moved = None;
                return None;
            }
        }
        let slots = position.slots();
        let first = std::mem::replace(&mut self.selected, slots[cell].is_tile().then_some(cell));
        match first {
            Some(first) if first == cell => self.selected = None,
            Some(first) if slots[first] == slots[cell] => {
                if position.path(first, cell).is_some() {
                    return Some(LinkMove::pair(first, cell));
                }
                self.shaken = Some((effects.now, [first, cell]));
                effects.sound(0.0, Sound::Refuse);
                return None;
            }
            _ => {}
        }
        effects.sound(0.0, if self.selected.is_some() { Sound::Select } else { Sound::Tap });
        None
    }

    fn tile_rect(&self, canvas: &mut Canvas, lattice: &Lattice, cell: Cell) -> Rect {
        let mut rect = lattice.rect(cell);
        if let Some((start, origins, is_shuffle)) = &self.moved {
            match origins[cell] {
                Some(from) if *is_shuffle => {
                    let t = canvas.progress(start + FALL_TIME - SHUFFLE_TIME, SHUFFLE_TIME);
                    rect = Rect::square(
                        lattice.point(spot(from).lerp(spot(cell), ease_out(t))),
                        lattice.pitch * overshoot(t),
                    );
                }
                Some(from) => {
                    let (fall, landing) =
                        (canvas.progress(*start, FALL_TIME), canvas.progress(start + FALL_TIME, SQUASH_TIME));
                    let way = (spot(cell) - spot(from)).normalize_or_zero();
                    let squash = 0.12 * bump(landing) * lattice.pitch;
                    let centre = lattice.point(spot(from).lerp(spot(cell), fall * fall)) + way * squash / 2.0;
                    rect = Rect::around(centre, rect.size() + (0.5 - 1.5 * way.abs()) * squash);
                }
                None => {}
            }
        }
        match self.shaken {
            Some((start, cells)) if cells.contains(&cell) => rect.moved(canvas.shake(start, 0.12 * lattice.pitch)),
            _ => rect,
        }
    }
}

impl View for LinkView {
    type Game = Link;
    const ABOUT: About = About {
        tint: Tint { background: Color::hex(0xe4f4ec), accent: Color::hex(0x14805e) },
        cover: ("1,.,2/3,4,./2,.,1/4,3,.", ""),
        modes: &[
            "",
            "size=6x8 kinds=12",
            "size=8x10 kinds=20",
            "size=6x8 kinds=12 gravity=down",
            "size=14x10 kinds=24",
        ],
        choices: &[
            Choice { key: "columns", values: Values::Numbers(LIMITS.0.columns, 6, LIMITS.1.columns) },
            Choice { key: "rows", values: Values::Numbers(LIMITS.0.rows, 5, LIMITS.1.rows) },
            Choice { key: "kinds", values: Values::Numbers(1, 5, MAX_KINDS as i32) },
            Choice { key: "gravity", values: Values::Words(&Gravity::NAMES) },
        ],
        rules: &[
            Illustration { text: "rules.link.pair", board: "1,.,./2,3,./3,2,1", keys: "", mv: "a1-c3" },
            Illustration { text: "rules.link.ring", board: "1,2,1/3,4,2/4,.,3", keys: "", mv: "a1-c1" },
            Illustration { text: "rules.link.gravity", board: ".,5,./6,#,./5,.,6", keys: "gravity=down", mv: "" },
            Illustration { text: "rules.link.score", board: "2,.,2/.,.,./2,.,2", keys: "", mv: "a1-c3" },
        ],
        goal_picture: |_| None,
        awards: &["link-clear", "link-long", "link-run", "link-gravity", "link-large", "link-zoo"],
        warning: Some("warning.link"),
    };

    fn draw(&mut self, canvas: &mut Canvas, position: &Link, scene: Scene<LinkMove>) {
        self.camera.lay_out(position, scene.area, scene.is_picture, canvas.style.left_handed);
        let hinted = if let Some(LinkMove::Pair(a, b)) = scene.hint { vec![a, b] } else { Vec::new() };
        if let (&[a, b], true) = (&hinted[..], std::mem::replace(&mut self.revealed, scene.hint) != scene.hint) {
            self.camera.reveal(self.camera.lattice().centre(a), self.camera.lattice().centre(b));
        }
        let (lattice, theme, strings, outer_clip) = (self.camera.lattice(), canvas.theme, canvas.strings, canvas.clip);
        canvas.clip = outer_clip.intersection(self.camera.area.inset(-2.0));
        draw::gravity(canvas, &lattice, position);
        let dot = theme.accent.faded(0.16);
        for (cell, slot) in position.slots().iter() {
            if slot == Slot::Empty {
                canvas.disc(lattice.centre(cell), 0.045 * lattice.pitch, dot);
                continue;
            }
            let mark = if hinted.contains(&cell) { Mark::Hinted } else { Mark::None };
            let rect = self.tile_rect(canvas, &lattice, cell);
            draw::tile(canvas, rect, slot, if self.selected == Some(cell) { Mark::Selected } else { mark });
        }
        if let Some(path) = hinted.first().and_then(|&a| position.path(a, hinted[1])) {
            draw::path(canvas, &lattice, &path, 1.0, theme.accent);
        }
        self.pops.retain(|pop| canvas.now < pop.0 + TRACE_TIME + POP_TIME);
        for (start, path, slot) in &self.pops {
            let (trace, gone) = (canvas.progress(*start, TRACE_TIME), canvas.progress(start + TRACE_TIME, POP_TIME));
            draw::path(canvas, &lattice, path, trace.max(0.15), theme.background.mix(theme.accent, 1.0 - gone.powi(3)));
            for end in [path[0], path[path.len() - 1]] {
                draw::tile(canvas, lattice.rect(end).scaled(pop(gone)), *slot, Mark::Selected);
            }
        }
        let faces = LazyCell::new(|| draw::ANIMALS.map(|(name, _)| strings.get(&format!("face.{name}"))));
        lattice.label(canvas, self.selected, |cell| match position.slots()[cell] {
            Slot::Tile(kind) => faces[usize::from(kind) - 1],
            Slot::Stone => strings.get("face.stone"),
            Slot::Empty => strings.get("cell.empty"),
        });
        canvas.clip = outer_clip;
        self.camera.draw_button(canvas);
    }

    fn touch(&mut self, touch: Touch, position: &Link, effects: &mut Effects) -> Option<LinkMove> {
        let lattice = self.camera.lattice();
        let tapped = self.camera.touch(touch, self.selected.map(|cell| lattice.centre(cell)))?;
        self.tap(lattice.cell_at(tapped)?, position, effects)
    }

    fn key(&mut self, key: Key, _position: &Link, _effects: &mut Effects) -> Option<Option<LinkMove>> {
        let factor = match key {
            Key::Char('+' | '=') => 1.4,
            Key::Char('-') => 0.7,
            _ => return None,
        };
        self.camera.zoom(self.camera.area.centre(), factor);
        Some(None)
    }

    fn wheel(&mut self, at: Vec2, notches: f32) {
        self.camera.zoom(at, 0.85f32.powf(notches));
    }

    fn show(&mut self, before: &Link, events: &[Event], after: &Link, effects: &mut Effects) {
        let (lattice, size) = (self.camera.lattice(), after.slots().size());
        let (mut origins, mut start) = (Grid::new(size, None), LONG_AGO);
        for event in events {
            match event {
                Event::Linked { path, points, run } => {
                    let (slot, mut path) = (before.slots()[path[0]], path.clone());
                    if self.selected == Some(path[0]) {
                        path.reverse();
                    }
                    let ends = [path[0], path[path.len() - 1]].map(|end| lattice.centre(end));
                    for (end, (_, color)) in ends.into_iter().zip(draw::animal(slot).into_iter().cycle()) {
                        effects.burst(TRACE_TIME + 0.08, end, lattice.pitch, color, 7);
                    }
                    effects.points(TRACE_TIME, ends[1] - vec2(0.0, 0.2 * lattice.pitch), *points);
                    effects.sound(0.0, Sound::Pop(2 * run - 2 + path.len() as u8 - 2));
                    if *run >= 2 {
                        effects.announce(
                            TRACE_TIME,
                            lattice.bounds().intersection(self.camera.area).centre(),
                            format!("link.run.{run}"),
                        );
                    }
                    self.pops.push((effects.now, path, slot));
                }
                Event::Fell { from, to } => {
                    origins[*to] = origins[*from].take().or(Some(*from));
                    start = effects.now + FALL_START;
                }
                Event::Shuffled => {
                    let middle = Cell::new(size.columns / 2, size.rows / 2);
                    (origins, start) = (
                        after.slots().map(|slot| slot.is_tile().then_some(middle)),
                        effects.now + SHUFFLE_TIME - FALL_TIME,
                    );
                    effects.sound(0.0, Sound::Shuffle);
                }
            }
        }
        (self.selected, self.shaken, self.moved) =
            (None, None, Some((start, origins, events.contains(&Event::Shuffled))));
    }

    fn busy_until(&self) -> f64 {
        let popped = self.pops.last().map_or(0.0, |pop| pop.0 + TRACE_TIME + POP_TIME);
        popped.max(self.moved.as_ref().map_or(0.0, |moved| moved.0 + FALL_TIME))
    }

    fn reset(&mut self) {
        *self = Self { camera: std::mem::take(&mut self.camera), ..Self::default() };
    }

    fn gesture(&self, _position: &Link, mv: LinkMove) -> Option<Gesture> {
        let LinkMove::Pair(a, b) = mv else { return None };
        Some(Gesture::Taps(self.camera.lattice().centre(a), self.camera.lattice().centre(b)))
    }

    /// The more pairs are gone, the more turns it shows.
    fn lesson(position: &Link) -> Option<LinkMove> {
        let corners = 2 + position.slots().cells_where(|slot| slot == Slot::Empty).len().min(4) / 2;
        let misfit = |&(a, b): &(Cell, Cell)| {
            (position.path(a, b).map_or(0, |path| path.len()).abs_diff(corners), a.distance(b))
        };
        position.pairs().into_iter().take(40).min_by_key(misfit).map(|(a, b)| LinkMove::Pair(a, b))
    }

    fn novelties(position: &Link) -> Vec<(&'static str, &'static str)> {
        let gravity = match position.gravity() {
            Gravity::ApartX | Gravity::ApartY => "new.gravity-apart",
            Gravity::TogetherX | Gravity::TogetherY | Gravity::Centre => "new.gravity-together",
            Gravity::Cycle => "new.gravity-cycle",
            _ => "new.gravity",
        };
        let has_stones = position.slots().values().contains(&Slot::Stone);
        those([(("new.stone", "stone"), has_stones), ((gravity, "fox"), position.gravity() != Gravity::None)])
    }

    fn tell(events: &[Event], strings: &Strings) -> String {
        match events {
            [Event::Linked { path, .. }, rest @ ..] => {
                let key = if rest.is_empty() { "tell.linked" } else { "tell.linked-fell" };
                strings.fill(key, &[&path[0], &path[path.len() - 1]])
            }
            _ => strings.get("tell.shuffled").into(),
        }
    }

    fn feats(events: &[Event], after: &Link) -> Vec<&'static str> {
        let Some(Event::Linked { path, run, .. }) = events.first() else { return Vec::new() };
        let (cleared, length) =
            (after.pairs_left() == 0, path.windows(2).map(|leg| leg[0].distance(leg[1])).sum::<i32>());
        those([
            ("link-clear", cleared),
            ("link-long", length >= 16),
            ("link-run", *run >= 3),
            ("link-gravity", cleared && after.gravity() == Gravity::Cycle),
            ("link-large", cleared && after.slots().size().area() >= 140),
            ("link-zoo", after.run().is_some_and(|run| run.0 == Slot::Tile(MAX_KINDS))),
        ])
    }

    fn rescue() -> Option<LinkMove> {
        Some(LinkMove::Shuffle)
    }
}
