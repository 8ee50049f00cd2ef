//! Everything a button can do.

use super::screens::{Modes, Replay, Reviewing, Screen};
use super::{progress, settings, App, Effect, Panel};
use crate::catalog::{self, GAMES};
use crate::rules::{joined, Date, DEALER_REVISION};
use crate::store::{code, Help};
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
    PlayMode(usize, String),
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
        self.panel = None;
        if !matches!(action, Action::Undo | Action::Redo | Action::Rescue | Action::Scrub) {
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
            Action::Resume(id) => drop(self.resume(id)),
            Action::New => self.new_game(),
            Action::Restart => self.restart(),
            Action::Replay(id) => self.replay(id),
            Action::WinningLine => {
                let replay = self
                    .table
                    .as_ref()
                    .and_then(|table| Replay::of_winning_line(table.listing, table.save.game(), self.clock));
                replay.into_iter().for_each(|replay| self.push(Screen::Replay(Box::new(replay))));
            }
            Action::Review => self.review(),
            Action::PlayOn => self.play_on(),
            Action::ShareDeal | Action::ShareGame => self.share(action == Action::ShareDeal),
            Action::CopyDaily(day) => self.copy_daily(Date(day)),
            Action::Paste => self.effects.push(Effect::Paste),
            Action::Import => self.effects.push(Effect::Import),
            Action::Export => {
                let (name, text) = (format!("quadrille-backup-{}.txt", self.today), self.store.export());
                self.effects.push(Effect::Export { name, text });
            }
            Action::Setting(key, steps) => {
                let values = settings::values(key);
                let index = values.iter().position(|&value| value == settings::value(&self.store, key)).unwrap_or(0);
                self.store.set(key, values[(index as i32 + steps).rem_euclid(values.len() as i32) as usize]);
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
            (Screen::Stats(shown), &Action::StatsOf(game)) => *shown = game,
            (Screen::Calendar(shown), &Action::Day(day)) => *shown = Date(day),
            (Screen::Calendar(shown), &Action::Month(steps)) => {
                let (year, month, _) = shown.parts();
                *shown = Date::new(year, month + steps, 1).min(today);
            }
            _ => {}
        }
    }

    fn go(&mut self, place: Place) {
        if matches!(place, Place::History | Place::Stats | Place::Calendar) {
            self.store.refresh();
        }
        self.push(match place {
            Place::Modes(game) => Screen::Modes(Modes::new(game)),
            Place::Levels(game) => Screen::Levels(game, false),
            Place::Rules(game) => Screen::Rules(game),
            Place::History => Screen::History(HISTORY_PAGE),
            Place::Stats => Screen::Stats(
                self.store
                    .entries()
                    .find(|entry| entry.moves > 0)
                    .and_then(|entry| catalog::index(&entry.game).ok())
                    .unwrap_or(0),
            ),
            Place::Calendar => Screen::Calendar(self.today),
            Place::Awards => Screen::Awards,
            Place::Settings => Screen::Settings,
            Place::About => Screen::About,
            Place::Shortcuts => Screen::Shortcuts,
        });
    }

    fn replay(&mut self, id: Option<u64>) {
        let source = match (id, &self.table) {
            (Some(id), _) => {
                self.store.peek(id).zip(self.store.entries().find(|entry| entry.id == id).map(|entry| entry.help))
            }
            (None, table) => table.as_ref().map(|table| (table.save.game().duplicate(), table.save.entry().help)),
        };
        if let Some(replay) = source.and_then(|(game, help)| Replay::new(game, help, self.clock)) {
            self.push(Screen::Replay(Box::new(replay)));
        }
    }

    fn review(&mut self) {
        let Some(table) = &mut self.table else { return };
        // Advice on a game that can go on is help with that game.
        if !table.save.game().standing().status.is_over() {
            table.save.mark(Help::Assisted);
        }
        let review = Reviewing::new(table.listing, table.save.game(), table.save.entry().help);
        self.push(Screen::Review(Box::new(review)));
        self.award("reviewed");
    }

    fn play_on(&mut self) {
        let (mut record, help) = match &self.page().screen {
            Screen::Replay(replay) => (replay.game.record().clone(), replay.help),
            Screen::Review(review) => (review.game.record().clone(), review.help),
            _ => return,
        };
        record.truncate(record.cursor);
        // Before the first move, nothing of the coach's or a friend's is in the game.
        let help = if record.cursor == 0 { Help::Assisted } else { help.max(Help::Assisted) };
        self.start_record(record, help);
    }

    fn share(&mut self, is_deal: bool) {
        let Some(table) = &self.table else { return };
        let (game, kit, strings) = (table.save.game(), &table.listing.kit, &self.strings);
        let score = if is_deal { table.save.entry().best } else { game.standing().score };
        let code = if is_deal { code::of_deal(game, score, kit) } else { code::of_game(game, kit) };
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
        let strings = &self.strings;
        let lines = GAMES.iter().filter_map(|listing| progress::daily_result(&self.store, listing.kit.name, day)).map(
            |entry| {
                let other_dealer = words::other_dealer(entry.dealer);
                format!(
                    "{}: {} · {}{other_dealer}",
                    words::game(strings, &entry.game),
                    words::result(strings, entry),
                    words::duration(entry.seconds)
                )
            },
        );
        let heading = strings.fill("daily.copy-heading", &[&day, &DEALER_REVISION]);
        self.effects.push(Effect::Copy(joined([heading].into_iter().chain(lines), "\n")));
    }
}
