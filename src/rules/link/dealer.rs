//! Link's dealer, which finds boards that can be cleared, each with a line that earns three stars.

use super::digging::{Digger, Dug};
use super::labelling::{label, play_out, Dealt};
use super::notation::{Census, NO_KIND};
use super::round::{Choice, Round};
use super::rush::Rush;
use super::stages::Stages;
use super::{check, traps, Gravity, Link, LinkMove, Slot, LIMITS, MAX_KINDS};
use crate::rules::{
    puzzle, reject, Checked, Deal, Feature, Grid, LevelSpec, Options, Problem, Rng, Rules, Size,
    Stars,
};

/// The most attempts that Link's dealer makes at a deal before it gives up. On a board without
/// obstacles the first attempt always works, because the top tiles of two columns can link through
/// the empty ring around the board.
const ATTEMPTS: u32 = 200;
/// From this attempt on, the dealer lets a rescue, a level about freeing certain animals, take as
/// many pairs as it needs, whatever the level's limit on moves.
const STRICT_ATTEMPTS: u32 = 60;
/// Before this attempt, the dealer passes over a deal of a rescue as too easy if always taking the
/// most obvious pair solves it as fast as the dealer's line does.
const CHOOSY_ATTEMPTS: u32 = 6;
/// The most layouts that the dealer tries for one board of a series. It is a count and not a time,
/// so that every device deals alike.
const LAYOUTS: usize = 60;
const DIGGING_WIDTH: usize = 12;
const USUAL_SIZE: Size = Size::new(6, 5);
const USUAL_KINDS: u32 = 5;

pub struct Plan {
    unlabelled: Link,
    /// How many kinds of animal the dealer chooses among, beside those that the layout names.
    kinds: u8,
    keeps_moves: bool,
    /// The winning line of a level that names every tile, and so leaves the dealer nothing to do.
    line: Option<Vec<LinkMove>>,
}

impl Plan {
    pub(super) fn free(options: &mut Options) -> Checked<Self> {
        let mut unlabelled = Link::new(blank(USUAL_SIZE), Gravity::None);
        if options.stages {
            unlabelled.stages = Some(Stages::start(options)?);
        } else if options.rush {
            let spec = LevelSpec {
                options: *options,
                ..LevelSpec::default()
            };
            spec.takes_only("rush")?;
            unlabelled.rush = Some(Rush::START);
        } else {
            return Self::new(blank(options.settle_size(USUAL_SIZE, LIMITS)?), options);
        }
        // A series takes its board and its kinds from its first round.
        Ok(Self {
            unlabelled,
            kinds: 0,
            keeps_moves: false,
            line: None,
        })
    }

    pub(super) fn level(spec: &LevelSpec) -> Checked<Self> {
        let slots = Grid::read(&spec.board, LIMITS, Slot::read_layout)?;
        let mut plan = Self::new(slots, &mut spec.options.clone())?;
        plan.unlabelled.take_goals(spec)?;
        plan.keeps_moves = spec.keeps_moves;
        let position = &plan.unlabelled;
        if position.gravity == Gravity::None {
            check::stones(&position.slots, |it| {
                !position.is_rescue() || position.is_to_be_freed(it)
            })?;
        }
        if plan.kinds == 0 {
            plan.line =
                Some(puzzle::with_solution(Deal::new(position.clone(), Vec::new()), spec)?.line);
        } else {
            spec.takes_only(&Link::LEVEL_KEYS.replace(" solution", ""))?;
        }
        Ok(plan)
    }

    fn new(slots: Grid<Slot>, options: &mut Options) -> Checked<Self> {
        let census = Census::of(&slots);
        let tiles = census.count(NO_KIND) as u32;
        if tiles % 2 == 1 || !slots.values().iter().any(|slot| slot.is_tile()) {
            reject!(OddCells(tiles));
        }
        let most_kinds = unused_kinds(&census).count().max(1) as u32;
        let kinds = match tiles {
            0 => 0,
            _ => {
                options.settle_kinds(USUAL_KINDS.min(tiles / 2).min(most_kinds), 1..=most_kinds)?
            }
        };
        if kinds > tiles / 2 {
            reject!(TooManyKinds(kinds, tiles / 2));
        }
        check::board(&slots, options.gravity)?;
        let (unlabelled, kinds) = (Link::new(slots, options.gravity), kinds as u8);
        Ok(Self {
            unlabelled,
            kinds,
            keeps_moves: false,
            line: None,
        })
    }

    pub(super) fn features(&self) -> Vec<Feature> {
        let position = &self.unlabelled;
        let has = |wanted: fn(Slot) -> bool| position.slots.values().iter().copied().any(wanted);
        let gravity = Gravity::NAMES[position.gravity as usize];
        let has_chain = Stars::demands(position.stars).longest_chain > 0;
        let is_rescue = position.rescue.is_set();
        let features = [
            (Feature::Thing("stone"), has(|slot| slot == Slot::Stone)),
            (Feature::Thing("ice"), has(Slot::is_frozen)),
            (Feature::Thing("key"), has(Slot::is_gate)),
            (Feature::Thing("gate"), has(Slot::is_gate)),
            (Feature::Gravity(gravity), position.gravity != Gravity::None),
            (Feature::Rule("chain"), has_chain),
            (Feature::Goal("pairs"), !is_rescue),
            (Feature::Goal("rescue"), is_rescue),
        ];
        Feature::those(features)
    }

    pub(super) fn deal(&self, seed: u64, attempt: u32) -> Checked<Option<Deal<Link>>> {
        if attempt >= ATTEMPTS {
            reject!(WalledIn);
        }
        if let Some(line) = &self.line {
            return Ok(Some(Deal::new(self.unlabelled.clone(), line.clone())));
        }
        let deal = self.filled(seed, attempt);
        Ok(match self.unlabelled.is_rescue() {
            true => deal.and_then(|deal| self.with_rescue_line(deal.opening, attempt)),
            false => deal,
        })
    }

