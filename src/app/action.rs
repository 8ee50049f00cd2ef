//! Everything a button can do.

use super::screens::{Calendar, Modes, Replay, Reviewing, Screen, Statistics};
use super::{settings, App, Effect, Panel};
use crate::catalog::{self, GAMES};
use crate::rules::{joined, Date, Mode, DEALER_REVISION};
use crate::store::code;
use crate::ui::{grouped, Sound};
use crate::words;

/// A game is named by its place in the catalog.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Back,
    Home,
    Go(Place),
    ShowPanel(Panel),
    DismissToast,

    /// The game in progress, or a new one.
    Continue(usize),
    /// The game in progress in this mode, or a new one.
    PlayMode(usize, Mode),
    /// The daily deal of the day on which it is pressed.
    PlayToday(usize),
    Resume(u64),
    New,
    Restart,
    Undo,
    Redo,
    Rescue,
    Hint,
    Watch,
    /// Needs no work of its own: any action but [`Action::Speed`] stops the coach.
    TakeOver,
    /// The next speed for the coach or a replay.
    Speed,

    /// The game on the table, or a stored one.
    Replay(Option<u64>),
    WinningLine,
    PlayOrPause,
    Step(i32),
    Scrub,
    /// From where the replay or the review stands.
    PlayOn,
    Review,
    Note(usize),
    /// Marks the move that was played, or the better one.
    Compare,
    ShareDeal,
    ShareGame,
    CopyDaily(i32),
    Paste,
    Export,
    Import,
    /// By its key. Like the next, it comes only from a panel that has asked.
    Delete(u64),
    ResetStatistics,

    /// Moves a setting, or a custom game's choice, on by some steps.
    Setting(&'static str, i32),
    Choice(usize, i32),
    MoreHistory,
    StatsOf(usize),
    /// By days since 1970.
    Day(i32),
    Month(i32),
}

/// A screen that needs nothing but its name to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Modes(usize),
    Levels(usize),
    Rules(usize),
    History,
    Stats,
    Calendar,
    Awards,
    Settings,
    About,
    Shortcuts,
}

const HISTORY_PAGE: usize = 25;

impl App {
    pub(super) fn act(&mut self, action: Action) {
        self.is_stale = true;
        if action == Action::Back && self.panel.is_some() {
            self.panel = None;
            return;
        }
        // A question stays up while the player exports first.
        if action != Action::Export {
            self.panel = None;
        }
        if !matches!(
            action,
            Action::Undo | Action::Redo | Action::Rescue | Action::Scrub
        ) {
            self.sound(Sound::Tap);
        }
        match action {
            Action::Back => self.go_back(),
            Action::Home => self.go_home(),
            Action::Go(place) => self.go(place),
            Action::ShowPanel(panel) => (self.panel, self.panel_since) = (Some(panel), self.clock),
            Action::DismissToast => drop(self.toasts.pop_front()),
            Action::Continue(game) => self.continue_game(game),
            Action::PlayMode(game, mode) => self.play_mode(game, &mode),
            Action::PlayToday(game) => self.play_mode(game, &Mode::Daily(self.today)),
            Action::Resume(id) => drop(self.resume(id)),
            Action::New => self.new_game(),
            Action::Restart => self.restart(),
            Action::Replay(id) => self.replay(id),
            Action::WinningLine => self.show_winning_line(),
            Action::Review => self.review(),
            Action::PlayOn => self.play_on(),
            Action::ShareDeal | Action::ShareGame => self.share(action == Action::ShareDeal),
            Action::CopyDaily(day) => self.copy_daily(Date(day)),
            Action::Paste => self.effects.push(Effect::Paste),
            Action::Import => self.effects.push(Effect::Import),
            Action::Export => self.export(),
            Action::Delete(key) => {
                self.pictures.clear();
                if self.store.delete(key) {
                    self.toast_first(self.strings.get("toast.deleted").into(), None);
                }
            }
            Action::ResetStatistics => {
                self.store.reset();
                self.recount_page();
                self.toast_first(self.strings.get("toast.reset").into(), None);
            }
            Action::Setting(key, steps) => {
                let values = settings::values(key);
                let index = values
                    .iter()
                    .position(|&value| value == settings::value(&self.store, key))
                    .unwrap_or(0);
                self.store.set(
                    key,
                    values[(index as i32 + steps).rem_euclid(values.len() as i32) as usize],
                );
                self.apply_settings();
            }
            _ => self.act_on_screen(&action),
        }
    }

    /// Actions that mean something only to the screen in front.
    fn act_on_screen(&mut self, action: &Action) {
        let (clock, today) = (self.clock, self.today);
        match (&mut self.page_mut().screen, action) {
            (Screen::Play, _) => self.act_at_table(action),
            (Screen::Replay(replay), _) => replay.act(action, clock),
            (Screen::Review(review), &Action::Note(note)) => review.choose(note),
            (Screen::Review(review), Action::Compare) => review.shows_played ^= true,
            (Screen::Modes(modes), &Action::Choice(choice, steps)) => modes.step(choice, steps),
            (Screen::History(shown), Action::MoreHistory) => *shown += HISTORY_PAGE,
            (Screen::Stats(statistics), &Action::StatsOf(game)) => statistics.game = game,
            (Screen::Calendar(calendar), &Action::Day(day)) => calendar.day = Date(day),
            (Screen::Calendar(calendar), &Action::Month(steps)) => {
                let (year, month, _) = calendar.day.parts();
                calendar.day = Date::new(year, month + steps, 1).min(today);
            }
            _ => {}
        }
    }

