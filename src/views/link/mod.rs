//! Link on screen.

mod about;
mod blockage;
mod camera;
mod draw;
mod emblem;
mod faces;
mod fingers;
mod flight;
mod gravity;
mod layout;
mod pair;
mod path;
mod plan;
mod release;
mod tiles;
mod tiny;
mod touchables;

pub(crate) use faces::animal;

pub(crate) use about::ABOUT;

use super::meters::{Gain, Meters};
use super::{well, Gesture, KeyReply, Lattice, Lesson, Scene, View};
use crate::rules::link::{goal_kind, Event, Link, LinkMove, Slot, PAIRS};
use crate::rules::{Cell, Game, GoalKind, Move, Rules, Standing};
use crate::ui::motion::overshoot;
use crate::ui::{Canvas, Effects, Key, Pass, Phase, Shake, Sound, Style, Touch, Vec2};
use blockage::Blockage;
use camera::Camera;
use draw::Mark;
use fingers::{Fingers, Tap};
use flight::FALL_TIME;
use pair::Pair;
use path::Path;
use release::Releases;
use std::cell::LazyCell;
use tiles::Tiles;
use touchables::{Target, Touchables};

const KEY_ZOOM_IN: f32 = 1.4;
const KEY_ZOOM_OUT: f32 = 0.7;
const WHEEL_ZOOM: f32 = 0.85;
/// When the zoom looks for the busiest part of the board, it counts the tiles within this many
/// cells of each tile, and nearer ones count for more.
const COMPANY_REACH: i32 = 6;
/// A selected tile swells by this share of its size, over `LIFT_TIME` seconds.
const LIFT: f32 = 0.07;
const LIFT_TIME: f64 = 0.14;

#[derive(Default)]
struct LinkView {
    camera: Camera,
    fingers: Fingers,
    touchables: Touchables,
    selected: Option<Cell>,
    selected_at: f64,
    blockage: Option<Blockage>,
    tiles: Tiles,
    /// The linked pairs that are still being shown leaving the board.
    leaving: Vec<Pair>,
    /// The pair that cleared the last board of a series, with the cells and the rim of that board.
    /// It leaves over the next board, which has another size and can already be played.
    last_of_board: Option<(Pair, Lattice, f32)>,
    releases: Releases,
    shake: Shake,
    meters: Meters,
    /// The display settings that the last frame was drawn with. They are kept because `show` runs
    /// between frames, with no canvas.
    style: Style,
    counters: Vec<(GoalKind, Vec2)>,
}

impl LinkView {
    fn tap(
        &mut self,
        target: Target,
        at: Vec2,
        position: &Link,
        effects: &mut Effects,
    ) -> Option<LinkMove> {
        self.blockage = None;
        let cell = match target {
            Target::Tile(cell) if position.slots()[cell].is_frozen() => {
                effects.refuse(at);
                return None;
            }
            Target::Tile(cell) if self.selected != Some(cell) => cell,
            Target::Tile(_) | Target::EmptyCell => {
                self.selected = None;
                effects.sound(0.0, Sound::Tap);
                return None;
            }
            Target::Gone => {
                effects.refuse(at);
                return None;
            }
            Target::OffBoard => return None,
        };
        let earlier = self.selected.replace(cell);
        self.selected_at = effects.now;
        let slots = position.slots();
        let Some(twin) = earlier.filter(|&earlier| slots[earlier] == slots[cell]) else {
            effects.sound(0.0, Sound::Select);
            return None;
        };
        if position.path(twin, cell).is_some() {
            return Some(LinkMove::pair(twin, cell));
        }
        self.blockage = Some(Blockage::find(position, twin, cell, effects.now));
        effects.sound(0.0, Sound::Blocked);
        None
    }

    /// Zooms out if the board is zoomed in. Otherwise it zooms in on the selected tile, or failing
    /// that on the tile with the most others around it.
    fn toggle_zoom(&mut self, position: &Link) {
        let tiles = position.slots().cells_where(Slot::is_tile);
        let middle = position.slots().size().middle();
        let appeal = |cell: &Cell| {
            let nearness = |other: &Cell| (COMPANY_REACH - cell.distance(*other)).max(0);
            let company: i32 = tiles.iter().map(nearness).sum();
            (company, -cell.distance(middle))
        };
        let busiest = tiles.iter().copied().max_by_key(appeal);
        if let Some(subject) = self.selected.or(busiest) {
            self.camera.toggle(subject, &tiles);
        }
    }

