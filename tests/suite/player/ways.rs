//! Knows the ways through the menus and tabs, so that a test need not spell them out.

use super::Player;
use quadrille::testing::app::{Effect, Event};
use quadrille::testing::ui::Key;

impl Player {
    pub fn follow(&mut self, way: &[&str]) {
        way.iter().for_each(|label| self.press(label));
    }

    /// From the play screen, presses a switch or a choice in Settings, and comes back.
    pub fn change_setting(&mut self, label: &str) {
        self.choose("Settings");
        self.follow(&[label, "Back"]);
    }

    /// From Home, by way of the game's Classic.
    pub fn open_modes(&mut self, game: &str) {
        self.follow(&[&format!("{game}, "), "Modes"]);
    }

    /// From Home, opens the Journey tab and leaves only this game on the path.
    pub fn open_map(&mut self, game: &str) {
        self.press("Journey");
        let others = ["Link", "Match 3", "2048", "Blocks"]
            .into_iter()
            .filter(|&it| it != game);
        for (name, is_wanted) in [(game, true)]
            .into_iter()
            .chain(others.map(|it| (it, false)))
        {
            let chip = format!("Include {name}");
            if self.find(&chip).unwrap().selected != Some(is_wanted) {
                self.press(&chip);
            }
        }
    }

    /// Leaves the coach playing.
    pub fn start_coach(&mut self) {
        self.open_menu_at(self.word("button.watch"));
        self.pause(0.35);
        self.tap(self.place(self.word("button.watch")));
        if self.find(self.word("spoiler.show")).is_some() {
            // One frame lets the question rise, and the next lets it come to rest.
            (0..2).for_each(|_| self.pause(0.35));
            self.tap(self.place(self.word("spoiler.show")));
        }
    }

    /// From the play screen, and back to it.
    pub fn turn_on_arrows(&mut self) {
        self.change_setting("Arrow buttons");
        self.rest();
    }

    /// Puts away the card that lists what is new on a board, if there is one.
    pub fn skip_news(&mut self) {
        while self.find(self.word("button.got-it")).is_some() {
            self.press_word("button.got-it");
        }
    }

    /// Opens the game's menu, and then More if that is where the item is.
    pub fn open_menu_at(&mut self, label: &str) {
        self.press_word("button.menu");
        if self.find(label).is_none() {
            self.press_word("button.more");
        }
    }

    /// Presses an item of the game's menu.
    pub fn choose(&mut self, label: &str) {
        self.open_menu_at(label);
        self.press(label);
    }

    pub fn choose_word(&mut self, key: &str) {
        self.choose(self.word(key));
    }

    /// From Home, opens one of today's deals by way of the Daily tab.
    pub fn play_today(&mut self, game: &str) {
        self.press_word("tab.daily");
        self.press(game);
    }

    /// From Home, by way of the tab that holds it.
    pub fn visit(&mut self, page: &str) {
        self.press_word("tab.you");
        self.press(page);
    }

    pub fn go_home(&mut self) {
        while self.can_go_back() {
            self.key(Key::Back);
        }
        self.rest();
    }

    /// As [`Player::labels`], for a list that is laid out only as it is scrolled through.
    pub fn scrolled_labels(&mut self) -> Vec<String> {
        let mut buttons: Vec<(u32, String)> = Vec::new();
        loop {
            let known = buttons.len();
            for control in self.output().controls.iter().filter(|it| it.is_button()) {
                if !buttons.iter().any(|button| button.0 == control.id) {
                    buttons.push((control.id, control.label.clone()));
                }
            }
            if buttons.len() == known {
                return buttons.into_iter().map(|button| button.1).collect();
            }
            let last = buttons
                .iter()
                .rfind(|button| button.1.starts_with("Delete"));
            self.send(&[Event::Focus(last.map_or(0, |button| button.0))]);
            self.settle();
        }
    }

    /// The labels of History's rows. It stays on that screen.
    pub fn history(&mut self) -> Vec<String> {
        self.go_home();
        self.visit("History");
        let labels = self.scrolled_labels();
        let rows = labels
            .windows(2)
            .filter(|pair| pair[1].starts_with("Watch this"));
        rows.map(|pair| pair[0].clone()).collect()
    }

    /// Every label of the screens that show the player's games, results and settings.
    pub fn screens(&mut self) -> Vec<String> {
        let mut labels = self.history();
        for way in [
            "Journey",
            "Daily",
            "You>Train",
            "You>Collection",
            "You>Settings",
            "You>Statistics>Link>Match 3>2048>Blocks",
            "",
        ] {
            self.go_home();
            for label in way.split_terminator('>') {
                self.press(label);
                labels.extend(self.marked_labels().filter(|_| label != "You"));
            }
        }
        labels.extend(self.labels());
        labels
    }

    /// A switch that is on and a chosen value are followed by a tick, since their words never change.
    pub fn marked_labels(&self) -> impl Iterator<Item = String> + '_ {
        self.output()
            .controls
            .iter()
            .map(|control| match control.selected {
                Some(true) => format!("{} ✓", control.label),
                _ => control.label.clone(),
            })
    }

    /// Makes a backup by way of Settings.
    pub fn export(&mut self) -> String {
        self.go_home();
        self.visit("Settings");
        self.press("Export");
        match self.effects.last() {
            Some(Effect::Export { text, .. }) => text.clone(),
            other => panic!("{other:?} is no backup"),
        }
    }
}
