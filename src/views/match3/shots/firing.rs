//! When each special of a wave fires, and when its blast reaches each cell.

use crate::rules::match3::{Blast, Item, Power, Shape, Wave};
use crate::rules::{sort_by_key, Cell, Grid};
use crate::ui::motion::progress;
use crate::ui::{vec2, Color, Sound, Vec2};
use crate::views::lattice::spot;
use crate::views::match3::cast::Cast;
use crate::views::match3::draw;
use std::f32::consts::TAU;

/// The speed of a striped fruit's beam, in cells a second. `SHOCK_SPEED` has the same unit.
pub(super) const BEAM_SPEED: f64 = 30.0;
const SHOCK_SPEED: f64 = 16.0;
/// The seconds that a ray takes from a rainbow to a fruit.
pub(super) const RAY_TIME: f64 = 0.09;
const RAY_GAP: f64 = 0.055;
/// All of one rainbow's rays leave within this many seconds.
const RAYS_TIME: f64 = 0.65;
/// When two rainbows are swapped together, their rings spread over the board in this many seconds.
pub(super) const SWEEP_TIME: f64 = 1.0;
/// A special that another's blast sets off swells for at most this many seconds before it fires.
const CHAINED_WIND_UP: f64 = 0.08;
/// When one match sets off several specials, they start this many seconds apart.
const STAGGER: f64 = 0.07;
/// The latest that a special starts to wind up for its blast, in seconds from the start of its
/// wave. In a longer chain, all the remaining specials start then.
const LATEST_ARMING: f64 = 1.5;

/// A bee's flight takes this many seconds, however far it goes.
pub(super) const FLIGHT_TIME: f64 = 0.48;

/// What led to one wave of clearing, which decides how a rainbow's blast in it is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trigger {
    Match,
    /// A rainbow's rays have just turned all the fruit of one kind into specials.
    ChargedRainbow,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Deed {
    Stripe,
    Bomb,
    Bee,
    Rainbow,
    /// A rainbow sets off the specials that it has made, in turn.
    Volley,
    TwoStripes,
    StripeAndBomb,
    TwoBombs,
    TwoRainbows,
}

impl Deed {
    fn of(blast: &Blast, wave: &Wave, trigger: Trigger) -> Self {
        let in_cell = wave.blasts.iter().filter(|other| other.at == blast.at);
        let is_alone = blast.depth > 0 || in_cell.filter(|it| it.depth == 0).count() == 1;
        match blast.shape {
            Shape::Rows(0) | Shape::Columns(0) if is_alone => Self::Stripe,
            Shape::Rows(0) | Shape::Columns(0) => Self::TwoStripes,
            Shape::Rows(_) | Shape::Columns(_) => Self::StripeAndBomb,
            Shape::Square(1) => Self::Bomb,
            Shape::Square(_) => Self::TwoBombs,
            Shape::Kind(_) if trigger == Trigger::ChargedRainbow && blast.depth == 0 => {
                Self::Volley
            }
            Shape::Kind(_) => Self::Rainbow,
            Shape::Everything => Self::TwoRainbows,
            Shape::Flight(_) => Self::Bee,
        }
    }

    /// Returns whether this kind of blast comes from two specials that merge into one.
    pub(super) fn is_pairing(self) -> bool {
        !matches!(
            self,
            Self::Stripe | Self::Bomb | Self::Bee | Self::Rainbow | Self::Volley
        )
    }

    fn wind_up(self) -> f64 {
        match self {
            Self::Volley => 0.0,
            Self::Stripe | Self::Bee => 0.16,
            Self::Bomb => 0.2,
            Self::Rainbow => 0.25,
            Self::TwoStripes => 0.28,
            Self::StripeAndBomb => 0.36,
            Self::TwoBombs => 0.42,
            Self::TwoRainbows => 0.55,
        }
    }