    /// Returns the two tiles to mark as the hint. Returns None if the hint is not a pair, or while
    /// some other tile is selected, since three tiles would then seem to be selected.
    fn hinted(&self, hint: Option<LinkMove>) -> Option<[Cell; 2]> {
        let LinkMove::Pair(a, b) = hint? else {
            return None;
        };
        let is_alone = self.selected.is_none_or(|cell| cell == a || cell == b);
        is_alone.then_some([a, b])
    }

    fn draw_board(&mut self, canvas: &mut Canvas, position: &Link, hint: Option<LinkMove>) {
        let layout = self.camera.layout;
        let lattice = self.camera.lattice();
        let rim = layout.rim(&lattice);
        let hinted = self.hinted(hint);
        if let Some(blockage) = &self.blockage {
            blockage.draw_path(canvas, &lattice, rim);
        }
        self.draw_tiles(canvas, position, hinted);
        self.releases.draw(canvas, &lattice);
        if let Some(corners) = hinted.and_then(|[a, b]| position.path(a, b)) {
            Path::new(&corners, &lattice, rim).draw_dotted(canvas, draw::HINT_LIGHT);
        }
        if let Some(blockage) = &self.blockage {
            blockage.draw_blockers(canvas, &lattice);
        }
        self.leaving.retain(|pair| canvas.now < pair.end());
        for pair in &self.leaving {
            pair.draw(canvas, &lattice, rim);
        }
        self.last_of_board.take_if(|it| canvas.now >= it.0.end());
        if let Some((pair, lattice, rim)) = &self.last_of_board {
            pair.draw(canvas, lattice, *rim);
        }
    }

    /// Draws what every cell holds. Cells without a tile come first, and hinted or selected tiles
    /// last, so that a falling tile passes over the former and under the latter.
    fn draw_tiles(&self, canvas: &mut Canvas, position: &Link, hinted: Option<[Cell; 2]>) {
        let lattice = self.camera.lattice();
        let slots = position.slots();
        for (cell, slot) in slots.iter().filter(|(_, slot)| !slot.is_tile()) {
            draw::tile(canvas, lattice.rect(cell), slot, Mark::None);
        }
        let draw_tile = |canvas: &mut Canvas, cell: Cell, scale: f32, mark: Mark| {
            let rect = self.tiles.rect(canvas, &lattice, cell).scaled(scale);
            if position.is_to_be_freed(slots[cell]) {
                draw::caged_tile(canvas, rect, slots[cell], mark);
            } else {
                draw::tile(canvas, rect, slots[cell], mark);
            }
        };
        let mut hinted = hinted.map_or(Vec::new(), Vec::from);
        hinted.retain(|&cell| self.selected != Some(cell));
        for (cell, slot) in slots.iter() {
            if slot.is_tile() && self.selected != Some(cell) && !hinted.contains(&cell) {
                draw_tile(canvas, cell, 1.0, Mark::None);
            }
        }
        for cell in hinted {
            draw_tile(canvas, cell, 1.0, Mark::Hinted);
        }
        if let Some(cell) = self.selected {
            let lift = LIFT * overshoot(canvas.arrival(self.selected_at, LIFT_TIME));
            draw_tile(canvas, cell, 1.0 + lift, Mark::Selected);
        }
    }

    fn label_cells(&self, canvas: &mut Canvas, position: &Link) {
        let strings = canvas.strings;
        let style = canvas.style;
        let names = LazyCell::new(|| faces::Names::new(strings, style));
        let contents = |cell| {
            let slot = position.slots()[cell];
            names.of(slot, position.is_to_be_freed(slot))
        };
        let is_bare = |cell| !position.slots()[cell].is_free_tile();
        self.camera
            .lattice()
            .label(canvas, self.selected, is_bare, contents);
    }

