//! Drills, which are positions to practise. They come from the course, or from the player's own
//! mistakes, which come back until they are solved.

use crate::catalog::{self, GameKind};
use crate::coach::Summary;
use crate::content::{course, Exercise};
use crate::rules::{mix, sort_by_rank, Game};
use crate::store::{code, Entry, Mistake, Practice, Store};
use std::collections::BTreeMap;

const DAY: u64 = 24 * 60 * 60;
/// The days until a mistake comes back after 0, 1 and 2 right answers in a row. A third right
/// answer solves it.
const INTERVALS: [u64; 3] = [1, 3, 7];
/// A drill is due this many seconds early, so that one that was done in the evening is due by the
/// next afternoon.
const SLACK: u64 = DAY / 4;
const MISTAKES_A_REVIEW: usize = 3;
/// The most unsolved mistakes that are offered for each game. Older ones wait until there is room.
const MOST_MISTAKES: usize = 30;
/// After this many moves of an endless game, a drill stores only the board, without the moves that
/// led to it.
const LONGEST_HISTORY: usize = 100;
const COURSE_SEED: u64 = 1;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Drill {
    pub kind: &'static GameKind,
    pub source: Source,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Course(Exercise),
    Mine(Mistake),
}

impl Drill {
    pub(crate) fn course(kind: &'static GameKind) -> impl Iterator<Item = Self> {
        let sources = course(kind.ruleset.name).map(Source::Course);
        sources.map(move |source| Self { kind, source })
    }

    /// Makes a drill of the position at which `game` stands. The mistake is the next move in its
    /// record, so the game must have been wound back to just before that move.
    pub(crate) fn of_mistake(kind: &'static GameKind, game: &dyn Game, order: u64) -> Self {
        let standing = game.standing();
        let is_endless = standing.goals.is_empty() && standing.moves_left.is_none();
        let board_alone = (is_endless && game.turn() > LONGEST_HISTORY)
            .then(|| {
                kind.ruleset
                    .setup(&game.board(), &game.keys(), COURSE_SEED)
                    .ok()
            })
            .flatten();
        let source = Source::Mine(Mistake {
            order,
            game: game.name().into(),
            turn: game.turn() + 1,
            played: game.record().moves[game.turn()],
            code: code::of_game(board_alone.as_deref().unwrap_or(game), &kind.ruleset),
        });
        Self { kind, source }
    }

    /// Returns the id under which attempts at this drill are stored. A course drill's id comes from
    /// its idea, so it stays the same if the position is changed.
    pub(crate) fn id(&self) -> u64 {
        let name = match &self.source {
            Source::Course(exercise) => exercise.idea,
            Source::Mine(mistake) => &mistake.code,
        };
        let bytes = self.kind.ruleset.name.bytes().chain(name.bytes());
        bytes.fold(0, |id, byte| mix(id, byte.into()))
    }

    /// Returns the drill's position as a game. It is `None` if the stored code is damaged or from a
    /// newer release, or if the position has no move.
    pub(crate) fn game(&self) -> Option<Box<dyn Game>> {
        let ruleset = self.kind.ruleset;
        let game = match &self.source {
            Source::Course(it) => ruleset.setup(it.board, it.keys, COURSE_SEED).ok()?,
            Source::Mine(mistake) => code::open(&mistake.code, &[ruleset]).ok()?.game,
        };
        (!game.moves().is_empty()).then_some(game)
    }

    pub(crate) fn code(&self) -> Option<String> {
        Some(code::of_game(&*self.game()?, &self.kind.ruleset))
    }

    pub(crate) fn keep_attempt(&self, store: &mut Store, is_right: bool) {
        let (time, drill) = (store.time(), self.id());
        let order = store.next_order();
        store.keep_practice([Practice::Attempt {
            order,
            time,
            drill,
            is_right,
        }]);
    }
}

/// Stores a review's three worst moves as drills, unless they are stored already, and its accuracy.
/// Only the player's own moves become drills. The accuracy is stored only if all the moves were
/// theirs, and enough of them mattered.
pub(crate) fn keep_review(
    store: &mut Store,
    kind: &'static GameKind,
    entry: &Entry,
    game: &dyn Game,
    review: &Summary,
) {
    let order = store.next_order();
    let mut notes = Vec::from_iter(&review.notes);
    notes.retain(|note| entry.is_own_until(note.turn));
    sort_by_rank(&mut notes, |note| -((1e6 * note.cost) as i64));
    let mut game = game.duplicate();
    let mut facts = Vec::new();
    for note in notes.into_iter().take(MISTAKES_A_REVIEW) {
        game.seek(note.turn - 1);
        if let Source::Mine(mistake) = Drill::of_mistake(kind, &*game, order).source {
            facts.extend((!is_known(store, &mistake)).then_some(Practice::Mistake(mistake)));
        }
    }
    if entry.is_own_until(review.end) && review.is_telling {
        facts.push(Practice::Review {
            order,
            id: entry.id,
            game: game.name().into(),
            accuracy: review.accuracy,
        });
    }
    store.keep_practice(facts);
}

