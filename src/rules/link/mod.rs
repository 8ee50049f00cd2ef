//! Link: remove twins that a path of at most two turns can join.

mod dealer;
mod gravity;
mod notation;
mod solver;
mod walls;

pub use gravity::Gravity;
pub use notation::{LinkMove, Slot};
pub use solver::{Solver, Verdict};

use super::{refuse, Cell, Deal, Goal, Grid, HiddenState, Keys, Log, Report, Result, Rng, Rules};
use super::{Feature, GoalKind, Size, SizeLimits, Standing, Stars, Status};
use walls::Walls;

pub const LIMITS: SizeLimits = SizeLimits(Size::new(2, 2), Size::new(32, 20));
pub const MAX_KINDS: u8 = 24;
const LONGEST_RUN: u8 = 5;
/// A pair scores this, and one more for each step of its path.
const POINTS_PER_PAIR: u64 = 9;
/// The work that `solution` may do, in the solver's nodes.
const SOLUTION_BUDGET: u64 = 150_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// `path` holds the two ends and the corners between them.
    Linked {
        path: Vec<Cell>,
        points: u64,
        run: u8,
    },
    Fell {
        from: Cell,
        to: Cell,
    },
    Shuffled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    slots: Grid<Slot>,
    gravity: Gravity,
    stars: Option<Stars>,
    score: u64,
    pairs_removed: u32,
    /// The last pair's kind, and how many pairs of it were removed in a row.
    run: Option<(Slot, u8)>,
    shuffling: bool,
}

impl Link {
    fn new(slots: Grid<Slot>, gravity: Gravity, stars: Option<Stars>) -> Self {
        Self {
            slots,
            gravity,
            stars,
            score: 0,
            pairs_removed: 0,
            run: None,
            shuffling: false,
        }
    }

    pub fn slots(&self) -> &Grid<Slot> {
        &self.slots
    }

    /// Whether this is a level whose tiles began as a picture, and not as a plain rectangle.
    pub fn is_picture(&self) -> bool {
        let pairs = self.pairs_left() + self.pairs_removed as usize;
        self.stars.is_some() && 2 * pairs < self.slots.size().area()
    }

    pub fn gravity(&self) -> Gravity {
        self.gravity
    }

    /// Where tiles will fall after the next pair.
    pub fn next_pull(&self) -> Gravity {
        self.gravity.after(self.pairs_removed)
    }

    pub fn run(&self) -> Option<(Slot, u8)> {
        self.run
    }

    pub fn pairs_left(&self) -> usize {
        self.slots
            .values()
            .iter()
            .filter(|slot| slot.is_tile())
            .count()
            / 2
    }

    /// The shortest path with the fewest turns, if the cells link at all.
    pub fn path(&self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        Walls::of(&self.slots).path(from, to)
    }

    /// Every pair that links, kind by kind.
    pub fn pairs(&self) -> Vec<(Cell, Cell)> {
        let mut pairs = Vec::new();
        self.find_pair(|a, b| {
            pairs.push((a, b));
            false
        });
        pairs
    }

    /// Offers each pair that links to `accept`, until it takes one.
    fn find_pair(&self, mut accept: impl FnMut(Cell, Cell) -> bool) -> bool {
        let walls = Walls::of(&self.slots);
        let tiles = self.slots.iter().filter(|(_, slot)| slot.is_tile());
        let mut tiles: Vec<_> = tiles
            .map(|(cell, slot)| (slot, walls.sight(cell)))
            .collect();
        super::sort_by_rank(&mut tiles, |&(slot, _)| slot.kind().map_or(0, i64::from));
        for twins in tiles.chunk_by(|a, b| a.0 == b.0) {
            for (i, (_, a)) in twins.iter().enumerate() {
                for (_, b) in &twins[i + 1..] {
                    if walls.links(a, b) && accept(a.cell, b.cell) {
                        return true;
                    }
                }
            }
        }
        false
    }

    fn is_stuck(&self) -> bool {
        self.pairs_left() > 0 && !self.find_pair(|_, _| true)
    }

    /// Takes a pair off and lets the rest fall, with no checks and no score.
    fn remove(&mut self, a: Cell, b: Cell, fell: impl FnMut(Cell, Cell)) {
        self.slots[a] = Slot::Empty;
        self.slots[b] = Slot::Empty;
        self.next_pull().settle(&mut self.slots, fell);
        self.pairs_removed += 1;
    }

    fn link(&mut self, a: Cell, b: Cell, log: &mut Log<Event>) -> Result<()> {
        for cell in [a, b] {
            self.slots.size().check(cell)?;
            if !self.slots[cell].is_tile() {
                refuse!("there is no tile at {cell}");
            }
        }
        if a == b {
            refuse!("{a} cannot pair with itself");
        }
        if self.slots[a] != self.slots[b] {
            refuse!("{a} and {b} are of different kinds");
        }
        let Some(path) = self.path(a, b) else {
            refuse!("no path of at most two turns joins {a} and {b}")
        };
        let run = match self.run {
            Some((kind, run)) if kind == self.slots[a] => LONGEST_RUN.min(run + 1),
            _ => 1,
        };
        let length: i32 = path.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
        let points = (POINTS_PER_PAIR + length as u64) * u64::from(run);
        self.score += points;
        self.run = Some((self.slots[a], run));
        log.note(|| Event::Linked { path, points, run });
        self.remove(a, b, |from, to| log.note(|| Event::Fell { from, to }));
        Ok(())
    }
}

