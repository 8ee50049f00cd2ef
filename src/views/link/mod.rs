//! Link on screen.

mod aim;
mod camera;
mod draw;
mod flight;

use super::lattice::spot;
use super::{those, About, Choice, Gesture, Illustration, Novelty, Scene, Values, View};
use crate::rules::link::{Event, Gravity, Link, LinkMove, Slot, LIMITS, MAX_KINDS};
use crate::rules::Cell;
use crate::ui::motion::{overshoot, pop};
use crate::ui::{
    vec2, Canvas, Color, Effects, Key, Pass, Phase, Rect, Sound, Sprite, Strings, TileSet, Tint,
    Touch, Vec2,
};
use aim::{Aim, Target};
use camera::{Camera, Tap};
use draw::Mark;
use flight::{Flight, SHUFFLE_TIME};
use std::cell::LazyCell;
use std::collections::BTreeMap;

const TRACE_TIME: f64 = 0.11;
const POP_TIME: f64 = 0.22;

#[derive(Default)]
pub struct LinkView {
    camera: Camera,
    aim: Aim,
    selected: Option<Cell>,
    pops: Vec<Pop>,
    /// The tiles that have moved lately, by the cell that each is bound for.
    flights: BTreeMap<Cell, Flight>,
    shuffled: Option<f64>,
    shaken: Option<(f64, [Cell; 2])>,
}

/// A pair that is on its way out.
struct Pop {
    start: f64,
    path: Vec<Cell>,
    slot: Slot,
    ends: [(Cell, Flight); 2],
}

impl LinkView {
    fn tap(
        &mut self,
        target: Target,
        at: Vec2,
        position: &Link,
        effects: &mut Effects,
    ) -> Option<LinkMove> {
        let tapped = match target {
            Target::Tile(cell) => Some(cell),
            Target::EmptyCell => None,
            Target::OffBoard => return None,
            Target::Gone => {
                effects.refuse(at);
                return None;
            }
        };
        match (std::mem::replace(&mut self.selected, tapped), tapped) {
            (Some(first), Some(second)) if first == second => self.selected = None,
            (Some(first), Some(second)) if position.slots()[first] == position.slots()[second] => {
                if position.path(first, second).is_some() {
                    return Some(LinkMove::pair(first, second));
                }
                self.shaken = Some((effects.now, [first, second]));
                effects.refuse(self.camera.lattice().among([first, second].into_iter()));
                return None;
            }
            _ => {}
        }
        effects.sound(
            0.0,
            if self.selected.is_some() {
                Sound::Select
            } else {
                Sound::Tap
            },
        );
        None
    }

    /// The selected tile, or else the one that has most others around it.
    fn zoom_subject(&self, position: &Link) -> Option<Cell> {
        let tiles = position.slots().cells_where(Slot::is_tile);
        let company = |cell: &Cell| {
            tiles
                .iter()
                .map(|other| (6 - cell.distance(*other)).max(0))
                .sum::<i32>()
        };
        let middle = position.slots().size().middle();
        self.selected.or(tiles
            .iter()
            .copied()
            .max_by_key(|cell| (company(cell), -cell.distance(middle))))
    }

    fn flight(&self, cell: Cell) -> Flight {
        self.flights.get(&cell).copied().unwrap_or_default()
    }

    fn tile_rect(&self, canvas: &mut Canvas, cell: Cell) -> Rect {
        let lattice = self.camera.lattice();
        let mut rect = self.flight(cell).rect(canvas, &lattice, cell);
        if let Some(start) = self.shuffled {
            rect = rect.scaled(overshoot(canvas.progress(start, SHUFFLE_TIME)));
        }
        match self.shaken {
            Some((start, cells)) if cells.contains(&cell) => {
                rect.moved(canvas.shake(start, 0.12 * lattice.pitch))
            }
            _ => rect,
        }
    }

