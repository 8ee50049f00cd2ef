//! Why the chosen slide is good, in terms that hold for this very position.

use crate::coach::Reason;
use crate::rules::twenty48::{Event, Tile, Twenty48};
use crate::rules::{Direction, Log, Rules};

/// `disorder` tells how far a position's tiles are from running in order.
pub(super) fn explain(
    position: &Twenty48,
    chosen: Direction,
    disorder: impl Fn(&Twenty48) -> f32,
) -> Reason {
    let slid = |direction| {
        let mut next = position.clone();
        let mut log = Log::on();
        next.slide(direction, &mut log);
        (next, log.into_events())
    };
    let (after, events) = slid(chosen);
    let others: Vec<Twenty48> = position
        .moves()
        .into_iter()
        .filter(|&mv| mv != chosen)
        .map(|mv| slid(mv).0)
        .collect();
    let merged = events.iter().filter_map(|event| {
        if let Event::Merged { tile, .. } = event {
            Some(*tile)
        } else {
            None
        }
    });
    let merges = merged.clone().count();
    let made = merged.max().unwrap_or_default();
    let largest = position.largest();
    let cornered = largest >= Tile(4) && is_cornered(&after);
    if others.is_empty() {
        Reason::plain("why.only-move")
    } else if merges > 0 && made.0 + 2 >= largest.0 {
        Reason::with("why.makes", made)
    } else if cornered && !is_cornered(position) {
        Reason::with("why.to-corner", after.largest())
    } else if made >= Tile(5) {
        Reason::with("why.makes", made)
    } else if !can_jam(&after) && others.iter().all(can_jam) {
        Reason::plain("why.cannot-jam")
    } else if cornered && !others.iter().all(is_cornered) {
        Reason::with("why.keeps-corner", after.largest())
    } else if merges > 1 {
        Reason::with("why.frees-cells", merges)
    } else if let Some(tile) = next_merge(&after).filter(|&tile| Some(tile) > next_merge(position))
    {
        Reason::with("why.lines-up", tile)
    } else if merges == 1 {
        Reason::with("why.makes", made)
    } else if others
        .iter()
        .all(|other| disorder(other) >= disorder(&after))
    {
        Reason::plain("why.keeps-order")
    } else {
        Reason::plain("why.best-ahead")
    }
}

fn is_cornered(position: &Twenty48) -> bool {
    let size = position.tiles().size();
    let corners = position
        .tiles()
        .iter()
        .filter(|(cell, _)| cell.x % (size.columns - 1) == 0 && cell.y % (size.rows - 1) == 0);
    corners
        .map(|(_, tile)| tile)
        .any(|tile| tile == position.largest())
}

/// The largest tile with an equal neighbour.
fn next_merge(position: &Twenty48) -> Option<Tile> {
    let tiles = position.tiles();
    let paired = tiles.iter().filter(|&(cell, tile)| {
        Direction::ALL
            .iter()
            .any(|&way| tiles.get(cell.step(way)) == Some(tile))
    });
    paired
        .map(|(_, tile)| tile)
        .filter(|&tile| tile != Tile::EMPTY && tile != Tile::LARGEST)
        .max()
}

/// Whether the coming spawn could end the game.
fn can_jam(slid: &Twenty48) -> bool {
    let [gap] = slid.tiles().cells_where(|tile| tile == Tile::EMPTY)[..] else {
        return false;
    };
    let is_beside = |tile: Tile| {
        Direction::ALL
            .iter()
            .any(|&way| slid.tiles().get(gap.step(way)) == Some(tile))
    };
    next_merge(slid).is_none() && !(is_beside(Tile(1)) && is_beside(Tile(2)))
}
