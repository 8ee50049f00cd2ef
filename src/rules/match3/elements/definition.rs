//! What an element tells the rules about itself.

use super::{AfterMove, Blast, Element, Footing, Item, Layer};
use crate::rules::match3::Board;
use crate::rules::{Cell, Checked, Problem};

/// An element's rules. Its file names what differs from [`Definition::DEFAULT`].
pub struct Definition {
    /// As text mode lists it among a level's `elements`.
    pub name: &'static str,
    pub layer: Layer,
    /// How each state is written. Unless it is an item, they begin with letters that no other
    /// notation has in it.
    pub spellings: &'static [&'static str],
    /// Its part of the message for a cell that cannot be read.
    pub notation_help: &'static str,
    /// For an element that is not an item: returns the problem with sharing a square with this item,
    /// if there is one.
    pub clash: fn(Item) -> Option<Problem>,
    /// Refuses an opening board on which it could not work, and names the cell.
    pub check: Option<fn(&Board, kinds: u8) -> Checked<()>>,
    /// The hits that it takes to remove it. Zero if hits do not.
    pub layers: fn(state: u8) -> u8,
    /// For an item or a cover: whether a run of this kind of fruit hits it from next door.
    pub is_hit_by_run_beside: fn(state: u8, kind: u8) -> bool,
    /// Whether two such runs in one wave hit it twice.
    pub is_hit_by_each_run: bool,
    pub hit: fn(state: u8) -> Hit,
    /// For a floor: the cells that a wave spreads it to. Each counts for its goal.
    pub spreads: Option<fn(&Board, &Reach) -> Vec<Cell>>,
    /// For an item or a device: the cells in which it leaves the board with this wave, hit or not.
    pub exits: Option<fn(&Board) -> Vec<Cell>>,
    /// For each hit that changes it or counts for its goal, and for each exit.
    pub points: u64,
    pub goal: Option<GoalRule>,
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
        clash: |_| None,
        check: None,
        layers: |state| state,
        is_hit_by_run_beside: |_, _| false,
        is_hit_by_each_run: false,
        hit: Hit::peel,
        spreads: None,
        exits: None,
        points: 20,
        goal: None,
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
pub struct GoalRule {
    /// As in `goals=`.
    pub name: &'static str,
    pub quota: Quota,
    /// For the search, where the goal's count hides progress: the work left, at about 100 a piece.
    pub work_left: Option<fn(&Board) -> i64>,
    /// For a bee: whether a hit on this cell helps, if that is not just where the element is.
    pub is_served_at: Option<fn(&Board, Cell) -> bool>,
}

impl GoalRule {
    pub const fn new(name: &'static str, quota: Quota) -> Self {
        Self {
            name,
            quota,
            work_left: None,
            is_served_at: None,
        }
    }
}

/// What a wave is about to hit.
pub struct Reach<'a> {
    pub matches: &'a [Vec<Cell>],
    /// In the order that they set each other off.
    pub blasts: &'a [Blast],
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
    /// How many of the element in question its goal counted.
    pub counted: u64,
}

/// What a wave does to an element, which is nothing if `amount` is zero.
pub struct Merit {
    /// Of the string that says so.
    pub key: &'static str,
    pub amount: u64,
}

impl Merit {
    pub fn counted(key: &'static str, wave: &Outcome) -> Self {
        let amount = wave.counted;
        Self { key, amount }
    }

    pub fn layers_taken(key: &'static str, element: Element, wave: &Outcome) -> Self {
        let left = element.layers_on(wave.after);
        let amount = element.layers_on(wave.before).saturating_sub(left);
        Self { key, amount }
    }
}