    fn show_link(
        &mut self,
        mut path: Vec<Cell>,
        slot: Slot,
        points: u64,
        run: u8,
        effects: &mut Effects,
    ) {
        match self.selected {
            Some(last_tapped) if last_tapped == path[0] => path.reverse(),
            Some(_) => {}
            // The player has not just tapped these, and may be looking elsewhere.
            None => self.camera.reveal(path[0], path[path.len() - 1]),
        }
        let lattice = self.camera.goal();
        let ends = [path[0], path[path.len() - 1]];
        for (end, (_, color)) in ends.into_iter().zip(draw::animal(slot).into_iter().cycle()) {
            effects.burst(
                TRACE_TIME + 0.08,
                lattice.centre(end),
                lattice.pitch,
                color,
                7,
            );
        }
        effects.points(
            TRACE_TIME,
            lattice.centre(ends[1]) - vec2(0.0, 0.2 * lattice.pitch),
            points,
        );
        effects.sound(0.0, Sound::Pop(2 * run - 2 + path.len() as u8 - 2));
        if run >= 2 {
            let middle = lattice.bounds().intersection(self.camera.area).centre();
            effects.announce(TRACE_TIME, middle, format!("link.run.{run}"));
        }
        let ends = ends.map(|end| (end, self.flights.remove(&end).unwrap_or_default()));
        self.pops.push(Pop {
            start: effects.now,
            path,
            slot,
            ends,
        });
    }
}

impl View for LinkView {
    type Game = Link;
    const ABOUT: About = About {
        tint: Tint {
            background: Color::hex(0xe4f4ec),
            accent: Color::hex(0x14805e),
        },
        cover: ("1,.,2/3,4,./2,.,1/4,3,.", ""),
        modes: &[
            "",
            "size=6x8 kinds=12",
            "size=8x10 kinds=20",
            "size=6x8 kinds=12 gravity=down",
            "size=14x10 kinds=24",
        ],
        choices: &[
            Choice {
                key: "columns",
                values: Values::Numbers(LIMITS.0.columns, 6, LIMITS.1.columns),
            },
            Choice {
                key: "rows",
                values: Values::Numbers(LIMITS.0.rows, 5, LIMITS.1.rows),
            },
            Choice {
                key: "kinds",
                values: Values::Numbers(1, 5, MAX_KINDS as i32),
            },
            Choice {
                key: "gravity",
                values: Values::Words(&Gravity::NAMES),
            },
        ],
        rules: &[
            Illustration {
                text: "rules.link.pair",
                board: "1,.,./2,3,./3,2,1",
                keys: "",
                mv: "a1-c3",
            },
            Illustration {
                text: "rules.link.ring",
                board: "1,2,1/3,4,2/4,.,3",
                keys: "",
                mv: "a1-c1",
            },
            Illustration {
                text: "rules.link.gravity",
                board: ".,5,./6,#,./5,.,6",
                keys: "gravity=down",
                mv: "",
            },
            Illustration {
                text: "rules.link.score",
                board: "2,.,2/.,.,./2,.,2",
                keys: "",
                mv: "a1-c3",
            },
        ],
        goal_look: |kind, _| super::GoalLook::in_words(kind.name()),
        tile_sets: &[TileSet::Snacks],
        awards: &[
            "link-clear",
            "link-long",
            "link-run",
            "link-gravity",
            "link-large",
            "link-zoo",
        ],
        warning: Some("warning.link"),
        is_steered: false,
    };

