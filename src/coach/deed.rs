//! What a move does, as measured on the rules, and how two moves compare in it.

use crate::rules::Cell;
use nanoserde::{DeBin, DeBinErr, SerBin};
use std::collections::BTreeSet;
use std::sync::Mutex;

/// An amount is likely if at most one outcome in this many lies beyond it.
const OUTCOMES_PER_EXCEPTION: usize = 5;

/// Something that can be said in favour of a move, such as that it frees a gem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Merit {
    /// The key of the translated string that gives this merit to the player as a reason for a move.
    pub key: &'static str,
    pub scale: Scale,
}

/// The rule that says which of two moves has a merit, or point in its favour, to the better degree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Scale {
    /// A move either has the merit or lacks it: any amount above 0 beats 0, and no other. Beyond
    /// that, the amount only fills in the words.
    Whether,
    More,
    Fewer,
}

impl Merit {
    pub(super) const fn whether(key: &'static str) -> Self {
        let scale = Scale::Whether;
        Self { key, scale }
    }

    pub(super) const fn more(key: &'static str) -> Self {
        let scale = Scale::More;
        Self { key, scale }
    }

    pub(super) const fn fewer(key: &'static str) -> Self {
        let scale = Scale::Fewer;
        Self { key, scale }
    }

    pub(super) fn by(self, amount: impl TryInto<u64>, cells: Vec<Cell>) -> Deed {
        let bounds = [amount.try_into().unwrap_or(0); 2];
        Deed {
            merit: self,
            likely: bounds,
            possible: bounds,
            goal: None,
            wording: None,
            cells,
        }
    }

    /// Makes a deed, the record that a move has this merit, on these cells. Its amount is the
    /// number of cells.
    pub(super) fn at(self, cells: Vec<Cell>) -> Deed {
        self.by(cells.len(), cells)
    }
}

/// One measured thing that a move does, such as freeing two gems. It pairs a merit, the kind of
/// thing, with an amount.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deed {
    pub merit: Merit,
    /// The least and the most that the move is likely to do, once chance has had its turn.
    pub likely: [u64; 2],
    /// The least and the most that it can do, whatever comes by chance.
    pub possible: [u64; 2],
    /// The name of the level's goal that the move's amount counts towards, or None if the merit is
    /// not about a goal.
    pub goal: Option<&'static str>,
    /// The ending of the string's key, if the merit's usual words do not suit this move, such as
    /// `box` where no line but a box is cleared.
    pub wording: Option<&'static str>,
    /// The cells that show what the move does, on the board as it is before the move.
    pub cells: Vec<Cell>,
}

impl Deed {
    /// Returns the amount that the coach says of the move, which is the worse of the likely two.
    pub fn amount(&self) -> u64 {
        self.likely[usize::from(self.merit.scale == Scale::Fewer)]
    }

    pub(super) fn worded(self, wording: Option<&'static str>) -> Self {
        Self { wording, ..self }
    }

    /// Replaces the amount with those of all that chance can bring, which are equally likely.
    pub(super) fn over_all(self, mut amounts: Vec<u64>) -> Self {
        amounts.sort_unstable();
        let without = |few: usize| [amounts[few], amounts[amounts.len() - 1 - few]];
        Self {
            likely: without(amounts.len() / OUTCOMES_PER_EXCEPTION),
            possible: without(0),
            ..self
        }
    }

    /// Replaces the amount with those of some trials with made-up luck, which rule nothing out.
    pub(super) fn over_some(self, amounts: Vec<u64>) -> Self {
        Self {
            possible: [0, u64::MAX],
            ..self.over_all(amounts)
        }
    }

    /// Compares this deed with `others`, which are what another move does. If it is likely to be the
    /// better, this returns the other move's amount, and whether chance could still overturn that.
    pub(super) fn beats(&self, others: &[Self]) -> Option<(u64, bool)> {
        let is_alike = |other: &&Self| other.merit == self.merit && other.goal == self.goal;
        let other = others.iter().find(is_alike);
        let (likely, possible) = other.map_or(([0; 2], [0; 2]), |it| (it.likely, it.possible));
        let scale = self.merit.scale;
        let is_better = |ours: [u64; 2], theirs: [u64; 2]| match scale {
            Scale::Whether => ours[0] > 0 && theirs[1] == 0,
            Scale::More => ours[0] > theirs[1],
            Scale::Fewer => ours[1] < theirs[0],
        };
        let theirs = likely[usize::from(scale != Scale::Fewer)];
        is_better(self.likely, likely).then(|| (theirs, !is_better(self.possible, possible)))
    }

    pub(super) fn stands_alone(&self) -> bool {
        self.amount() > 0 && self.merit.scale != Scale::Fewer
    }
}

impl SerBin for Deed {
    fn ser_bin(&self, bytes: &mut Vec<u8>) {
        let Merit { key, scale } = self.merit;
        (
            key.to_string(),
            scale,
            [self.goal, self.wording].map(|it| it.map(String::from)),
        )
            .ser_bin(bytes);
        (self.likely, self.possible, self.cells.clone()).ser_bin(bytes);
    }
}

impl DeBin for Deed {
    fn de_bin(at: &mut usize, bytes: &[u8]) -> Result<Self, DeBinErr> {
        let (key, scale, names): (String, Scale, [Option<String>; 2]) = DeBin::de_bin(at, bytes)?;
        let (likely, possible, cells) = DeBin::de_bin(at, bytes)?;
        let (key, [goal, wording]) = (lasting(key), names.map(|it| it.map(lasting)));
        Ok(Self {
            merit: Merit { key, scale },
            likely,
            possible,
            goal,
            wording,
            cells,
        })
    }
}

/// Returns the one lasting copy of a name in a deed. There are only some dozens of them.
fn lasting(name: String) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().expect("nothing panics under this lock");
    let name = names.get(&*name).copied().unwrap_or_else(|| name.leak());
    names.insert(name);
    name
}