impl Rules for Link {
    const NAME: &'static str = "link";
    const DAILY: &'static str = "size=8x8 kinds=16";
    const LEVELS: &'static str = include_str!("../../../assets/levels/link.txt");
    type Move = LinkMove;
    type Event = Event;
    type Plan = dealer::Plan;

    fn plan(layout: Option<&str>, keys: &mut Keys) -> Result<Self::Plan> {
        dealer::Plan::new(layout, keys)
    }

    fn deal(plan: &Self::Plan, seed: u64, attempt: u32) -> Result<Option<Deal<Self>>> {
        plan.deal(seed, attempt)
    }

    fn features(plan: &Self::Plan) -> Vec<Feature> {
        plan.features()
    }

    fn read(board: &str, keys: &mut Keys) -> Result<Self> {
        let slots = Grid::read(board, LIMITS, Slot::read)?;
        if let Some((kind, _)) = notation::census(&slots).find(|(_, count)| count % 2 == 1) {
            refuse!("kind {kind} appears an odd number of times: every tile needs a twin");
        }
        Ok(Self::new(
            slots,
            keys.choose("gravity", Gravity::None, str::parse)?,
            Stars::take(keys)?,
        ))
    }

    /// Only a shuffle is, and a deal's solution has none.
    fn is_left_to_chance(&self) -> bool {
        false
    }

    fn board(&self) -> String {
        self.slots.to_string()
    }

    fn keys(&self) -> String {
        format!("gravity={}{}", self.gravity, Stars::key(self.stars))
    }

    fn moves(&self) -> Vec<LinkMove> {
        let pairs = self.pairs();
        if pairs.is_empty() && self.pairs_left() > 0 {
            return vec![LinkMove::Shuffle];
        }
        pairs
            .into_iter()
            .map(|(a, b)| LinkMove::Pair(a, b))
            .collect()
    }

    fn play(&mut self, mv: LinkMove, _rng: &mut Rng, log: &mut Log<Event>) -> Result<()> {
        match mv {
            LinkMove::Pair(a, b) => return self.link(a, b, log),
            LinkMove::Shuffle if self.is_stuck() => self.shuffling = true,
            LinkMove::Shuffle => {
                refuse!("a shuffle is only for a board that is stuck, and a pair still links")
            }
        }
        Ok(())
    }

    fn standing(&self) -> Standing {
        let have = u64::from(self.pairs_removed);
        let left = self.pairs_left() as u64;
        let status = match left {
            0 => Status::Won,
            _ if self.is_stuck() => Status::Stuck,
            _ => Status::Playing,
        };
        let goals = vec![Goal {
            kind: GoalKind::new("pairs"),
            need: have + left,
            have,
        }];
        Standing {
            status,
            score: self.score,
            goals,
            stars: self.stars,
            ..Standing::default()
        }
    }

    fn wants_supply(&self) -> bool {
        self.shuffling
    }

    fn supply(&self, hidden: &HiddenState<Self>) -> Result<(String, Vec<LinkMove>)> {
        dealer::shuffle(self, hidden).map(|(slots, line)| (slots.to_string(), line))
    }

    fn receive(&mut self, supply: &str, log: &mut Log<Event>) -> Result<()> {
        let slots = Grid::read(supply, LIMITS, Slot::read)?;
        let stones = |slots: &Grid<Slot>| slots.map(|slot| slot == Slot::Stone);
        if stones(&slots) != stones(&self.slots)
            || !notation::census(&slots).eq(notation::census(&self.slots))
        {
            refuse!("a shuffle must keep the board's stones and tiles");
        }
        self.slots = slots;
        self.shuffling = false;
        self.run = None;
        log.note(|| Event::Shuffled);
        Ok(())
    }

    fn solve(&self, hidden: &HiddenState<Self>) -> Result<Vec<LinkMove>> {
        if self.is_stuck() {
            let (_, line) = dealer::shuffle(self, &hidden.after(1))?;
            return Ok([LinkMove::Shuffle].into_iter().chain(line).collect());
        }
        match Solver::new(self).work(SOLUTION_BUDGET) {
            Some(Verdict::Clears(line)) => Ok(line),
            Some(Verdict::Dead) => refuse!("no line clears this board without a shuffle"),
            None => refuse!("the search found no winning line within its budget"),
        }
    }

    fn report(events: &[Event]) -> Report {
        let Some(Event::Linked { path, .. }) = events.first() else {
            return Report {
                cleared: Some(Vec::new()),
                ..Report::default()
            };
        };
        let ends = vec![path[0], path[path.len() - 1]];
        Report {
            cleared: Some(vec![ends]),
            path: Some(path.to_vec()),
            ..Report::default()
        }
    }
}
