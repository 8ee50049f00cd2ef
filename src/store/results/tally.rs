//! The tally is what all the results add up to. It is small enough to have at hand however long the
//! history is. Adding a result twice is harmless.

use crate::rules::{gathered, Award, Date, LevelId, Medal, Mode, Peak};
use crate::store::finish::Past;
use crate::store::lines::words;
use crate::store::{Category, Entry};
use std::collections::{BTreeMap, BTreeSet};

/// The number of days whose finished daily deals are kept in one number of the tally, with one bit
/// for each day.
const DAYS: i32 = 64;

/// What all the player's results add up to, such as stars, best scores and finished days. Each
/// figure is a mark: a number under a name, which can only rise or, if it is a set of days, gain
/// bits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    marks: BTreeMap<String, u128>,
}

fn category_name(category: &Category) -> String {
    match category {
        Category::Mode(mode) => mode.to_string(),
        Category::Daily { dealer } => format!("dailies-{dealer}"),
        Category::Levels => "levels".into(),
    }
}

/// Returns the names under which the tally keeps a category's best score and its second best.
fn score_marks(game: &str, category: &Category) -> [String; 2] {
    ["best", "second"].map(|rank| {
        format!("{rank} {game} {}", category_name(category))
            .trim_end()
            .into()
    })
}

impl Tally {
    fn get(&self, name: &str) -> u128 {
        self.marks.get(name).copied().unwrap_or(0)
    }

    pub(super) fn raise(&mut self, name: String, value: u128) {
        if value > 0 {
            let has_bits = name.starts_with("days ");
            let mark = self.marks.entry(name.trim_end().into()).or_default();
            *mark = if has_bits {
                *mark | value
            } else {
                value.max(*mark)
            };
        }
    }

    pub(super) fn marks(&self) -> impl ExactSizeIterator<Item = (&String, &u128)> {
        self.marks.iter()
    }

    pub(super) fn add(&mut self, entry: &Entry) {
        if !entry.has_results {
            return;
        }
        let game = &entry.state.game;
        self.note_order(entry.state.order);
        // A level's maker could give it any score.
        if !matches!(entry.state.mode, Mode::Made(_)) {
            self.raise(format!("top {game}"), entry.best.into());
        }
        self.add_score(entry);
        entry
            .feats
            .iter()
            .for_each(|feat| self.add_award(feat.name()));
        if entry.feats.contains(Award::Rival) {
            self.raise(format!("rival {game}"), 1);
        }
        match entry.state.mode {
            Mode::Free(options) => {
                self.raise(format!("alone {game} {options}"), entry.best_alone.into());
                self.raise(format!("won {game} {options}"), entry.won.into());
            }
            Mode::Run => self.raise(
                format!("alone {game} {}", Mode::Run),
                entry.best_alone.into(),
            ),
            Mode::Level(level) => self.raise(format!("stars {game} {level}"), entry.stars.into()),
            Mode::Daily(Date(day)) if entry.own_finish().is_some() => {
                let mark = format!("days {game} {}", day.div_euclid(DAYS));
                let bit = 1 << day.rem_euclid(DAYS);
                let first = entry.placing().filter(|placing| placing.is_first);
                if let Some(medal) = first.and_then(|placing| placing.medal) {
                    self.raise(format!("{mark} {}", medal.name()), bit);
                }
                self.raise(mark, bit);
            }
            _ => {}
        }
        if let Some(finish) = entry.finish {
            // The finish's order goes in the mark's high bits, so that the latest finish wins. The
            // streak after that finish goes in the low bits.
            let streak = if entry.won {
                finish.streak.saturating_add(1)
            } else {
                0
            };
            let name = format!("streak {game} {}", category_name(&entry.division()));
            self.raise(
                name,
                u128::from(finish.order + 1) << 32 | u128::from(streak),
            );
        }
    }

    /// Updates the best and second best scores of the entry's category. The two are never of one
    /// family, which is a game and those played on from it. Each is kept with the score in its high
    /// 64 bits, and the family in its low 64.
    fn add_score(&mut self, entry: &Entry) {
        let [best, second] = score_marks(&entry.state.game, &entry.category());
        let (old, new) = (
            self.get(&best),
            u128::from(entry.best) << 64 | u128::from(entry.family),
        );
        if old as u64 != entry.family {
            self.raise(second, old.min(new));
        }
        self.raise(best, new);
    }

    pub(super) fn note_order(&mut self, order: u64) {
        self.raise("order".into(), order.into());
    }

    /// Returns the `order`, the number that says when something was played, of the latest result or
    /// practice.
    pub(in crate::store) fn order(&self) -> u64 {
        self.get("order") as u64
    }

    pub(super) fn add_award(&mut self, award: &str) {
        match award.split_once('=') {
            Some((peak, amount)) => self.raise(format!("peak {peak}"), amount.parse().unwrap_or(0)),
            None => self.raise(format!("award {award}"), 1),
        }
    }

    /// Returns the best score in any of a game's modes, or zero if there is none.
    pub fn top_score(&self, game: &str) -> u64 {
        self.get(&format!("top {game}")) as u64
    }

    pub fn best(&self, game: &str, category: &Category) -> u64 {
        (self.get(&score_marks(game, category)[0]) >> 64) as u64
    }