    fn go(&mut self, place: Place) {
        if matches!(place, Place::History | Place::Stats | Place::Calendar) {
            self.store.refresh();
        }
        let screen = match place {
            Place::Modes(game) => Screen::Modes(Modes::new(game)),
            Place::Levels(game) => Screen::Levels(game, false),
            Place::Rules(game) => Screen::Rules(game),
            Place::History => Screen::History(HISTORY_PAGE),
            Place::Stats => {
                let played = self
                    .store
                    .latest_first()
                    .into_iter()
                    .find(|(_, entry)| entry.was_played());
                let game = played
                    .and_then(|(_, entry)| catalog::index(&entry.state.game).ok())
                    .unwrap_or(0);
                Screen::Stats(Statistics::new(&mut self.store, game))
            }
            Place::Calendar => Screen::Calendar(Calendar::new(&mut self.store, self.today)),
            Place::Awards => Screen::Awards,
            Place::Settings => Screen::Settings,
            Place::About => Screen::About,
            Place::Shortcuts => Screen::Shortcuts,
        };
        self.push(screen);
    }

    /// For the pages that work their figures out once, when they open.
    pub(super) fn recount_page(&mut self) {
        match self.pages.last_mut().map(|page| &mut page.screen) {
            Some(Screen::Stats(statistics)) => {
                *statistics = Statistics::new(&mut self.store, statistics.game)
            }
            Some(Screen::Calendar(calendar)) => {
                *calendar = Calendar::new(&mut self.store, calendar.day)
            }
            _ => {}
        }
    }

    fn export(&mut self) {
        if let Some(table) = &mut self.table {
            self.store.settle(&mut table.save);
        }
        match self
            .store
            .export_with(self.table.as_ref().map(|table| &table.save))
        {
            Ok((text, _)) => self.effects.push(Effect::Export {
                name: format!("quadrille-backup-{}.txt", self.today),
                text,
            }),
            Err(error) => self.toast_first(words::export_error(&self.strings, &error), None),
        }
    }

    fn replay(&mut self, key: Option<u64>) {
        let source = match (key, &self.table) {
            (Some(key), _) => self.store.peek(key),
            (None, table) => table
                .as_ref()
                .map(|table| (table.save.game().duplicate(), table.save.entry().clone())),
        };
        if let Some(mut replay) =
            source.and_then(|(game, entry)| Replay::new(game, entry, self.clock))
        {
            let is_spoiler = replay.hold_if_spoiler(&self.store);
            self.push(Screen::Replay(Box::new(replay)));
            if is_spoiler {
                self.toast_first(self.strings.get("replay.spoiler").into(), None);
            }
        }
    }

    fn show_winning_line(&mut self) {
        let Some(table) = &self.table else { return };
        if let Some(replay) = Replay::of_winning_line(table.listing, &table.save, self.clock) {
            self.store.help_with_deal(table.save.entry().state.deal);
            self.push(Screen::Replay(Box::new(replay)));
        }
    }

    fn review(&mut self) {
        let Some(table) = &mut self.table else { return };
        self.store.help_by_review(&mut table.save);
        let review = Reviewing::new(table.listing, table.save.game(), table.save.entry().clone());
        self.push(Screen::Review(Box::new(review)));
        self.award("reviewed");
    }

    fn play_on(&mut self) {
        let (mut record, source) = match &self.page().screen {
            Screen::Replay(replay) => (replay.game.record().clone(), replay.source.clone()),
            Screen::Review(review) => (review.game.record().clone(), review.source.clone()),
            _ => return,
        };
        record.truncate(record.cursor);
        self.play_on_from(record, &source);
    }

    fn share(&mut self, is_deal: bool) {
        let Some(table) = &self.table else { return };
        let (game, kit, strings) = (table.save.game(), &table.listing.kit, &self.strings);
        let score = if is_deal {
            table.save.entry().best
        } else {
            game.standing().score
        };
        let code = if is_deal {
            code::of_deal(game, score, kit)
        } else {
            code::of_game(game, kit)
        };
        let key = if !is_deal {
            "share.game-text"
        } else if score > 0 {
            "share.deal-text"
        } else {
            "share.fresh-text"
        };
        let text = strings.fill(key, &[&words::game(strings, kit.name), &grouped(score)]);
        self.effects.push(Effect::Share { text, code });
    }

    fn copy_daily(&mut self, day: Date) {
        let Screen::Calendar(calendar) = &self.page().screen else {
            return;
        };
        let strings = &self.strings;
        let lines = GAMES
            .iter()
            .filter_map(|listing| calendar.results.get(listing.kit.name, day))
            .map(|entry| {
                format!(
                    "{}: {} · {}{}",
                    words::game(strings, &entry.state.game),
                    words::result(strings, entry),
                    words::duration(entry.seconds),
                    words::other_dealer(entry.state.dealer)
                )
            });
        let heading = strings.fill("daily.copy-heading", &[&day, &DEALER_REVISION]);
        self.effects.push(Effect::Copy(joined(
            [heading].into_iter().chain(lines),
            "\n",
        )));
    }
}
