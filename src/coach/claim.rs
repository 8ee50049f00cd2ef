//! The coach's reasons, held as data. A search only picks the move: what is said of that move is
//! measured on the rules afterwards.

use super::{Prospect, Provable};
use crate::rules::{Cell, Move, Status};

/// Something that can be said in favour of a move, such as that it frees a gem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Merit {
    /// The key of the string that puts this merit into words.
    pub key: &'static str,
    pub scale: Scale,
}

/// How two moves are compared in a merit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// A move either has the merit or lacks it. The amount only fills in the words.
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
        Deed {
            merit: self,
            amount: amount.try_into().unwrap_or(0),
            goal: None,
            cells,
        }
    }

    /// Makes a deed of this merit on these cells, with the number of cells as its amount.
    pub(super) fn at(self, cells: Vec<Cell>) -> Deed {
        self.by(cells.len(), cells)
    }
}

/// How much of a merit one move has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deed {
    pub merit: Merit,
    pub amount: u64,
    /// The name of the goal that the amount counts towards, if the merit is about one.
    pub goal: Option<&'static str>,
    /// The cells where the deed can be seen, on the board as it is before the move.
    pub cells: Vec<Cell>,
}

impl Deed {
    /// Compares this deed with another move's deeds. Returns that move's amount of the same merit
    /// if this deed is better, and None if it is not.
    fn beats(&self, others: &[Self]) -> Option<u64> {
        let is_alike = |other: &&Self| other.merit == self.merit && other.goal == self.goal;
        let theirs = others.iter().find(is_alike).map_or(0, |it| it.amount);
        let is_better = match self.merit.scale {
            Scale::Whether => self.amount > 0 && theirs == 0,
            Scale::More => self.amount > theirs,
            Scale::Fewer => self.amount < theirs,
        };
        is_better.then_some(theirs)
    }

    fn stands_alone(&self) -> bool {
        self.amount > 0 && self.merit.scale != Scale::Fewer
    }
}

/// What a sure line achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// The line wins a Link board with no shuffle.
    Board,
    Tray,
    Win,
}

/// A game whose moves can be told apart in words.
pub trait Explained: Provable {
    /// Returns what a move does for certain, with the weightiest deed first.
    fn deeds(&self, mv: Self::Move) -> Vec<Deed>;
    /// Returns the move that a hasty player would make instead of the first move of this plan, or
    /// None if there is no other.
    fn tempting(&self, plan: &[Self::Move]) -> Option<Self::Move>;
    /// The cells that a move is made on.
    fn cells_of(&self, mv: Self::Move) -> Vec<Cell>;

