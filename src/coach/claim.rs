//! The coach's reasons, held as data. A search only picks the move: what is said of that move is
//! measured on the rules afterwards.

use super::{Deed, Prospect, Provable};
use crate::rules::{Cell, Move, Status};
use nanoserde::{DeBin, SerBin};

/// What a line of moves is proved to achieve, or a lost position to miss: a clear board, a placed
/// tray or a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Stake {
    /// What is at stake is winning a Link board with no shuffle.
    Board,
    Tray,
    Win,
}

/// A game whose moves the coach can give reasons for, by measuring what each move does.
pub trait Explained: Provable {
    /// Returns the measured things that a move does, such as freeing two gems. The
    /// strongest reason for the move comes first, and an amount may be 0.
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

#[derive(Clone, Debug, PartialEq, Eq, SerBin, DeBin)]
pub struct Claim {
    pub ground: Ground,
    /// How the tempting move, or the one that was played, falls short of the advised move. It is
    /// None if the coach's reason makes no comparison.
    pub contrast: Option<Contrast>,
    /// Whether chance could still make the claim untrue, so that its words must say "probably".
    pub is_probable: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Ground {
    OnlyMove,
    /// The game is stuck, and the move is the shuffle that gets it going again.
    Stuck,
    Lost(Stake),
    NoWinFound,
    /// The advised move begins this line of packed moves, which is proved to achieve the stake,
    /// such as a win.
    Line(Stake, Vec<u32>),
    Deed(Deed),
    /// The coach has no reason to give for the move, except that its search liked it best.
    BestFound,
}

#[derive(Clone, Debug, PartialEq, Eq, SerBin, DeBin)]
pub struct Contrast {
    pub mv: u32,
    pub cells: Vec<Cell>,
    /// How much the other move achieves of what the advised move is praised for. It is `None`
    /// unless the claim's ground is a `Ground::Deed`.
    pub amount: Option<u64>,
    pub shortfall: Option<Shortfall>,
}

/// How a move throws away a win that the coach had found: either it is proved to lose, or no win
/// was found after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Shortfall {
    Loses(Stake),
    NoWinFound,
}

/// The move that the coach compares its advice with: the one that the player made, or one that a
/// hasty player would make.
pub(super) struct Rival<M> {
    pub mv: M,
    pub shortfall: Option<Shortfall>,
    /// Whether the player really made the rival move. If so, something that is true of both it and
    /// the advised move does not count as a reason.
    pub was_played: bool,
}

impl Claim {
    pub(super) fn plain(ground: Ground) -> Self {
        let is_probable = matches!(&ground, Ground::Deed(it) if it.possible[0] < it.amount());
        Self {
            ground,
            contrast: None,
            is_probable,
        }
    }

    /// Returns the strongest true reason for advising `mv`, in comparison with the `rival` move if
    /// there is one. The caller must have checked the `prospect` and the rival's shortfall.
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
            (Some((deed, (amount, is_probable))), _) => Self {
                ground: Ground::Deed(deed.clone()),
                contrast: contrast(Some(amount)),
                is_probable,
            },
            (None, Some(ground)) if rival.shortfall.is_some() => Self {
                ground,
                contrast: contrast(None),
                is_probable: false,
            },
            (None, _) if rival.was_played => Self::plain(Ground::BestFound),
            (None, sure) => Self::plain(Self::ground_alone(deeds, sure)),
        }
    }

    fn ground_alone(deeds: Vec<Deed>, sure: Option<Ground>) -> Ground {
        let deed = deeds.into_iter().find(Deed::stands_alone);
        deed.map(Ground::Deed).or(sure).unwrap_or(Ground::BestFound)
    }

    /// Returns the key of the translated string that gives the player the coach's reason for a
    /// move.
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

    /// Returns the name by which text mode knows this kind of claim. It is the key after its first dot,
    /// such as `only-move`.
    pub fn kind(&self) -> &'static str {
        self.key().split_once('.').map_or("", |parts| parts.1)
    }

    /// Returns the ending of the keys of this claim's strings. It is the kind, with any special
    /// wording after it.
    pub fn wording(&self) -> String {
        match &self.ground {
            Ground::Deed(Deed {
                wording: Some(wording),
                ..
            }) => format!("{}.{wording}", self.kind()),
            _ => self.kind().into(),
        }
    }

    /// Returns the number that goes into the words of the coach's reason: the moves in a winning
    /// line, or how much the move does, such as the gems that it frees. Other reasons give None.
    pub fn amount(&self) -> Option<u64> {
        match &self.ground {
            Ground::Line(_, line) => Some(line.len() as u64),
            Ground::Deed(deed) => Some(deed.amount()),
            _ => None,
        }
    }

    /// Returns the name of the level's goal that the coach's reason is about, or None if it is
    /// about no goal.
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

    /// Whether the coach's reason says no more than "trust me": only that the search liked the move
    /// best, or that it begins a winning line, with no other move to compare.
    pub fn is_general(&self) -> bool {
        let is_bare_line = matches!(self.ground, Ground::Line(..)) && self.contrast.is_none();
        is_bare_line || self.ground == Ground::BestFound
    }
}
