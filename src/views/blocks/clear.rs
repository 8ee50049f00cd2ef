//! The effects of a clear: a sweep of light along each line, shards, gems and praise. They grow
//! with the number of lines and the length of the streak.

use super::draw;
use super::layout::Layout;
use super::lines::{self, Kind, Line};
use crate::rules::blocks::{Block, Blocks, Gem};
use crate::rules::{Cell, GoalKind};
use crate::ui::{Color, Effects, Flyer, Shake, Sound, Spot, Style, Vec2};
use crate::views::ice;
use crate::views::lattice::spot;
use crate::views::meters::Gain;
use crate::views::well::LAMPLIGHT;

/// The seconds from a piece's landing until the sweep of light sets out along the cleared lines.
const SWEEP_DELAY: f64 = 0.06;
/// The seconds that a clear's light takes to pass from one cell to the next.
const CELL_TO_CELL: f64 = 0.02;
/// A cleared block flares for this many seconds before it shatters.
pub(super) const FLARE_TIME: f64 = 0.08;
const WORDS_DELAY: f64 = 0.16;
/// The seconds from a piece's landing until a wave of twinkles crosses the board that it emptied.
const WAVE_DELAY: f64 = 0.3;
/// A clear's beams and sparkles stop growing once its [`Clear::merit`], a measure of how impressive
/// it is, reaches this.
const TOP_MERIT: u32 = 4;
const MOST_RINGS: usize = 3;
const SHARDS: usize = 3;
/// The wave that crosses an emptied board has stripes in this many of the blocks' colours. Each
/// stripe is two diagonals wide.
const WAVE_COLOURS: i32 = 7;
const HARDEST_SHAKE: f32 = 8.0;
/// The smallest cell size, in layout units, at which a word of praise fits inside one row.
const ROOM_FOR_PRAISE: f32 = 34.0;

/// The lines that one move cleared, with all that is needed to start their effects.
pub(super) struct Clear<'a> {
    pub cells: &'a [(Cell, Block)],
    pub lines: u32,
    pub points: u64,
    pub streak: u32,
    pub after: &'a Blocks,
    /// The middle of the piece that made the clear, in cell coordinates.
    pub origin: Vec2,
    pub layout: &'a Layout,
    pub style: Style,
    /// Where each goal's counter is on screen, for gems to fly to.
    pub counters: &'a [(GoalKind, Vec2)],
}

