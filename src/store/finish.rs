//! How a game was first finished, and with how much help.

use super::lines::counter;
use super::Help;
use crate::rules::Medal;

/// The record of the first time that a game was won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finish {
    pub order: u64,
    pub help: Help,
    /// The number of the player's wins in a row that came before this game's finish. It is stored
    /// with the finish so that no import can break a streak up.
    pub streak: u32,
    /// The score and medal at the finish. It is `None` unless the game is a daily deal that has
    /// medals.
    pub placing: Option<Placing>,
}

/// A daily deal's result. It is fixed at the finish, so that neither undo nor an import changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Placing {
    /// Whether this was the first try at that day's deal to be finished, which is the one that
    /// counts.
    pub is_first: bool,
    pub medal: Option<Medal>,
    pub score: u64,
}

/// What a game that is about to finish needs to know of the earlier games: the winning streak, and
/// whether its daily deal has been finished before.
#[derive(Clone, Copy, Default)]
pub(super) struct Past {
    /// The number of the player's wins in a row before the game that is about to finish.
    pub streak: u32,
    pub has_finished_day: bool,
}

impl Finish {
    /// Chooses between two finishes of one game, which normally means taking the earlier. One by
    /// the player's own moves beats any other. If both were a day's first, on two devices, the
    /// better stands.
    pub(super) fn join(self, other: Self) -> Self {
        std::cmp::min_by_key(self, other, |end| {
            let first = end.placing.filter(|placing| placing.is_first);
            (
                !end.help.counts(),
                std::cmp::Reverse(first),
                end.order,
                std::cmp::Reverse(end.streak),
                end.help,
                end.placing,
            )
        })
    }

    pub(super) fn write(self) -> String {
        let text = format!("{},{},{}", self.order, self.help.name(), self.streak);
        let Some(placing) = self.placing else {
            return text;
        };
        let medal = placing.medal.map_or("none", Medal::name);
        let rank = if placing.is_first { "first" } else { "later" };
        format!("{text},{},{medal},{rank}", placing.score)
    }

    pub(super) fn read(word: &str) -> Option<Self> {
        let [order, help, streak, ref placing @ ..] = word.split(',').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let placing = match *placing {
            [] => None,
            [score, medal, rank] => Some(Placing {
                is_first: rank == "first",
                medal: Medal::named(medal),
                score: score.parse().ok()?,
            }),
            _ => return None,
        };
        Some(Self {
            order: counter(order)?,
            help: Help::named(help)?,
            streak: streak.parse().ok()?,
            placing,
        })
    }
}
