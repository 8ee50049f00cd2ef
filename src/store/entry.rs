//! One game's figures: how it stood when last played, and what it has achieved, which only grows.

use super::finish::{Finish, Help, Past, Placing};
use super::lines::{counter, hex};
use crate::rules::{Game, Mode, Status};

/// What is the same in every state of a game, and how it stood at one moment. The later state is the greater.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    /// Counts up whenever another game is played than the last. No clock has a say in it.
    pub order: u64,
    /// Counts the game's moves, undos and redos.
    pub steps: u64,
    /// See [`State::deal_of`].
    pub deal: u64,
    pub help: Help,
    /// How many moves are recorded, undone ones too.
    pub moves: usize,
    pub turn: usize,
    pub score: u64,
    pub status: Status,
    /// When it was last played, in seconds since 1970.
    pub time: u64,
    /// How many moves come before the coach's first.
    pub coach_from: Option<usize>,
    /// A checksum of the code that it came in, until the player makes a move of their own.
    pub code: Option<u64>,
    /// The game that it branched from. Such a family is counted as one game.
    pub family: u64,
    pub game: String,
    pub mode: Mode,
    pub dealer: u32,
}

/// A game's steps, moves and turn, which tell one of its positions from another.
pub(super) type Progress = (u64, usize, usize);

impl State {
    pub(super) fn progress(&self) -> Progress {
        (self.steps, self.moves, self.turn)
    }

    /// Short enough to store for every game, and longer than the checksums of format 1.
    pub(super) fn deal_of(game: &dyn Game) -> u64 {
        game.deal_identity() >> 16 | 1 << 47
    }
}

/// Entries of one game are ordered by their state, and their results settle a tie.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub id: u64,
    pub state: State,
    pub seconds: u64,
    /// The highest score that the player's own moves reached.
    pub best: u64,
    /// The highest score before any help.
    pub best_alone: u64,
    pub stars: u8,
    pub won: bool,
    pub finish: Option<Finish>,
    /// The score to beat that came with the deal's code, or zero.
    pub rival: u64,
}

/// The games whose scores compare: those of one mode, or all daily deals of one dealer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    Mode(Mode),
    Daily {
        dealer: u32,
    },
    /// For statistics, where all levels stand together.
    Levels,
}

impl Entry {
    /// With nothing achieved. It must still [`Entry::observe`] its game.
    pub(super) fn new(id: u64, game: &dyn Game, help: Help) -> Self {
        let head = &game.record().head;
        let state = State {
            order: 0,
            steps: 0,
            deal: State::deal_of(game),
            help,
            moves: 0,
            turn: 0,
            score: 0,
            status: Status::Playing,
            time: 0,
            coach_from: None,
            code: None,
            family: id,
            game: head.game.clone(),
            mode: head.mode.clone(),
            dealer: head.dealer,
        };
        Self {
            id,
            state,
            seconds: 0,
            best: 0,
            best_alone: 0,
            stars: 0,
            won: false,
            finish: None,
            rival: 0,
        }
    }

