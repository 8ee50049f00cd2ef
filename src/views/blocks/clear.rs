//! The effects of a clear: a sweep of light along each line, shards, gems and praise. They grow
//! with the number of lines, and far more with the combo.

use super::layout::Layout;
use super::lines::{self, Kind, Line};
use super::{draw, finale};
use crate::rules::blocks::{Block, Blocks, Gem};
use crate::rules::{sort_by_key, Cell, GoalKind};
use crate::ui::{Color, Effects, Flyer, Heat, Shake, Sound, Style, Vec2};
use crate::views::ice;
use crate::views::lattice::spot;
use crate::views::meters::Gain;
use std::f32::consts::TAU;

/// The seconds from a piece's landing until the sweep of light sets out along the cleared lines.
const SWEEP_DELAY: f64 = 0.06;
/// The seconds that a clear's light takes to pass from one cell to the next.
const CELL_TO_CELL: f64 = 0.02;
/// A cleared block flares for this many seconds before it shatters.
pub(super) const FLARE_TIME: f64 = 0.08;
const WORDS_DELAY: f64 = 0.16;
/// Each line after the first adds this much heat to a clear's light and sparks, up to `HOTTEST`.
const HEAT_PER_LINE: f32 = 0.2;
const HOTTEST: f32 = 2.0;
/// The words for an emptied board have at least this heat, however short the combo is.
const EMPTY_BOARD_HEAT: f32 = 0.9;
/// How many rings, rays, sparkles round the rim, and extra sparks for each block a clear has at a
/// heat of 1.
const RINGS: usize = 5;
const RAYS: usize = 18;
const RIM_SPARKLES: usize = 36;
const BLOCK_SPARKS: usize = 3;
const RING_LAG: f64 = 0.05;
/// The seconds that sparkles take to run round the board's rim.
const LAP_TIME: f64 = 0.4;
const SHARDS: usize = 3;
const HARDEST_SHAKE: f32 = 9.0;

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

    /// Returns how much light and how many sparks the clear earns, by its combo and its lines.
    fn heat(&self) -> Heat {
        let for_lines = HEAT_PER_LINE * (self.lines - 1) as f32;
        Heat((Heat::of(self.streak).0 + for_lines).min(HOTTEST))
    }

    /// Returns the colour of the clear's light, which is that of its combo's words.
    fn color(&self) -> Color {
        Heat::of(self.streak).color()
    }

    fn empties_board(&self) -> bool {
        self.after.field().count() == 0
    }

    pub(super) fn shake(&self, now: f64) -> Shake {
        let reach = 2.0 + 6.0 * self.heat().0;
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
        self.radiate(effects);
        self.light_rim(effects);
        if self.empties_board() {
            finale::launch(self.layout.lattice.bounds(), effects);
        }
        self.say(effects);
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
            effects.flash(SWEEP_DELAY, centre, 2.0 * lattice.pitch, self.color());
            return effects.shock_ring(SWEEP_DELAY, centre, 2.2 * lattice.pitch, self.color());
        }
        let from = lattice.point(self.origin.clamp(spot(line.first), spot(line.last)));
        let width = lattice.pitch * (0.3 + 0.25 * self.heat().0);
        for end in [line.first, line.last] {
            effects.beam(SWEEP_DELAY, from, lattice.centre(end), width, self.color());
        }
    }

    fn shatter(&self, effects: &mut Effects) {
        let lattice = self.layout.lattice;
        let sparks = 1 + self.heat().count(BLOCK_SPARKS);
        for &(cell, block) in self.cells {
            let centre = lattice.centre(cell);
            if block.ice {
                ice::shatter(effects, self.delay(cell), &[centre], lattice.pitch);
                continue;
            }
            let color = draw::color(block.colour, self.style);
            effects.shards(self.delay(cell), centre, lattice.pitch, color, SHARDS);
            let size = lattice.pitch * (1.3 + 0.4 * self.heat().0);
            let crumb = match self.streak {
                1 => color.mix(Color::WHITE, 0.2),
                _ => self.color(),
            };
            effects.burst(self.delay(cell), centre, size, crumb, sparks);
            effects.sparkles(self.delay(cell), centre, lattice.pitch, sparks);
        }
    }

    /// Sends rings and rays of light out from the piece that made the clear.
    fn radiate(&self, effects: &mut Effects) {
        let (lattice, heat) = (self.layout.lattice, self.heat());
        let origin = lattice.point(self.origin);
        for ring in 0..(heat.0 * RINGS as f32).ceil() as usize {
            let radius = lattice.pitch * (1.8 + 0.9 * ring as f32);
            let delay = SWEEP_DELAY + RING_LAG * ring as f64;
            let color = [self.color(), Color::WHITE][ring % 2];
            effects.shock_ring(delay, origin, radius, color);
        }
        // One or two rays would look like a fault, so they come in only when there are enough.
        if heat.count(RAYS) >= RAYS / 4 {
            let radius = lattice.pitch * (2.5 + 3.5 * heat.0);
            effects.rays(WORDS_DELAY, origin, radius, self.color(), heat.count(RAYS));
        }
    }

    /// Lights up the board's rim, and runs sparkles round it. They last longer than the light on
    /// the cells, since they are not in the way of the next move.
    fn light_rim(&self, effects: &mut Effects) {
        let (well, heat) = (self.layout.well(), self.heat());
        let color = self.color().faded(2.0 * heat.0);
        effects.rim_light(SWEEP_DELAY, well, 3.0 + 10.0 * heat.0, color);
        let count = heat.count(RIM_SPARKLES);
        for index in 0..count {
            let share = index as f32 / count as f32;
            let way = Vec2::NEG_Y.rotate(Vec2::from_angle(TAU * share));
            let at = well.centre() + way / way.abs().max_element() * well.size() / 2.0;
            let delay = WORDS_DELAY + LAP_TIME * f64::from(share);
            effects.sparkles(delay, at, 1.3 * self.layout.lattice.pitch, 1);
        }
    }

    /// Shows a clear's points, and any words that it earns. While a combo lasts, the words always
    /// give its multiplier.
    fn say(&self, effects: &mut Effects) {
        let mut heat = Heat::of(self.streak);
        let key = match (self.empties_board(), self.streak) {
            (true, 1) => Some("blocks.all-clear"),
            (true, _) => Some("blocks.all-clear-combo"),
            (false, 1) => None,
            (false, _) if self.after.scoring().is_combo() => Some("blocks.combo"),
            (false, _) => Some("blocks.streak"),
        };
        if self.empties_board() {
            heat.0 = heat.0.max(EMPTY_BOARD_HEAT);
        }
        if let Some(key) = key {
            effects.announce_combo(WORDS_DELAY, key, self.streak, heat);
        } else if self.lines > 1 {
            effects.praise(WORDS_DELAY, self.lines - 1);
        }
        let origin = self.layout.lattice.point(self.origin);
        effects.points(WORDS_DELAY, origin, self.points);
    }

    fn free_gems(&self, effects: &mut Effects) -> Vec<Gain> {
        let lattice = self.layout.lattice;
        let thawed = self.cells.iter().filter(|(_, block)| !block.ice);
        let gems = thawed.filter_map(|&(cell, block)| Some((cell, block.gem?)));
        let mut gems: Vec<(Cell, Gem)> = gems.collect();
        sort_by_key(&mut gems, |gem| self.delay(gem.0));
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
