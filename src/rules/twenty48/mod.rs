//! 2048: slide the tiles, and equal neighbours merge.

use super::{
    quoted, refuse, Cell, Deal, Details, Direction, Error, Grid, Keys, Log, Move, Report, Result,
    Rng, Rules,
};
use super::{Size, SizeLimits, Standing, Status};
use std::fmt;
use std::str::FromStr;

pub const LIMITS: SizeLimits = SizeLimits(Size::new(3, 3), Size::new(8, 8));
const GOAL: Tile = Tile(11);
const USUAL_SIZE: Size = Size::new(4, 4);
/// One spawn in this many is a 4.
const SPAWNS_PER_FOUR: usize = 10;

/// A power of two, by its exponent. Zero is an empty cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(pub u8);

impl Tile {
    pub const EMPTY: Self = Self(0);
    /// Two of these do not merge, so nothing overflows.
    pub const LARGEST: Self = Self(40);

    pub fn value(self) -> u64 {
        1 << self.0
    }

    fn merges_with(self, other: Self) -> bool {
        self == other && self != Self::EMPTY && self != Self::LARGEST
    }

    fn read(text: &str) -> Result<Self> {
        match text.parse::<u64>() {
            _ if text == "." => Ok(Self::EMPTY),
            Ok(value)
                if value.is_power_of_two() && (2..=Self::LARGEST.value()).contains(&value) =>
            {
                Ok(Self(value.ilog2() as u8))
            }
            _ => refuse!(
                "{} is not a 2048 tile: use a power of two from 2 to 2^40, or . for none",
                quoted(text)
            ),
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::EMPTY => f.write_str("."),
            _ => self.value().fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Told for every tile, one that stays in place too.
    Slid {
        from: Cell,
        to: Cell,
        tile: Tile,
    },
    Merged {
        at: Cell,
        tile: Tile,
    },
    Spawned {
        at: Cell,
        tile: Tile,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twenty48 {
    tiles: Grid<Tile>,
    score: u64,
}

impl Twenty48 {
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    pub fn largest(&self) -> Tile {
        self.tiles
            .values()
            .iter()
            .copied()
            .max()
            .unwrap_or_default()
    }

    /// Slides and merges without spawning. Returns whether the board changed.
    pub fn slide(&mut self, direction: Direction, log: &mut Log<Event>) -> bool {
        let Size { columns, rows } = self.tiles.size();
        let (dx, dy) = direction.delta();
        let (lanes, length) = if dx == 0 {
            (columns, rows)
        } else {
            (rows, columns)
        };
        let corner = Cell::new(dx.max(0) * (columns - 1), dy.max(0) * (rows - 1));
        let mut changed = false;
        for lane in 0..lanes {
            let wall = corner.offset(lane * dy.abs(), lane * dx.abs());
            let at = |depth: i32| wall.offset(-dx * depth, -dy * depth);
            let mut filled = 0;
            let mut unmerged = Tile::EMPTY;
            for from in (0..length).map(at) {
                let tile = std::mem::take(&mut self.tiles[from]);
                if tile == Tile::EMPTY {
                    continue;
                }
                let merges = tile.merges_with(unmerged);
                let to = at(filled - i32::from(merges));
                log.note(|| Event::Slid { from, to, tile });
                changed |= from != to;
                self.tiles[to] = Tile(tile.0 + u8::from(merges));
                if merges {
                    self.score += self.tiles[to].value();
                    log.note(|| Event::Merged {
                        at: to,
                        tile: self.tiles[to],
                    });
                    unmerged = Tile::EMPTY;
                } else {
                    filled += 1;
                    unmerged = tile;
                }
            }
        }
        changed
    }

    fn can_slide(&self, direction: Direction) -> bool {
        self.tiles.iter().any(|(cell, tile)| {
            let next = self.tiles.get(cell.step(direction));
            tile != Tile::EMPTY
                && next.is_some_and(|next| next == Tile::EMPTY || tile.merges_with(next))
        })
    }

    /// Saves replay this, so the order of the two draws may never change.
    fn spawn(&mut self, rng: &mut Rng, log: &mut Log<Event>) {
        let mut empty = self
            .tiles
            .values()
            .iter()
            .zip(0..)
            .filter(|(&tile, _)| tile == Tile::EMPTY);
        let chosen = rng.below(empty.clone().count());
        let index = empty.nth(chosen).map_or(0, |(_, index)| index);
        let columns = self.tiles.size().columns;
        let at = Cell::new(index % columns, index / columns);
        let is_four = rng.below(SPAWNS_PER_FOUR) == 0;
        let tile = if is_four { Tile(2) } else { Tile(1) };
        self.tiles[at] = tile;
        log.note(|| Event::Spawned { at, tile });
    }
}

impl Rules for Twenty48 {
    const NAME: &'static str = "2048";
    const DAILY: &'static str = "";
    type Move = Direction;
    type Event = Event;
    type Plan = Size;

    fn plan(_layout: Option<&str>, keys: &mut Keys) -> Result<Size> {
        keys.size(USUAL_SIZE, LIMITS)
    }

    fn deal(&size: &Size, seed: u64, attempt: u32) -> Result<Option<Deal<Self>>> {
        let mut opening = Self {
            tiles: Grid::new(size, Tile::EMPTY),
            score: 0,
        };
        let mut rng = Rng::for_dealer(seed, 0, attempt);
        opening.spawn(&mut rng, &mut Log::off());
        opening.spawn(&mut rng, &mut Log::off());
        Ok(Some(Deal::new(opening, Vec::new())))
    }

    fn read(board: &str, _keys: &mut Keys) -> Result<Self> {
        Ok(Self {
            tiles: Grid::read(board, LIMITS, Tile::read)?,
            score: 0,
        })
    }

    fn board(&self) -> String {
        self.tiles.to_string()
    }

    fn keys(&self) -> String {
        String::new()
    }

    fn moves(&self) -> Vec<Direction> {
        Direction::ALL
            .into_iter()
            .filter(|&direction| self.can_slide(direction))
            .collect()
    }

    fn play(&mut self, direction: Direction, rng: &mut Rng, log: &mut Log<Event>) -> Result<()> {
        if !self.slide(direction, log) {
            refuse!("nothing can move {direction}");
        }
        self.spawn(rng, log);
        Ok(())
    }

    fn standing(&self) -> Standing {
        let can_move = Direction::ALL
            .into_iter()
            .any(|direction| self.can_slide(direction));
        let status = if can_move {
            Status::Playing
        } else {
            Status::Lost
        };
        Standing {
            status,
            score: self.score,
            milestone: self.largest() >= GOAL,
            ..Standing::default()
        }
    }

    fn details(&self) -> Details {
        Details {
            has_reached_2048: Some(self.largest() >= GOAL),
            ..Details::default()
        }
    }

    fn report(events: &[Event]) -> Report {
        let spawned = events.iter().filter_map(|event| match event {
            Event::Spawned { at, .. } => Some(*at),
            _ => None,
        });
        Report {
            spawned: Some(spawned.collect()),
            ..Report::default()
        }
    }
}

impl Move for Direction {
    const BITS: u32 = 2;

    fn pack(self) -> u32 {
        self as u32
    }

    fn unpack(packed: u32) -> Self {
        Self::ALL[packed as usize % 4]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Direction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match Self::ALL
            .into_iter()
            .find(|direction| direction.name() == text)
        {
            Some(direction) => Ok(direction),
            None => refuse!(
                "{} is not a 2048 move: use left, right, up or down",
                quoted(text)
            ),
        }
    }
}
