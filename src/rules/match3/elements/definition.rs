//! What an element tells the rules about itself.

use super::{AfterMove, Blast, Element, Footing, Item, Layer};
use crate::rules::match3::Board;
use crate::rules::{Cell, Checked, Problem};

/// The rules of one Match 3 element, such as jelly or a crate. Its file sets only the fields that
/// differ from [`Definition::DEFAULT`].
pub struct Definition {
    /// The element's name, as text mode lists it among a level's `elements`.
    pub name: &'static str,
    pub layer: Layer,
    /// How each state of the element is written in a board's notation, starting with state 1.
    /// Unless the element is an item, its spellings must begin with letters that occur in no other
    /// notation.
    pub spellings: &'static [&'static str],
    /// The element's part of the message that lists the notation when a cell cannot be read.
    pub notation_help: &'static str,
    /// Returns the problem, if any, with the element sharing a square with this item. It applies
    /// only to an element that is not itself an item.
    pub clash: fn(Item) -> Option<Problem>,
    /// Refuses an opening board on which the element could not work, and names the cell at fault.
    pub check: Option<fn(&Board, kinds: u8) -> Checked<()>>,
    /// Returns the number of hits that remove a piece in this state, or zero if hits never do.
    pub layers: fn(state: u8) -> u8,
    /// Whether a run of this kind of fruit hits a piece in this state from a neighbouring cell. It
    /// applies only to an item or a cover.
    pub is_hit_by_run_beside: fn(state: u8, kind: u8) -> bool,
    /// Whether two runs beside the piece in one wave hit it twice rather than once.
    pub is_hit_by_each_run: bool,
    pub hit: fn(state: u8) -> Hit,
    /// Returns the cells to which a wave spreads the element, which must be a floor. Each of them
    /// counts for its goal.
    pub spreads: Option<fn(&Board, &Reach) -> Vec<Cell>>,
    /// Returns the cells in which the element leaves the board with this wave, whether or not they
    /// are hit. It applies only to an item or a device.
    pub exits: Option<fn(&Board) -> Vec<Cell>>,
    /// The points for each hit that changes a piece or counts for its goal, for each exit, and for
    /// each cell that the element spreads to.
    pub points: u64,
    pub goal: Option<GoalRule>,
    /// Returns what the coach can say that a wave did to the element, as a string's key and an
    /// amount. It is None if the coach never mentions the element.
    pub merit: Option<fn(&Outcome) -> Merit>,
    /// What the element does by itself once a move's cascade is still, such as growing. It runs
    /// only while the element is on the board and the level is not yet won.
    pub after_move: Option<fn(&mut AfterMove)>,
}

impl Definition {
    /// The rules that an element has unless it sets its own: those of a fixed item that loses one
    /// layer to each hit.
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

/// What a hit does to an element on one square: what is left of it, and whether the hit counts for
/// its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// The piece's state after the hit, or None if the piece is gone.
    pub leaves: Option<u8>,
    pub counts_for_goal: bool,
}

impl Hit {
    /// Returns a hit that takes one layer off, and counts for the goal if that was the last layer.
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

/// The rules of the goal that a level may set for an element such as jelly: its name, how much it
/// needs, and how to judge progress.
pub struct GoalRule {
    /// The goal's name, as a level writes it in `goals=`.
    pub name: &'static str,
    pub quota: Quota,
    /// Estimates the work that is left to meet the goal, at about 100 for each piece. The search
    /// uses it where the goal's count hides progress, as when a crate has lost a plank but still
    /// stands.
    pub work_left: Option<fn(&Board) -> i64>,
    /// Whether a hit on this cell helps the goal, which tells a bee where to fly. If it is None,
    /// the cells that help are those that hold the element.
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

/// The matches and blasts with which a wave is about to hit the board.
pub struct Reach<'a> {
    pub matches: &'a [Vec<Cell>],
    /// The blasts of the wave's specials, in the order in which they set each other off.
    pub blasts: &'a [Blast],
}

#[derive(Clone, Copy)]
pub enum Quota {
    /// The level states the amount that the goal needs, as in `chicks:10`.
    Stated,
    /// The goal needs all that this function counts on the opening board.
    WholeBoard(fn(&Board) -> u64),
}

/// What one wave did to the board, from which an element works out what the coach can say of it.
pub struct Outcome<'a> {
    pub before: &'a Board,
    pub after: &'a Board,
    pub cleared: &'a [Cell],
    /// How much the wave counted for the goal of the element that the coach is asking about.
    pub counted: u64,
}

/// What a wave does to an element, for the coach to tell. An `amount` of zero means that it does
/// nothing.
pub struct Merit {
    /// The key of the string with which the coach says what the wave does to the element.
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
