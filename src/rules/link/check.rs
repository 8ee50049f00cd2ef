//! Refuses a board that could never be cleared for a reason that can be named.

use super::notation::{key_colour, Census};
use super::{Gravity, Slot, MAX_KINDS};
use crate::rules::{refuse, Direction, Grid, Result};

pub(super) fn board(slots: &Grid<Slot>, gravity: Gravity) -> Result<()> {
    let census = Census::of(slots);
    for (cell, slot) in slots.iter() {
        let fault = match (slot, slot.kind().and_then(key_colour)) {
            (Slot::Gate(colour), _) if census.count(MAX_KINDS + colour) == 0 => {
                format!("the gate has no keys: add two k{colour}")
            }
            (_, Some(colour)) if census.count(MAX_KINDS + colour) != 2 => {
                format!("the key k{colour} needs exactly one twin")
            }
            (_, Some(colour)) if !slots.values().contains(&Slot::Gate(colour)) => {
                format!("the key has no gate: add a g{colour}")
            }
            _ => continue,
        };
        return Err(cell.fault(fault));
    }
    if let Some((kind, _)) = census.kinds().find(|(_, count)| count % 2 == 1) {
        refuse!("kind {kind} appears an odd number of times: every tile needs a twin");
    }
    if gravity == Gravity::None {
        ice_can_thaw(slots)?;
    }
    Ok(())
}

fn ice_can_thaw(slots: &Grid<Slot>) -> Result<()> {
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
        Some(&cell) => Err(cell.fault("the ice has no tile beside it to thaw it")),
        None => Ok(()),
    }
}