    fn stake(&self) -> Stake {
        Stake::Win
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub ground: Ground,
    /// How the tempting move, or the one that was played, falls short. It is None if the claim
    /// makes no comparison.
    pub contrast: Option<Contrast>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ground {
    OnlyMove,
    /// The game is stuck, and the move is the shuffle that gets it going again.
    Stuck,
    Lost(Stake),
    NoWinFound,
    /// The move begins this sure line, whose moves are packed.
    Line(Stake, Vec<u32>),
    Deed(Deed),
    /// Nothing but the search speaks for the move.
    BestFound,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contrast {
    pub mv: u32,
    pub cells: Vec<Cell>,
    /// How much the other move achieves of what the advised move is praised for. It is `None`
    /// unless the claim's ground is a `Ground::Deed`.
    pub amount: Option<u64>,
    pub shortfall: Option<Shortfall>,
}

/// How a move spoils a sure line: either it is proved to lose, or no win was found after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    Loses(Stake),
    NoWinFound,
}

/// The move that the advised one is compared with.
pub(super) struct Rival<M> {
    pub mv: M,
    pub shortfall: Option<Shortfall>,
    /// Whether the player made this move. If so, something that is true of both moves does not
    /// count as a reason.
    pub was_played: bool,
}

impl Claim {
    pub(super) fn plain(ground: Ground) -> Self {
        let contrast = None;
        Self { ground, contrast }
    }

    /// Returns the weightiest claim that is true of `mv`. The caller must have checked the
    /// `prospect` and the rival's shortfall.
    pub(super) fn about<G: Explained>(
        position: &G,
        mv: G::Move,
        prospect: &Prospect<G::Move>,
        rival: Option<Rival<G::Move>>,
    ) -> Self {
        let line = prospect.line().iter().map(|&mv| mv.pack()).collect();
        let sure = prospect
            .is_sure()
            .then(|| Ground::Line(position.stake(), line));
        let ground = match prospect {
            _ if position.standing().status == Status::Stuck => Ground::Stuck,
            Prospect::Lost => Ground::Lost(position.stake()),
            Prospect::NoWinFound => Ground::NoWinFound,
            _ => match rival {
                Some(rival) => return Self::against(position, mv, sure, &rival),
                None if position.moves().len() == 1 => Ground::OnlyMove,
                None => Self::ground_alone(position.deeds(mv), sure),
            },
        };
        Self::plain(ground)
    }

    fn against<G: Explained>(
        position: &G,
        mv: G::Move,
        sure: Option<Ground>,
        rival: &Rival<G::Move>,
    ) -> Self {
        let contrast = |amount| {
            Some(Contrast {
                mv: rival.mv.pack(),
                cells: position.cells_of(rival.mv),
                amount,
                shortfall: rival.shortfall,
            })
        };
        let deeds = position.deeds(mv);
        let theirs = position.deeds(rival.mv);
        let mut better = deeds.iter().filter_map(|it| Some((it, it.beats(&theirs)?)));
        // If the rival spoils a sure line, a deed that says less than the line would only distract.
        let says_enough = |deed: &Deed| rival.shortfall.is_none() || deed.stands_alone();
        match (better.find(|(deed, _)| says_enough(deed)), sure) {
            (Some((deed, amount)), _) => Self {
                ground: Ground::Deed(deed.clone()),
                contrast: contrast(Some(amount)),
            },
            (None, Some(ground)) if rival.shortfall.is_some() => Self {
                ground,
                contrast: contrast(None),
            },
            (None, _) if rival.was_played => Self::plain(Ground::BestFound),
            (None, sure) => Self::plain(Self::ground_alone(deeds, sure)),
        }
    }

    fn ground_alone(deeds: Vec<Deed>, sure: Option<Ground>) -> Ground {
        let deed = deeds.into_iter().find(Deed::stands_alone);
        deed.map(Ground::Deed).or(sure).unwrap_or(Ground::BestFound)
    }

    /// Returns the key of the string that puts the claim's ground into words.
    pub fn key(&self) -> &'static str {
        match &self.ground {
            Ground::OnlyMove => "why.only-move",
            Ground::Stuck => "why.shuffle",
            Ground::Lost(Stake::Board) => "why.dead-board",
            Ground::Lost(Stake::Tray) => "why.dead-tray",
            Ground::Lost(Stake::Win) => "why.dead-puzzle",
            Ground::NoWinFound => "why.no-win-found",
            Ground::Line(Stake::Board, _) => "why.stays-winnable",
            Ground::Line(Stake::Tray, _) => "why.fits-tray",
            Ground::Line(Stake::Win, _) => "why.wins-in",
            Ground::Deed(deed) => deed.merit.key,
            Ground::BestFound => "why.best-found",
        }
    }

    /// Returns the name by which text mode knows this kind of claim. It is the key without `why.`,
    /// such as `only-move`.
    pub fn kind(&self) -> &'static str {
        self.key().trim_start_matches("why.")
    }

    /// Returns the number that goes into the claim's words: the length of a line, or the amount of
    /// a deed. Other grounds have none.
    pub fn amount(&self) -> Option<u64> {
        match &self.ground {
            Ground::Line(_, line) => Some(line.len() as u64),
            Ground::Deed(deed) => Some(deed.amount),
            _ => None,
        }
    }

    /// Returns the name of the goal that the claim is about, if any.
    pub fn goal(&self) -> Option<&'static str> {
        match &self.ground {
            Ground::Deed(deed) => deed.goal,
            _ => None,
        }
    }

    pub fn cells(&self) -> &[Cell] {
        match &self.ground {
            Ground::Deed(deed) => &deed.cells,
            _ => &[],
        }
    }

    /// Whether the claim gives no reason of its own, and so says no more than "trust me".
    pub fn is_general(&self) -> bool {
        let is_bare_line = matches!(self.ground, Ground::Line(..)) && self.contrast.is_none();
        is_bare_line || self.ground == Ground::BestFound
    }
}
