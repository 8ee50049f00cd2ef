//! Checks that refuse a board with a plain flaw that keeps it from ever being cleared, such as a
//! tile without a twin.

use super::notation::{key_colour, Census};
use super::{Gravity, Slot, Walls, MAX_KINDS};
use crate::rules::{Checked, Direction, Grid, Problem};

pub(super) fn board(slots: &Grid<Slot>, gravity: Gravity) -> Checked<()> {
    let census = Census::of(slots);
    for (cell, slot) in slots.iter() {
        let problem = match (slot, slot.kind().and_then(key_colour)) {
            (Slot::Gate(colour), _) if census.count(MAX_KINDS + colour) == 0 => {
                Problem::GateWithoutKeys(colour)
            }
            (_, Some(colour)) if census.count(MAX_KINDS + colour) != 2 => {
                Problem::KeyWithoutTwin(colour)
            }
            (_, Some(colour)) if !slots.values().contains(&Slot::Gate(colour)) => {
                Problem::KeyWithoutGate(colour)
            }
            _ => continue,
        };
        return Err(problem.at(cell));
    }
    if let Some((kind, _)) = census.kinds().find(|(_, count)| count % 2 == 1) {
        let cell = slots.cells_where(|slot| slot.kind() == Some(kind))[0];
        return Err(Problem::OddKind(kind).at(cell));
    }
    if gravity == Gravity::None {
        ice_can_thaw(slots)?;
    }
    Ok(())
}

/// Refuses a board on which stones alone keep a tile from all of its twins. Only the tiles that are
/// `needed` for a win count, and nothing may fall.
pub(super) fn stones(slots: &Grid<Slot>, needed: impl Fn(Slot) -> bool) -> Checked<()> {
    let walls = Walls::of(&slots.map(|slot| {
        if slot == Slot::Stone {
            slot
        } else {
            Slot::Empty
        }
    }));
    for cell in slots.cells_where(|slot| slot.is_tile() && needed(slot)) {
        let sight = walls.sight(cell);
        let mut twins = slots
            .iter()
            .filter(|&(at, slot)| at != cell && slot.kind() == slots[cell].kind());
        if !twins.any(|(at, _)| walls.links(&sight, &walls.sight(at))) {
            return Err(Problem::TileWalledIn.at(cell));
        }
    }
    Ok(())
}

fn ice_can_thaw(slots: &Grid<Slot>) -> Checked<()> {
    let mut slots = slots.clone();
    let mut free = slots.cells_where(Slot::is_free_tile);
    while let Some(cell) = free.pop() {
        for beside in Direction::ALL.map(|direction| cell.step(direction)) {
            if slots.get(beside).is_some_and(Slot::is_frozen) {
                slots[beside] = slots[beside].thawed();
                free.push(beside);
            }
        }
    }
    match slots.cells_where(Slot::is_frozen).first() {
        Some(&cell) => Err(Problem::IceCannotThaw.at(cell)),
        None => Ok(()),
    }
}