    /// Returns what the meters gain from a pair, and when. If the pair frees animals, it also plays
    /// their sound and sends them flying to their counter.
    fn count_pair(
        &self,
        pair: &Pair,
        points: u64,
        before: &Link,
        effects: &mut Effects,
    ) -> Vec<Gain> {
        let mut gains = vec![Gain {
            at: pair.burst_time(),
            points,
            goal: Some(PAIRS),
        }];
        if let Some(kind) = pair
            .slot
            .kind()
            .filter(|_| before.is_to_be_freed(pair.slot))
        {
            let lattice = self.camera.goal();
            let goal = goal_kind(kind);
            let counter = self
                .counters
                .iter()
                .find(|it| it.0 == goal && !self.style.calm);
            let delay = release::free_animals(
                faces::sprite(kind, self.style),
                pair.cells().map(|cell| lattice.centre(cell)),
                counter.map(|it| it.1),
                lattice.pitch,
                effects,
            );
            let gain = Gain {
                at: effects.now + delay,
                points: 0,
                goal: Some(goal),
            };
            gains.extend([gain; 2]);
        }
        gains
    }

    /// Takes a linked pair's tiles out of `self.tiles`, and returns their animation. Its path
    /// starts at the tile that was tapped first. If no tile is selected, it also brings the pair
    /// into view.
    fn take_pair(&mut self, path: &[Cell], run: u8, before: &Link, now: f64) -> Pair {
        let mut path = path.to_vec();
        if self.selected == Some(path[0]) {
            path.reverse();
        }
        let ends = [path[0], path[path.len() - 1]];
        if self.selected.is_none() {
            // The player has not just tapped these, and may be looking elsewhere.
            self.camera.reveal(ends[0], ends[1]);
        }
        Pair {
            start: now,
            run,
            slot: before.slots()[ends[0]],
            flights: ends.map(|cell| self.tiles.take(cell)),
            path,
        }
    }

    fn bring_next_board(&mut self, after: &Link, effects: &mut Effects) {
        let lattice = self.camera.lattice();
        let rim = self.camera.layout.rim(&lattice);
        self.last_of_board = self.leaving.pop().map(|pair| (pair, lattice, rim));
        self.leaving.clear();
        self.releases = Releases::default();
        self.tiles.shuffle(effects.now, after);
        effects.sound(0.0, Sound::EmptyBoard);
        // A run's stage is announced by the play screen.
        if let Some(rush) = after.rush() {
            effects.announce_count(0.0, "link.board-number", rush.boards_cleared + 1);
        }
    }
}

impl View for LinkView {
    fn draw(&mut self, canvas: &mut Canvas, game: &dyn Game, scene: Scene) {
        let position: &Link = game.now();
        let hint = scene.hint.map(LinkMove::unpack);
        self.style = canvas.style;
        if position.is_rescue() {
            self.counters = scene.counters_by_goal(&position.standing());
        }
        self.camera.lay_out(canvas, position, &scene);
        let layout = self.camera.layout;
        let outer_clip = canvas.clip;
        self.shake.draw(canvas, |canvas| {
            let well = layout.well(&self.camera.lattice());
            well::draw(canvas, well, layout.well_radius());
            if let Some(sign) = layout.gravity_sign {
                gravity::draw_sign(canvas, position, sign, well);
            }
            canvas.clip = outer_clip.intersection(self.camera.window());
            self.draw_board(canvas, position, hint);
        });
        if canvas.pass == Pass::Screen {
            let tiles = position.slots().iter().filter(|(_, slot)| slot.is_tile());
            let places = tiles.map(|(cell, _)| (self.tiles.place(canvas.now, cell), cell));
            self.touchables.note_frame(self.camera.lattice(), places);
        }
        self.label_cells(canvas, position);
        canvas.clip = outer_clip;
        self.fingers.draw_zoom_button(canvas, &self.camera);
    }

