//! Reasons as data. A search only picks the move: what is said of it is measured on the rules afterwards.

use super::{Prospect, Provable};
use crate::rules::{Cell, Move, Status};

/// Something that can be said for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Merit {
    /// Of the string that says it.
    pub key: &'static str,
    pub scale: Scale,
}

/// How two moves compare in a merit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// A move has it or not. Its amount only fills the words.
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

    /// With the number of cells as its amount.
    pub(super) fn at(self, cells: Vec<Cell>) -> Deed {
        self.by(cells.len(), cells)
    }
}

/// How much of a merit one move has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deed {
    pub merit: Merit,
    pub amount: u64,
    /// The name of the goal that it counts.
    pub goal: Option<&'static str>,
    /// Where it can be seen, on the board as it is before the move.
    pub cells: Vec<Cell>,
}

impl Deed {
    /// The other move's amount, if this one is better.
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
    /// A win with no shuffle.
    Board,
    Tray,
    Win,
}

/// A game whose moves can be told apart in words.
pub trait Explained: Provable {
    /// What a move does for certain, the weightiest first.
    fn deeds(&self, mv: Self::Move) -> Vec<Deed>;
    /// The move that a hasty player would make instead of the first of this plan.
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
    /// How the tempting move, or the one that was played, falls short.
    pub contrast: Option<Contrast>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ground {
    OnlyMove,
    /// The move is the rescue of a stuck game.
    Stuck,
    Lost(Stake),
    NoWinFound,
    /// It begins this sure line.
    Line(Stake, Vec<u32>),
    Deed(Deed),
    /// Nothing but the search speaks for it.
    BestFound,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contrast {
    pub mv: u32,
    pub cells: Vec<Cell>,
    /// Its amount of the deed's merit.
    pub amount: Option<u64>,
    pub shortfall: Option<Shortfall>,
}

/// What becomes of a sure line after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    Loses(Stake),
    NoWinFound,
}

/// The move that the advised one is held against.
pub(super) struct Rival<M> {
    pub mv: M,
    pub shortfall: Option<Shortfall>,
    /// Then a reason that holds of both moves is none.
    pub was_played: bool,
}

impl Claim {
    pub(super) fn plain(ground: Ground) -> Self {
        let contrast = None;
        Self { ground, contrast }
    }

    /// The weightiest claim that passes. The caller has checked the `prospect` and the rival's shortfall.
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
        // Beside a loss, a deed that says less than the line would only distract.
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

    /// The key of the string that says its ground.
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

    /// As text mode names it.
    pub fn kind(&self) -> &'static str {
        self.key().trim_start_matches("why.")
    }

    /// The number in its words.
    pub fn amount(&self) -> Option<u64> {
        match &self.ground {
            Ground::Line(_, line) => Some(line.len() as u64),
            Ground::Deed(deed) => Some(deed.amount),
            _ => None,
        }
    }

    /// The name of the goal that it is about.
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

    /// Whether it says no more than "trust me".
    pub fn is_general(&self) -> bool {
        let is_bare_line = matches!(self.ground, Ground::Line(..)) && self.contrast.is_none();
        is_bare_line || self.ground == Ground::BestFound
    }
}
