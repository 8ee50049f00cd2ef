//! One game's figures: how it stood when it was last played, and what it has achieved.

use super::finish::{Finish, Past, Placing};
use super::lines::{counter, hex, optional, or_dash, words};
use super::{Circumstances, Help};
use crate::rules::{Awards, Game, Mode, Status};
use std::cmp::Reverse;

/// Whose game it is, the player's own or a friend's. That is settled when the game begins, and
/// never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Own,
    Friend,
}

impl Origin {
    pub fn name(self) -> &'static str {
        ["own", "friend"][self as usize]
    }
}

/// The stored summary of a game at one moment: its deal, mode, owner, help, score and status.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    /// A number that is greater for a game that was played later. It follows the clock, in
    /// milliseconds, but does not go back when the clock does.
    pub order: u64,
    /// How many imports back the game stands, which is zero if it was last played on this device.
    /// Each import puts its games a tier behind all the others, so that none of them takes the
    /// place of a game that is being played.
    pub tier: u32,
    /// When the game was last played, in seconds since 1970. It only gives the date that is shown,
    /// and games are not sorted by it.
    pub time: u64,
    pub game: String,
    pub mode: Mode,
    pub dealer: u32,
    /// The deal's identity, which is the same for all games of one deal. See [`State::deal_of`].
    pub deal: u64,
    pub origin: Origin,
    pub circumstances: Circumstances,
    /// The number of moves that are recorded, including any that are undone and could be redone.
    pub moves: usize,
    pub turn: usize,
    pub score: u64,
    pub status: Status,
    /// The score to beat that came with the deal's code, or zero if there is none.
    pub rival: u64,
    /// Whether the player has made a move in the game, and has not only looked at it.
    pub has_own_move: bool,
    /// Whether the game is of a level that the player had already won before this game began.
    pub is_revisit: bool,
    /// Whether this is a friend's game that the player has taken off Home.
    pub is_put_away: bool,
    /// Whether the game's mode has ended it at this turn, which its moves alone do not tell.
    pub is_stopped: bool,
}

impl State {
    /// Returns the identity of a game's deal. At 48 bits it is short enough to store for every
    /// game, and longer than the checksums by which format 1 knew a deal, so it never equals one.
    pub fn deal_of(game: &dyn Game) -> u64 {
        game.deal_identity() >> 16 | 1 << 47
    }

    pub fn help(&self) -> Help {
        self.circumstances.help_at(self.turn)
    }

    /// Returns the game's rank, which is higher the fewer imports back it stands, and then the
    /// later it was played. Of several games that could fill one place, such as Continue, the
    /// highest does.
    pub fn rank(&self) -> (Reverse<u32>, u64) {
        (Reverse(self.tier), self.order)
    }
}

/// What the store knows of a game without opening it: its identity, how it stands, and its results.
/// Every field after `state` is a result, and can only grow.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    /// The game's identity, which is the same in every copy of it, on any device.
    pub id: u64,
    /// The id of the first game of its family. That is its own id, unless it was played on from
    /// another game's moves. The games of one family count as one game.
    pub family: u64,
    pub state: State,
    /// Whether the player has made a move in this game that counts as their own. Until then the
    /// game has no results.
    pub has_results: bool,
    pub seconds: u64,
    /// The highest score that the player's own moves have reached in this game, with or without
    /// help.
    pub best: u64,
    /// The highest score that the player's own moves have reached in this game without help.
    pub best_alone: u64,
    pub stars: u8,
    pub won: bool,
    pub finish: Option<Finish>,
    /// The achievements that moves of this game have earned, such as swapping two rainbows.
    pub feats: Awards,
}

/// A group of games whose scores can be compared: those of one mode, or all the daily deals of one
/// dealer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    Mode(Mode),
    Daily {
        dealer: u32,
    },
    /// The category of all of one game's levels together. Only statistics and streaks group them in
    /// this way.
    Levels,
}

impl Entry {
    /// Makes the entry of a game as it stands, as the player's own and with nothing achieved.
    pub(super) fn new(id: u64, game: &dyn Game) -> Self {
        let head = &game.record().head;
        let state = State {
            order: 0,
            tier: 0,
            time: 0,
            game: head.game.clone(),
            mode: head.mode.clone(),
            dealer: head.dealer,
            deal: State::deal_of(game),
            origin: Origin::Own,
            circumstances: Circumstances::default(),
            moves: game.record().moves.len(),
            turn: game.turn(),
            score: game.standing().score,
            status: game.standing().status,
            rival: 0,
            has_own_move: false,
            is_revisit: false,
            is_put_away: false,
            is_stopped: false,
        };
        Self::without_results(id, id, state)
    }