    fn draw(&mut self, canvas: &mut Canvas, position: &Link, scene: Scene<LinkMove>) {
        self.camera.lay_out(canvas, position, &scene);
        let hinted = match scene.hint {
            // Beside another selection, three tiles would seem to be selected.
            Some(LinkMove::Pair(a, b))
                if self.selected.is_none_or(|cell| cell == a || cell == b) =>
            {
                vec![a, b]
            }
            _ => Vec::new(),
        };
        let (lattice, theme, strings, outer_clip) = (
            self.camera.lattice(),
            canvas.theme,
            canvas.strings,
            canvas.clip,
        );
        canvas.clip = outer_clip.intersection(self.camera.area.inset(-2.0));
        draw::gravity(canvas, &lattice, position);
        let dot = theme.accent.faded(0.16);
        for (cell, slot) in position.slots().iter() {
            if slot == Slot::Empty {
                canvas.disc(lattice.centre(cell), 0.045 * lattice.pitch, dot);
                continue;
            }
            let mark = if hinted.contains(&cell) {
                Mark::Hinted
            } else {
                Mark::None
            };
            let rect = self.tile_rect(canvas, cell);
            draw::tile(
                canvas,
                rect,
                slot,
                if self.selected == Some(cell) {
                    Mark::Selected
                } else {
                    mark
                },
            );
        }
        if let Some(path) = hinted.first().and_then(|&a| position.path(a, hinted[1])) {
            draw::path(canvas, &lattice, &path, 1.0, theme.accent);
        }
        self.pops
            .retain(|pop| canvas.now < pop.start + TRACE_TIME + POP_TIME);
        for Pop {
            start,
            path,
            slot,
            ends,
        } in &self.pops
        {
            let (trace, gone) = (
                canvas.progress(*start, TRACE_TIME),
                canvas.progress(start + TRACE_TIME, POP_TIME),
            );
            draw::path(
                canvas,
                &lattice,
                path,
                trace.max(0.15),
                theme.background.mix(theme.accent, 1.0 - gone.powi(3)),
            );
            for (cell, flight) in ends {
                let rect = flight.rect(canvas, &lattice, *cell);
                draw::tile(canvas, rect.scaled(pop(gone)), *slot, Mark::Selected);
            }
        }
        if canvas.pass == Pass::Screen {
            let tiles = position.slots().iter().filter(|(_, slot)| slot.is_tile());
            let place = |cell| {
                self.flights
                    .get(&cell)
                    .map_or(spot(cell), |flight| flight.at(canvas.now, cell))
            };
            self.aim
                .note_frame(lattice, tiles.map(|(cell, _)| (place(cell), cell)));
        }
        let faces = LazyCell::new(|| {
            draw::ANIMALS.map(|(sprite, _)| strings.get(&format!("face.{}", sprite.name())))
        });
        lattice.label(canvas, self.selected, |cell| match position.slots()[cell] {
            Slot::Tile(kind) => faces[usize::from(kind) - 1],
            Slot::Stone => strings.get("face.stone"),
            Slot::Empty => strings.get("cell.empty"),
        });
        canvas.clip = outer_clip;
        self.camera.draw_button(canvas);
    }

    fn touch(&mut self, touch: Touch, position: &Link, effects: &mut Effects) -> Option<LinkMove> {
        if touch.phase == Phase::Down {
            self.aim.land(touch, self.camera.lattice());
        }
        match self.camera.touch(touch) {
            Some(Tap::Board) => {
                return self
                    .aim
                    .lift(touch.id)
                    .and_then(|target| self.tap(target, touch.at, position, effects))
            }
            Some(Tap::ZoomButton) => self.camera.toggle(
                self.zoom_subject(position)?,
                &position.slots().cells_where(Slot::is_tile),
            ),
            None => {}
        }
        if matches!(touch.phase, Phase::Up | Phase::Cancel) {
            self.aim.lift(touch.id);
        }
        None
    }

    fn key(
        &mut self,
        key: Key,
        _position: &Link,
        _effects: &mut Effects,
    ) -> Option<Option<LinkMove>> {
        let factor = match key {
            Key::Char('+' | '=') => 1.4,
            Key::Char('-') => 0.7,
            _ => return None,
        };
        self.camera
            .steer(self.camera.area.centre(), factor, Vec2::ZERO);
        Some(None)
    }

    fn wheel(&mut self, at: Vec2, notches: f32) {
        self.camera.steer(at, 0.85f32.powf(notches), Vec2::ZERO);
    }

    fn reveal(&mut self, mv: LinkMove) {
        if let LinkMove::Pair(a, b) = mv {
            self.camera.reveal(a, b);
        }
    }