    /// Returns how far this kind of blast shakes the board, in cells.
    pub(super) fn shake(self) -> f32 {
        match self {
            Self::Stripe | Self::Bee | Self::Rainbow | Self::Volley => 0.0,
            Self::TwoStripes => 0.06,
            Self::Bomb => 0.1,
            Self::StripeAndBomb => 0.15,
            Self::TwoBombs | Self::TwoRainbows => 0.22,
        }
    }
}

/// One special's blast, with the times that its animation follows. Times are in seconds from the
/// start of the wave of clearing that it is part of.
pub(super) struct Firing {
    pub blast: Blast,
    pub deed: Deed,
    pub color: Color,
    /// The special that a bee carries, or `Item::Empty` if there is none.
    pub load: Item,
    /// When the special begins to swell before it fires, in seconds from the start of its wave.
    pub armed: f64,
    pub fired: f64,
    /// Each cell that the blast covers, with the time at which the blast reaches it, in seconds
    /// from the start of the wave.
    pub targets: Vec<(Cell, f64)>,
    /// When the blast has reached all of its targets, in seconds from the start of its wave.
    pub spent: f64,
}

impl Firing {
    /// Returns how far the special is through the swelling that comes before its blast, from 0 to
    /// 1.
    pub(super) fn wound(&self, time: f64) -> f32 {
        if time >= self.fired {
            return 1.0;
        }
        progress(time, self.armed, self.fired - self.armed)
    }

    /// Returns when the special itself disappears, in seconds from the start of its wave. Most go
    /// as they fire, but a rainbow stays until its blast has reached every target.
    pub(super) fn vanishes(&self) -> f64 {
        match self.deed {
            Deed::Rainbow | Deed::TwoRainbows => self.spent,
            _ => self.fired,
        }
    }

    /// Returns when the blast's sound begins, in seconds from the start of its wave, and the sound.
    /// Returns None for a rainbow that only sets off the specials that it has made.
    pub(super) fn sound(&self) -> Option<(f64, Sound)> {
        Some(match self.deed {
            Deed::Volley => return None,
            Deed::Stripe => (self.fired, Sound::Stripe),
            Deed::Bee => (self.fired, Sound::Bee),
            Deed::Bomb => (self.fired, Sound::Bomb),
            Deed::Rainbow => (self.armed, Sound::Rainbow),
            Deed::TwoStripes => (self.fired, Sound::TwoStripes),
            Deed::StripeAndBomb => (self.fired, Sound::StripeAndBomb),
            Deed::TwoBombs => (self.fired, Sound::TwoBombs),
            Deed::TwoRainbows => (self.armed, Sound::TwoRainbows),
        })
    }
}

pub(super) struct Schedule {
    pub firings: Vec<Firing>,
    /// When each cell is hit, in seconds from the start of the wave, or None for a cell that is not
    /// hit.
    pub strikes: Grid<Option<f64>>,
}

impl Schedule {
    pub(super) fn new(wave: &Wave, before: &Cast, trigger: Trigger) -> Self {
        let mut schedule = Self {
            firings: Vec::new(),
            strikes: Grid::new(before.0.size(), None),
        };
        for &cell in &wave.cleared {
            schedule.strikes[cell] = Some(0.0);
        }
        for &(cell, depth) in &wave.hits {
            schedule.strikes[cell] = Some(if depth == 0 { 0.0 } else { f64::INFINITY });
        }
        for blast in &wave.blasts {
            schedule.add(*blast, Deed::of(blast, wave, trigger), before);
        }
        for &(cell, _) in &wave.hits {
            if let Some(pairing) = schedule.pairing_of(cell, wave) {
                schedule.strikes[cell] = Some(pairing.fired);
            }
        }
        if wave.is_pairing() {
            schedule.load_bee(wave, before);
        }
        for firing in &schedule.firings {
            schedule.strikes[firing.blast.at] = Some(firing.vanishes());
        }
        schedule
    }

