//! Match 3 on screen.

mod draw;
mod film;

use super::lattice::{spot, Lattice};
use super::{those, About, Choice, Gesture, Illustration, Scene, Values, View};
use crate::rules::match3::{Event, Item, Match3, Power, Shape, Square, Swap, Wave, KINDS, LIMITS};
use crate::rules::Cell;
use crate::ui::motion::{bump, ease_in_out};
use crate::ui::{Canvas, Color, Effects, Phase, Rect, Sound, Strings, Swipe, Tint, Touch};
use film::{Film, SWAP_TIME};

#[derive(Default)]
pub struct Match3View {
    lattice: Lattice,
    selected: Option<Cell>,
    drag: Option<Drag>,
    film: Option<Film>,
    /// A swap that made no run and is swinging back.
    swing: Option<(f64, Swap)>,
    shaken: Option<(f64, Cell)>,
}

#[derive(Clone, Copy)]
struct Drag {
    swipe: Swipe,
    cell: Cell,
    began: f64,
}

impl Match3View {
    /// Whether `cell` showed its final tile at the time `seen`. If not, the animation skips to its end.
    fn was_settled(&mut self, cell: Cell, seen: f64, effects: &mut Effects) -> bool {
        let is_settled = self.film.as_ref().is_none_or(|film| film.settled[cell] <= seen);
        if !is_settled {
            self.film = None;
            effects.skip_ahead();
        }
        is_settled
    }

    fn attempt(&mut self, from: Cell, to: Cell, position: &Match3, effects: &mut Effects) -> Option<Swap> {
        (self.selected, self.film) = (None, None);
        effects.skip_ahead();
        if position.allows(Swap::new(from, to)) {
            return Some(Swap::new(from, to));
        }
        match position.squares().get(to) {
            Some(square) if square.is_loose() => self.swing = Some((effects.now, Swap(from, to))),
            _ => self.shaken = Some((effects.now, from)),
        }
        effects.sound(0.08, Sound::Refuse);
        None
    }

    fn draw_still(&self, canvas: &mut Canvas, position: &Match3, hint: Option<Swap>) {
        let (lattice, squares, theme) = (&self.lattice, position.squares(), canvas.theme);
        let active = self.drag.map(|drag| drag.cell).or(self.selected);
        draw::ground(canvas, lattice, squares);
        if let Some((start, swap)) = self.swing.filter(|swing| canvas.now < swing.0 + 2.0 * SWAP_TIME) {
            let t = ease_in_out(canvas.progress(start, 2.0 * SWAP_TIME));
            return film::swapping(canvas, lattice, squares, swap, 0.85 * bump(t));
        }
        for (cell, square) in squares.iter() {
            let shaken = self.shaken.filter(|shaken| shaken.1 == cell);
            let rect = lattice
                .rect(cell)
                .moved(shaken.map_or(Default::default(), |shaken| canvas.shake(shaken.0, 0.1 * lattice.pitch)));
            draw::square(canvas, rect.scaled(if active == Some(cell) { 1.14 } else { 1.0 }), square);
        }
        if let Some(cell) = active {
            canvas.ring(lattice.rect(cell).scaled(1.04), 0.24 * lattice.pitch, 0.07 * lattice.pitch, theme.accent);
        }
        if let Some(Swap(a, b)) = hint {
            let (middle, way) = (lattice.among([a, b].into_iter()), spot(b) - spot(a));
            canvas.ring(
                Rect::around(middle, (way + 1.06) * lattice.pitch),
                0.26 * lattice.pitch,
                0.08 * lattice.pitch,
                theme.accent,
            );
            canvas.disc(middle, 0.2 * lattice.pitch, theme.accent);
            for way in [way, -way] {
                canvas.arrow(
                    Rect::square(middle + way * 0.05 * lattice.pitch, 0.24 * lattice.pitch),
                    way,
                    theme.on_accent,
                );
            }
        }
    }
}

