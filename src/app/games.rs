//! Starting, resuming and leaving games.

use super::screens::Screen;
use super::table::Table;
use super::{Action, App};
use crate::catalog::{self, GAMES};
use crate::rules::{mix, Dealing, Mode, Record, DEALER_REVISION};
use crate::store::{code, Entry, Help, Save};
use crate::words;

/// The setting that holds the key of the game on the table, or `home`.
pub(super) const PLACE: &str = "place";

impl App {
    /// Goes back to where the player last was.
    pub fn return_to_place(&mut self) {
        if let Some(key) = self
            .store
            .setting(PLACE)
            .and_then(|place| u64::from_str_radix(place, 16).ok())
        {
            self.resume(key);
        }
    }

    pub(super) fn continue_game(&mut self, game: usize) {
        self.store.refresh();
        match self
            .store
            .current(GAMES[game].kit.name, None)
            .map(|(key, entry)| (key, entry.clone()))
        {
            Some((key, entry)) if !entry.state.status.is_over() && self.resume(key) => {}
            Some((_, entry)) => {
                self.play_mode(game, &next_mode(game, &entry.state.mode, entry.won))
            }
            None => self.deal(game, &Mode::CLASSIC),
        }
    }

    /// A finished daily deal opens as it ended, since there is no other for that day.
    pub(super) fn play_mode(&mut self, game: usize, mode: &Mode) {
        self.store.refresh();
        let mode = GAMES[game]
            .kit
            .begin(&mode.to_string(), 0)
            .map_or(Mode::CLASSIC, |dealing| dealing.mode);
        let current = self.store.current(GAMES[game].kit.name, Some(&mode));
        let resumable =
            current.filter(|(_, entry)| !entry.state.status.is_over() || mode.day().is_some());
        if !resumable
            .map(|(key, _)| key)
            .is_some_and(|key| self.resume(key))
        {
            self.deal(game, &mode);
        }
    }

    pub(super) fn resume(&mut self, key: u64) -> bool {
        self.clear_table();
        self.toasts
            .retain(|toast| toast.action != Some(Action::Resume(key)));
        let save = self.store.load(key);
        let was_found = save.is_some();
        match save {
            Some(save) => self.sit_down(save),
            None if matches!(self.page().screen, Screen::Play) => self.go_home(),
            None => {}
        }
        was_found
    }

    pub(super) fn new_game(&mut self) {
        let Some(table) = &self.table else { return };
        let (game, mode) = (table.index, next_mode(table.index, table.mode(), false));
        self.offer_way_back();
        self.deal(game, &mode);
    }

    pub(super) fn restart(&mut self) {
        let Some(table) = self
            .table
            .as_ref()
            .filter(|table| table.save.entry().state.moves > 0)
        else {
            return;
        };
        let (record, source) = (
            Record::unplayed(table.save.game().record().head.clone()),
            table.save.entry().clone(),
        );
        self.offer_way_back();
        self.play_on_from(record, &source);
    }

    /// A game that a stray tap has just replaced stays one tap away.
    fn offer_way_back(&mut self) {
        if let Some(save) = self
            .table
            .as_ref()
            .map(|table| &table.save)
            .filter(|save| save.entry().state.moves > 0)
        {
            let action = Action::Resume(save.key());
            self.toasts.retain(|toast| toast.action.is_none());
            self.toast_first(self.strings.get("toast.kept").into(), Some(action));
        }
    }

    fn deal(&mut self, game: usize, mode: &Mode) {
        self.entropy = mix(self.entropy, 0);
        let kit = &GAMES[game].kit;
        self.dealing = kit
            .begin(&mode.to_string(), self.entropy)
            .or_else(|_| kit.begin("", self.entropy))
            .ok();
        self.keep_dealing(&|| false);
    }

    /// Works on the deal under way, if there is one: once, and again for as long as there `is_time`.
    pub(super) fn keep_dealing(&mut self, is_time: &dyn Fn() -> bool) {
        let is_random = self
            .dealing
            .as_ref()
            .is_some_and(|dealing| dealing.is_random);
        while let Some(result) = self.dealing.as_mut().map(Dealing::step) {
            match result {
                Ok(None) if is_time() => continue,
                Ok(None) => return,
                Ok(Some(game)) => {
                    self.clear_table();
                    let save = if is_random {
                        self.store.start_random(game)
                    } else {
                        self.store.start(game)
                    };
                    self.sit_down(save);
                }
                Err(error) => self.toast(error.to_string()),
            }
            self.dealing = None;
        }
    }