    fn load_bee(&mut self, wave: &Wave, before: &Cast) {
        let mut paired = wave.hits[..2]
            .iter()
            .map(|&(it, _)| before.0[it].square.item);
        let load = paired.find(|item| !matches!(item, Item::Fruit(_, Power::Bee)));
        if let Some(firing) = self.firings.first_mut().filter(|it| it.deed == Deed::Bee) {
            firing.load = load.unwrap_or(Item::Empty);
        }
    }

    /// Returns the joint blast of two merging specials, if the one in `cell` is one of them, and
    /// otherwise None.
    pub(super) fn pairing_of(&self, cell: Cell, wave: &Wave) -> Option<&Firing> {
        let first = self.firings.first()?;
        (first.deed.is_pairing() && wave.hits.contains(&(cell, 0))).then_some(first)
    }

    /// Works out when one blast fires and reaches each cell, and adds it to the schedule. Blasts
    /// must be added in the order that they set each other off, so that the time at which this
    /// one's cell is hit is already known.
    fn add(&mut self, blast: Blast, deed: Deed, before: &Cast) {
        let mut armed = 0.0;
        let mut wind_up = deed.wind_up();
        if blast.depth > 0 {
            armed = self.strikes[blast.at].unwrap_or(0.0);
            wind_up = wind_up.min(CHAINED_WIND_UP);
        } else if !deed.is_pairing() {
            armed = STAGGER * self.firings.len() as f64;
        }
        let armed = armed.min(LATEST_ARMING);
        let fired = armed + wind_up;
        let targets = self.targets(blast, fired, before);
        let mut spent = fired;
        for &(cell, time) in &targets {
            spent = spent.max(time);
            if let Some(strike) = &mut self.strikes[cell] {
                *strike = strike.min(time);
            }
        }
        let color = match blast.shape {
            Shape::Kind(kind) => draw::juice_of_kind(kind),
            _ => draw::juice(before.0[blast.at].square.item),
        };
        self.firings.push(Firing {
            blast,
            deed,
            color,
            load: Item::Empty,
            armed,
            fired,
            targets,
            spent,
        });
    }

    fn targets(&self, blast: Blast, fired: f64, before: &Cast) -> Vec<(Cell, f64)> {
        let item = |cell: Cell| -> Item { before.0[cell].square.item };
        let size = before.0.size();
        let mut cells: Vec<Cell> = size.cells().collect();
        cells.retain(|&cell| blast.covers(cell, item(cell)));
        if let Shape::Kind(_) = blast.shape {
            cells.retain(|&cell| self.strikes[cell] > Some(fired));
            clockwise(&mut cells, blast.at);
        }
        let ray_gap = RAY_GAP.min(RAYS_TIME / cells.len().max(1) as f64);
        let middle = vec2(size.columns as f32 - 1.0, size.rows as f32 - 1.0) / 2.0;
        let mut targets = Vec::new();
        for (turn, cell) in cells.into_iter().enumerate() {
            let way = spot(cell) - spot(blast.at);
            let travel = match blast.shape {
                Shape::Rows(_) => f64::from(way.x.abs()) / BEAM_SPEED,
                Shape::Columns(_) => f64::from(way.y.abs()) / BEAM_SPEED,
                Shape::Square(_) => f64::from(way.length()) / SHOCK_SPEED,
                Shape::Kind(_) => RAY_TIME + ray_gap * turn as f64,
                Shape::Flight(_) => FLIGHT_TIME,
                Shape::Everything => {
                    SWEEP_TIME * f64::from(spot(cell).distance(middle) / middle.length())
                }
            };
            targets.push((cell, fired + travel));
        }
        targets
    }
}

/// Sorts cells in the order that a clock's hand at `centre` would pass them, from twelve o'clock.
pub(super) fn clockwise(cells: &mut Vec<Cell>, centre: Cell) {
    let hour = |cell: Cell| {
        let way = spot(cell) - spot(centre);
        Vec2::Y.rotate(way).to_angle().rem_euclid(TAU)
    };
    sort_by_key(cells, |&cell| hour(cell));
}
