//! The game being played: its moves, its clock, its coach and what is said about it.

use super::{progress, Action, App};
use crate::catalog::{self, Listing, GAMES};
use crate::coach::{AnyCoach, Opinion};
use crate::rules::{Mode, Standing, Status};
use crate::store::{Entry, Save, Step, Store};
use crate::ui::{grouped, motion::LONG_AGO, Effects, Sound};
use crate::views::{AnyView, Novelty};
use std::cell::OnceCell;

pub const LESSONS: usize = 3;
/// Moves a second, for the coach and for replays. Zero waits for each animation.
pub const SPEEDS: [(f64, &str); 3] = [(0.0, "speed.1"), (2.6, "speed.2"), (60.0, "speed.3")];
/// The clock stops this long after the last input, since the player has evidently gone.
const PATIENCE: f64 = 120.0;
/// News stays up at least this long, however fast the moves come.
const NEWS_TIME: f64 = 3.0;

/// When a move that plays itself is due, after one made at `last` and shown until `shown`.
pub fn next_move_at(speed: usize, last: f64, shown: f64) -> f64 {
    if speed == 0 {
        shown.max(last + 0.7)
    } else {
        last + 0.9 / SPEEDS[speed].0
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    Hint,
    Warning,
    Autoplay,
}

pub struct Table {
    pub index: usize,
    pub listing: &'static Listing,
    pub save: Save,
    pub view: Box<dyn AnyView>,
    pub effects: Effects,
    coach: Box<dyn AnyCoach>,
    pub errand: Option<Errand>,
    pub hint: Option<u32>,
    /// A line under the board, and until when a move does not clear it.
    pub message: Option<(String, f64)>,
    /// The coach is playing, at this one of [`SPEEDS`].
    pub watching: Option<usize>,
    /// The best of this mode's other games.
    pub best_before: u64,
    /// When the position last changed, and how it stood before, for numbers that count up.
    pub changed: (f64, Standing),
    /// The move that the hand shows in this position, once it has been looked for.
    pub lesson_move: OnceCell<Option<u32>>,
    /// When the result panel came up.
    pub result_since: Option<f64>,
    /// The part of a second that is not yet on the game's clock.
    spare_time: f64,
}

/// The tally cannot leave one game out, so if this game holds the record, the kept games tell the rest.
fn best_of_others(store: &Store, entry: &Entry) -> u64 {
    let (game, league) = (&entry.state.game, entry.league());
    let best = store.tally().best(game, &league);
    if best > entry.best {
        return best;
    }
    let others = store
        .latest_first()
        .into_iter()
        .map(|(_, other)| other)
        .filter(|other| other.id != entry.id);
    let rivals = others.filter(|other| other.state.game == *game && other.league() == league);
    rivals.map(|other| other.best).max().unwrap_or(0).min(best)
}

impl Table {
    pub fn new(save: Save, store: &Store, clock: f64) -> Option<Self> {
        let (index, entry, standing) = (
            catalog::index(save.game().name()).ok()?,
            save.entry(),
            save.game().standing(),
        );
        Some(Self {
            index,
            listing: &GAMES[index],
            view: (GAMES[index].view)(),
            effects: Effects::default(),
            coach: (GAMES[index].coach)(),
            errand: None,
            hint: None,
            message: None,
            watching: None,
            best_before: best_of_others(store, entry),
            changed: (clock, standing.clone()),
            lesson_move: OnceCell::new(),
            result_since: (standing.status != Status::Playing).then_some(LONG_AGO),
            spare_time: 0.0,
            save,
        })
    }

    pub fn status(&self) -> Status {
        self.save.game().standing().status
    }

    pub fn mode(&self) -> &Mode {
        &self.save.entry().state.mode
    }

    /// Whether the stars of a win here would go onto the map.
    pub fn gives_stars(&self) -> bool {
        self.mode().level().is_some() && self.save.entry().counts()
    }

    /// The move that Redo would play.
    pub fn undone_move(&self) -> Option<u32> {
        self.save
            .game()
            .record()
            .moves
            .get(self.save.game().turn())
            .copied()
    }

    pub fn is_new_best(&self) -> bool {
        self.best_before > 0
            && self.save.entry().counts()
            && self.save.game().standing().score > self.best_before
    }

    /// The first lesson not yet given, while this game still teaches itself.
    pub fn lesson(&self, store: &Store) -> Option<usize> {
        let given = store
            .setting(&format!("taught.{}", self.listing.kit.name))
            .map_or(0, |given| given.parse().unwrap_or(LESSONS));
        (given < LESSONS && self.status() == Status::Playing && self.watching.is_none())
            .then_some(given)
    }

    /// The first thing on the board that the player has not been told of, once it can be seen there.
    pub fn novelty(&self, store: &Store, clock: f64) -> Option<Novelty> {
        let untold = self
            .view
            .novelties(self.save.game())
            .into_iter()
            .find(|new| store.setting(new.key).is_none());
        untold.filter(|_| self.view.standing_on_screen(clock).is_none())
    }

    pub fn is_timed(&self) -> bool {
        self.save.entry().state.moves > 0 && !self.status().is_over() && self.watching.is_none()
    }

    /// Counts the time from `from` to `to`. Gives the time of the clock's next tick, while it runs.
    pub fn count_time(&mut self, from: f64, to: f64, last_input: f64) -> Option<f64> {
        if !self.is_timed() {
            return None;
        }
        self.spare_time += (to.min(last_input + PATIENCE) - from).max(0.0);
        self.save.add_seconds(self.spare_time as u64);
        self.spare_time = self.spare_time.fract();
        (to < last_input + PATIENCE).then_some(to + 1.0 - self.spare_time)
    }

    fn send_coach(&mut self, errand: Errand) {
        self.coach.consider(self.save.game(), None);
        self.errand = Some(errand);
    }

    pub fn stop_watching(&mut self) {
        if self.watching.take().is_some() {
            (self.errand, self.message) = (None, None);
        }
    }
}

impl App {
    pub(super) fn act_at_table(&mut self, action: &Action) {
        let Some(table) = &mut self.table else { return };
        let has_move = !table.save.game().moves().is_empty();
        match action {
            Action::Undo => self.change(Step::Undo, Some(Sound::Undo)),
            Action::Redo => self.change(Step::Redo, None),
            Action::Rescue => match table.view.rescue() {
                // The same rescue again would deal the same board, so the moves after it can stay.
                Some(mv) if table.undone_move() == Some(mv) => self.change(Step::Redo, None),
                Some(mv) => self.play(mv),
                None => {}
            },
            Action::Hint | Action::Watch if !has_move => {
                table.message = Some((self.strings.get("hint.over").into(), 0.0))
            }
            Action::Hint => table.send_coach(Errand::Hint),
            Action::Watch => (table.watching, table.hint, table.errand) = (Some(0), None, None),
            Action::Speed => {
                table.watching = table.watching.map(|speed| (speed + 1) % SPEEDS.len())
            }
            _ => {}
        }
    }

    /// A move of the player's own.
    pub(super) fn play(&mut self, mv: u32) {
        let Some(table) = &self.table else { return };
        let (turn, had_won) = (table.save.game().turn(), table.save.entry().won);
        // The line under the board has shown either a lesson or a novelty.
        let told = match (
            table.lesson(&self.store),
            table.novelty(&self.store, self.clock),
        ) {
            (Some(given), _) => Some((
                format!("taught.{}", table.listing.kit.name),
                (given + 1).to_string(),
            )),
            (None, novelty) => novelty
                .filter(|_| table.message.is_none())
                .map(|novelty| (novelty.key.into(), "seen".into())),
        };
        self.change(Step::Play(mv), None);
        let Some(table) = self
            .table
            .as_mut()
            .filter(|table| table.save.game().turn() > turn)
        else {
            return;
        };
        if let Some((key, value)) = told {
            self.store.set(&key, &value);
        }
        if table.save.game().standing().milestone && !table.changed.1.milestone && !had_won {
            table.message = Some((
                self.strings
                    .get(&format!("milestone.{}", table.listing.kit.name))
                    .into(),
                self.clock + NEWS_TIME,
            ));
            table.effects.confetti(0.1, self.safe_area);
            table.effects.sound(0.1, Sound::Win);
        }
        if self.settings.warns
            && table.listing.about.warning.is_some()
            && table.status() == Status::Playing
        {
            table.send_coach(Errand::Warning);
        }
        if table.save.entry().counts() {
            let mut feats = table.view.feats(table.save.game());
            feats.extend(progress::general_awards(
                self.store.tally(),
                table.save.entry(),
                self.today,
            ));
            feats.into_iter().for_each(|award| self.award(award));
        }
    }

    /// Changes the position, stores it, and only then starts to show it.
    fn change(&mut self, step: Step, sound: Option<Sound>) {
        self.leave_deleted_game();
        let Some(table) = &mut self.table else { return };
        let (before, key) = (table.save.game().standing().clone(), table.save.key());
        table.effects.now = self.clock;
        if self.store.step(&mut table.save, step).is_err() {
            table.watching = None;
            return table.effects.sound(0.0, Sound::Refuse);
        }
        table.view.show(table.save.game(), &mut table.effects);
        if let Some(sound) = sound {
            table.effects.clear();
            table.effects.sound(0.0, sound);
        }
        table
            .message
            .take_if(|message| message.1 <= self.clock || sound.is_some());
        (table.hint, table.errand, table.result_since, table.changed) =
            (None, None, None, (self.clock, before));
        table.lesson_move.take();
        let (told, score) = (
            table.view.tell(table.save.game(), &self.strings),
            grouped(table.save.game().standing().score),
        );
        let told = if told.is_empty() {
            self.strings.get("tell.undone")
        } else {
            &told
        };
        self.announcement = self.strings.fill("tell.score", &[&told, &score]);
        self.is_stale = true;
        if table.save.key() != key {
            self.note_place();
        }
    }

    /// Lets the coach think while there `is_time`, and brings up the result once the last move has been seen.
    pub(super) fn tend_table(&mut self, is_time: &dyn Fn() -> bool) -> bool {
        let Some(table) = &mut self.table else {
            return false;
        };
        let is_shown = self.clock >= table.view.busy_until();
        if let (Some(speed), None) = (table.watching, table.errand) {
            let is_due =
                self.clock >= next_move_at(speed, table.changed.0, table.view.busy_until());
            if table.save.game().moves().is_empty() {
                table.stop_watching();
            } else if is_due {
                table.send_coach(Errand::Autoplay);
            }
        }
        if table.status() != Status::Playing
            && table.result_since.is_none()
            && table.watching.is_none()
            && is_shown
        {
            table.result_since = Some(self.clock);
            let is_glad = table.save.game().standing().counts_as_win()
                || table.status().is_over() && table.is_new_best();
            table
                .effects
                .sound(0.0, if is_glad { Sound::Win } else { Sound::Lose });
            if is_glad {
                table.effects.confetti(0.0, self.safe_area);
            }
            self.announcement = format!(
                "{} {}",
                self.announcement,
                super::screens::verdict(table, &self.strings)
            );
        }
        while let Some(errand) = table.errand {
            if let Some(opinion) = table.coach.think() {
                table.errand = None;
                self.hear(errand, opinion);
                return true;
            }
            if !is_time() {
                break;
            }
        }
        table.errand.is_some() || table.watching.is_some()
    }

    fn hear(&mut self, errand: Errand, opinion: Opinion<u32>) {
        let Some(table) = &mut self.table else { return };
        let reason = self
            .strings
            .phrase(opinion.reason.key, &opinion.reason.values);
        let message = match (errand, table.listing.about.warning) {
            (Errand::Autoplay, _) => {
                self.change(Step::CoachPlays(opinion.mv), None);
                self.table
                    .iter_mut()
                    .for_each(|table| table.message = Some((reason.clone(), 0.0)));
                return;
            }
            (Errand::Hint, _) => {
                table.hint = Some(opinion.mv);
                table.view.reveal(opinion.mv);
                self.announcement =
                    format!("{}: {reason}", table.save.game().move_text(opinion.mv));
                reason
            }
            (Errand::Warning, Some(warning)) if opinion.doomed => {
                self.announcement = self.strings.get(warning).into();
                self.announcement.clone()
            }
            (Errand::Warning, _) => return,
        };
        table.message = Some((message, 0.0));
        table.effects.sound(0.0, Sound::Hint);
        self.store.help(&mut table.save);
    }

    pub(super) fn award(&mut self, award: &str) {
        if self.store.award(award) {
            self.toast(self.strings.fill(
                "toast.award",
                &[&self.strings.get(&format!("award.{award}"))],
            ));
            self.sound(Sound::Award);
        }
    }
}
