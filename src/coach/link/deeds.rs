//! The reasons that the coach can give for a pair in Link, and how each is measured.

use super::sense::{finishes_kind, is_finishing_safe};
use crate::coach::{Careful, Deed, Explained, Merit, Stake};
use crate::rules::link::{key_colour, Event, Link, LinkMove, Slot};
use crate::rules::{sort_by_rank, Cell, Direction, Grid, Log, Rng, Rules};

const CLEARS_BOARD: Merit = Merit::whether("why.clears-board");
const RESCUES: Merit = Merit::whether("why.rescues");
const CHAINS: Merit = Merit::whether("why.chains");
const OPENS_GATES: Merit = Merit::more("why.opens-gates");
const FREES_HEARTS: Merit = Merit::whether("why.frees-hearts");
const FREES_KEYS: Merit = Merit::whether("why.frees-keys");
const CLEARS_WAY: Merit = Merit::fewer("why.clears-way");
const THAWS: Merit = Merit::more("why.thaws");
const FALLS_TOGETHER: Merit = Merit::more("why.falls-together");
const LAST_OF_KIND: Merit = Merit::whether("why.last-of-kind");
const FREES_TILES: Merit = Merit::more("why.frees-tiles");
const FINISHES_KIND: Merit = Merit::whether("why.finishes-kind");
const OPENS_PAIRS: Merit = Merit::more("why.opens-pairs");
/// The number of pairs, starting with the easiest to see, among which the coach picks the one that
/// would tempt a hasty player.
const OBVIOUS_PAIRS: usize = 6;
/// The most effort for choosing among them, which only a large rescue reaches.
const TEMPTING_BUDGET: u64 = 200_000;

/// Whether linking this pair leads to a chain of the length that one of the level's stars still
/// asks for. It is false if no star asks for one, or if the move is not a pair.
pub(super) fn chains(position: &Link, mv: LinkMove) -> bool {
    match (mv, position.chain_wanted()) {
        (LinkMove::Pair(a, b), Some(length)) => position.leads_to_chain((a, b), length),
        _ => false,
    }
}

/// The position and the events that come of linking a pair. Tiles may fall, so it also records the
/// cell that each tile had before the move.
struct Sequel {
    next: Link,
    events: Vec<Event>,
    origins: Grid<Cell>,
}

impl Sequel {
    fn of(position: &Link, mv: LinkMove) -> Self {
        let mut next = position.clone();
        let mut log = Log::on();
        let _ = next.play(mv, &mut Rng::new(0), &mut log);
        let events = log.into_events();
        let size = position.slots().size();
        let mut origins = Grid::new(size, Cell::default());
        for cell in size.cells() {
            origins[cell] = cell;
        }
        for event in &events {
            if let Event::Fell { from, to } = *event {
                origins[to] = origins[from];
            }
        }
        Self {
            next,
            events,
            origins,
        }
    }

    fn cells(&self, pick: fn(&Event) -> Option<Cell>) -> Vec<Cell> {
        self.events.iter().filter_map(pick).collect()
    }

    /// Returns the tiles that have fallen next to one of their kind, by the cells that they had
    /// before the move.
    fn fallen_together(&self) -> Vec<Cell> {
        let slots = self.next.slots();
        let has_come_beside = |cell: Cell, other: Cell| {
            slots.get(other) == Some(slots[cell])
                && self.origins[cell].distance(self.origins[other]) > 1
        };
        let mut tiles = slots.cells_where(Slot::is_free_tile);
        tiles.retain(|&it| {
            Direction::ALL
                .iter()
                .any(|&way| has_come_beside(it, it.step(way)))
        });
        tiles.into_iter().map(|it| self.origins[it]).collect()
    }
}

/// Returns the tiles that these pairs use, each only once.
fn tiles_of(pairs: &[(Cell, Cell)]) -> Vec<Cell> {
    let mut tiles: Vec<Cell> = pairs.iter().flat_map(|&(a, b)| [a, b]).collect();
    tiles.sort_unstable();
    tiles.dedup();
    tiles
}

impl Explained for Link {
    fn deeds(&self, mv: LinkMove) -> Vec<Deed> {
        let LinkMove::Pair(a, b) = mv else {
            return Vec::new();
        };
        let slots = self.slots();
        let sequel = Sequel::of(self, mv);
        let next = &sequel.next;
        let open = next.pairs();
        let were_free = tiles_of(&self.pairs());
        let mut freed = Vec::from_iter(tiles_of(&open).iter().map(|&it| sequel.origins[it]));
        freed.retain(|cell| !were_free.contains(cell));
        let among = |cells: &[Cell], wanted: &dyn Fn(Slot) -> bool| {
            Vec::from_iter(cells.iter().copied().filter(|&it| wanted(slots[it])))
        };
        let family = slots.cells_where(|slot| slot.thawed() == slots[a]);
        let family_if = |holds: bool| match holds && is_finishing_safe(self) {
            true => family.clone(),
            false => Vec::new(),
        };
        let chain = self.chain_wanted().filter(|_| chains(self, mv));
        vec![
            CLEARS_BOARD.by(next.pairs_left() == 0, Vec::new()),
            RESCUES.at(among(&[a, b], &|slot| self.is_to_be_freed(slot))),
            CHAINS.by(chain.unwrap_or(0), family.clone()),
            OPENS_GATES.at(sequel.cells(|event| match event {
                Event::Opened { gate, .. } => Some(*gate),
                _ => None,
            })),
            FREES_HEARTS.at(among(&freed, &|slot| self.is_to_be_freed(slot))),
            FREES_KEYS.at(among(&freed, &|slot| {
                slot.kind().and_then(key_colour).is_some()
            })),
            CLEARS_WAY.by(
                next.in_way_of_rescue(),
                slots.cells_where(|it| self.is_to_be_freed(it)),
            ),
            THAWS.at(sequel.cells(|event| match event {
                Event::Thawed(cell) => Some(*cell),
                _ => None,
            })),
            FALLS_TOGETHER.at(sequel.fallen_together()),
            LAST_OF_KIND.at(family_if(family.len() == 2)),
            FREES_TILES.at(freed),
            FINISHES_KIND.at(family_if(finishes_kind(self, mv))),
            OPENS_PAIRS.by(open.len(), Vec::new()),
        ]
    }

    /// Picks the pair that a hasty player would link instead of the plan's first: the easiest to
    /// see among those that look worse. The closer its tiles are, the easier a pair is to see. If
    /// none of the few easiest looks worse, it picks the easiest. Returns None if there is no other
    /// pair.
    fn tempting(&self, plan: &[LinkMove]) -> Option<LinkMove> {
        let mut pairs = self.pairs();
        sort_by_rank(&mut pairs, |(a, b)| a.distance(*b).into());
        let others = pairs.into_iter().map(|(a, b)| LinkMove::Pair(a, b));
        let affordable = 1 + (TEMPTING_BUDGET / self.effort_of_digging()) as usize;
        let mut others = others
            .filter(|&mv| mv != plan[0])
            .take(OBVIOUS_PAIRS.min(affordable));
        if affordable == 1 {
            return others.next();
        }
        let worth = self.worth(plan[0]);
        others.min_by_key(|&mv| self.worth(mv) >= worth)
    }

    fn cells_of(&self, mv: LinkMove) -> Vec<Cell> {
        match mv {
            LinkMove::Pair(a, b) => vec![a, b],
            _ => Vec::new(),
        }
    }

    fn stake(&self) -> Stake {
        Stake::Board
    }
}