    pub(super) fn deal_unproved(&self, seed: u64) -> Checked<Link> {
        let filled = || (0..ATTEMPTS).find_map(|attempt| self.filled(seed, attempt));
        match self.line {
            Some(_) => Ok(self.unlabelled.clone()),
            None => Ok(filled().ok_or(Problem::WalledIn)?.opening),
        }
    }

    /// Chooses the tiles, and returns the opening with a line that clears it.
    fn filled(&self, seed: u64, attempt: u32) -> Option<Deal<Link>> {
        let mut rng = Rng::for_dealer(seed, 0, attempt);
        let (dealt, gravity) = match self.unlabelled.round() {
            Some(round) => (
                deal_round(&self.unlabelled, &round, &mut rng),
                round.gravity,
            ),
            None => (
                fill(&self.unlabelled, self.kinds, &mut rng),
                self.unlabelled.gravity,
            ),
        };
        let (slots, line) = dealt?;
        let opening = Link {
            slots,
            gravity,
            ..self.unlabelled.clone()
        };
        Some(Deal::new(opening, line))
    }

    /// Finds a line that frees a rescue's animals, and sets the limit on moves to fit it. Returns
    /// `None` if it finds no line, or if an early attempt finds the opening too easy.
    ///
    /// Deals differ widely in the number of pairs that they take, so on the map each gets a limit of its own: the
    /// length of its line, plus the moves that the stars ask to be spared. Before attempt
    /// [`STRICT_ATTEMPTS`], that limit may not exceed the level's `moves`.
    fn with_rescue_line(&self, mut opening: Link, attempt: u32) -> Option<Deal<Link>> {
        let spare = Stars::demands(opening.stars).spare_moves;
        let pairs = if attempt < STRICT_ATTEMPTS {
            opening.moves_left? - spare
        } else {
            opening.pairs_left() as u32
        };
        let dig = |pairs: u32, width: usize| match Digger::new(&opening, pairs, width).finish() {
            Dug::Frees(line) => Some(line),
            Dug::Nearest(_) => None,
        };
        let line = dig(pairs, DIGGING_WIDTH)?;
        if self.keeps_moves && attempt < STRICT_ATTEMPTS {
            return Some(Deal::new(opening, line));
        }
        let length = line.len() as u32;
        if attempt < CHOOSY_ATTEMPTS && dig(length, 1).is_some() {
            return None;
        }
        opening.moves_left = Some(length + spare);
        Some(Deal::new(opening, line))
    }
}

fn blank(size: Size) -> Grid<Slot> {
    Grid::new(size, Slot::Tile(NO_KIND))
}

fn unused_kinds(census: &Census) -> impl Iterator<Item = u8> + Clone + '_ {
    (1..=MAX_KINDS).filter(|&kind| census.count(kind) == 0)
}

/// Deals a board of a series, with a line that clears it. If the round's obstacles wall tiles in on
/// every layout that it tries, it leaves them out, so that a run always goes on.
pub(super) fn deal_round(series: &Link, round: &Round, rng: &mut Rng) -> Option<Dealt> {
    let position = |slots| Link {
        slots,
        gravity: round.gravity,
        ..series.clone()
    };
    let (count, sign) = match round.choice {
        Choice::First => (1, 0),
        Choice::GentlestOf(count) => (count, -1),
        Choice::TrickiestOf(count) => (count, 1),
    };
    let deal = |_| fill(&position(round.layout(rng)), round.kinds, rng);
    let deals = Vec::from_iter((0..LAYOUTS).filter_map(deal).take(count));
    let chosen = deals.into_iter().max_by_key(|(slots, _)| match sign {
        0 => 0,
        _ => sign * traps::dead_ends(&position(slots.clone()), rng) as i64,
    });
    chosen.or_else(|| fill(&position(round.bare_layout()), round.kinds, rng))
}

fn fill(shape: &Link, kinds: u8, rng: &mut Rng) -> Option<Dealt> {
    let census = Census::of(&shape.slots);
    let palette = unused_kinds(&census).take(kinds.into());
    let mut kinds: Vec<u8> = palette.cycle().take(census.count(NO_KIND) / 2).collect();
    let pairs = play_out(shape, &[], rng)?;
    rng.shuffle(&mut kinds);
    let chain = usize::from(Stars::demands(shape.stars).longest_chain);
    if chain > 0 {
        let is_chosen = |index: &usize| pairs[*index].kind != NO_KIND;
        let starts: Vec<usize> = (0..(pairs.len() + 1).saturating_sub(chain))
            .filter(|&start| !(start..start + chain).any(|index| is_chosen(&index)))
            .collect();
        let start = rng.pick(&starts)?;
        plant_chain(
            &mut kinds,
            start - (0..start).filter(is_chosen).count(),
            chain,
        );
    }
    Some(label(shape, &pairs, kinds))
}

/// Makes `length` entries of `kinds` alike from `start` on, so that those pairs form a chain.
/// Entries of the chain's kind are swapped in from elsewhere. If there are too few, other kinds are
/// overwritten.
fn plant_chain(kinds: &mut [u8], start: usize, length: usize) {
    let kind = kinds[start];
    let chain = start..start + length;
    for place in chain.clone() {
        let stray = (0..kinds.len()).find(|index| !chain.contains(index) && kinds[*index] == kind);
        match stray {
            Some(stray) if kinds[place] != kind => kinds.swap(place, stray),
            _ => kinds[place] = kind,
        }
    }
}
