//! What an element tells the rules about itself.

use super::{AfterMove, Element, Footing, Item, Layer};
use crate::rules::match3::Board;
use crate::rules::{Cell, Result};

/// An element's rules. Its file names what differs from [`Definition::DEFAULT`].
pub struct Definition {
    /// As text mode lists it among a level's `elements`.
    pub name: &'static str,
    pub layer: Layer,
    /// How each state is written. Those of a floor or a cover all begin with one letter, which
    /// no other notation has in it.
    pub spellings: &'static [&'static str],
    /// Its part of the message for a cell that cannot be read.
    pub notation_help: &'static str,
    /// For a floor or a cover: refuses an item that it cannot share a square with.
    pub check_item: fn(Item) -> Result<()>,
    /// The hits that it takes to remove it. Zero if hits do not.
    pub layers: fn(state: u8) -> u8,
    /// For an item or a cover: whether a run of this kind of fruit hits it from next door.
    pub is_hit_by_run_beside: fn(state: u8, kind: u8) -> bool,
    pub hit: fn(state: u8) -> Hit,
    /// For an item: the cells in which it leaves the board with this wave, hit or not.
    pub exits: Option<fn(&Board) -> Vec<Cell>>,
    /// For each hit that changes it or counts for its goal, and for each exit.
    pub points: u64,
    pub aim: Option<Aim>,
    /// What the coach says for a wave that works on it.
    pub merit: Option<fn(&Outcome) -> Merit>,
    /// Its step, once a move's cascade is still. It runs only while the element is on the board.
    pub after_move: Option<fn(&mut AfterMove)>,
}

impl Definition {
    /// A fixed item that each hit takes a layer off.
    pub const DEFAULT: Self = Self {
        name: "",
        layer: Layer::Item(Footing::Fixed),
        spellings: &[],
        notation_help: "",
        check_item: |_| Ok(()),
        layers: |state| state,
        is_hit_by_run_beside: |_, _| false,
        hit: Hit::peel,
        exits: None,
        points: 20,
        aim: None,
        merit: None,
        after_move: None,
    };
}

/// What a hit does to a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// Its state afterwards, unless it is gone.
    pub leaves: Option<u8>,
    pub counts_for_goal: bool,
}

impl Hit {
    /// Takes a layer off, and counts if it was the last.
    pub fn peel(layers: u8) -> Self {
        Self {
            leaves: (layers > 1).then(|| layers - 1),
            counts_for_goal: layers == 1,
        }
    }

    pub fn harmless(state: u8) -> Self {
        Self {
            leaves: Some(state),
            counts_for_goal: false,
        }
    }
}

/// The goal that a level may set for an element.
pub struct Aim {
    /// As in `goals=`.
    pub name: &'static str,
    pub quota: Quota,
    /// For the search, where the goal's count hides progress: the work left, at about 100 a piece.
    pub work_left: Option<fn(&Board) -> i64>,
}

#[derive(Clone, Copy)]
pub enum Quota {
    /// The level gives a number.
    Stated,
    /// All that this finds on the opening board.
    WholeBoard(fn(&Board) -> u64),
}

/// What one wave did to the board.
pub struct Outcome<'a> {
    pub before: &'a Board,
    pub after: &'a Board,
    pub cleared: &'a [Cell],
}

/// What a wave does to an element, which is nothing if `amount` is zero.
pub struct Merit {
    /// Of the string that says so.
    pub key: &'static str,
    pub amount: u64,
}

impl Merit {
    pub fn layers_taken(key: &'static str, element: Element, wave: &Outcome) -> Self {
        let left = element.layers_on(wave.after);
        let amount = element.layers_on(wave.before).saturating_sub(left);
        Self { key, amount }
    }
}