    fn touch(&mut self, touch: Touch, game: &dyn Game, effects: &mut Effects) -> Option<u32> {
        if touch.phase == Phase::Down {
            self.touchables.land(touch, self.camera.lattice());
        }
        match self.fingers.follow(touch, &mut self.camera) {
            Some(Tap::Board) => {
                let target = self.touchables.lift(touch.id)?;
                return self
                    .tap(target, touch.at, game.now(), effects)
                    .map(Move::pack);
            }
            Some(Tap::ZoomButton) => self.toggle_zoom(game.now()),
            None => {}
        }
        if matches!(touch.phase, Phase::Up | Phase::Cancel) {
            self.touchables.lift(touch.id);
        }
        None
    }

    fn key(&mut self, key: Key, _game: &dyn Game, _effects: &mut Effects) -> KeyReply {
        let factor = match key {
            Key::Back if self.selected.take().is_some() => return KeyReply::Taken,
            Key::Char('+' | '=') => KEY_ZOOM_IN,
            Key::Char('-') => KEY_ZOOM_OUT,
            _ => return KeyReply::Ignored,
        };
        let middle = self.camera.layout.area.centre();
        self.camera.steer(middle, factor, Vec2::ZERO);
        KeyReply::Taken
    }

    fn wheel(&mut self, at: Vec2, notches: f32) {
        self.camera.steer(at, WHEEL_ZOOM.powf(notches), Vec2::ZERO);
    }

    fn reveal(&mut self, mv: u32) {
        if let LinkMove::Pair(a, b) = Move::unpack(mv) {
            self.camera.reveal(a, b);
        }
    }

    fn show(&mut self, game: &dyn Game, effects: &mut Effects) {
        let (before, after): (&Link, &Link) = (game.before(), game.now());
        let events = game.events::<Link>();
        let now = effects.now;
        self.tiles.hurry(now);
        self.releases = Releases::of(events, &self.camera.goal(), effects);
        for event in events {
            match event {
                Event::Linked { path, points, run } => {
                    let pair = self.take_pair(path, *run, before, now);
                    pair.celebrate(*points, &self.camera.goal(), &self.camera.layout, effects);
                    let gains = self.count_pair(&pair, *points, before, effects);
                    self.meters
                        .hold_back(now, &gains, before.standing(), after.standing());
                    self.shake = pair.shake().unwrap_or(self.shake);
                    self.leaving.push(pair);
                }
                Event::Fell { from, to } => self.tiles.fall(now, *from, *to),
                Event::Shuffled => {
                    self.tiles.shuffle(now, after);
                    effects.sound(0.0, Sound::Shuffle);
                }
                Event::Dealt => self.bring_next_board(after, effects),
                Event::Thawed(_) | Event::Opened { .. } => {}
            }
        }
        if matches!(events.last(), Some(Event::Fell { .. })) {
            effects.sound(FALL_TIME, Sound::Land);
        }
        self.touchables.follow(events);
        self.selected = None;
        self.blockage = None;
    }

    fn standing_on_screen(&self, now: f64) -> Option<&Standing> {
        self.meters.on_screen(now)
    }

    fn busy_until(&self) -> f64 {
        let popped = self.leaving.last().map_or(0.0, Pair::end);
        let released = self.releases.busy_until().max(self.meters.end());
        popped.max(released).max(self.tiles.busy_until())
    }

    fn reset(&mut self) {
        *self = Self {
            camera: std::mem::take(&mut self.camera),
            fingers: std::mem::take(&mut self.fingers),
            ..Self::default()
        };
    }

    fn takes_tap(&self, game: &dyn Game, cell: Cell) -> bool {
        game.now::<Link>().slots()[cell].is_free_tile()
    }

    fn sign_at(&self, _: &dyn Game, at: Vec2) -> Option<&'static str> {
        let sign = self.camera.layout.gravity_sign?;
        sign.contains(at).then_some("new.gravity")
    }

    fn lattice(&self) -> Lattice {
        self.camera.lattice()
    }

    fn gesture(&self, _game: &dyn Game, mv: u32, _: Lesson) -> Option<Gesture> {
        let LinkMove::Pair(a, b) = Move::unpack(mv) else {
            return None;
        };
        let lattice = self.camera.lattice();
        Some(Gesture::Taps(lattice.centre(a), lattice.centre(b)))
    }
}
