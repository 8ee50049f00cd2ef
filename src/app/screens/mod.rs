//! One file a screen. Each lays itself out anew in every frame.

mod calendar;
mod home;
mod meters;
mod modes;
mod overlays;
mod pages;
mod play;
mod records;
mod replay;
mod result;
mod review;

pub use calendar::Calendar;
pub use modes::Modes;
pub use overlays::Panel;
pub use records::Statistics;
pub use replay::Replay;
pub use result::verdict;
pub use review::Reviewing;

use super::widgets::Ui;
use super::App;
use crate::catalog::{Listing, GAMES};
use crate::rules::Game;
use crate::ui::{Rect, Tint};
use crate::views::Scene;

/// A game is named by its place in the catalog.
pub enum Screen {
    Home,
    Play,
    Modes(Modes),
    /// With whether it has scrolled to the next level.
    Levels(usize, bool),
    Rules(usize),
    /// With the number of games shown.
    History(usize),
    Stats(Statistics),
    Calendar(Calendar),
    Awards,
    Settings,
    About,
    Shortcuts,
    Replay(Box<Replay>),
    Review(Box<Reviewing>),
}

impl App {
    pub(super) fn tint(&self) -> Tint {
        match &self.page().screen {
            Screen::Play => self
                .table
                .as_ref()
                .map_or(Tint::HOME, |table| table.listing.about.tint),
            Screen::Modes(Modes { game, .. })
            | Screen::Levels(game, _)
            | Screen::Rules(game)
            | Screen::Stats(Statistics { game, .. }) => GAMES[*game].about.tint,
            Screen::Replay(replay) => replay.listing.about.tint,
            Screen::Review(review) => review.listing.about.tint,
            _ => Tint::HOME,
        }
    }

    pub(super) fn draw_screen(&mut self, ui: &mut Ui) {
        let (store, today, last) = (&mut self.store, self.today, self.pages.len() - 1);
        let mut sounds = Vec::new();
        match &mut self.pages[last].screen {
            Screen::Home => home::draw(ui, store, &mut self.pictures, today),
            Screen::Play => {
                if let Some(table) = &mut self.table {
                    table.effects.now = self.clock;
                    sounds = table.effects.due_sounds();
                    play::draw(
                        ui,
                        table,
                        store,
                        self.settings.shows_clock,
                        !self.fingers.is_empty(),
                    );
                }
            }
            Screen::Modes(modes) => modes.draw(ui, store),
            Screen::Levels(game, has_scrolled) => modes::levels(ui, store, *game, has_scrolled),
            Screen::Rules(game) => pages::rules(ui, &GAMES[*game]),
            Screen::History(shown) => records::history(ui, store, *shown, &self.system),
            Screen::Stats(statistics) => statistics.draw(ui),
            Screen::Calendar(calendar) => calendar.draw(ui, store, today),
            Screen::Awards => records::awards(ui, store),
            Screen::Settings => pages::settings(ui, store, &self.system),
            Screen::About => pages::about(ui),
            Screen::Shortcuts => pages::shortcuts(ui),
            Screen::Replay(replay) => sounds = replay.draw(ui),
            Screen::Review(review) => review.draw(ui),
        }
        sounds.into_iter().for_each(|sound| self.sound(sound));
    }
}

/// A board that cannot be played, with a move marked on it.
fn picture(ui: &mut Ui, listing: &Listing, game: &dyn Game, area: Rect, hint: Option<u32>) {
    if !area.intersection(ui.clip).is_empty() {
        (listing.view)().draw(
            ui,
            game,
            Scene {
                area,
                hint,
                is_picture: true,
            },
        );
    }
}

/// At the top speed a board changes so fast that it would flash, so it is shown faintly.
fn dim_if_racing(ui: &mut Ui, board: Rect, speed: Option<usize>) {
    if speed == Some(super::table::SPEEDS.len() - 1) {
        let veil = ui.theme.background.faded(0.6);
        ui.fill(board.inset(-4.0), 0.0, veil);
    }
}

/// Whether panels go beside the board rather than above and below it.
fn is_wide(area: Rect) -> bool {
    area.w > 1.15 * area.h
}