    /// Returns the best score among the games that compare with this entry's, or zero if there is
    /// none. Its own family, the games that share its first moves, is left out.
    pub fn best_besides(&self, entry: &Entry) -> u64 {
        let marks = score_marks(&entry.state.game, &entry.category()).map(|name| self.get(&name));
        let other = marks.into_iter().find(|&mark| mark as u64 != entry.family);
        other.map_or(0, |mark| (mark >> 64) as u64)
    }

    /// Returns the best score without help in a mode of free play.
    pub fn best_alone(&self, game: &str, mode: &Mode) -> u64 {
        self.get(format!("alone {game} {mode}").trim_end()) as u64
    }

    /// Whether the player has ever won in a mode of free play.
    pub fn has_won(&self, game: &str, mode: &Mode) -> bool {
        self.get(format!("won {game} {mode}").trim_end()) > 0
    }

    /// Whether the player has beaten a friend's score or race in this game.
    pub fn has_beaten_friend(&self, game: &str) -> bool {
        self.get(&format!("rival {game}")) > 0
    }

    pub fn peak(&self, peak: Peak) -> u64 {
        self.get(&format!("peak {}", peak.name())) as u64
    }

    pub fn stars(&self, game: &str, level: LevelId) -> u8 {
        self.get(&format!("stars {game} {level}")).min(3) as u8
    }

    /// Returns the stars of all of a game's levels together.
    pub fn stars_of_game(&self, game: &str) -> u32 {
        let prefix = format!("stars {game} ");
        let marks = self.marks.iter().filter(|mark| mark.0.starts_with(&prefix));
        marks.map(|(_, &stars)| stars.min(3) as u32).sum()
    }

    fn days_around(&self, game: &str, day: i32) -> u64 {
        self.get(&format!("days {game} {}", day.div_euclid(DAYS))) as u64
    }

    pub fn has_finished_daily(&self, game: &str, Date(day): Date) -> bool {
        self.days_around(game, day) >> day.rem_euclid(DAYS) & 1 == 1
    }

    /// Returns the medal, if any, that was earned by the first finished try at this day's deal.
    pub fn medal(&self, game: &str, Date(day): Date) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|medal| {
            let mark = format!("days {game} {} {}", day.div_euclid(DAYS), medal.name());
            self.get(&mark) >> day.rem_euclid(DAYS) & 1 == 1
        })
    }

    /// Returns the days whose daily deal was finished in at least one game.
    pub fn finished_days(&self) -> BTreeSet<Date> {
        self.days(None, "")
    }

    /// Returns the days whose daily deal of one game was finished. With a `medal`, it returns only
    /// those on which the first try earned just that medal.
    pub fn days_of(&self, game: &str, medal: Option<Medal>) -> BTreeSet<Date> {
        self.days(Some(game), medal.map_or("", Medal::name))
    }

    /// Returns the days in the marks of one game, or of all, that end in this medal's name.
    fn days(&self, game: Option<&str>, medal: &str) -> BTreeSet<Date> {
        let prefix = game.map_or("days ".into(), |game| format!("days {game} "));
        let marks = self.marks.range(prefix.clone()..);
        let mut blocks: BTreeMap<i32, u128> = BTreeMap::new();
        for (name, bits) in marks.take_while(|mark| mark.0.starts_with(&prefix)) {
            let [_, _, block, rank] = words(name);
            let first = block.parse().ok().and_then(|it| DAYS.checked_mul(it));
            if let Some(first) = first.filter(|_| rank == medal) {
                *blocks.entry(first).or_default() |= bits;
            }
        }
        let days = blocks.into_iter().flat_map(|(first, bits)| {
            let set = (0..DAYS).filter(move |bit| bits >> bit & 1 == 1);
            set.map(move |bit| Date(first + bit))
        });
        gathered(days)
    }

    /// Counts the days in a row, ending with `last`, whose daily deal was finished in at least one
    /// of these games.
    pub fn days_running<'a>(
        &self,
        games: impl Iterator<Item = &'a str> + Clone,
        Date(last): Date,
    ) -> usize {
        let mut day = last;
        loop {
            let days = games
                .clone()
                .fold(0, |days, game| days | self.days_around(game, day));
            let bit = day.rem_euclid(DAYS);
            let run = (days << (DAYS - 1 - bit)).leading_ones() as i32;
            day -= run;
            if run <= bit {
                return (last - day) as usize;
            }
        }
    }

    pub(in crate::store) fn past_of(&self, entry: &Entry) -> Past {
        let game = &entry.state.game;
        let streak = format!("streak {game} {}", category_name(&entry.division()));
        let day = entry.state.mode.day();
        Past {
            streak: self.get(streak.trim_end()) as u32,
            has_finished_day: day.is_some_and(|day| self.has_finished_daily(game, day)),
        }
    }

    /// Returns how many pieces of a world's village are stored as built.
    pub fn built(&self, world: &str) -> usize {
        self.get(&format!("built {world}")) as usize
    }

    /// Whether this achievement is stored as granted, by a game's moves or directly. It is false
    /// for those that are worked out from the tally's other figures, such as stars.
    pub fn has_award(&self, award: Award) -> bool {
        self.get(&format!("award {}", award.name())) > 0
    }
}
