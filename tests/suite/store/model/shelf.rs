//! All that one player has, and the rules of "What counts" in `docs/playing.md`. It is slow and
//! obvious on purpose, and knows nothing of files, clocks or counters.

use super::attempt::{Attempt, Finish, Mark, Step, Whose};
use quadrille::testing::catalog;
use quadrille::testing::rules::{Award, Date, Game, LevelId, Mode};
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

/// A position that the player has reached in a game that counts.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact {
    pub id: u32,
    pub family: u32,
    pub game: String,
    pub mode: Mode,
    pub deal: u64,
    pub score: u64,
    pub is_unaided: bool,
    pub is_win: bool,
    pub stars: u8,
    pub finish: Option<Finish>,
}

/// Where a card or a row leads.
pub enum Lead<'a> {
    Resume(&'a Attempt),
    Deal(Mode),
}

#[derive(Clone, Default)]
pub struct Shelf {
    /// The latest first, and those of an import behind all that were there.
    pub games: Vec<Attempt>,
    pub facts: BTreeSet<Fact>,
    pub feats: HashSet<Award>,
    /// The deals in which the player has had any help but an undo.
    pub spoiled: BTreeSet<u64>,
    /// The deals on which a friend has sent a score to beat or a race.
    pub contested: BTreeSet<u64>,
}

impl Shelf {
    pub fn facts_of<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a Fact> {
        self.facts.iter().filter(move |fact| fact.game == game)
    }

    pub fn stars(&self, game: &str, level: LevelId) -> u8 {
        let facts = self.facts_of(game);
        let here = facts.filter(|fact| fact.mode == Mode::Level(level));
        here.map(|fact| fact.stars).max().unwrap_or(0)
    }

    pub fn finishes(&self, game: &str, day: Date) -> Vec<Finish> {
        let facts = self.facts_of(game);
        let here = facts.filter(|fact| fact.mode == Mode::Daily(day));
        here.filter_map(|fact| fact.finish).collect()
    }

    /// If two devices each have a first, the better stands.
    pub fn days_result(&self, game: &str, day: Date) -> Option<Finish> {
        let finishes = self.finishes(game, day).into_iter();
        let firsts = finishes.filter(|finish| finish.is_days_first);
        firsts.max_by_key(|finish| (finish.score, Reverse(finish.mark)))
    }

    fn own_games(&self) -> impl Iterator<Item = &Attempt> {
        self.games.iter().filter(|it| it.whose == Whose::Own)
    }

    pub fn last_moved(&self) -> Option<&Attempt> {
        self.own_games().find(|it| it.has_moves())
    }

    /// Continue goes on with the last game, or else with the first unwon step from the place reached.
    pub fn lead_of_continue(&self) -> (&str, Lead<'_>) {
        let lead = |game, mode: &Mode| {
            self.under_way(game, mode)
                .map_or(Lead::Deal(mode.clone()), Lead::Resume)
        };
        if let Some(last) = self.last_moved().filter(|it| !it.is_over()) {
            return (last.name(), lead(last.name(), last.mode()));
        }
        let mut firsts = self
            .own_games()
            .filter(|it| it.has_moves() && !it.is_encore);
        let reached = firsts.find_map(|it| Some((it.name(), it.mode().level()?)));
        let steps = catalog::path().iter().map(|it| (it.game, it.level));
        let mut onward = steps.skip_while(|&step| reached.is_some_and(|it| it != step));
        let (game, level) = onward.find(|it| self.stars(it.0, it.1) == 0).unwrap();
        (game, lead(game, &Mode::Level(level)))
    }

    pub fn under_way(&self, game: &str, mode: &Mode) -> Option<&Attempt> {
        self.own_games()
            .find(|it| it.name() == game && it.mode() == mode)
            .filter(|it| !it.is_over())
    }