    fn show(&mut self, before: &Link, events: &[Event], after: &Link, effects: &mut Effects) {
        let now = effects.now;
        self.flights.retain(|&cell, flight| {
            *flight = flight.hurried(now, cell);
            flight.end() > now
        });
        for event in events {
            match *event {
                Event::Linked {
                    ref path,
                    points,
                    run,
                } => self.show_link(path.clone(), before.slots()[path[0]], points, run, effects),
                Event::Fell { from, to } => {
                    let flight = self.flights.remove(&from).unwrap_or_default();
                    self.flights.insert(to, flight.falling(now, from, to));
                }
                Event::Shuffled => {
                    let middle = after.slots().size().middle();
                    let tiles = after.slots().cells_where(Slot::is_tile).into_iter();
                    self.flights = tiles
                        .map(|cell| (cell, Flight::out_of_shuffle(now, middle, cell)))
                        .collect();
                    self.shuffled = Some(now);
                    effects.sound(0.0, Sound::Shuffle);
                }
            }
        }
        self.aim.follow(events);
        self.selected = None;
        self.shaken = None;
    }

    fn busy_until(&self) -> f64 {
        let popped = self
            .pops
            .last()
            .map_or(0.0, |pop| pop.start + TRACE_TIME + POP_TIME);
        self.flights
            .values()
            .map(Flight::end)
            .fold(popped, f64::max)
    }

    fn reset(&mut self) {
        *self = Self {
            camera: std::mem::take(&mut self.camera),
            ..Self::default()
        };
    }

    fn gesture(&self, _position: &Link, mv: LinkMove) -> Option<Gesture> {
        let LinkMove::Pair(a, b) = mv else {
            return None;
        };
        Some(Gesture::Taps(
            self.camera.lattice().centre(a),
            self.camera.lattice().centre(b),
        ))
    }

    /// The more pairs are gone, the more turns it shows.
    fn lesson(position: &Link) -> Option<LinkMove> {
        let corners = 2 + position
            .slots()
            .cells_where(|slot| slot == Slot::Empty)
            .len()
            .min(4)
            / 2;
        let misfit = |&(a, b): &(Cell, Cell)| {
            (
                position
                    .path(a, b)
                    .map_or(0, |path| path.len())
                    .abs_diff(corners),
                a.distance(b),
            )
        };
        position
            .pairs()
            .into_iter()
            .take(40)
            .min_by_key(misfit)
            .map(|(a, b)| LinkMove::Pair(a, b))
    }

    fn novelties(position: &Link) -> Vec<Novelty> {
        let gravity = match position.gravity() {
            Gravity::ApartX | Gravity::ApartY => "new.gravity-apart",
            Gravity::TogetherX | Gravity::TogetherY | Gravity::Centre => "new.gravity-together",
            Gravity::Cycle => "new.gravity-cycle",
            _ => "new.gravity",
        };
        let has_stones = position.slots().values().contains(&Slot::Stone);
        those([
            (Novelty::new("new.stone", Sprite::STONE), has_stones),
            (
                Novelty::new(gravity, Sprite::FOX),
                position.gravity() != Gravity::None,
            ),
        ])
    }

    fn tell(events: &[Event], strings: &Strings) -> String {
        match events {
            [Event::Linked { path, .. }, rest @ ..] => {
                let key = if rest.is_empty() {
                    "tell.linked"
                } else {
                    "tell.linked-fell"
                };
                strings.fill(key, &[&path[0], &path[path.len() - 1]])
            }
            _ => strings.get("tell.shuffled").into(),
        }
    }

    fn feats(events: &[Event], after: &Link) -> Vec<&'static str> {
        let Some(Event::Linked { path, run, .. }) = events.first() else {
            return Vec::new();
        };
        let (cleared, length) = (
            after.pairs_left() == 0,
            path.windows(2)
                .map(|leg| leg[0].distance(leg[1]))
                .sum::<i32>(),
        );
        those([
            ("link-clear", cleared),
            ("link-long", length >= 16),
            ("link-run", *run >= 3),
            ("link-gravity", cleared && after.gravity() == Gravity::Cycle),
            ("link-large", cleared && after.slots().size().area() >= 140),
            (
                "link-zoo",
                after
                    .run()
                    .is_some_and(|run| run.0 == Slot::Tile(MAX_KINDS)),
            ),
        ])
    }

    fn rescue() -> Option<LinkMove> {
        Some(LinkMove::Shuffle)
    }
}
