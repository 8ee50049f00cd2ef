//! Starting, resuming and leaving games.

use super::screens::Screen;
use super::table::Table;
use super::{Action, App};
use crate::catalog::{self, GAMES};
use crate::rules::{mix, Dealing, Game, Record, DEALER_REVISION};
use crate::store::{code, Help, Save, MAX_BACKUP_BYTES};
use crate::words;

/// The setting that holds the id of the game on the table, or `home`.
pub(super) const PLACE: &str = "place";

impl App {
    /// Goes back to where the player last was.
    pub fn return_to_place(&mut self) {
        if let Some(id) = self.store.setting(PLACE).and_then(|place| u64::from_str_radix(place, 16).ok()) {
            self.resume(id);
        }
    }

    pub(super) fn continue_game(&mut self, game: usize) {
        self.store.refresh();
        match self.store.latest(GAMES[game].kit.name, None).cloned() {
            Some(entry) if !entry.status.is_over() && self.resume(entry.id) => {}
            Some(entry) => self.play_mode(game, &next_mode(game, &entry.mode, entry.won)),
            None => self.deal(game, ""),
        }
    }

    /// A finished daily deal opens as it ended, since there is no other for that day.
    pub(super) fn play_mode(&mut self, game: usize, mode: &str) {
        let mode = GAMES[game].kit.begin(mode, 0).map_or_else(|_| String::new(), |dealing| dealing.mode);
        let latest = self.store.latest(GAMES[game].kit.name, Some(&mode));
        let resumable = latest.filter(|entry| !entry.status.is_over() || entry.daily().is_some()).map(|entry| entry.id);
        if !resumable.is_some_and(|id| self.resume(id)) {
            self.deal(game, &mode);
        }
    }

    pub(super) fn resume(&mut self, id: u64) -> bool {
        self.clear_table();
        self.toasts.retain(|toast| toast.action != Some(Action::Resume(id)));
        let save = self.store.load(id);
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
        let (game, mode) = (table.index, next_mode(table.index, table.save.game().mode(), false));
        self.offer_way_back();
        self.deal(game, &mode);
    }

    pub(super) fn restart(&mut self) {
        let Some(table) = self.table.as_ref().filter(|table| table.save.entry().moves > 0) else { return };
        let (record, rival) = (Record::unplayed(table.save.game().record().head.clone()), table.save.entry().rival);
        self.offer_way_back();
        self.start_record(record, Help::Assisted);
        self.table.iter_mut().for_each(|table| table.save.set_rival(rival));
    }

    /// A game that a stray tap has just replaced stays one tap away.
    fn offer_way_back(&mut self) {
        if let Some(entry) = self.table.as_ref().map(|table| table.save.entry()).filter(|entry| entry.moves > 0) {
            let action = Action::Resume(entry.id);
            self.toasts.retain(|toast| toast.action.is_none());
            self.toast_first(self.strings.get("toast.kept").into(), Some(action));
        }
    }

    fn deal(&mut self, game: usize, mode: &str) {
        self.entropy = mix(self.entropy, 0);
        let kit = &GAMES[game].kit;
        self.dealing = kit.begin(mode, self.entropy).or_else(|_| kit.begin("", self.entropy)).ok();
        self.keep_dealing(&|| false);
    }

    /// Works on the deal under way, if there is one: once, and again for as long as there `is_time`.
    pub(super) fn keep_dealing(&mut self, is_time: &dyn Fn() -> bool) {
        while let Some(result) = self.dealing.as_mut().map(Dealing::step) {
            match result {
                Ok(None) if is_time() => continue,
                Ok(None) => return,
                Ok(Some(game)) => self.start(game, Help::None),
                Err(error) => self.toast(error.to_string()),
            }
            self.dealing = None;
        }
    }

    pub(super) fn start_record(&mut self, record: Record, help: Help) {
        if let Ok(game) = catalog::find(&record.head.game).and_then(|listing| listing.kit.load(record)) {
            self.start(game, help);
        }
    }

    fn start(&mut self, game: Box<dyn Game>, help: Help) {
        self.clear_table();
        let save = self.store.start(game, help);
        self.sit_down(save);
    }

    fn sit_down(&mut self, mut save: Save) {
        self.store.touch(&mut save);
        self.table = Table::new(save, &self.store, self.clock);
        self.dealing = None;
        self.pages.truncate(1);
        self.push(Screen::Play);
        self.note_place();
    }

    pub(super) fn note_place(&mut self) {
        let place =
            self.table.as_ref().map_or_else(|| "home".into(), |table| format!("{:016x}", table.save.entry().id));
        self.store.set(PLACE, &place);
    }

    pub(super) fn clear_table(&mut self) {
        self.pictures.clear();
        if let Some(table) = self.table.take() {
            self.store.close(table.save);
        }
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
        // The game on the table may be among those that the backup carries further.
        let seated = self.table.as_ref().map(|table| table.save.entry().id);
        self.clear_table();
        let message = match self.store.import(file) {
            Ok(imported) if imported.damaged > 0 => {
                self.strings.fill("import.damaged", &[&imported.games, &imported.damaged])
            }
            Ok(imported) => self.strings.fill("import.done", &[&imported.games]),
            Err(_) if file.len() > MAX_BACKUP_BYTES => self.strings.get("import.too-large").into(),
            Err(_) => self.strings.get("import.refused").into(),
        };
        self.table = seated.and_then(|id| Table::new(self.store.load(id)?, &self.store, self.clock));
        if seated.is_some() && self.table.is_none() {
            self.go_home();
        }
        self.apply_settings();
        self.toast_first(message, None);
    }
}

/// The mode of the game to follow one in `mode`.
pub(super) fn next_mode(game: usize, mode: &str, was_won: bool) -> String {
    match mode.split_once('=') {
        Some(("daily", _)) => String::new(),
        Some(("level", level)) if was_won => match level.parse::<usize>() {
            Ok(level) if level < GAMES[game].kit.level_count() => format!("level={}", level + 1),
            _ => String::new(),
        },
        _ => mode.into(),
    }
}
