//! One game's figures: what history and statistics know without opening it.

use super::lines::write_head;
use crate::rules::{Date, Game, Status};

/// What stood beside the player, from least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    #[default]
    None,
    /// Undo, a hint, a warning, or a deal seen before.
    Assisted,
    /// The coach made moves.
    Coach,
    /// The moves came in a code.
    Shared,
}

const HELPS: [(Help, &str); 4] =
    [(Help::None, "alone"), (Help::Assisted, "assisted"), (Help::Coach, "coach"), (Help::Shared, "shared")];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub id: u64,
    /// Milliseconds since 1970.
    pub touched: u64,
    pub game: String,
    pub mode: String,
    pub dealer: u32,
    /// A checksum of the deal, to know it again.
    pub deal: u32,
    pub status: Status,
    pub help: Help,
    pub score: u64,
    /// How many moves are recorded, undone ones too.
    pub moves: usize,
    pub seconds: u64,
    /// The highest score that the player's own moves reached.
    pub best: u64,
    /// The highest score before any help.
    pub best_alone: u64,
    pub stars: u8,
    pub won: bool,
    /// The score to beat that came with the deal's code, or zero.
    pub rival: u64,
}

impl Entry {
    pub(super) fn new(id: u64, game: &dyn Game) -> Self {
        let head = &game.record().head;
        let deal = crc32fast::hash(write_head(head).as_bytes());
        Self { id, game: head.game.clone(), mode: head.mode.clone(), dealer: head.dealer, deal, ..Self::default() }
    }

    /// Takes over what was noted of this game earlier.
    pub(super) fn with_history(mut self, noted: Option<Self>) -> Self {
        if let Some(noted) = noted {
            self.absorb(&noted);
            self.rival = noted.rival;
        }
        self
    }

    pub fn level(&self) -> Option<usize> {
        self.mode.strip_prefix("level=")?.parse().ok()
    }

    pub fn daily(&self) -> Option<Date> {
        self.mode.strip_prefix("daily=")?.parse().ok()
    }

    /// The games whose scores compare with this one's: its mode, or all daily deals of one dealer.
    pub fn league(&self) -> (&str, &str, u32) {
        if self.mode.starts_with("daily=") {
            (&self.game, "daily", self.dealer)
        } else {
            (&self.game, &self.mode, 0)
        }
    }

    /// Whether the result is the player's own.
    pub fn counts(&self) -> bool {
        self.help <= Help::Assisted
    }

    pub(super) fn observe(&mut self, game: &dyn Game) {
        let standing = game.standing();
        (self.status, self.score, self.moves) = (standing.status, standing.score, game.record().moves.len());
        if self.counts() {
            self.best = self.best.max(self.score);
            self.stars = self.stars.max(standing.stars_earned());
            self.won |= standing.counts_as_win();
        }
        if self.help == Help::None {
            self.best_alone = self.best;
        }
    }

    /// Keeps whatever `other`, an earlier or later state of the same game, has achieved.
    pub(super) fn absorb(&mut self, other: &Self) {
        self.touched = self.touched.max(other.touched);
        self.help = self.help.max(other.help);
        self.seconds = self.seconds.max(other.seconds);
        self.best = self.best.max(other.best);
        self.best_alone = self.best_alone.max(other.best_alone);
        self.stars = self.stars.max(other.stars);
        self.won |= other.won;
    }

    /// Whether it holds something that replaying the game's file would not bring back, or that lists show.
    pub(super) fn differs_notably(&self, stored: &Self) -> bool {
        let marks = |entry: &Self| (entry.status, entry.help, entry.stars, entry.won, entry.rival, entry.moves > 0);
        marks(self) != marks(stored) || self.score < self.best && self.best != stored.best
    }

    pub(super) fn write(&self) -> String {
        let Self {
            id, touched, game, mode, dealer, deal, score, moves, seconds, best, best_alone, stars, rival, ..
        } = self;
        let (status, help, won) = (self.status.name(), HELPS[self.help as usize].1, u8::from(self.won));
        format!(
            "entry {id:016x} {touched} {game} {dealer} {deal:08x} {status} {help} \
             {score} {moves} {seconds} {best} {best_alone} {stars} {won} {rival} {mode}"
        )
    }

    /// Reads what follows the word `entry`.
    pub(super) fn read(text: &str) -> Option<Self> {
        let mut words = text.splitn(16, ' ');
        let mut next = || words.next();
        Some(Self {
            id: u64::from_str_radix(next()?, 16).ok()?,
            touched: next()?.parse().ok()?,
            game: next()?.into(),
            dealer: next()?.parse().ok()?,
            deal: u32::from_str_radix(next()?, 16).ok()?,
            status: next().and_then(|word| Status::ALL.into_iter().find(|status| status.name() == word))?,
            help: next().and_then(|word| HELPS.into_iter().find(|help| help.1 == word))?.0,
            score: next()?.parse().ok()?,
            moves: next()?.parse().ok()?,
            seconds: next()?.parse::<u32>().ok()?.into(),
            best: next()?.parse().ok()?,
            best_alone: next()?.parse().ok()?,
            stars: next()?.parse().ok().filter(|&stars| stars <= 3)?,
            won: next()? == "1",
            rival: next()?.parse().ok()?,
            mode: next().unwrap_or_default().into(),
        })
    }
}