impl Clear<'_> {
    /// Returns the seconds from the piece's landing until the block in `cell` shatters.
    pub(super) fn delay(&self, cell: Cell) -> f64 {
        let steps = (spot(cell) - self.origin).abs().element_sum();
        SWEEP_DELAY + FLARE_TIME + CELL_TO_CELL * f64::from(steps)
    }

    /// Returns how impressive the clear is. One line earns 0, and each further line and each
    /// further move of a streak adds 1.
    fn merit(&self) -> u32 {
        (self.lines - 1) + (self.streak - 1)
    }

    fn empties_board(&self) -> bool {
        self.after.field().count() == 0
    }

    pub(super) fn shake(&self, now: f64) -> Shake {
        let reach = 2.0 + 1.5 * self.merit() as f32;
        Shake {
            start: now + SWEEP_DELAY,
            reach: reach.min(HARDEST_SHAKE),
        }
    }

    /// Starts the clear's effects and sounds. Returns the points and gems that the meters gain,
    /// each with the time at which it is seen.
    pub(super) fn celebrate(&self, effects: &mut Effects) -> Vec<Gain> {
        let cells: Vec<Cell> = self.cells.iter().map(|&(cell, _)| cell).collect();
        let lines = lines::among(&cells, self.after.field());
        for line in &lines {
            self.sweep(line, effects);
        }
        self.shatter(effects);
        if self.empties_board() {
            self.wave(effects);
        }
        self.say(&lines, effects);
        let small = |count: u32| count.min(u8::MAX.into()) as u8;
        let sound = Sound::Clear {
            lines: small(self.lines),
            streak: small(self.streak - 1),
        };
        effects.sound(SWEEP_DELAY, sound);
        let mut gains = self.free_gems(effects);
        gains.push(Gain {
            at: effects.now + WORDS_DELAY,
            points: self.points,
            goal: None,
        });
        gains
    }

    /// Sends beams of light from the placed piece to both ends of a cleared row or column. A
    /// cleared box gets a flash and a ring instead.
    fn sweep(&self, line: &Line, effects: &mut Effects) {
        let lattice = self.layout.lattice;
        if line.kind == Kind::Box {
            let centre = line.rect(&lattice).centre();
            effects.flash(SWEEP_DELAY, centre, 2.0 * lattice.pitch, LAMPLIGHT);
            return effects.shock_ring(SWEEP_DELAY, centre, 2.2 * lattice.pitch, LAMPLIGHT);
        }
        let from = lattice.point(self.origin.clamp(spot(line.first), spot(line.last)));
        let width = lattice.pitch * (0.3 + 0.04 * self.merit().min(TOP_MERIT) as f32);
        for end in [line.first, line.last] {
            effects.beam(SWEEP_DELAY, from, lattice.centre(end), width, LAMPLIGHT);
        }
    }

    fn shatter(&self, effects: &mut Effects) {
        let lattice = self.layout.lattice;
        let merit = self.merit().min(TOP_MERIT) as usize;
        for &(cell, block) in self.cells {
            let centre = lattice.centre(cell);
            if block.ice {
                ice::shatter(effects, self.delay(cell), &[centre], lattice.pitch);
                continue;
            }
            let color = draw::color(block.colour, self.style);
            effects.shards(self.delay(cell), centre, lattice.pitch, color, SHARDS);
            effects.burst(
                self.delay(cell),
                centre,
                1.3 * lattice.pitch,
                color.mix(Color::WHITE, 0.2),
                1,
            );
            effects.sparkles(self.delay(cell), centre, lattice.pitch, 1 + merit / 2);
        }
        for ring in 0..merit.min(MOST_RINGS) {
            let radius = lattice.pitch * (2.2 + 1.1 * ring as f32);
            let delay = SWEEP_DELAY * (ring + 1) as f64;
            effects.shock_ring(delay, lattice.point(self.origin), radius, Color::WHITE);
        }
    }

    /// Makes every cell of an emptied board twinkle in turn, and plays the sound for an empty
    /// board.
    fn wave(&self, effects: &mut Effects) {
        let lattice = self.layout.lattice;
        for cell in lattice.size.cells() {
            let delay = WAVE_DELAY + CELL_TO_CELL * f64::from(cell.x + cell.y);
            let colour = 1 + ((cell.x + cell.y) / 2 % WAVE_COLOURS) as u8;
            let centre = lattice.centre(cell);
            effects.flash(
                delay,
                centre,
                0.6 * lattice.pitch,
                draw::color(colour, self.style),
            );
            effects.sparkles(delay, centre, lattice.pitch, 1);
        }
        effects.sound(WAVE_DELAY, Sound::EmptyBoard);
    }

    /// Shows a clear's points, and any praise that it earns. Praise goes in a row that has just
    /// been emptied, or else outside the board, so that it hides no block. An emptied board is
    /// announced in its middle instead.
    fn say(&self, lines: &[Line], effects: &mut Effects) {
        let lattice = self.layout.lattice;
        let row = lines.iter().find(|line| line.kind == Kind::Row);
        let row = row.filter(|_| lattice.pitch >= ROOM_FOR_PRAISE);
        let in_row = row.map(|row| row.rect(&lattice).centre());
        let place = in_row.map_or(Spot::Outside(self.layout.footprint()), Spot::At);
        let mut points_place = lattice.point(self.origin);
        if self.empties_board() {
            let middle = lattice.bounds().centre();
            effects.announce(WAVE_DELAY, middle, "blocks.all-clear".into());
        } else if self.merit() > 0 {
            if self.lines > 1 {
                effects.praise(WORDS_DELAY, place, self.merit());
            } else {
                let key = if self.after.scoring().is_combo() {
                    "blocks.combo"
                } else {
                    "blocks.streak"
                };
                effects.announce_count(WORDS_DELAY, place, key, self.streak);
            }
            if let Some(praise) =
                in_row.filter(|it| (it.y - points_place.y).abs() < ROOM_FOR_PRAISE)
            {
                points_place.y = praise.y - ROOM_FOR_PRAISE;
            }
        }
        effects.points(WORDS_DELAY, points_place, self.points);
    }

    fn free_gems(&self, effects: &mut Effects) -> Vec<Gain> {
        let lattice = self.layout.lattice;
        let thawed = self.cells.iter().filter(|(_, block)| !block.ice);
        let gems = thawed.filter_map(|&(cell, block)| Some((cell, block.gem?)));
        let mut gems: Vec<(Cell, Gem)> = gems.collect();
        gems.sort_by(|a, b| self.delay(a.0).total_cmp(&self.delay(b.0)));
        let mut gains = Vec::new();
        for (step, (cell, gem)) in (0..=u8::MAX).zip(gems) {
            let mut delay = self.delay(cell);
            effects.sound(delay, Sound::Gem);
            let counter = self.counters.iter().find(|it| it.0 == gem.goal_kind());
            if let Some(&(_, to)) = counter.filter(|_| !self.style.calm) {
                let from = lattice.centre(cell);
                let size = 0.8 * lattice.pitch;
                effects.fly(delay, Flyer::new(draw::gem_sprite(gem), from, to, size));
                delay += Flyer::TIME;
                effects.sound(delay, Sound::Collect(step));
            }
            gains.push(Gain {
                at: effects.now + delay,
                points: 0,
                goal: Some(gem.goal_kind()),
            });
        }
        gains
    }
}