impl View for Match3View {
    type Game = Match3;
    const ABOUT: About = About {
        tint: Tint { background: Color::hex(0xfdeaf0), accent: Color::hex(0xc92f63) },
        cover: ("#,#,#,#,#/#,6,1,5,#/#,1,2,1,#/#,4,3,2,#/#,#,#,#,#", ""),
        modes: &["", "moves=30", "size=7x7 kinds=5", "size=9x9 kinds=7"],
        choices: &[
            Choice { key: "columns", values: Values::Numbers(LIMITS.0.columns, 8, LIMITS.1.columns) },
            Choice { key: "rows", values: Values::Numbers(LIMITS.0.rows, 8, LIMITS.1.rows) },
            Choice { key: "kinds", values: Values::Numbers(*KINDS.start() as i32, 6, *KINDS.end() as i32) },
        ],
        rules: &[
            Illustration {
                text: "rules.match3.swap",
                board: "#,#,#,#,#/#,6,1,5,#/#,1,2,1,#/#,4,3,2,#/#,#,#,#,#",
                keys: "",
                mv: "c2-c3",
            },
            Illustration {
                text: "rules.match3.specials",
                board: "#,#,#,#,#/#,1h,2,5v,#/#,3,4b,6,#/#,2,*,1,#/#,#,#,#,#",
                keys: "",
                mv: "",
            },
            Illustration {
                text: "rules.match3.pairings",
                board: "#,#,#,#,#/#,1,2,5,#/#,3h,6b,4,#/#,2,4,1,#/#,#,#,#,#",
                keys: "",
                mv: "b3-c3",
            },
            Illustration {
                text: "rules.match3.obstacles",
                board: "#,#,#,#,#/#,c,2,5l,#/#,3,6,4,#/#,2j,4jj,x2,#/#,#,#,#,#",
                keys: "",
                mv: "",
            },
        ],
        goal_picture: |goal| match goal {
            "score" => None,
            "crates" => Some("crate2"),
            name => Some(name),
        },
        awards: &["first-rainbow", "pairing", "two-rainbows", "five-waves", "big-wave", "last-move"],
        warning: None,
    };

    fn draw(&mut self, canvas: &mut Canvas, position: &Match3, scene: Scene<Swap>) {
        let squares = position.squares();
        // A rim of holes takes no room.
        let on_rim = |cell: Cell| cell.x % (squares.size().columns - 1) == 0 || cell.y % (squares.size().rows - 1) == 0;
        let has_rim = squares.iter().all(|(cell, square)| !on_rim(cell) || square.item == Item::Hole);
        let lattice = Lattice::fit(
            squares.size(),
            scene.area,
            draw::MARGIN - f32::from(u8::from(has_rim && scene.is_picture)),
            false,
        );
        if (lattice.corner - self.lattice.corner).length() > 8.0 {
            self.drag = None;
        }
        self.lattice = lattice;
        if !self.film.as_ref().is_some_and(|film| film.draw(canvas, &lattice, squares)) {
            self.draw_still(canvas, position, scene.hint);
        }
        let strings = canvas.strings;
        lattice.label(canvas, self.selected, |cell| draw::describe(strings, squares, cell));
    }

    fn touch(&mut self, touch: Touch, position: &Match3, effects: &mut Effects) -> Option<Swap> {
        if touch.phase == Phase::Down {
            let cell =
                self.lattice.cell_at(touch.at).filter(|_| self.drag.is_none_or(|drag| drag.swipe.id == touch.id))?;
            if !self.was_settled(cell, effects.now, effects) {
                return None;
            }
            if position.squares()[cell].is_loose() {
                self.drag = Some(Drag { swipe: Swipe { id: touch.id, from: touch.at }, cell, began: effects.now });
            } else {
                self.shaken = Some((effects.now, cell));
                effects.sound(0.0, Sound::Refuse);
            }
            return None;
        }
        let Drag { swipe, cell, began } = self.drag.filter(|drag| drag.swipe.id == touch.id)?;
        let step = swipe.direction(touch.at, (0.35 * self.lattice.pitch).max(8.0));
        if step.is_some() || touch.phase != Phase::Move {
            self.drag = None;
        }
        match (touch.phase, step, self.selected) {
            (Phase::Cancel, ..) | (Phase::Move, None, _) => None,
            (_, Some((dx, dy)), _) => {
                let to = cell.offset(dx, dy);
                let was_seen = !self.lattice.size.contains(to) || self.was_settled(to, began, effects);
                was_seen.then(|| self.attempt(cell, to, position, effects))?
            }
            (_, None, Some(first)) if first.distance(cell) == 1 => self.attempt(first, cell, position, effects),
            (_, None, first) => {
                (self.selected, self.film) = ((first != Some(cell)).then_some(cell), None);
                effects.skip_ahead();
                effects.sound(0.0, Sound::Select);
                None
            }
        }
    }

