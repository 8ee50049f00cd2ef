//! Shuffles of a stuck board, which always give a board that can be cleared. Stones and gates stay
//! where they are. Ice stays too, unless no shuffle is found that keeps it.

use super::labelling::{label, play_out, Dealt, Pair};
use super::notation::{key_colour, Census, NO_KIND};
use super::{Link, LinkMove, Slot, Walls};
use crate::rules::{refuse, Deal, Grid, HiddenState, Result, Rng};

/// The number of attempts at a shuffle that keep the tiles on the same cells. As many again then
/// scatter them over other cells.
const ATTEMPTS: u32 = 40;
/// The number of attempts at a shuffle that keep the board's ice. Later attempts melt it.
const ATTEMPTS_WITH_ICE: u32 = 20;
const UNLABELLED: Slot = Slot::Tile(NO_KIND);

/// Lays the same tiles out so that they can be cleared, and returns the board with a line that
/// clears it. The tiles keep to the same cells if that can be done, and move to others if not. Ice
/// may melt too. It fails if no such layout is found.
pub(super) fn shuffle(stuck: &Link, hidden: &HiddenState<Link>) -> Result<Dealt> {
    let (keys, kinds): (Vec<u8>, Vec<u8>) = Census::of(&stuck.slots)
        .kinds()
        .flat_map(|(kind, count)| vec![kind; count / 2])
        .partition(|&kind| key_colour(kind).is_some());
    let labelled = |shape: &Link, pairs: &[Pair], rng: &mut Rng| {
        let mut kinds = kinds.clone();
        rng.shuffle(&mut kinds);
        Ok(label(shape, pairs, kinds))
    };
    for attempt in 0..2 * ATTEMPTS {
        let mut rng = hidden.dealer_rng(attempt);
        let shape = match attempt {
            ..ATTEMPTS_WITH_ICE => with_tiles(stuck, |tile| tile.with_kind(NO_KIND)),
            ATTEMPTS_WITH_ICE..ATTEMPTS => with_tiles(stuck, |_| UNLABELLED),
            _ => scattered(stuck, &mut rng),
        };
        if let Some(pairs) = play_out(&shape, &keys, &mut rng) {
            return labelled(&shape, &pairs, &mut rng);
        }
    }
    let mut rng = hidden.dealer_rng(2 * ATTEMPTS);
    match along_the_deal(stuck, hidden.deal).or_else(|| built_backwards(stuck, &keys, &mut rng)) {
        Some((shape, pairs)) => labelled(&shape, &pairs, &mut rng),
        None => refuse!("the stones wall tiles in: no shuffle was found that can be cleared"),
    }
}

/// Refuses a shuffle that moves a stone or a gate, changes the number of tiles of any kind, or
/// makes new ice.
pub(super) fn check(before: &Grid<Slot>, after: &Grid<Slot>) -> Result<()> {
    if fixtures(after) != fixtures(before) || Census::of(after) != Census::of(before) {
        refuse!("a shuffle must keep the board's stones and tiles");
    }
    let mut ice = after.cells_where(Slot::is_frozen).into_iter();
    if ice.any(|cell| !before[cell].is_frozen()) {
        refuse!("a shuffle cannot make ice");
    }
    Ok(())
}

fn fixtures(slots: &Grid<Slot>) -> Grid<Slot> {
    slots.map(|slot| if slot.is_tile() { Slot::Empty } else { slot })
}

fn with_tiles(position: &Link, change: fn(Slot) -> Slot) -> Link {
    let slots = &position.slots;
    Link {
        slots: slots.map(|slot| if slot.is_tile() { change(slot) } else { slot }),
        ..position.clone()
    }
}

fn scattered(position: &Link, rng: &mut Rng) -> Link {
    let mut shape = with_tiles(position, |_| Slot::Empty);
    let mut free = shape.slots.cells_where(|slot| slot == Slot::Empty);
    rng.shuffle(&mut free);
    for &cell in &free[..2 * position.pairs_left()] {
        shape.slots[cell] = UNLABELLED;
    }
    shape
}

/// Finds a layout for a shuffle on the deal's own line. That line passes through a shape with as
/// many tiles as the stuck board has, and the rest of the line clears that shape. Returns the shape
/// and those remaining pairs, or `None` in a series, if the deal had gates or ice, or if its line
/// does not clear the board.
fn along_the_deal(stuck: &Link, deal: &Deal<Link>) -> Option<(Link, Vec<Pair>)> {
    let mut slots = deal.opening.slots.values().iter();
    if slots.any(|slot| slot.is_gate() || slot.is_frozen()) || stuck.is_series() {
        return None;
    }
    let mut shape = deal.opening.clone();
    let mut end = deal.opening.clone();
    let mut pairs = Vec::new();
    for &mv in &deal.line {
        let LinkMove::Pair(a, b) = mv else {
            return None;
        };
        end.link(a, b, &mut crate::rules::Log::off()).ok()?;
        if end.pairs_removed == stuck.pairs_removed {
            shape = end.clone();
        } else if end.pairs_removed > stuck.pairs_removed {
            pairs.push(Pair {
                cells: [a, b],
                kind: NO_KIND,
            });
        }
    }
    (end.pairs_left() == 0).then_some((shape, pairs))
}

/// Builds a layout for a shuffle as a last resort, such as for a given board, which has no line. It
/// adds pairs that link to an empty board one by one, so that they could be removed in the opposite
/// order. Returns the layout and the pairs that clear it, or `None` if it finds none.
fn built_backwards(stuck: &Link, keys: &[u8], rng: &mut Rng) -> Option<(Link, Vec<Pair>)> {
    let mut shape = with_tiles(stuck, |_| Slot::Empty);
    for _ in 0..stuck.pairs_left() {
        let walls = Walls::of(&shape.slots);
        let free = shape.slots.cells_where(|slot| slot == Slot::Empty);
        let mut pairs = free
            .iter()
            .enumerate()
            .flat_map(|(i, &a)| free[i + 1..].iter().map(move |&b| (a, b)));
        let (a, b) = pairs.find(|&(a, b)| walls.links(&walls.sight(a), &walls.sight(b)))?;
        shape.slots[a] = UNLABELLED;
        shape.slots[b] = UNLABELLED;
    }
    let pairs = (0..ATTEMPTS).find_map(|_| play_out(&shape, keys, rng))?;
    Some((shape, pairs))
}