    pub(super) fn without_results(id: u64, family: u64, state: State) -> Self {
        Self {
            id,
            family,
            state,
            has_results: false,
            seconds: 0,
            best: 0,
            best_alone: 0,
            stars: 0,
            won: false,
            finish: None,
            feats: Awards::default(),
        }
    }

    /// Makes an entry for a game whose stored entry is lost. Its moves may be anyone's, so it is
    /// treated as a friend's game.
    pub(super) fn unknown(id: u64, game: &dyn Game) -> Self {
        let mut entry = Self::new(id, game);
        entry.state.origin = Origin::Friend;
        entry.state.circumstances.has_others_moves = true;
        entry
    }

    pub fn category(&self) -> Category {
        match &self.state.mode {
            Mode::Daily(_) => Category::Daily {
                dealer: self.state.dealer,
            },
            mode => Category::Mode(mode.clone()),
        }
    }

    /// Returns the group of games with which this one shares its statistics and its streak. That is
    /// its category, except that all levels form one group, and all made levels another.
    pub fn division(&self) -> Category {
        match self.state.mode {
            Mode::Level(_) => Category::Levels,
            Mode::Made(_) => Category::Mode(Mode::Made(0)),
            _ => self.category(),
        }
    }

    /// Whether the moves that led to the present position are all the player's own, and none the
    /// coach's or a friend's, so that what it achieves counts.
    pub fn counts(&self) -> bool {
        self.state.help().counts()
    }

    /// Whether the game's first `turn` moves are all the player's own.
    pub fn is_own_until(&self, turn: usize) -> bool {
        self.state.circumstances.help_at(turn).counts()
    }

    /// Returns how much help the game had when the player first finished it. It is `None` if the
    /// game has no finish, or if the finish was not the player's own.
    pub fn own_finish(&self) -> Option<Help> {
        self.finish
            .map(|finish| finish.help)
            .filter(|help| help.counts())
    }

    /// Returns the score and medal with which the player first finished this game of a daily deal.
    /// It is `None` if the deal has no medals, or they have not finished it with their own moves.
    pub fn placing(&self) -> Option<Placing> {
        self.finish.filter(|finish| finish.help.counts())?.placing
    }

    /// Updates the entry's status, score and turn from `game`. If the moves are the player's own,
    /// it also raises the best scores and stars, and notes a win and the first finish.
    pub(super) fn observe(&mut self, game: &dyn Game, past: Past) {
        let (standing, state) = (game.standing(), &mut self.state);
        state.status = standing.status;
        state.score = standing.score;
        state.moves = game.record().moves.len();
        state.turn = game.turn();
        let (help, is_level) = (state.help(), state.mode.level().is_some());
        if !self.has_results || !help.counts() {
            return;
        }
        self.best = self.best.max(state.score);
        self.won |= standing.counts_as_win();
        if help.is_unaided(is_level) {
            self.best_alone = self.best_alone.max(state.score);
        }
        if is_level {
            self.stars = self.stars.max(standing.stars_earned());
        }
        let medals = state.mode.day().and_then(|_| game.medals());
        let finish = Finish {
            order: state.order,
            help,
            streak: past.streak,
            placing: medals.map(|medals| Placing {
                is_first: !past.has_finished_day,
                medal: medals.earned_by(state.score),
                score: state.score,
            }),
        };
        let is_finished = state.turn > 0 && (state.status.is_over() || standing.counts_as_win());
        if is_finished && self.own_finish().is_none() {
            self.finish = Some(finish);
        }
    }

    /// Takes in all that another copy of the game has achieved. Returns whether any of it was new.
    pub(super) fn add_results(&mut self, other: &Self) -> bool {
        let before = (self.seconds, self.best, self.best_alone, self.milestones());
        self.has_results |= other.has_results;
        self.seconds = self.seconds.max(other.seconds);
        self.best = self.best.max(other.best);
        self.best_alone = self.best_alone.max(other.best_alone);
        self.stars = self.stars.max(other.stars);
        self.won |= other.won;
        self.finish = self
            .finish
            .into_iter()
            .chain(other.finish)
            .reduce(Finish::join);
        self.feats = self.feats.with_all(other.feats);
        before != (self.seconds, self.best, self.best_alone, self.milestones())
    }