    /// `record` has the first moves of the game that `source` tells of.
    pub(super) fn play_on_from(&mut self, record: Record, source: &Entry) {
        if let Ok(game) =
            catalog::find(&record.head.game).and_then(|listing| listing.kit.load(record))
        {
            self.clear_table();
            let save = self.store.play_on(source, game);
            self.sit_down(save);
        }
    }

    fn sit_down(&mut self, save: Save) {
        let state = &save.entry().state;
        let was_seen = state.help == Help::Assisted && state.moves == 0;
        self.table = Table::new(save, &self.store, self.clock);
        if let Some(table) = self.table.as_mut().filter(|_| was_seen) {
            table.message = Some((self.strings.get("play.seen").into(), 0.0));
        }
        self.dealing = None;
        self.pages.truncate(1);
        self.push(Screen::Play);
        self.note_place();
    }

    pub(super) fn note_place(&mut self) {
        let place = self.table.as_ref().map_or_else(
            || "home".into(),
            |table| format!("{:016x}", table.save.key()),
        );
        self.store.set(PLACE, &place);
    }

    pub(super) fn clear_table(&mut self) {
        self.pictures.clear();
        if let Some(table) = self.table.take() {
            self.store.close(table.save);
        }
    }

    /// Shows what other windows have done meanwhile.
    pub(super) fn catch_up(&mut self) {
        self.pictures.clear();
        self.is_stale = true;
        if self.leave_deleted_game() {
            return;
        }
        match self.table.take() {
            Some(mut table) => {
                let has_moved = self.store.catch_up(&mut table.save);
                self.table = if has_moved {
                    Table::new(table.save, &self.store, self.clock)
                } else {
                    Some(table)
                };
            }
            None => self.store.refresh(),
        }
        self.recount_page();
    }

    /// Returns whether the game on the table had been deleted in another window.
    pub(super) fn leave_deleted_game(&mut self) -> bool {
        let was_deleted = self
            .table
            .as_ref()
            .is_some_and(|table| self.store.was_deleted(&table.save));
        if was_deleted {
            self.go_home();
            self.toast_first(self.strings.get("notice.deleted").into(), None);
        }
        was_deleted
    }

    /// Opens a game by its name, or a code.
    pub(super) fn open(&mut self, text: &str) {
        self.panel = None;
        if let Ok(game) = catalog::index(text.trim()) {
            return match &self.table {
                Some(table) if table.index == game => self.pages.truncate(2),
                _ => self.continue_game(game),
            };
        }
        match code::open(text, self.store.kits()) {
            Ok(opened) => {
                if opened.game.record().head.dealer != DEALER_REVISION {
                    self.toast(self.strings.get("toast.other-dealer").into());
                }
                self.clear_table();
                let save = self.store.start_opened(opened);
                self.sit_down(save);
            }
            Err(error) => self.toast_first(words::code_error(&self.strings, &error).into(), None),
        }
    }

    pub(super) fn import(&mut self, file: &[u8]) {
        if let Some(table) = &mut self.table {
            self.store.settle(&mut table.save);
        }
        let message = match self.store.import(file) {
            Ok(imported) if imported.damaged > 0 => self
                .strings
                .fill("import.damaged", &[&imported.games, &imported.damaged]),
            Ok(imported) => self.strings.fill("import.done", &[&imported.games]),
            Err(error) => words::import_error(&self.strings, &error),
        };
        // The game on the table may be among those that the backup carries further.
        self.catch_up();
        self.recount_page();
        self.apply_settings();
        self.toast_first(message, None);
    }
}

/// The mode of the game to follow one in `mode`.
pub(super) fn next_mode(game: usize, mode: &Mode, was_won: bool) -> Mode {
    match mode {
        Mode::Level(level) if was_won => {
            let next = GAMES[game]
                .kit
                .levels()
                .into_iter()
                .skip_while(|other| other != level)
                .nth(1);
            next.map_or(Mode::CLASSIC, Mode::Level)
        }
        Mode::Level(_) | Mode::Free(_) => mode.clone(),
        Mode::Daily(_) | Mode::Given | Mode::Shared => Mode::CLASSIC,
    }
}