    fn show(&mut self, before: &Match3, events: &[Event], _after: &Match3, effects: &mut Effects) {
        let film = Film::new(before.squares(), events, &self.lattice, effects);
        *self = Self { lattice: self.lattice, film: Some(film), ..Self::default() };
    }

    fn busy_until(&self) -> f64 {
        self.film.as_ref().map_or(0.0, |film| film.end)
    }

    fn gesture(&self, _position: &Match3, Swap(a, b): Swap) -> Option<Gesture> {
        Some(Gesture::Drag(self.lattice.centre(a), self.lattice.centre(b)))
    }

    fn novelties(position: &Match3) -> Vec<(&'static str, &'static str)> {
        let has = |wanted: fn(&Square) -> bool| position.squares().values().iter().any(wanted);
        those([
            (("new.jelly", "jelly"), has(|square| square.jelly > 0)),
            (("new.crate", "crate2"), has(|square| matches!(square.item, Item::Crate(_)))),
            (("new.lock", "lock"), has(|square| square.locked)),
            (("new.cargo", "cargo"), has(|square| square.item == Item::Cargo)),
            (
                ("new.stripe", "strawberry"),
                has(|square| matches!(square.item, Item::Fruit(_, Power::Row | Power::Column))),
            ),
            (("new.bomb", "bomb"), has(|square| matches!(square.item, Item::Fruit(_, Power::Bomb)))),
            (("new.rainbow", "rainbow"), has(|square| square.item == Item::Rainbow)),
        ])
    }

    fn tell(events: &[Event], strings: &Strings) -> String {
        let cleared: usize = waves(events).map(|wave| wave.cleared.len()).sum();
        let reshuffled = if events.contains(&Event::Reshuffled) { strings.get("tell.shuffled") } else { "" };
        strings.fill("tell.waves", &[&waves(events).count(), &cleared]) + reshuffled
    }

    fn feats(events: &[Event], after: &Match3) -> Vec<&'static str> {
        let is_closing = |event: &Event| matches!(event, Event::Charged { closing: true, .. });
        let own = events.split(is_closing).next().unwrap_or_default();
        let first_blasts = || waves(own).take(1).flat_map(|wave| &wave.blasts).filter(|blast| blast.depth == 0);
        let is_cross = first_blasts().count() == 2
            && first_blasts().all(|blast| Some(blast.at) == first_blasts().next().map(|first| first.at));
        let is_charge = own.iter().any(|event| matches!(event, Event::Charged { .. }));
        those([
            (
                "first-rainbow",
                waves(own).any(|wave| wave.born.iter().any(|&cell| wave.after[cell].item == Item::Rainbow)),
            ),
            (
                "pairing",
                is_cross
                    || is_charge
                    || first_blasts().any(|blast| matches!(blast.shape, Shape::Square(2) | Shape::Everything)),
            ),
            ("two-rainbows", first_blasts().any(|blast| blast.shape == Shape::Everything)),
            ("five-waves", waves(own).count() >= 5),
            ("big-wave", waves(own).any(|wave| wave.cleared.len() >= 30)),
            ("last-move", after.goals_met() && own.len() == events.len()),
        ])
    }
}

fn waves(events: &[Event]) -> impl Iterator<Item = &Wave> {
    events.iter().filter_map(|event| if let Event::Cleared(wave) = event { Some(wave) } else { None })
}