    /// Merges another entry into this one, keeping the later state and all that either has
    /// achieved. Neither the order of the merges nor repeating one changes the outcome.
    pub(super) fn join(&mut self, other: &Self) {
        if other.state > self.state {
            self.state = other.state.clone();
        }
        self.add_results(other);
    }

    /// Returns the results that change only a few times in a game, unlike its time and its scores:
    /// whether it has any, its stars, whether it was won, its finish and its achievements.
    pub(super) fn milestones(&self) -> (bool, u8, bool, Option<Finish>, Awards) {
        (
            self.has_results,
            self.stars,
            self.won,
            self.finish,
            self.feats,
        )
    }

    pub(super) fn write(&self) -> String {
        let Self {
            id,
            state,
            seconds,
            best,
            best_alone,
            stars,
            ..
        } = self;
        let State {
            order,
            tier,
            time,
            game,
            mode,
            dealer,
            deal,
            ..
        } = state;
        let State {
            moves,
            turn,
            score,
            rival,
            circumstances,
            ..
        } = state;
        let flags = [
            ('f', state.origin == Origin::Friend),
            ('o', circumstances.has_others_moves),
            ('h', circumstances.has_asked),
            ('l', circumstances.was_played_before),
            ('m', state.has_own_move),
            ('v', state.is_revisit),
            ('a', state.is_put_away),
            ('s', state.is_stopped),
            ('r', self.has_results),
            ('w', self.won),
        ];
        let flags = String::from_iter(flags.iter().filter(|flag| flag.1).map(|flag| flag.0));
        let flags = or_dash(Some(flags).filter(|flags| !flags.is_empty()));
        let family = or_dash((self.family != *id).then(|| format!("{:x}", self.family)));
        let finish = or_dash(self.finish.map(Finish::write));
        let (status, coach_from) = (state.status.name(), or_dash(circumstances.coach_from));
        let feats = self.feats.0;
        format!(
            "{id:x} {family} {order} {tier} {time} {game} {dealer} {deal:x} {status} {flags} \
             {score} {turn} {moves} {rival} {coach_from} {seconds} {best} {best_alone} {stars} \
             {finish} {feats:x} {mode}"
        )
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let [id, family, order, tier, time, game, dealer, deal, status, flags, rest] = words(text);
        let [score, turn, moves, rival, coach_from, results] = words(rest);
        let [seconds, best, best_alone, stars, finish, feats, mode] = words(results);
        let id = hex(id)?;
        let state = State {
            order: counter(order)?,
            tier: tier.parse().ok()?,
            time: counter(time)?,
            game: game.into(),
            mode: mode.parse().ok()?,
            dealer: dealer.parse().ok()?,
            deal: hex(deal)?,
            origin: if flags.contains('f') {
                Origin::Friend
            } else {
                Origin::Own
            },
            circumstances: Circumstances {
                has_others_moves: flags.contains('o'),
                coach_from: optional(coach_from, |turn| turn.parse().ok())?,
                has_asked: flags.contains('h'),
                was_played_before: flags.contains('l'),
            },
            moves: moves.parse().ok()?,
            turn: turn.parse().ok()?,
            score: score.parse().ok()?,
            status: read_status(status)?,
            rival: rival.parse().ok()?,
            has_own_move: flags.contains('m'),
            is_revisit: flags.contains('v'),
            is_put_away: flags.contains('a'),
            is_stopped: flags.contains('s'),
        };
        Some(Self {
            id,
            family: optional(family, hex)?.unwrap_or(id),
            state,
            has_results: flags.contains('r'),
            seconds: seconds.parse::<u32>().ok()?.into(),
            best: best.parse().ok()?,
            best_alone: best_alone.parse().ok()?,
            stars: stars.parse().ok().filter(|&stars| stars <= 3)?,
            won: flags.contains('w'),
            finish: optional(finish, Finish::read)?,
            feats: Awards(hex(feats)?),
        })
    }
}

pub(super) fn read_status(word: &str) -> Option<Status> {
    Status::ALL.into_iter().find(|status| status.name() == word)
}