    pub fn lead_of_mode(&self, game: &str, mode: &Mode) -> Lead<'_> {
        let result = mode.day().and_then(|day| self.days_result(game, day));
        let tries = || {
            let games = self
                .own_games()
                .filter(|it| it.name() == game && it.mode() == mode);
            games.filter(|it| result.is_some() && it.finish == result)
        };
        let is_as_it_ended = |it: &&Attempt| {
            it.is_days_result() && result.is_some_and(|end| end.score == it.score())
        };
        (tries().find(is_as_it_ended).or(tries().next()))
            .or(self.under_way(game, mode))
            .map_or(Lead::Deal(mode.clone()), Lead::Resume)
    }

    /// A try that was left for another of its deal is no longer under way.
    fn deal_under_way(&self, whose: Whose, deal: u64) -> Option<&Attempt> {
        let mut games = self.games.iter();
        let latest = games.find(|it| it.whose == whose && it.deal() == deal);
        latest.filter(|it| !it.is_over())
    }

    pub fn friends_cards(&self) -> impl Iterator<Item = &Attempt> {
        let deals = BTreeSet::from_iter(self.games.iter().map(Attempt::deal));
        let deals = deals.into_iter();
        deals.filter_map(|deal| self.deal_under_way(Whose::Friends, deal))
    }

    /// One deal, one game: the one that a race or a score to beat joins.
    pub fn joinable(&self, deal: u64) -> Option<&Attempt> {
        let own = self.deal_under_way(Whose::Own, deal);
        own.or(self.deal_under_way(Whose::Friends, deal))
    }

    pub fn begin(&mut self, id: u32, whose: Whose, game: Box<dyn Game>) -> Attempt {
        let deal = game.deal_identity();
        let level = game.mode().level();
        let attempt = Attempt {
            id,
            family: id,
            whose,
            been: vec![Vec::new()],
            is_helped: self.spoiled.contains(&deal),
            is_later_try: false,
            is_encore: level.is_some_and(|level| self.stars(game.name(), level) > 0),
            best: 0,
            best_alone: 0,
            has_won: false,
            finish: None,
            was_played_here: true,
            game: game.into(),
        };
        self.games.insert(0, attempt.clone());
        attempt
    }

    /// Takes a step from a window's state of a game, which another window may have left behind.
    /// Gives the state that the window then shows.
    pub fn step(&mut self, mut attempt: Attempt, step: Step) -> Attempt {
        attempt.is_helped |= self.spoiled.contains(&attempt.deal());
        if !attempt.has_moves() {
            attempt.is_later_try = self.facts.iter().any(|fact| fact.deal == attempt.deal());
        }
        attempt.take(step);
        self.note_results(&mut attempt, step);
        match self.games.iter().position(|it| attempt.covers(it)) {
            Some(place) => attempt.absorb(&self.games.remove(place)),
            None if self.games.iter().any(|it| it.covers(&attempt)) => return attempt,
            None => {}
        }
        attempt.was_played_here = true;
        self.games.insert(0, attempt.clone());
        attempt
    }

    fn note_results(&mut self, attempt: &mut Attempt, step: Step) {
        let game = attempt.game.clone();
        let day = game.mode().day();
        let finish = attempt.is_over().then(|| Finish {
            score: attempt.score(),
            medal: game.medals().and_then(|it| it.earned_by(attempt.score())),
            mark: attempt.mark(),
            is_days_first: day.is_some_and(|day| self.finishes(game.name(), day).is_empty()),
        });
        // Games that count as one are finished only once.
        let relatives = self.facts.iter().filter(|it| it.family == attempt.family);
        let earlier = attempt
            .finish
            .or(relatives.filter_map(|it| it.finish).max());
        let finish = finish.map(|finish| earlier.unwrap_or(finish));
        attempt.finish = attempt.finish.or(finish);
        self.facts.insert(Fact {
            id: attempt.id,
            family: attempt.family,
            game: game.name().into(),
            mode: game.mode().clone(),
            deal: attempt.deal(),
            score: attempt.score(),
            is_unaided: attempt.may_be_unaided_best(),
            is_win: game.standing().counts_as_win(),
            stars: game.standing().stars_earned(),
            finish,
        });
        if step != Step::Undo {
            let feats = catalog::find(game.name()).unwrap().about().feats;
            self.feats.extend(feats(&*game));
        }
    }

    pub fn bring_forward(&mut self, attempt: &Attempt) {
        let is_it = |it: &Attempt| it.id == attempt.id && it.been == attempt.been;
        let place = self.games.iter().position(is_it).unwrap();
        self.games[place].was_played_here = true;
        self.games[..=place].rotate_right(1);
    }

    pub fn spoil(&mut self, deal: u64) {
        self.spoiled.insert(deal);
        for attempt in &mut self.games {
            attempt.is_helped |= attempt.deal() == deal && !attempt.is_over();
        }
    }

    /// The rules leave two things open, which `rank` settles by telling where a state is stored,
    /// if anywhere: which of two states with the same moves stands, and in which order the games
    /// arrive for someone who has played.
    pub fn import(&mut self, backup: &Self, rank: impl Fn(&Attempt) -> Option<usize>) {
        let is_new_player = self.facts.is_empty() && !self.games.iter().any(Attempt::has_moves);
        if is_new_player {
            self.games.clear();
        }
        self.facts.extend(backup.facts.iter().cloned());
        self.feats.extend(&backup.feats);
        self.contested.extend(&backup.contested);
        let mut newcomers = Vec::new();
        let mut replaced = BTreeSet::new();
        let mut arrivals = Vec::from_iter(&backup.games);
        if !is_new_player {
            arrivals.sort_by_key(|it| rank(it).unwrap_or(usize::MAX));
        }
        for incoming in arrivals {
            let mut incoming = Attempt {
                was_played_here: false,
                ..incoming.clone()
            };
            let is_known =
                |it: &Attempt| it.covers(&incoming) && (!incoming.covers(it) || rank(it).is_some());
            let is_behind = |&n: &usize| incoming.covers(&self.games[n]) && !replaced.contains(&n);
            if let Some(place) = self.games.iter().position(is_known) {
                if self.games[place].been == incoming.been {
                    self.games[place].absorb(&incoming);
                }
            } else if let Some(place) = (0..self.games.len()).find(is_behind) {
                incoming.absorb(&self.games[place]);
                self.games[place] = incoming;
                replaced.insert(place);
            } else if is_new_player || incoming.has_moves() {
                newcomers.push(incoming);
            }
        }
        self.games.extend(newcomers);
        for deal in &self.spoiled | &backup.spoiled {
            self.spoil(deal);
        }
    }
}

impl Mark {
    pub fn words(self) -> &'static str {
        ["", " · later try", " · with help"][self as usize]
    }
}