    /// For moves that have lost their entry. They may be anyone's, and any real entry of the game outranks this.
    pub(super) fn unknown(id: u64, game: &dyn Game) -> Self {
        let mut entry = Self::new(id, game, Help::Shared);
        entry.state.code = Some(0);
        entry.observe(game, Past::default());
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

    /// The games that it shares its statistics and its streak with.
    pub fn division(&self) -> Category {
        self.state
            .mode
            .level()
            .map_or_else(|| self.category(), |_| Category::Levels)
    }

    /// Whether the position is the player's own.
    pub fn counts(&self) -> bool {
        self.state.help.counts()
    }

    /// Whether its first `turn` moves are all the player's own.
    pub fn is_own_until(&self, turn: usize) -> bool {
        let own_moves = if self.state.help == Help::Shared {
            Some(0)
        } else {
            self.state.coach_from
        };
        own_moves.is_none_or(|own_moves| turn <= own_moves)
    }

    /// Whether the player has made a move in it.
    pub fn was_played(&self) -> bool {
        self.state.moves > 0 && self.state.code.is_none()
    }

    /// How much help it had when the player first finished it.
    pub fn own_finish(&self) -> Option<Help> {
        self.finish
            .map(|finish| finish.help)
            .filter(|help| help.counts())
    }

    /// The result of a daily deal that the player finished.
    pub fn placing(&self) -> Option<Placing> {
        self.finish.filter(|finish| finish.help.counts())?.placing
    }

    /// Takes in the position.
    pub(super) fn observe(&mut self, game: &dyn Game, past: Past) {
        let (standing, state) = (game.standing(), &mut self.state);
        state.status = standing.status;
        state.score = standing.score;
        state.moves = game.record().moves.len();
        state.turn = game.turn();
        if let Some(coach_from) = state.coach_from.filter(|_| state.help != Help::Shared) {
            state.help = if state.turn > coach_from {
                Help::Coach
            } else {
                Help::Assisted
            };
        }
        if !state.help.counts() {
            return;
        }
        self.best = self.best.max(state.score);
        self.won |= standing.counts_as_win();
        if state.help == Help::None {
            self.best_alone = self.best_alone.max(state.score);
        }
        if state.mode.level().is_some() {
            self.stars = self.stars.max(standing.stars_earned());
        }
        let medals = state.mode.day().and_then(|_| game.medals());
        let finish = Finish {
            order: state.order,
            help: state.help,
            streak: past.streak,
            placing: medals.map(|medals| Placing {
                is_first: !past.has_finished_day,
                medal: medals.earned_by(state.score),
                score: state.score,
            }),
        };
        if state.turn > 0
            && (state.status.is_over() || standing.counts_as_win())
            && self.own_finish().is_none()
        {
            self.finish = Some(self.finish.map_or(finish, |earlier| earlier.join(finish)));
        }
    }

    pub(super) fn forget_results(&mut self) {
        *self = Self {
            best: 0,
            best_alone: 0,
            stars: 0,
            won: false,
            finish: None,
            ..self.clone()
        };
    }

    /// The later state, and all that either has achieved. Neither order nor repetition changes the outcome.
    pub fn join(&mut self, other: &Self) {
        if other.state > self.state {
            self.state = other.state.clone();
        }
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
        self.rival = self.rival.max(other.rival);
    }

    /// Whether `other` has nothing to add.
    pub(super) fn covers(&self, other: &Self) -> bool {
        let mut joined = self.clone();
        joined.join(other);
        joined == *self
    }

    /// Whether the game was played on after `other`.
    pub(super) fn is_later_than(&self, other: &Self) -> bool {
        (self.state.order, self.state.steps) > (other.state.order, other.state.steps)
    }

    pub(super) fn write(&self) -> String {
        let Self {
            id,
            state,
            seconds,
            best,
            best_alone,
            stars,
            rival,
            ..
        } = self;
        let State {
            order,
            steps,
            deal,
            moves,
            turn,
            score,
            time,
            game,
            mode,
            dealer,
            ..
        } = state;
        let optional = |word: Option<String>| word.unwrap_or_else(|| "-".into());
        let family = optional((state.family != *id).then(|| format!("{:x}", state.family)));
        let finish = optional(self.finish.map(Finish::write));
        let coach_from = optional(state.coach_from.map(|turn| turn.to_string()));
        let code = optional(state.code.map(|code| format!("{code:x}")));
        let (status, help, won) = (state.status.name(), state.help.name(), u8::from(self.won));
        format!(
            "{id:x} {family} {order} {steps} {time} {game} {dealer} {deal:x} {status} {help} {score} {turn} {moves} \
             {seconds} {best} {best_alone} {stars} {won} {finish} {rival} {coach_from} {code} {mode}"
        )
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let mut words: Vec<&str> = text.splitn(23, ' ').collect();
        words.resize(words.len().max(23), "");
        let [id, family, order, steps, time, game, dealer, deal, status, help, score, turn, moves] =
            words[..13]
        else {
            return None;
        };
        let [seconds, best, best_alone, stars, won, finish, rival, coach_from, code, mode] =
            words[13..]
        else {
            return None;
        };
        let id = hex(id)?;
        let state = State {
            order: counter(order)?,
            steps: counter(steps)?,
            deal: hex(deal)?,
            help: Help::named(help)?,
            moves: moves.parse().ok()?,
            turn: turn.parse().ok()?,
            score: score.parse().ok()?,
            status: read_status(status)?,
            time: counter(time)?,
            coach_from: optional(coach_from, |turn| turn.parse().ok())?,
            code: optional(code, hex)?,
            family: optional(family, hex)?.unwrap_or(id),
            game: game.into(),
            mode: mode.parse().ok()?,
            dealer: dealer.parse().ok()?,
        };
        Some(Self {
            id,
            state,
            seconds: seconds.parse::<u32>().ok()?.into(),
            best: best.parse().ok()?,
            best_alone: best_alone.parse().ok()?,
            stars: stars.parse().ok().filter(|&stars| stars <= 3)?,
            won: won == "1",
            finish: optional(finish, Finish::read)?,
            rival: rival.parse().ok()?,
        })
    }
}

pub(super) fn read_status(word: &str) -> Option<Status> {
    Status::ALL.into_iter().find(|status| status.name() == word)
}

/// `-` is nothing. The outer `None` is a word that cannot be read.
fn optional<T>(word: &str, read: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    if word == "-" {
        Some(None)
    } else {
        read(word).map(Some)
    }
}