/// Whether an earlier review has stored this mistake. Records are compared instead of codes, since
/// the stored code may be of an earlier version.
fn is_known(store: &mut Store, mistake: &Mistake) -> bool {
    let rulesets = store.rulesets().to_vec();
    let record = |mistake: &Mistake| code::record_in(&mistake.code, &rulesets).ok();
    store.results().practice().any(|practice| match practice {
        Practice::Mistake(known) => {
            (known.turn, known.played) == (mistake.turn, mistake.played)
                && record(known) == record(mistake)
        }
        _ => false,
    })
}

#[derive(Clone, Copy, Default)]
struct Progress {
    last_time: u64,
    rights_in_a_row: usize,
}

/// A summary of all the player's stored practice.
#[derive(Default)]
pub(crate) struct Training {
    /// The drills made of the player's own mistakes that are not solved yet, the latest first.
    /// There are at most [`MOST_MISTAKES`] for each game.
    pub mistakes: Vec<Drill>,
    pub solved: usize,
    /// Each reviewed game's name and its accuracy from 0 to 100, in the order of the reviews.
    pub accuracies: Vec<(String, u8)>,
    /// Whether each attempt at a drill was right at the first try, oldest first.
    pub answers: Vec<bool>,
    progress: BTreeMap<u64, Progress>,
}

impl Training {
    pub(crate) fn of(store: &mut Store) -> Self {
        let mut training = Self::default();
        let mut mistakes = Vec::new();
        let mut reviews: Vec<(u64, String, u8)> = Vec::new();
        for practice in store.results().practice().cloned() {
            match practice {
                Practice::Mistake(mistake) => mistakes.push(mistake),
                Practice::Attempt {
                    time,
                    drill,
                    is_right,
                    ..
                } => {
                    training.add_attempt(time, drill, is_right);
                }
                Practice::Review {
                    id, game, accuracy, ..
                } => {
                    reviews.retain(|review| review.0 != id);
                    reviews.push((id, game, accuracy));
                }
            }
        }
        training.accuracies = reviews.into_iter().map(|it| (it.1, it.2)).collect();
        training.add_mistakes(mistakes);
        training
    }

    fn add_attempt(&mut self, time: u64, drill: u64, is_right: bool) {
        self.answers.push(is_right);
        let progress = self.progress.entry(drill).or_default();
        progress.last_time = time;
        progress.rights_in_a_row = if is_right {
            progress.rights_in_a_row + 1
        } else {
            0
        };
    }

    fn add_mistakes(&mut self, mistakes: Vec<Mistake>) {
        let mut met = std::collections::BTreeSet::new();
        for mistake in mistakes.into_iter().rev() {
            let Ok(kind) = catalog::find(&mistake.game) else {
                continue;
            };
            let source = Source::Mine(mistake);
            let drill = Drill { kind, source };
            if !met.insert(drill.id()) {
                continue;
            }
            let progress = self.progress.get(&drill.id());
            if progress.is_some_and(|it| it.rights_in_a_row >= INTERVALS.len()) {
                self.solved += 1;
            } else if self.mistakes.iter().filter(|it| it.kind == kind).count() < MOST_MISTAKES {
                self.mistakes.push(drill);
            }
        }
    }

    /// Returns the days until a drill is due, rounded up, or zero if it is due already. `now` is in
    /// seconds since 1970.
    pub(crate) fn days_until(&self, drill: &Drill, now: u64) -> u64 {
        let Some(progress) = self.progress.get(&drill.id()) else {
            return 0;
        };
        let interval = INTERVALS[progress.rights_in_a_row.min(INTERVALS.len() - 1)] * DAY - SLACK;
        // A clock that was once set far ahead must not put a drill off for good.
        let passed = now.checked_sub(progress.last_time).unwrap_or(interval);
        interval.saturating_sub(passed).div_ceil(DAY)
    }

    pub(crate) fn due(&self, now: u64) -> Vec<Drill> {
        let due = self
            .mistakes
            .iter()
            .filter(|it| self.days_until(it, now) == 0);
        due.cloned().collect()
    }

    /// Whether a drill of the course has been solved, which is when an attempt at one is stored.
    pub(crate) fn has_passed(&self, drill: &Drill) -> bool {
        self.progress.contains_key(&drill.id())
    }
}
